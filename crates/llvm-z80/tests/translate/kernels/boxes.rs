//! Eight shots against sixteen enemies. A shot stops at the first enemy that it overlaps.

#[repr(C)]
pub struct Rect {
    x: u8,
    y: u8,
    width: u8,
    height: u8,
    life: u8,
}
#[repr(C)]
pub struct State {
    shots: [Rect; 8],
    enemies: [Rect; 16],
    hits: u8,
}

impl Rect {
    fn overlaps(&self, other: &Rect) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }
}

pub fn run(state: &mut State) {
    for shot in state.shots.iter_mut().filter(|shot| shot.life != 0) {
        if let Some(enemy) = state.enemies.iter_mut().find(|enemy| enemy.life != 0 && shot.overlaps(enemy)) {
            enemy.life -= 1;
            shot.life = 0;
            state.hits += 1;
        }
    }
}
