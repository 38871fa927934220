//! The rules, played on small levels of our own.

mod cheats;
mod damage;
mod fights;
mod moves;
mod story;
mod tiles;

use beamsmith_pop_rules::{level_offset as at, *};

/// A level's file in the making.
#[derive(Clone)]
struct Plan {
    file: LevelFile,
    links: u8,
}

impl Plan {
    /// A level whose only room is room 1.
    fn of(rows: [&str; 3]) -> Self {
        Self::empty().room(1, rows)
    }

    fn empty() -> Self {
        let mut file = [0; LEVEL_BYTES];
        file[at::GUARD_POSITIONS..][..ROOMS.into()].fill(255);
        file[at::ROOMS_IN_USE] = ROOMS;
        Self { file, links: 0 }
    }

    /// Draws a room. `>` and `<` are the hero's start, and `g` is a guard who faces left.
    fn room(mut self, room: u8, rows: [&str; 3]) -> Self {
        assert!(rows.iter().all(|row| row.len() == 10));
        let index = usize::from(room - 1);
        for (position, sign) in (0..).zip(rows.concat().chars()) {
            self.file[index * 30 + usize::from(position)] = tile_of(sign) as u8;
            match sign {
                '>' | '<' => {
                    let facing = if sign == '<' { 255 } else { 0 };
                    self.file[at::START_ROOM..][..3].copy_from_slice(&[room, position, facing]);
                }
                'g' => {
                    self.file[at::GUARD_POSITIONS + index] = position;
                    self.file[at::GUARD_FACINGS + index] = 255;
                }
                _ => {}
            }
        }
        self
    }

    fn value(mut self, place: Place, value: u8) -> Self {
        self.file[at::VALUES + usize::from(place.room - 1) * 30 + usize::from(place.position)] = value;
        self
    }

    fn skill(mut self, room: u8, skill: u8) -> Self {
        self.file[at::GUARD_SKILLS + usize::from(room - 1)] = skill;
        self
    }

    fn join(mut self, room: u8, side: Side, other: u8) -> Self {
        self.file[at::NEIGHBOURS + usize::from(room - 1) * 4 + side as usize] = other;
        self.file[at::NEIGHBOURS + usize::from(other - 1) * 4 + (side as usize ^ 1)] = room;
        self
    }

    fn link(mut self, plate: Place, target: Place) -> Self {
        let index = self.links;
        self.file[at::LINK_TARGETS + usize::from(index)] = 128 | (target.room & 3) << 5 | target.position;
        self.file[at::LINK_TIMERS + usize::from(index)] = (target.room >> 2) << 5;
        self.links += 1;
        self.value(plate, index)
    }

    /// Starts it as level `level`, with cheats.
    fn play(&self, level: u8) -> Game {
        self.play_with(Setup {
            level,
            options: Options { cheats: true, ..Options::default() },
            ..Setup::USUAL
        })
    }

    fn play_with(&self, setup: Setup) -> Game {
        let mut game = Game { state: State::BLANK, file: self.file, heard: Vec::new() };
        game.state.new_game(&setup);
        game.state.start_level(&self.file);
        game
    }
}

fn tile_of(sign: char) -> Tile {
    match sign {
        ' ' => Tile::Empty,
        '_' | '>' | '<' | 'g' => Tile::Floor,
        '#' => Tile::Wall,
        '~' => Tile::LooseFloor,
        '^' => Tile::Spikes,
        '|' => Tile::Gate,
        '+' => Tile::OpeningPlate,
        '-' => Tile::ClosingPlate,
        '[' => Tile::DoorLeft,
        ']' => Tile::DoorRight,
        'X' => Tile::Chomper,
        '!' => Tile::Potion,
        '/' => Tile::Sword,
        'b' => Tile::Bones,
        't' => Tile::Torch,
        _ => panic!("{sign:?} is not a tile"),
    }
}

const WALLS: &str = "##########";
const AIR: &str = "          ";

/// A game in which every level has the same file.
struct Game {
    state: State,
    file: LevelFile,
    heard: Vec<Sound>,
}

impl Game {
    fn tick(&mut self, input: impl Into<Input>) -> Outcome {
        if self.state.tick(input.into()).needs_level() {
            self.state.start_level(&self.file);
        }
        self.heard.extend(self.state.sounds.cues.as_slice());
        self.state.outcome
    }

    fn hold(&mut self, keys: Keys, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.tick(keys);
        }
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(Keys::NONE, ticks)
    }

    /// Holds keys until something is so, and gives the ticks that it took.
    #[track_caller]
    fn until(&mut self, keys: Keys, is_so: impl Fn(&State) -> bool) -> u32 {
        self.steer_until(|_| keys, is_so)
    }

    #[track_caller]
    fn steer_until(&mut self, keys: impl Fn(&State) -> Keys, is_so: impl Fn(&State) -> bool) -> u32 {
        for ticks in 1..=1000 {
            self.tick(keys(&self.state));
            if is_so(&self.state) {
                return ticks;
            }
        }
        panic!("it never happened: {:?}, {:?}", self.state.hero, self.state.opponent);
    }

    /// Closes in on the opponent and strikes whenever possible.
    #[track_caller]
    fn fight_until(&mut self, is_so: impl Fn(&State) -> bool) {
        let keys = |state: &State| match state.minute_ticks % 2 {
            0 if state.hero.armed => Keys::ACTION,
            _ => Keys::NONE,
        };
        self.steer_until(keys, is_so);
    }

    fn has_heard(&self, sound: Sound) -> bool {
        self.heard.contains(&sound)
    }
}
