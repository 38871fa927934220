//! Sixteen walkers on a 64 x 32 map: fall if there is no floor, or else walk and turn at walls.

const SOLID: u8 = 1;

#[repr(C)]
pub struct Walker {
    x: u16,
    y: u8,
    step: i8,
}
#[repr(C)]
pub struct Level {
    cells: [[u8; 64]; 32],
    flags: [u8; 256],
}
#[repr(C)]
pub struct State {
    level: Level,
    walkers: [Walker; 16],
}

impl Level {
    fn is_solid(&self, x: u16, y: u8) -> bool {
        let tile = self.cells[usize::from(y / 8)][usize::from(x / 8)];
        self.flags[usize::from(tile)] & SOLID != 0
    }
}

pub fn run(State { level, walkers }: &mut State) {
    for walker in walkers {
        let (x, y) = (walker.x, walker.y);
        if !level.is_solid(x, y + 16) && !level.is_solid(x + 15, y + 16) {
            walker.y += 2;
            continue;
        }
        let ahead = if walker.step < 0 { x - 1 } else { x + 16 };
        if level.is_solid(ahead, y) || level.is_solid(ahead, y + 15) {
            walker.step = -walker.step;
        } else {
            walker.x = x.wrapping_add_signed(walker.step.into());
        }
    }
}
