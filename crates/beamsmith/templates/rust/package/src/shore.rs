//! One level: the crab, the jellyfish and the pearls.

use beamsmith::{Class, Controls, Level, Object, Property, SCREEN_HEIGHT, SCREEN_WIDTH, Sprite, TILE_SIZE};

/// The `meaning` properties in levels/tiles.tsx.
const ROCK: u8 = 1;
const PEARL: u8 = 2;
const BURROW: u8 = 4;

/// The pixels that a creature moves in a picture.
const SPEED: i16 = TILE_SIZE / 8;
/// The `max` of its sprite, in the manifest.
const MOST_JELLYFISH: usize = 4;

/// What a step can bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Pearl,
    Stung,
    Home,
}

/// Something the size of a cell, which moves from cell to cell.
#[derive(Clone, Copy, Default)]
struct Creature {
    x: i16,
    y: i16,
    /// The way that it goes, across and down, as -1, 0 or 1.
    heading: (i8, i8),
}

impl Creature {
    fn at(object: &Object) -> Self {
        Self { x: object.x - object.x % TILE_SIZE, y: object.y - object.y % TILE_SIZE, heading: (0, 0) }
    }

    /// Its column and row, unless it is between two cells.
    fn cell(&self) -> Option<(u8, u8)> {
        let (x, y, side) = (self.x as u16, self.y as u16, TILE_SIZE as u16);
        (x % side == 0 && y % side == 0).then_some(((x / side) as u8, (y / side) as u8))
    }

    fn is_blocked(&self) -> bool {
        self.cell().is_some_and(|(column, row)| {
            let (across, down) = self.heading;
            beamsmith::tile_meaning(column.wrapping_add_signed(across), row.wrapping_add_signed(down)) == ROCK
        })
    }

    fn advance(&mut self) {
        self.x += i16::from(self.heading.0) * SPEED;
        self.y += i16::from(self.heading.1) * SPEED;
    }

    fn touches(&self, other: &Self) -> bool {
        (self.x - other.x).abs() < TILE_SIZE * 3 / 4 && (self.y - other.y).abs() < TILE_SIZE * 3 / 4
    }
}

pub struct Shore {
    start: Creature,
    crab: Creature,
    jellyfish: [Option<Creature>; MOST_JELLYFISH],
    pub pearls_left: u8,
    /// Counts the steps, for the animations.
    time: u8,
}

impl Shore {
    /// Finds what is in a level that has just been entered.
    pub fn new(level: Level) -> Self {
        let (mut start, mut jellyfish, mut count) = (Creature::default(), [None; MOST_JELLYFISH], 0);
        let mut pearls_left = 0;
        for object in level.objects() {
            match object.class {
                Class::Crab => {
                    start = Creature::at(object);
                    pearls_left = object.property(Property::Pearls).unwrap_or(0) as u8;
                }
                Class::Jellyfish => {
                    let heading =
                        if object.property(Property::Vertical) == Some(1) { (0, 1) } else { (1, 0) };
                    jellyfish[count] = Some(Creature { heading, ..Creature::at(object) });
                    count += 1;
                }
            }
        }
        Self { start, crab: start, jellyfish, pearls_left, time: 0 }
    }

    /// Moves everything on by one picture.
    pub fn step(&mut self, held: Controls) -> Option<News> {
        self.time = self.time.wrapping_add(1);
        self.steer(held);
        let mut is_stung = false;
        for jellyfish in self.jellyfish.iter_mut().flatten() {
            if jellyfish.is_blocked() {
                jellyfish.heading = (-jellyfish.heading.0, -jellyfish.heading.1);
            }
            jellyfish.advance();
            is_stung |= jellyfish.touches(&self.crab);
        }
        if is_stung {
            self.crab = self.start;
            return Some(News::Stung);
        }
        let (column, row) = self.crab.cell()?;
        match beamsmith::tile_meaning(column, row) {
            PEARL if beamsmith::change_tile(column, row, None) => {
                self.pearls_left = self.pearls_left.saturating_sub(1);
                Some(News::Pearl)
            }
            BURROW if self.pearls_left == 0 => Some(News::Home),
            _ => None,
        }
    }

    fn steer(&mut self, held: Controls) {
        if self.crab.cell().is_some() {
            let along = |less, more| i8::from(held.has(more)) - i8::from(held.has(less));
            self.crab.heading = match along(Controls::LEFT, Controls::RIGHT) {
                0 => (0, along(Controls::UP, Controls::DOWN)),
                across => (across, 0),
            };
        }
        if !self.crab.is_blocked() {
            self.crab.advance();
        }
    }

    /// Makes the next picture, with the crab as near its middle as the map allows.
    pub fn draw(&self) {
        let left = (self.crab.x - (SCREEN_WIDTH - TILE_SIZE) / 2).min(beamsmith::last_camera_x()).max(0);
        let top = (self.crab.y - (SCREEN_HEIGHT - TILE_SIZE) / 2).min(beamsmith::last_camera_y()).max(0);
        beamsmith::start_picture(left, top);
        for jellyfish in self.jellyfish.iter().flatten() {
            beamsmith::draw_sprite(
                jellyfish.x - left,
                jellyfish.y - top,
                Sprite::Jellyfish,
                self.time / 8 % 2,
            );
        }
        let frame = if self.crab.heading == (0, 0) { 0 } else { self.time / 4 % 2 };
        beamsmith::draw_sprite(self.crab.x - left, self.crab.y - top, Sprite::Crab, frame);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walk(shore: &mut Shore, held: Controls, cells: usize) -> Vec<News> {
        (0..8 * cells).filter_map(|_| shore.step(held)).collect()
    }

    #[test]
    fn the_crab_takes_a_pearl_once() {
        let mut shore = Shore::new(Level::Cove);
        let pearls = shore.pearls_left;
        assert_eq!(walk(&mut shore, Controls::RIGHT, 2), [News::Pearl]);
        assert_eq!(walk(&mut shore, Controls::NONE, 1), []);
        assert_eq!(shore.pearls_left, pearls - 1);
    }

    #[test]
    fn rocks_stop_the_crab() {
        let mut shore = Shore::new(Level::Cove);
        walk(&mut shore, Controls::LEFT, 9);
        shore.draw();
        beamsmith::show_picture();
        let crab = beamsmith::host::sprites().pop().unwrap();
        assert_eq!((crab.sprite, crab.x), (Sprite::Crab, TILE_SIZE));
    }
}
