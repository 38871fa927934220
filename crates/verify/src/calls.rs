//! Following the calls that game code makes, and making them in its place.

use std::collections::HashMap;

use beamsmith_game_api::effects::Effect;
use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Call, Game, Launch, Placement, Pose, Reference, Screenful};
use beamsmith_z80::{Address, Label, Program};

use beamsmith_play::cpu::{Arguments, Cpu};

/// The entries whose calls change what is shown.
const DRAWING: [Label; 6] = [ENTER_LEVEL, START_PICTURE, DRAW_FRAME, DRAW_OBJECT, CHANGE_TILE, SHOW_PICTURE];
/// The same for text. In a game with no font they all do nothing, at one address.
const TEXT: [Label; 4] = [TEXT_COLOURS, PRINT, CLEAR_LINE, HIDE_LINE];

/// The labels that are watched for, by address.
pub struct WatchedLabels {
    /// For each address, 0 or one more than a place in `labels`.
    places: Vec<u8>,
    labels: Vec<Label>,
}

impl WatchedLabels {
    /// The entries that a [`Follower`] needs, [`OPEN_BUFFER`], and a renderer's own labels.
    pub fn new(game: &Game, program: &Program, others: &[Label]) -> Self {
        let text = TEXT.into_iter().filter(|_| game.font.is_some());
        let labels: Vec<Label> = DRAWING
            .into_iter()
            .chain(text)
            .chain([LAUNCH_SHOT, LAUNCH_PARTICLE, HOLD_SHOTS, END_SHOTS])
            .chain([OPEN_BUFFER, PLAY_SCENE, SHOW_STILL])
            .chain(Effect::ENTRIES)
            .chain(others.iter().copied())
            .collect();
        let mut places = vec![0; 1 << 16];
        for (place, &label) in (1..).zip(&labels) {
            program.address(label).into_iter().for_each(|address| places[usize::from(address.0)] = place);
        }
        Self { places, labels }
    }

    #[inline]
    pub fn at(&self, address: Address) -> Option<Label> {
        self.places[usize::from(address.0)].checked_sub(1).map(|place| self.labels[usize::from(place)])
    }
}

/// Makes on the reference the calls that a machine makes.
pub struct Follower<'a> {
    pub convention: Convention<'a>,
    pub reference: Reference<'a>,
    /// The scene's next picture, while it plays.
    in_scene: Option<usize>,
}

impl<'a> Follower<'a> {
    pub fn new(game: &'a Game, program: &'a Program) -> Self {
        Self { convention: Convention::new(game, program), reference: Reference::new(game), in_scene: None }
    }

    pub fn is_in_scene(&self) -> bool {
        self.in_scene.is_some()
    }

    /// Follows a call, and returns the screen if it asks for one.
    pub fn called(&mut self, entry: Label, machine: &mut impl Cpu) -> Option<Screenful> {
        // A scene's pictures come from its file, so that the script made from it is checked too.
        match (self.in_scene, &self.convention.game.scene) {
            (_, scene) if entry == PLAY_SCENE => {
                self.in_scene = scene.as_ref().map(|_| 0);
                None
            }
            (Some(_), _) if entry == ENTER_LEVEL => Some(self.reference.blank()),
            (Some(next), Some(scene)) if entry == SHOW_PICTURE => {
                self.in_scene = Some(next + 1).filter(|&next| next < scene.pictures.len());
                scene.pictures[next].calls().filter_map(|call| self.reference.call(&call)).last()
            }
            (Some(_), _) => None,
            (None, _) => self.reference.call(&self.convention.read(entry, machine, &self.reference)?),
        }
    }
}

/// A [`Call`] as the registers that make it in one program, in both directions.
pub struct Convention<'a> {
    game: &'a Game,
    program: &'a Program,
    /// For each level, the pose that each handle stands for.
    poses: Vec<HashMap<u16, Pose>>,
}

impl<'a> Convention<'a> {
    fn new(game: &'a Game, program: &'a Program) -> Self {
        let with_handle = |&pose: &Pose| Some((program.evaluate(game.handle(pose))? as u16, pose));
        let poses = game.levels.iter().map(|level| level.poses.iter().filter_map(with_handle).collect());
        Self { game, program, poses: poses.collect() }
    }

