//! Twelve ships that are launched, steer for the nearest foe, fire, are hit and are counted.

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Point {
    x: i16,
    y: i16,
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Ship {
    place: Point,
    speed: [i8; 2],
    hull: u8,
    reload: u8,
}

#[repr(C)]
pub struct State {
    seed: u16,
    scores: [u16; 2],
    sides: [[Ship; 6]; 2],
}

impl Point {
    fn distance(self, other: Self) -> u16 {
        let (across, down) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        across.max(down) + across.min(down) / 2
    }
}

fn random(seed: &mut u16) -> u8 {
    *seed = seed.wrapping_mul(5).wrapping_add(12345);
    (*seed >> 8) as u8
}

fn towards(speed: i8, from: i16, to: i16) -> i8 {
    (speed + (to - from).signum() as i8).clamp(-6, 6)
}

impl Ship {
    fn launched(seed: &mut u16, x: i16) -> Self {
        let place = Point { x, y: i16::from(random(seed)) * 2 - 256 };
        Self { place, hull: 3 + random(seed) % 4, ..Self::default() }
    }

    /// Returns the points that it scores.
    fn fight(&mut self, foes: &mut [Ship; 6], seed: &mut u16) -> u16 {
        self.place.x += i16::from(self.speed[0]);
        self.place.y += i16::from(self.speed[1]);
        self.reload = self.reload.saturating_sub(1);
        let afloat = foes.iter_mut().filter(|foe| foe.hull > 0);
        let Some(foe) = afloat.min_by_key(|foe| foe.place.distance(self.place)) else { return 0 };
        self.speed[0] = towards(self.speed[0], self.place.x, foe.place.x);
        self.speed[1] = towards(self.speed[1], self.place.y, foe.place.y);
        if self.reload > 0 || foe.place.distance(self.place) > u16::from(random(seed) / 2) {
            return 0;
        }
        (self.reload, foe.hull) = (5, foe.hull - 1);
        if foe.hull == 0 { 100 } else { 10 }
    }
}

pub fn run(State { seed, scores, sides: [left, right] }: &mut State) {
    let mut turn = |ships: &mut [Ship; 6], foes: &mut [Ship; 6], score: &mut u16, port| {
        for ship in ships {
            match ship.hull {
                0 => *ship = Ship::launched(seed, port),
                _ => *score = score.saturating_add(ship.fight(foes, seed)),
            }
        }
    };
    turn(left, right, &mut scores[0], -100);
    turn(right, left, &mut scores[1], 100);
}
