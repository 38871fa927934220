//! A built game on either machine, which can be stepped by pictures and taken back in time.

use std::collections::HashMap;
use std::path::Path;

use beamsmith_game_api::entry::*;
use beamsmith_machine::spectrum::{Keys, Machine, Model};
use beamsmith_machine::sprinter::{Setup, Sprinter, Status};
use beamsmith_z80::{Address, Bank, Label};

use crate::Result;

const RET: u8 = 0xC9;
/// Time enough to load a program or a level.
const PATIENCE_FRAMES: u32 = 1000;
const PATIENCE_CLOCKS: u64 = 400_000_000;

enum Computer {
    Spectrum(Box<Machine>),
    Sprinter(Box<Sprinter>),
}

pub struct Game {
    computer: Computer,
    symbols: HashMap<String, u16>,
    /// The Sprinter's page for the game's bank.
    game_page: Page,
    /// What each page that game code can change held when the renderer was taken out.
    origin: Vec<(Page, Vec<u8>)>,
}

/// One of the Spectrum's banks or the Sprinter's pages, or the Sprinter's fast RAM.
type Page = Option<u8>;

/// All that the kit keeps from one picture to the next.
pub struct Moment {
    /// The bytes that differ from [`Game::origin`]: the index there, the offset and the value.
    changes: Vec<(u8, u16, u8)>,
    ix: u16,
    iy: u16,
}

impl Game {
    /// Reads a `.tap` or `.EXE` file, and the symbols beside it.
    pub fn load(path: &Path) -> Result<Self> {
        let program = beamsmith_files::read(path)?;
        let computer = match path.extension().is_some_and(|extension| extension == "tap") {
            true => Computer::Spectrum(Machine::from_tap(Model::ALL[0], &program)?.into()),
            false => Computer::Sprinter(Sprinter::start(&program, Setup::default())?.into()),
        };
        let symbol = |line: &str| {
            let (name, value) = line.split_once(" equ 0x")?;
            Some((name.to_owned(), u16::from_str_radix(value.get(..4)?, 16).ok()?))
        };
        let symbols =
            beamsmith_files::read_text(&path.with_extension("sym"))?.lines().filter_map(symbol).collect();
        let mut game = Self { computer, symbols, game_page: None, origin: Vec::new() };
        let main = game.address(GAME_MAIN);
        if let Computer::Sprinter(machine) = &mut game.computer {
            machine.run_to(main, PATIENCE_CLOCKS)?;
            game.game_page = Some(machine.windows()[3]);
        }
        Ok(game)
    }

    /// The side of a cell in the templates for this machine.
    pub fn tile(&self) -> i32 {
        if matches!(self.computer, Computer::Spectrum(_)) { 8 } else { 16 }
    }

    /// Holds `keys` until the game next shows a picture.
    pub fn make_picture(&mut self, keys: Keys) -> Result<()> {
        let show = self.address(SHOW_PICTURE);
        match &mut self.computer {
            Computer::Spectrum(machine) => {
                machine.set_keys(keys);
                machine.step()?;
                machine.run_until(Address(show), PATIENCE_FRAMES)?;
            }
            Computer::Sprinter(machine) => {
                machine.set_keys(keys);
                if machine.run_to(show, machine.time() + PATIENCE_CLOCKS)? != Status::Paused {
                    return Err("the game showed no picture".into());
                }
            }
        }
        Ok(())
    }

    /// Leaves only the game's logic running, which is far quicker and can be taken back.
    pub fn take_out_renderer(&mut self) {
        for routine in [START_PICTURE, DRAW_FRAME, SHOW_PICTURE, PRINT, CLEAR_LINE, HIDE_LINE] {
            if let Some(&address) = self.symbols.get(routine.name()) {
                self.poke(address, RET);
            }
        }
        let pages: Vec<Page> = match &mut self.computer {
            Computer::Spectrum(machine) => {
                machine.set_registers(|now| now.interrupts_enabled = false);
                (0..8).map(Some).collect()
            }
            Computer::Sprinter(machine) => {
                machine.registers_mut().set_iff1(false);
                machine.windows()[1..].iter().map(|&page| Some(page)).chain([None, self.game_page]).collect()
            }
        };
        self.origin = pages.into_iter().map(|page| (page, self.page(page).to_vec())).collect();
    }

    pub fn moment(&mut self) -> Moment {
        const BLOCK: usize = 128;
        let mut changes = Vec::new();
        for (index, (page, origin)) in (0..).zip(&self.origin) {
            let blocks = self.page(*page).chunks(BLOCK).zip(origin.chunks(BLOCK)).enumerate();
            for (block, (now, before)) in blocks.filter(|(_, (now, before))| now != before) {
                let changed = (0..BLOCK).filter(|&n| now[n] != before[n]);
                changes.extend(changed.map(|n| (index, (block * BLOCK + n) as u16, now[n])));
            }
        }
        let (ix, iy) = match &mut self.computer {
            Computer::Spectrum(machine) => (machine.registers().ix, machine.registers().iy),
            Computer::Sprinter(machine) => (machine.registers().get_ix(), machine.registers().get_iy()),
        };
        Moment { changes, ix, iy }
    }

    pub fn go_back_to(&mut self, moment: &Moment) {
        for (index, offset, _) in self.moment().changes {
            self.store(index, offset, self.origin[usize::from(index)].1[usize::from(offset)]);
        }
        moment.changes.iter().for_each(|&(index, offset, byte)| self.store(index, offset, byte));
        match &mut self.computer {
            Computer::Spectrum(machine) => {
                machine.set_registers(|now| (now.ix, now.iy) = (moment.ix, moment.iy))
            }
            Computer::Sprinter(machine) => {
                machine.registers_mut().set_ix(moment.ix);
                machine.registers_mut().set_iy(moment.iy);
            }
        }
    }

    pub fn byte(&self, variable: Label) -> u8 {
        self.peek(self.address(variable))
    }

    pub fn word(&self, variable: Label) -> i32 {
        let address = self.address(variable);
        i16::from_le_bytes([self.peek(address), self.peek(address + 1)]).into()
    }

    fn address(&self, label: Label) -> u16 {
        self.symbols[&label.name().to_string()]
    }

    fn page(&self, page: Page) -> &[u8] {
        match (&self.computer, page) {
            (Computer::Spectrum(machine), _) => machine.bank(Bank(page.unwrap_or(0))),
            (Computer::Sprinter(machine), Some(page)) => machine.page(page),
            (Computer::Sprinter(machine), None) => machine.fast_ram(),
        }
    }

    fn store(&mut self, index: u8, offset: u16, byte: u8) {
        match (&mut self.computer, self.origin[usize::from(index)].0) {
            (Computer::Spectrum(machine), Some(bank)) => {
                machine.bank_mut(Bank(bank))[usize::from(offset)] = byte
            }
            (Computer::Sprinter(machine), Some(page)) => machine.page_mut(page)[usize::from(offset)] = byte,
            (_, None) => self.poke(offset, byte),
        }
    }

    fn peek(&self, address: u16) -> u8 {
        match &self.computer {
            Computer::Spectrum(machine) => machine.peek(Address(address)),
            Computer::Sprinter(machine) => machine.peek(address),
        }
    }

    fn poke(&mut self, address: u16, byte: u8) {
        match &mut self.computer {
            Computer::Spectrum(machine) => machine.poke(Address(address), byte),
            Computer::Sprinter(machine) => machine.poke(address, byte),
        }
    }
}