    /// The call that `machine` is making to `entry`, after those that `reference` has had.
    pub fn read(&self, entry: Label, machine: &mut impl Cpu, reference: &Reference) -> Option<Call> {
        let Arguments { a, bc, de, hl } = machine.arguments();
        let [e, d] = de.to_le_bytes();
        let is_small = self.game.display.has_byte_positions;
        let position = |pair: u16| if is_small { i32::from(pair as i8) } else { i32::from(pair as i16) };
        Some(match entry {
            _ if entry == ENTER_LEVEL => Call::EnterLevel(a.into()),
            _ if entry == START_PICTURE => {
                Call::StartPicture { x: (de as i16).into(), y: (hl as i16).into() }
            }
            _ if entry == DRAW_FRAME => {
                let pose = *self.poses[reference.level()].get(&hl)?;
                Call::Draw(Placement { pose, x: position(de), y: position(bc) })
            }
            _ if entry == DRAW_OBJECT => {
                let (pose, camera) = (*self.poses[reference.level()].get(&de)?, reference.camera());
                let on_screen = |map: u16, camera: u32| position(map.wrapping_sub(camera as u16));
                Call::Draw(Placement { pose, x: on_screen(bc >> 8, camera.0), y: on_screen(bc, camera.1) })
            }
            _ if entry == LAUNCH_SHOT || entry == LAUNCH_PARTICLE => {
                let ([life, h], speed) = (hl.to_le_bytes(), bc.to_le_bytes().map(|byte| byte as i8));
                let (colour, life) = if entry == LAUNCH_SHOT { (a, None) } else { (h, Some(life)) };
                Call::Launch(Launch { place: [e, d], speed, colour, life })
            }
            _ if entry == HOLD_SHOTS => Call::HoldShots(a != 0),
            _ if entry == END_SHOTS => Call::EndShots,
            _ if entry == CHANGE_TILE => Call::ChangeTile { column: e, row: d, number: hl },
            _ if entry == TEXT_COLOURS => Call::TextColours { ink: e, paper: d },
            _ if entry == PRINT => {
                let bytes = (0..self.most_letters()).map(|offset| machine.read(Address(hl) + offset));
                Call::Print { column: e, line: d, text: bytes.take_while(|&byte| byte != 0).collect() }
            }
            _ if entry == CLEAR_LINE => Call::ClearLine(a),
            _ if entry == HIDE_LINE => Call::HideLine(a),
            _ if entry == SHOW_STILL => Call::ShowStill(a),
            _ => Effect::of_call(entry, a, e).map_or(Call::ShowPicture, Call::Effect),
        })
    }

    fn most_letters(&self) -> u16 {
        self.game.text_grid().0.max(self.game.display.still_grid().0) as u16
    }

    /// Sets the registers for a call, and returns its entry, unless the program does not carry that routine.
    ///
    /// Text is put at `scratch`.
    pub fn write(&self, call: &Call, machine: &mut impl Cpu, scratch: Address) -> Option<Address> {
        let pair = |low: u8, high: u8| u16::from_le_bytes([low, high]);
        let none = Arguments::default();
        let (entry, arguments) = match *call {
            Call::EnterLevel(level) => (ENTER_LEVEL, Arguments { a: level as u8, ..none }),
            Call::StartPicture { x, y } => (START_PICTURE, Arguments { de: x as u16, hl: y as u16, ..none }),
            Call::Draw(Placement { pose, x, y }) => {
                let hl = self.program.evaluate(self.game.handle(pose))? as u16;
                (DRAW_FRAME, Arguments { de: x as u16, bc: y as u16, hl, ..none })
            }
            Call::Launch(Launch { place, speed, colour, life }) => {
                let (de, bc) = (pair(place[0], place[1]), pair(speed[0] as u8, speed[1] as u8));
                let arguments = Arguments { a: colour, bc, de, hl: pair(life.unwrap_or(0), colour) };
                (life.map_or(LAUNCH_SHOT, |_| LAUNCH_PARTICLE), arguments)
            }
            Call::HoldShots(are_held) => (HOLD_SHOTS, Arguments { a: are_held.into(), ..none }),
            Call::EndShots => (END_SHOTS, none),
            Call::ChangeTile { column, row, number } => {
                (CHANGE_TILE, Arguments { de: pair(column, row), hl: number, ..none })
            }
            Call::TextColours { ink, paper } => (TEXT_COLOURS, Arguments { de: pair(ink, paper), ..none }),
            Call::Print { column, line, ref text } => {
                machine.write(scratch, &[text, &[0][..]].concat());
                (PRINT, Arguments { de: pair(column, line), hl: scratch.0, ..none })
            }
            Call::ClearLine(line) => (CLEAR_LINE, Arguments { a: line, ..none }),
            Call::HideLine(line) => (HIDE_LINE, Arguments { a: line, ..none }),
            Call::ShowStill(still) => (SHOW_STILL, Arguments { a: still, ..none }),
            Call::Effect(effect) => {
                let (entry, a, e) = effect.call();
                (entry, Arguments { a, de: e.into(), ..none })
            }
            Call::ShowPicture => (SHOW_PICTURE, none),
        };
        machine.set_arguments(arguments);
        self.program.address(entry)
    }
}
