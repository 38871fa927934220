//! The operating system, DSS, and the BIOS: starting a program, its calls, and its exit.

use std::collections::BTreeMap;

use beamsmith_timing::sprinter::FRAME;
use rustzx_z80::{IntMode, RegName8, Z80};

use super::{
    Fault, Setup,
    accelerator::Mode,
    board::Board,
    disk::{Error, Files},
    memory::{Kind, PAGE},
};

const BIOS_ENTRY: u16 = 0x08;
const DSS_ENTRY: u16 = 0x10;
const INTERRUPT_ENTRY: u16 = 0x38;
const TEXT_MODE: u8 = 3;
const GRAPHICS_MODE: u8 = 0x81;
/// What a call leaves in the registers that it does not return.
const SCRAMBLED: u16 = 0xDEAD;

// Times in clocks. The disk's (22.4 ms for 16 KB) and a colour's are MAME's; the rest are estimates.
const CALL_TIME: u64 = 1500;
const DISK_BYTE_TIME: u64 = 29;
/// How much printed text is kept.
const CONSOLE_BYTES: usize = 1 << 20;
const COLOUR_TIME: u64 = 240;
const MODE_TIME: u64 = FRAME;

/// A way in which a program has not put the machine back as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each case is described by its message")]
pub enum Leftover {
    #[error("the screen is not back in text mode")]
    Graphics,
    #[error("{0} pages are still allocated")]
    Pages(usize),
    #[error("{0} files are still open")]
    Files(usize),
    #[error("the CPU is not in interrupt mode 1")]
    InterruptMode,
    #[error("sound is still playing")]
    Sound,
    #[error("window {0} still shows video memory")]
    VideoWindow(usize),
    #[error("PORT_Y is below 0xC0")]
    Row,
}

pub struct Dss {
    pub files: Files,
    pub console: String,
    pub exit_code: Option<u8>,
    free: Vec<u8>,
    blocks: BTreeMap<u8, Vec<u8>>,
}

impl Dss {
    pub fn execute(exe: &[u8], setup: Setup, cpu: &mut Z80, board: &mut Board) -> Result<Self, Fault> {
        let header = exe.get(..22).filter(|header| header.starts_with(b"EXE"));
        let header = header.ok_or(Fault::NotAProgram("it does not begin with an EXE header"))?;
        let word = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
        let offset = usize::from(word(4)) | usize::from(word(6)) << 16;
        let (loader, address) = (usize::from(word(8)), word(16));
        let rest = exe
            .get(offset..)
            .filter(|rest| !rest.is_empty())
            .ok_or(Fault::NotAProgram("it holds no code"))?;
        let code = if loader == 0 { rest } else { &rest[..loader.min(rest.len())] };
        let end = usize::from(address) + if loader == 0 { code.len() } else { loader };
        if address < 0x4100 || end > 0x10000 {
            return Err(Fault::NotAProgram("its code does not lie between 0x4100 and 0xFFFF"));
        }

        // Pages are given out in no useful order, as on a machine that has been running for a while.
        let mut free: Vec<u8> = (0..=255u8).map(|n| n.wrapping_mul(37)).filter(is_general_page).collect();
        for window in usize::from(address) / PAGE..end.div_ceil(PAGE) {
            board.memory.pages[window] = free.remove(0);
            board.memory.set_owned(board.memory.pages[window], true);
        }
        free.truncate(setup.free_pages.into());
        code.iter().zip(address..=0xFFFF).for_each(|(&byte, address)| board.memory.store(address, byte));

        let mut files = Files::new(setup.disk);
        let command_line = address - 0x80;
        board.memory.store(command_line, 0);
        board.memory.store(command_line + 1, 0);
        if loader != 0 {
            board.memory.store(command_line - 3, files.open_program(exe, offset + code.len()));
        }
        cpu.regs.set_ix(command_line);
        cpu.regs.set_pc(word(18));
        cpu.regs.set_sp(word(20));
        cpu.set_im(1);
        enable_interrupts(cpu);
        Ok(Self { files, console: String::new(), exit_code: None, free, blocks: BTreeMap::new() })
    }

    /// Stands in for the code at the CPU's address in DSS's page. Returns false if the CPU should run it.
    pub fn enter(&mut self, cpu: &mut Z80, board: &mut Board) -> bool {
        let entry = board.pc;
        if entry == INTERRUPT_ENTRY {
            return false;
        }
        let stack = cpu.regs.get_sp();
        let caller = u16::from_le_bytes([board.memory.read(stack), board.memory.read(stack.wrapping_add(1))]);
        board.pc = caller.wrapping_sub(1);
        board.clock.internal(CALL_TIME);
        match entry {
            BIOS_ENTRY | DSS_ENTRY => self.call(entry, cpu, board),
            // The CPU has run the page's `nop` at the entry as part of taking the interrupt.
            _ if entry == INTERRUPT_ENTRY + 1 => {
                board.keyboard.drain();
                enable_interrupts(cpu);
            }
            _ => board.misuse(format!("jumped into DSS at {entry:#06X}")),
        }
        cpu.regs.set_sp(stack.wrapping_add(2));
        cpu.regs.set_pc(caller);
        board.reschedule();
        true
    }

