//! PRINCE.EXE: the whole game. Its main loop is in `z80/game/mod.rs`.

mod arrangement;
mod music;
#[path = "../../z80/game/protocol.rs"]
#[allow(dead_code, reason = "the Z80's side uses the rest")]
mod protocol;
mod run;
mod samples;
mod speed;
pub(crate) mod system;

use beamsmith_pop::{GameData, Levels, Start};
use beamsmith_pop_rules::{Input, LEVEL_COUNT, Setup, Telling};
use beamsmith_z80::Bank;

use self::protocol::{END_OF_DEMO, Far, setup_to_bytes};
pub use self::{
    protocol::Phase,
    run::{Run, RunError},
    speed::{Speed, Times},
    system::{HALL_NAME, SAVE_NAME},
};
use crate::{Artwork, PackError, Packed, painter, program::Program};

/// What a PRINCE.EXE is packed to do.
#[derive(Debug, Clone, Default)]
pub struct Game {
    /// Where play begins. Without one the titles come first, if the data has them, and then the usual game.
    pub start: Option<Start>,
    /// Whether the cheat keys work. A demo has its own setting in its start.
    pub cheats: bool,
    /// What to play in place of the keys.
    pub demo: Option<Demo>,
}

/// Recorded inputs. After the last, the program holds the picture.
#[derive(Debug, Clone)]
pub struct Demo {
    /// One for each tick.
    pub inputs: Vec<Input>,
    /// How many states pass at full speed before the first that is shown. The one before tick 0 counts.
    pub unseen_states: usize,
}

impl Game {
    /// Packs the program.
    pub fn pack(&self, artwork: &Artwork, data: &GameData, levels: &Levels) -> Result<Packed, PackError> {
        let mut program = Program::new();
        let tunes = data.music().inspect_err(|error| program.omissions.push(format!("no music: {error}")));
        let (tunes, story) = (tunes.unwrap_or_default(), artwork.story.as_ref());
        self.add_to(&mut program, levels, Telling::with(story.is_some(), !tunes.is_empty()))?;
        samples::add(&mut program, &data.sounds()?);
        music::add(&mut program, &tunes);
        painter::add(&mut program, artwork, story, |_, _| true);
        program.link("prince")
    }

    /// Packs the game's rules alone, to play `inputs` as fast as they can with no picture or sound.
    pub fn pack_rules(start: &Start, inputs: &[Input], levels: &Levels) -> Result<Packed, PackError> {
        let demo = Demo { inputs: inputs.to_vec(), unseen_states: 0 };
        let (game, mut program) =
            (Self { start: Some(start.clone()), cheats: false, demo: Some(demo) }, Program::new());
        game.add_to(&mut program, levels, Telling::default())?;
        program.link("replay")
    }

    /// `telling` is that of a new game. It has scenes if the program has the story.
    fn add_to(&self, program: &mut Program, levels: &Levels, telling: Telling) -> Result<(), PackError> {
        system::add(program);
        let (cheats, mut new_game) = (self.cheats && self.demo.is_none(), Setup { telling, ..Setup::USUAL });
        new_game.options.cheats = cheats;
        let mut start = self.start.clone().unwrap_or(Start::New(new_game));
        match &mut start {
            Start::New(setup) => setup.options.cheats |= cheats,
            Start::Saved(state) => state.options.cheats |= cheats,
        }
        let first_state = start.state(levels)?;
        let (setup, save) = match start {
            Start::New(setup) => (setup, None),
            Start::Saved(_) => (Setup::USUAL, Some(levels.save(&first_state))),
        };
        add_levels(program, levels, save.as_deref());
        program.add_static("SETUP", setup_to_bytes(&setup));
        program.add_static("DATA_ID", levels.id());
        program.add_static("CHEATS", [cheats.into()]);
        program.add_static("NEW_GAME", setup_to_bytes(&new_game));
        program.add_static("HAS_STORY", [telling.scenes.into()]);
        program.add_static("OPENS_WITH_TITLES", [(telling.scenes && self.start.is_none()).into()]);
        self.add_demo(program);
        Ok(())
    }

    fn add_demo(&self, program: &mut Program) {
        let (mut place, mut unseen) = (Far::NOWHERE, 0);
        if let Some(demo) = &self.demo {
            let pairs =
                demo.inputs.iter().map(|input| [input.keys.0, input.command as u8]).chain([[0, END_OF_DEMO]]);
            place.bank = add_running_on(program, &pairs.flatten().collect::<Vec<u8>>()).0.into();
            unseen = u32::try_from(demo.unseen_states).unwrap_or(u32::MAX);
        }
        program.add_static("DEMO", place.to_bytes());
        program.add_static("UNSEEN_STATES", unseen.to_le_bytes());
    }
}

/// Adds the levels' files, and any save to start from.
pub(crate) fn add_levels(program: &mut Program, levels: &Levels, save: Option<&[u8]>) {
    let files = (0..LEVEL_COUNT).map(|number| levels.file(number).ok().map(|file| &file[..]));
    let places = add_whole(program, files.chain([save]));
    let (level_places, save_place) = places.split_at(LEVEL_COUNT.into());
    program.add_static("LEVELS", level_places.as_flattened());
    program.add_static("SAVED_START", save_place.as_flattened());
}

/// Puts bytes in as many consecutive banks as they take, and returns the first.
fn add_running_on(program: &mut Program, bytes: &[u8]) -> Bank {
    program.exe.add_pages(&bytes.chunks(Bank::SIZE).map(<[u8]>::to_vec).collect::<Vec<_>>())
}

/// Puts each item within one bank, and returns their places.
fn add_whole<'a>(program: &mut Program, items: impl Iterator<Item = Option<&'a [u8]>>) -> Vec<[u8; 4]> {
    let mut bytes: Vec<u8> = Vec::new();
    let mut append = |item: &[u8]| {
        if bytes.len() % Bank::SIZE + item.len() > Bank::SIZE {
            bytes.resize(bytes.len().next_multiple_of(Bank::SIZE), 0);
        }
        bytes.extend(item);
        bytes.len() - item.len()
    };
    let offsets: Vec<Option<usize>> = items.map(|item| item.map(&mut append)).collect();
    let first = add_running_on(program, &bytes);
    offsets
        .into_iter()
        .map(|offset| offset.map_or(Far::NOWHERE, |offset| far(first, offset)).to_bytes())
        .collect()
}

fn far(first: Bank, offset: usize) -> Far {
    Far { offset: (offset % Bank::SIZE) as u16, bank: u16::from(first.0) + (offset / Bank::SIZE) as u16 }
}
