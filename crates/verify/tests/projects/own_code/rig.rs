//! Assembling a binary for a project, and playing it.

use std::ops::{Deref, DerefMut};

use beamsmith_game_api::entry::GAME_ORIGIN;
use beamsmith_game_api::own_code::Numbers;
use beamsmith_play::Model;
use beamsmith_z80::prelude::*;

use crate::player::Player;
use crate::studio::Studio;

pub const TARGETS: [&str; 2] = ["zx128", "sprinter"];
/// Adds HL to the log, and changes no register.
pub const LOG: Label = Label::named("log");
const LOG_END: Label = Label::named("log_end");
const LOG_START: Label = Label::named("log_start");

/// The names and values of `beamsmith.inc`.
pub struct Include(Numbers);

impl Include {
    pub fn get(&self, name: &str) -> u16 {
        *self.0.0.get(name).unwrap_or_else(|| panic!("the include has no {name}")) as u16
    }
}

/// A player of a game whose own code keeps a log.
pub struct Rig {
    player: Player,
    log: [Address; 2],
}

impl Deref for Rig {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut Player {
        &mut self.player
    }
}

impl Rig {
    /// Builds a project whose manifest names `own.bin`.
    pub fn new(studio: &Studio, manifest: &str, write: impl FnOnce(&Include) -> Code) -> Self {
        studio.write("own.bin", [0xC3; 99]);
        let [(_, include), ..] = studio.load(manifest).unwrap().headers.unwrap().files();
        let mut code = write(&Include(Numbers::parse(&include)));
        z80! { code;
            label LOG; push DE; push HL; ex DE, HL; ld HL, [LOG_END];
            ld [HL], E; inc HL; ld [HL], D; inc HL; ld [LOG_END], HL; pop HL; pop DE; ret;
            label LOG_END; dw LOG_START; label LOG_START;
        }
        let binary = assemble(&code, GAME_ORIGIN).unwrap();
        studio.write("own.bin", binary.bytes());
        let log = [LOG_START, LOG_END].map(|label| binary.address(label).unwrap());
        Self { player: Player::new(studio.load(manifest).unwrap(), Model::Plus2a), log }
    }

    /// The log at the last picture, which must have been shown from the game's bank.
    pub fn log(&self) -> Vec<u16> {
        let entries = (self.log[0].0..self.peek_word(self.log[1])).step_by(2);
        entries.map(|address| self.peek_word(Address(address))).collect()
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