    fn call(&mut self, entry: u16, cpu: &mut Z80, board: &mut Board) {
        let regs = &mut cpu.regs;
        let input = Call {
            a: regs.get_acc(),
            b: regs.get_b(),
            de: regs.get_de(),
            hl: regs.get_hl(),
            ix: regs.get_ix(),
        };
        let function = regs.get_c();
        let mut output = Call { a: 0, b: SCRAMBLED as u8, de: SCRAMBLED, hl: SCRAMBLED, ix: SCRAMBLED };
        regs.set_reg_8(RegName8::C, SCRAMBLED as u8);
        regs.set_iy(SCRAMBLED);
        let result = match (entry, function) {
            _ if board.accelerator.mode != Mode::Off => {
                return board.misuse("called the system with the accelerator armed".into());
            }
            (BIOS_ENTRY, _) => self.bios(function, input, &mut output, board),
            (_, ..0x30) => self.file_call(function, input, &mut output, board),
            (_, 0x3C) => {
                (output.hl, output.b) = (256, 0);
                regs.set_reg_8(RegName8::C, self.free.len() as u8);
                Ok(())
            }
            _ => self.other_call(function, input, &mut output, board),
        };
        regs.set_acc(result.map_or_else(|error| error as u8, |()| output.a));
        regs.set_flags(result.is_err().into());
        regs.set_reg_8(RegName8::B, output.b);
        regs.set_de(output.de);
        regs.set_hl(output.hl);
        regs.set_ix(output.ix);
        if entry == DSS_ENTRY {
            // Some calls do, so a program must expect it of all.
            enable_interrupts(cpu);
        }
    }

    fn file_call(
        &mut self,
        function: u8,
        input: Call,
        output: &mut Call,
        board: &mut Board,
    ) -> Result<(), Error> {
        match function {
            0x0A => output.a = self.files.create(&text_at(board, input.hl))?,
            0x0E => drop(self.files.delete(&text_at(board, input.hl))?),
            0x10 => self.files.rename(&text_at(board, input.hl), &text_at(board, input.de))?,
            0x11 => output.a = self.files.open(&text_at(board, input.hl), input.a != 1)?,
            0x12 => self.files.close(input.a)?,
            0x13 => {
                board.clock.internal(self.files.finding_time(input.a, input.de.into())?);
                let bytes = self.files.read(input.a, input.de.into())?;
                put(board, input.hl, bytes);
                board.clock.internal(bytes.len() as u64 * DISK_BYTE_TIME);
                output.de = bytes.len() as u16;
                output.a = if output.de < input.de { 0xFF } else { 0 };
            }
            0x14 => {
                self.files
                    .write(input.a, &bytes_at(board, input.hl).take(input.de.into()).collect::<Vec<_>>())?;
                board.clock.internal(u64::from(input.de) * DISK_BYTE_TIME);
                output.de = input.de;
            }
            0x15 => {
                let position =
                    self.files.seek(input.a, u32::from(input.hl) << 16 | u32::from(input.ix), input.b)?;
                (output.hl, output.ix) = ((position >> 16) as u16, position as u16);
            }
            _ => board.not_modelled(format!("DSS call {function:#04X}")),
        }
        Ok(())
    }

    fn other_call(
        &mut self,
        function: u8,
        input: Call,
        output: &mut Call,
        board: &mut Board,
    ) -> Result<(), Error> {
        match function {
            0x39..=0x3B => {
                let page = self.blocks.get(&input.a).and_then(|block| block.get(usize::from(input.b)));
                let window = &mut board.memory.pages[usize::from(function - 0x38)];
                output.a = std::mem::replace(window, *page.ok_or(Error::BadBlock)?);
                board.memory.remap();
            }
            0x3D => output.a = self.allocate(input.b.into(), board)?,
            0x3E => {
                let pages = self.blocks.remove(&input.a).ok_or(Error::BadBlock)?;
                pages.iter().for_each(|&page| board.memory.set_owned(page, false));
                self.free.extend(pages);
            }
            0x41 => self.exit_code = Some(input.b),
            0x50 if matches!(input.a, TEXT_MODE | GRAPHICS_MODE) => {
                board.clock.internal(MODE_TIME);
                board.video.scan_to(board.clock.0);
                board.video.rgmod = input.b & 1;
                board.video.graphics[usize::from(input.b & 1)] = input.a == GRAPHICS_MODE;
                board.memory.row = 0xC0;
                board.memory.remap();
            }
            0x50 => board.not_modelled(format!("video mode {:#04X}", input.a)),
            0x51 => {
                output.a = if board.video.shows_graphics() { GRAPHICS_MODE } else { TEXT_MODE };
                output.b = board.video.rgmod & 1;
            }
            0x5B | 0x5C if board.video.shows_graphics() => {
                board.misuse("printed through DSS in graphics mode".into())
            }
            0x5B | 0x5C if self.console.len() >= CONSOLE_BYTES => {}
            0x5B => self.console.push(input.a.into()),
            0x5C => self.console += &text_at(board, input.hl),
            _ => board.not_modelled(format!("DSS call {function:#04X}")),
        }
        Ok(())
    }

