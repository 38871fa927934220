//! Walls. Their patterns come from a random generator seeded by place, which runs at compile time here.

use super::{
    cell::{BOTTOM, Cell, FLOOR},
    piece::{Layer, Set, Sink, Style, slot},
};

/// A cell's seed is its room plus its position, so at most 24 + 29.
const SEEDS: usize = 54;
const ROOMS: usize = 25;
const BRICKS_IN_A_COURSE: usize = 11;

const JOINED_RIGHT: u8 = 1;
const JOINED_LEFT: u8 = 2;
const JOINS: u8 = JOINED_LEFT | JOINED_RIGHT;

/// A dungeon wall's face by its joins. Its edge is the image before.
const FACES: [u8; 4] = [8, 10, 6, 4];
const FIRST_JOINT: u8 = 11;
const ODD_STONE: u8 = 13;
const FIRST_LOWEST_MORTAR: u8 = 15;

const STONE: Style = Style::SOLID.of(Set::Masonry);
const MARK: Style = Style::CUT.of(Set::Masonry);
const MORTAR: Style = Style::stencil(slot::MORTAR).of(Set::Masonry);

struct Dice(u32);

impl Dice {
    const fn seeded(seed: usize) -> Self {
        let mut dice = Self(seed as u32);
        dice.roll(1);
        dice
    }

    const fn roll(&mut self, sides: u8) -> u8 {
        self.0 = self.0.wrapping_mul(214_013).wrapping_add(2_531_011);
        ((self.0 >> 16) % sides as u32) as u8
    }
}

/// A joint or a scratch, placed within its cell.
#[derive(Clone, Copy)]
struct Mark {
    image: u8,
    dx: u8,
    dy: i8,
}

const NO_MARK: Mark = Mark { image: 0, dx: 0, dy: 0 };

/// What is drawn on the face of a dungeon wall.
#[derive(Clone, Copy)]
struct Stones {
    odd_stone: bool,
    /// The middle joint, the lower joint, the right scratch and the left scratch.
    marks: [Mark; 4],
}

impl Stones {
    const LOWER_JOINT: usize = 1;

    const fn new(seed: usize, joins: u8) -> Self {
        let mut dice = Dice::seeded(seed);
        let (middle_kind, middle, lower_kind, lower) =
            (dice.roll(2), dice.roll(5), dice.roll(2), dice.roll(5));
        let odd_stone = joins & JOINED_RIGHT != 0 && dice.roll(5) == 0;
        let mut marks = [NO_MARK; 4];
        if joins != 0 {
            marks[0] = Mark { image: FIRST_JOINT + middle_kind, dx: 8 + middle, dy: -21 };
        }
        if joins & JOINED_LEFT != 0 {
            marks[Self::LOWER_JOINT] = Mark { image: FIRST_JOINT + lower_kind, dx: lower, dy: 0 };
        }
        if joins != 0 && dice.roll(5) == 0 {
            marks[2] = match if joins == JOINED_LEFT { 2 + dice.roll(2) } else { dice.roll(4) } {
                0 => Mark { image: 16, dx: 24, dy: -52 },
                1 => Mark { image: 17, dx: 24, dy: -42 },
                2 => Mark { image: 16, dx: 5 + middle, dy: -31 },
                _ => Mark { image: 17, dx: 5 + middle, dy: -21 },
            };
        }
        if dice.roll(if joins == 0 { 7 } else { 5 }) == 0 {
            marks[3] = match dice.roll([2, 4, 5, 5][joins as usize]) {
                0 => Mark { image: 14, dx: 0, dy: -58 },
                1 => Mark { image: 15, dx: 0, dy: -41 },
                2 => Mark { image: 14, dx: 14 + middle - middle_kind, dy: -37 },
                3 => Mark { image: 15, dx: 14 + middle - middle_kind, dy: -20 },
                _ => Mark { image: 14, dx: 6 + lower - lower_kind, dy: -16 },
            };
        }
        Self { odd_stone, marks }
    }
}

/// By seed and joins.
static STONES: [[Stones; 4]; SEEDS] = {
    let mut table = [[Stones::new(0, 0); 4]; SEEDS];
    let mut index = 0;
    while index < SEEDS * 4 {
        table[index / 4][index % 4] = Stones::new(index / 4, index as u8 % 4);
        index += 1;
    }
    table
};

/// The first image and the place of each of a palace wall's lines of mortar, from the top.
static MORTAR_LINES: [Mark; 5] = [
    Mark { image: 3, dx: 24, dy: FLOOR - 53 },
    Mark { image: 6, dx: 0, dy: FLOOR - 34 },
    Mark { image: 9, dx: 0, dy: FLOOR - 13 },
    Mark { image: 12, dx: 0, dy: FLOOR },
    Mark { image: FIRST_LOWEST_MORTAR, dx: 0, dy: BOTTOM },
];

