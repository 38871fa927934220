//! Assembling a binary for a project, and playing it.

use std::collections::HashMap;

use beamsmith_art::Picture;
use beamsmith_game_api::entry::{GAME_MAIN, GAME_ORIGIN, SHOW_PICTURE};
use beamsmith_machine::spectrum::{Keys, Machine, Model};
use beamsmith_machine::sprinter::{Setup, Sprinter, Status};
use beamsmith_play::Replay;
use beamsmith_play::{Player, Start};
use beamsmith_project::{Build, Packer, Project};
use beamsmith_spectrum::Family;
use beamsmith_verify::verify;
use beamsmith_z80::prelude::*;

use crate::studio::Studio;

pub const TARGETS: [&str; 2] = ["zx128", "sprinter"];
/// Adds HL to the log, and changes no register.
pub const LOG: Label = Label::named("log");
const LOG_END: Label = Label::named("log_end");
const LOG_START: Label = Label::named("log_start");
/// Longer than the Sprinter takes to load.
const PATIENCE: u64 = 200_000_000;

/// The names and values of `beamsmith.inc`.
pub struct Include(HashMap<String, u16>);

impl Include {
    pub fn get(&self, name: &str) -> u16 {
        *self.0.get(name).unwrap_or_else(|| panic!("the include has no {name}"))
    }
}

pub struct Rig {
    project: Project,
    build: Build,
    log: [u16; 2],
    pub replay: Vec<Keys>,
}

impl Rig {
    /// Builds a project whose manifest names `own.bin`.
    pub fn new(studio: &Studio, manifest: &str, write: impl FnOnce(&Include) -> Code) -> Self {
        studio.write("own.bin", [0xC3; 99]);
        let [(_, include), ..] = studio.load(manifest).unwrap().headers.unwrap().files();
        let definition = |line: &str| {
            let (name, value) = line.split(" ;").next()?.split_once(" equ ")?;
            let value = value.strip_prefix('$').map_or(value.parse(), |hex| u16::from_str_radix(hex, 16));
            Some((name.to_owned(), value.unwrap()))
        };
        let mut code = write(&Include(include.lines().filter_map(definition).collect()));
        z80! { code;
            label LOG; push DE; push HL; ex DE, HL; ld HL, [LOG_END];
            ld [HL], E; inc HL; ld [HL], D; inc HL; ld [LOG_END], HL; pop HL; pop DE; ret;
            label LOG_END; dw LOG_START; label LOG_START;
        }
        let binary = assemble(&code, GAME_ORIGIN).unwrap();
        studio.write("own.bin", binary.bytes());
        let project = studio.load(manifest).unwrap();
        let build = Build::new(&project, &mut Packer::default()).unwrap_or_else(|error| panic!("{error}"));
        let log = [LOG_START, LOG_END].map(|label| binary.address(label).unwrap().0);
        Self { project, build, log, replay: Vec::new() }
    }

    /// Adds to the replay.
    pub fn hold(&mut self, keys: &str, pictures: usize) -> &mut Self {
        self.replay.extend(vec![keys.parse().unwrap_or(Keys::NONE); pictures]);
        self
    }

    /// The log at the replay's last picture, which must be shown from the game's bank.
    pub fn log(&self) -> Vec<u16> {
        let read = |peek: &dyn Fn(u16) -> u8| {
            let word = |address: u16| u16::from_le_bytes([peek(address), peek(address + 1)]);
            (self.log[0]..word(self.log[1])).step_by(2).map(word).collect()
        };
        match &self.build {
            Build::Spectrum(build) => {
                let mut machine = Machine::from_tap(Model::Plus2a, &build.tape).unwrap();
                let address = |label| build.compiled.program(Family::Amstrad).address(label).unwrap();
                for label in [beamsmith_spectrum::labels::START, GAME_MAIN] {
                    machine.run_until(address(label), 100).unwrap();
                }
                for &keys in &self.replay {
                    machine.set_keys(keys);
                    // An interrupt that is taken at the routine's door comes back to it.
                    for offset in [0, 3] {
                        machine.run_until(address(SHOW_PICTURE) + offset, 100).unwrap();
                    }
                }
                read(&|address| machine.peek(Address(address)))
            }
            Build::Sprinter(build) => {
                let mut machine = Sprinter::start(&build.compiled.exe, Setup::default()).unwrap();
                let show = build.compiled.program.address(SHOW_PICTURE).unwrap().0;
                for &keys in &self.replay {
                    machine.set_keys(keys);
                    for offset in [0, 3] {
                        let status = machine.run_to(show + offset, machine.time() + PATIENCE).unwrap();
                        assert_eq!(status, Status::Paused);
                    }
                }
                read(&|address| machine.peek(address))
            }
        }
    }

    /// The screen when the replay ends, and the loudest sample up to then.
    pub fn watch(&self) -> (Picture, u16) {
        let replay = Some(Replay::from(self.replay.clone()));
        let start = Start { replay, has_sound: true, ..Start::default() };
        let mut player =
            Player::start(&beamsmith_verify::playable(&self.project, &self.build), start).unwrap();
        let mut loudest = 0;
        while player.is_replaying() {
            player.run_frame(Keys::NONE).unwrap();
            loudest = player.sound().iter().map(|sample| sample.unsigned_abs()).fold(loudest, u16::max);
        }
        (player.picture(), loudest)
    }

    pub fn verify(&self) {
        verify(&self.project, &self.build, Some(&self.replay.clone().into()))
            .unwrap_or_else(|failure| panic!("{failure}"));
    }
}

/// Changes every register, as own code may.
pub fn scramble() -> Code {
    let mut code = Code::new();
    for _ in 0..2 {
        z80! { code; ld BC, 0xA5C3; ld DE, 0x5A3C; ld HL, 0x1234; push BC; pop AF; exx; ex AF, AF; }
    }
    z80! { code; ld IX, 0x9876; ld IY, 0xFEDC; }
    code
}