    fn bios(&mut self, function: u8, input: Call, output: &mut Call, board: &mut Board) -> Result<(), Error> {
        match function {
            0xA4 if input.a < 8 => {
                let [first, count] = input.de.to_le_bytes();
                let count = usize::from(count.wrapping_sub(1)) + 1;
                let entries: Vec<u8> =
                    bytes_at(board, input.hl).take(4 * count).map(|part| part & input.b).collect();
                board.video.scan_to(board.clock.0);
                for (step, bgr) in entries.chunks(4).enumerate() {
                    board.video.set_colour(
                        input.a.into(),
                        first.wrapping_add(step as u8),
                        [bgr[2], bgr[1], bgr[0]],
                    );
                }
                board.clock.internal(count as u64 * COLOUR_TIME);
            }
            0xC4 => {
                let page = self.blocks.get(&input.a).and_then(|block| block.get(usize::from(input.b)));
                output.a = *page.ok_or(Error::BadBlock)?;
            }
            0xC5 => {
                let pages = self.blocks.get(&input.a).ok_or(Error::BadBlock)?;
                put(board, input.hl, &[pages.as_slice(), &[0xFF]].concat());
                output.b = pages.len() as u8;
            }
            _ => board.not_modelled(format!("BIOS call {function:#04X}")),
        }
        Ok(())
    }

    fn allocate(&mut self, count: usize, board: &mut Board) -> Result<u8, Error> {
        let block = (1..=255).find(|block| !self.blocks.contains_key(block));
        let block = block.filter(|_| (1..=self.free.len()).contains(&count)).ok_or(Error::NoMemory)?;
        let pages: Vec<u8> = self.free.drain(..count).collect();
        pages.iter().for_each(|&page| board.memory.set_owned(page, true));
        self.blocks.insert(block, pages);
        Ok(block)
    }

    pub fn leftovers(&self, cpu: &Z80, board: &Board) -> Vec<Leftover> {
        let (pages, files) = (self.blocks.values().map(Vec::len).sum(), self.files.open_count());
        let video_window = (0..4).find(|&window| board.memory.kind((window * PAGE) as u16) == Kind::Video);
        let found = [
            board.video.shows_graphics().then_some(Leftover::Graphics),
            (pages > 0).then_some(Leftover::Pages(pages)),
            (files > 0).then_some(Leftover::Files(files)),
            (!matches!(cpu.get_im(), IntMode::Im1)).then_some(Leftover::InterruptMode),
            (board.sound.is_on() || board.sound.ay_is_audible()).then_some(Leftover::Sound),
            video_window.map(Leftover::VideoWindow),
            (board.memory.row < 0xC0).then_some(Leftover::Row),
        ];
        found.into_iter().flatten().collect()
    }
}

/// The registers that go into a call, or come out of it.
#[derive(Clone, Copy)]
struct Call {
    a: u8,
    b: u8,
    de: u16,
    hl: u16,
    ix: u16,
}

fn is_general_page(page: &u8) -> bool {
    !matches!(page, 0 | 0x40..=0x41 | 0x50..=0x5F | 0xFC..)
}

fn enable_interrupts(cpu: &mut Z80) {
    cpu.regs.set_iff1(true);
    cpu.regs.set_iff2(true);
}

fn bytes_at(board: &Board, address: u16) -> impl Iterator<Item = u8> {
    (0..=0xFFFF).map(move |step| board.memory.read(address.wrapping_add(step)))
}

fn text_at(board: &Board, address: u16) -> String {
    bytes_at(board, address).take_while(|&byte| byte != 0).map(char::from).collect()
}

fn put(board: &mut Board, address: u16, bytes: &[u8]) {
    for (step, &byte) in bytes.iter().enumerate() {
        board.store(address.wrapping_add(step as u16), byte);
    }
}