/// Which of its three images each line of mortar takes, by seed.
static MORTAR_CHOICES: [[u8; 5]; SEEDS] = {
    let mut table = [[0; 5]; SEEDS];
    let mut seed = 0;
    while seed < SEEDS {
        let mut dice = Dice::seeded(seed);
        table[seed] = [dice.roll(3), dice.roll(3), dice.roll(3), dice.roll(3), dice.roll(3)];
        seed += 1;
    }
    table
};

/// The shades of palace bricks by room, row and place: two bits for each course, the top one lowest.
static BRICK_SHADES: [[[u8; BRICKS_IN_A_COURSE]; 3]; ROOMS] = {
    let mut table = [[[0; BRICKS_IN_A_COURSE]; 3]; ROOMS];
    let mut room = 0;
    while room < ROOMS {
        let mut dice = Dice::seeded(room);
        let mut course = 0;
        while course < 3 * 4 {
            let (mut place, mut previous) = (0, u8::MAX);
            while place < BRICKS_IN_A_COURSE {
                let shade = dice.roll(4);
                if shade != previous {
                    table[room][course / 4][place] |= shade << (course % 4 * 2);
                    (place, previous) = (place + 1, shade);
                }
            }
            course += 1;
        }
        room += 1;
    }
    table
};

/// The colour slot of a brick.
#[inline(always)]
fn brick(course: u8, shades: u8) -> u8 {
    slot::MASONRY + if course & 1 == 0 { 6 } else { 1 } + (shades >> (course * 2) & 3)
}

impl Cell {
    /// A wall's edge, with its image in `layer`.
    pub(super) fn wall_edge(&self, layer: Layer, sink: &mut impl Sink) {
        if self.palace {
            self.fill(Style::fill(brick(3, self.shades()[0]), Layer::Underfill), 0, BOTTOM, 32, 3, sink);
            self.put(
                MORTAR,
                FIRST_LOWEST_MORTAR + MORTAR_CHOICES[usize::from(self.seed)][0],
                0,
                BOTTOM,
                sink,
            );
        } else {
            let joint = &self.stones().marks[Stones::LOWER_JOINT];
            self.edge_image(STONE.at(layer), self.face() - 1, sink);
            self.put(MARK, joint.image, joint.dx, joint.dy, sink);
        }
    }

    pub(super) fn wall_front(&self, layer: Layer, sink: &mut impl Sink) {
        if self.palace {
            return self.palace_front(layer, sink);
        }
        let stones = self.stones();
        self.put(STONE.at(layer), self.face(), 0, FLOOR, sink);
        if stones.odd_stone {
            self.put(STONE.at(layer), ODD_STONE, 0, -42, sink);
        }
        for mark in &stones.marks {
            self.put(MARK.at(layer), mark.image, mark.dx, mark.dy, sink);
        }
    }

    fn palace_front(&self, layer: Layer, sink: &mut impl Sink) {
        let [first, second] = self.shades();
        let brick = |course, shades| Style::fill(brick(course, shades), layer.min(Layer::Overfill));
        if !self.is_ceiling() {
            self.fill(brick(0, first), 0, FLOOR - 40, 32, 20, sink);
            self.fill(brick(1, first), 0, FLOOR - 19, 16, 21, sink);
            self.fill(brick(1, second), 16, FLOOR - 19, 16, 21, sink);
            self.fill(brick(2, first), 0, FLOOR, 8, 19, sink);
            self.fill(brick(2, second), 8, FLOOR, 24, 19, sink);
        }
        self.fill(brick(3, first), 0, BOTTOM, 32, 3, sink);
        for (line, choice) in MORTAR_LINES.iter().zip(&MORTAR_CHOICES[usize::from(self.seed)]) {
            self.put(MORTAR.at(layer), line.image + choice, line.dx, line.dy, sink);
        }
    }

    /// The shades of the cell's first and second bricks in every course.
    fn shades(&self) -> [u8; 2] {
        let row = if self.is_ceiling() { 2 } else { self.row as u8 };
        let shades = &BRICK_SHADES[usize::from(self.room)][usize::from(row)];
        [shades[usize::from(self.column)], shades[usize::from(self.column + 1)]]
    }

    fn face(&self) -> u8 {
        FACES[usize::from(self.own.value & JOINS)]
    }

    fn stones(&self) -> &'static Stones {
        &STONES[usize::from(self.seed)][usize::from(self.own.value & JOINS)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_patterns_follow_the_games_generator() {
        let mut dice = Dice::seeded(1);
        assert_eq!([(); 5].map(|()| dice.roll(5)), [0, 4, 3, 2, 4]);
        assert_eq!(BRICK_SHADES[1][0].map(|shades| shades & 3), [3, 2, 0, 1, 0, 2, 0, 1, 3, 1, 3]);
    }
}
