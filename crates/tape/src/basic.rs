//! The little BASIC that a loader needs: writing it, and working out what it does.

use beamsmith_timing::Address;

use crate::block::{File, FileKind};
use crate::{Block, Tape, TapeError};

/// Where the ROM loads a BASIC program, until a disk interface or an Interface 1 puts its own variables there.
pub const PROGRAM: Address = Address(23_755);
/// Where the machine code of [`Tape::with_loader`] is, if the program is at [`PROGRAM`].
pub const LOADER_CODE: Address = Address(PROGRAM.0 + CODE_OFFSET);
/// A line number, a length and `REM` come before the machine code.
const CODE_OFFSET: u16 = 5;
/// The system variable that holds the program's address.
const PROG: Address = Address(23_635);
/// How far the program may have moved: TR-DOS takes 112 bytes, an Interface 1 takes 58, and its Microdrive channel 595.
const MOST_MOVED: usize = 112 + 58 + 595;

pub(crate) const START_LINE: u16 = 2;
const SCREEN: Address = Address(0x4000);
/// BASIC's last byte after a reset.
const DEFAULT_CLEAR: Address = Address(65_367);
/// What the ROM needs above a program for its work space and its stack.
const WORKING_ROOM: usize = 192;
/// The loader's bytes besides its machine code.
const LOADER_BASIC: usize = 45;

const END_OF_LINE: u8 = 0x0D;
/// Follows a number's digits, and precedes the five bytes that BASIC really reads.
const NUMBER: u8 = 0x0E;
const SCREEN_STRING: u8 = 0xAA;
const CODE: u8 = 0xAF;
const VAL: u8 = 0xB0;
const PEEK: u8 = 0xBE;
const USR: u8 = 0xC0;
const REM: u8 = 0xEA;
const LOAD: u8 = 0xEF;
const RANDOMIZE: u8 = 0xF9;
const CLEAR: u8 = 0xFD;

/// The lowest `CLEAR` address that leaves room for a loader with so many bytes of machine code.
pub const fn lowest_clear(code_size: usize) -> usize {
    PROGRAM.0 as usize + MOST_MOVED + LOADER_BASIC + code_size + WORKING_ROOM
}

/// What a tape's BASIC program has done by the time it starts machine code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Startup<'a> {
    /// The bytes loaded and their addresses, in order. The first is the program itself.
    pub loads: Vec<(Address, &'a [u8])>,
    /// BASIC's last byte, under which the stack lies.
    pub clear: Address,
    /// Where the machine code starts.
    pub entry: Address,
    /// The blocks not yet played.
    pub rest: &'a [Block],
}

fn line(number: u16, parts: &[&[u8]]) -> Vec<u8> {
    let text = parts.concat();
    [&number.to_be_bytes()[..], &(text.len() as u16 + 1).to_le_bytes(), &text, &[END_OF_LINE]].concat()
}

/// `VAL "n"`, which is shorter than a number with its hidden bytes.
fn val(address: Address) -> Vec<u8> {
    [&[VAL], format!("\"{}\"", address.0).as_bytes()].concat()
}

/// `VAL "PEEK 23635+256*PEEK 23636+5"`: the address of a loader's machine code, wherever the program lies.
fn code_address() -> Vec<u8> {
    let (low, high) = (format!("{}+256*", PROG.0), format!("{}+{CODE_OFFSET}\"", PROG.0 + 1));
    [&[VAL, b'"', PEEK], low.as_bytes(), &[PEEK], high.as_bytes()].concat()
}

/// A program that holds `code`, and from [`START_LINE`] does `CLEAR` and runs it.
pub(crate) fn loader_program(clear: Address, code: &[u8]) -> Result<Vec<u8>, TapeError> {
    let lowest = lowest_clear(code.len());
    if usize::from(clear.0) < lowest {
        return Err(TapeError::ClearTooLow { clear: clear.0, lowest });
    }
    let run = line(START_LINE, &[&[CLEAR], &val(clear), &[b':', RANDOMIZE, USR], &code_address()]);
    Ok([line(1, &[&[REM], code]), run].concat())
}

impl Tape {
    /// A tape of one BASIC program, which does `CLEAR clear` and runs `code` with its address in BC.
    ///
    /// That address is [`LOADER_CODE`] only on a machine with no interface, so the code should not rely on it.
    /// The name is cut to ten characters.
    pub fn with_loader(name: &str, clear: Address, code: &[u8]) -> Result<Self, TapeError> {
        let program = loader_program(clear, code)?;
        let file = File { start: START_LINE, extra: program.len() as u16, bytes: &program };
        Ok(Self { blocks: file.to_blocks(FileKind::Program, name)?.into() })
    }

    /// Follows the tape's BASIC program up to its first `RANDOMIZE USR`.
    pub fn startup(&self) -> Result<Startup<'_>, TapeError> {
        const NO_START_LINE: u16 = 0x8000;
        let file = File::read(&self.blocks, FileKind::Program).filter(|file| file.start < NO_START_LINE);
        let file = file.ok_or(TapeError::NoProgram)?;
        let mut lines = file.bytes.get(..file.extra.into()).ok_or(TapeError::BrokenProgram)?;
        let loads = vec![(PROGRAM, file.bytes)];
        let mut startup = Startup { loads, clear: DEFAULT_CLEAR, entry: Address(0), rest: &self.blocks[2..] };
        while !lines.is_empty() {
            let (line, mut text) = take_line(&mut lines).ok_or(TapeError::BrokenProgram)?;
            while line >= file.start && !text.is_empty() {
                match take_statement(&mut text).ok_or(TapeError::NeedsRom { line })? {
                    Statement::Nothing => {}
                    Statement::Clear(clear) => startup.clear = clear,
                    Statement::Load(address) => {
                        let block = self.blocks.len() - startup.rest.len() + 1;
                        let code = File::read(startup.rest, FileKind::Code)
                            .ok_or(TapeError::NoCode { line, block })?;
                        startup.loads.push((address.unwrap_or(Address(code.start)), code.bytes));
                        startup.rest = &startup.rest[2..];
                    }
                    Statement::Run(entry) => return Ok(Startup { entry, ..startup }),
                }
            }
        }
        Err(TapeError::NoEntry)
    }
}

enum Statement {
    Nothing,
    Clear(Address),
    Load(Option<Address>),
    Run(Address),
}

/// Removes a line, and returns its number and its text.
fn take_line<'a>(lines: &mut &'a [u8]) -> Option<(u16, &'a [u8])> {
    let (&[high, low, size_low, size_high], rest) = lines.split_first_chunk()?;
    let (text, rest) = rest.split_at_checked(u16::from_le_bytes([size_low, size_high]).into())?;
    *lines = rest;
    Some((u16::from_be_bytes([high, low]), text))
}

/// Removes `token` and the spaces before it, if it comes next.
fn take(text: &mut &[u8], token: u8) -> bool {
    let spaces = text.iter().take_while(|&&byte| byte == b' ').count();
    text[spaces..].strip_prefix(&[token]).map(|rest| *text = rest).is_some()
}

fn take_string<'a>(text: &mut &'a [u8]) -> Option<&'a [u8]> {
    take(text, b'"').then_some(())?;
    let (string, rest) = text.split_at(text.iter().position(|&byte| byte == b'"')?);
    *text = &rest[1..];
    Some(string)
}

fn take_number(text: &mut &[u8]) -> Option<Address> {
    if let Some(rest) = text.strip_prefix(&code_address()[..]) {
        *text = rest;
        return Some(LOADER_CODE);
    }
    if take(text, VAL) {
        let number: f64 = str::from_utf8(take_string(text)?).ok()?.trim().parse().ok()?;
        return (0.0..=65_535.0).contains(&number).then_some(Address(number.round() as u16));
    }
    let digits = text.iter().take_while(|byte| b"0123456789.eE ".contains(byte)).count();
    let [NUMBER, 0, 0, low, high, 0, rest @ ..] = &text[digits..] else { return None };
    *text = rest;
    Some(Address(u16::from_le_bytes([*low, *high])))
}

/// What follows `LOAD`.
fn take_load(text: &mut &[u8]) -> Option<Statement> {
    take_string(text)?;
    if take(text, SCREEN_STRING) {
        return Some(Statement::Load(Some(SCREEN)));
    }
    take(text, CODE).then_some(())?;
    let address = take_number(text);
    if take(text, b',') {
        take_number(text)?;
    }
    Some(Statement::Load(address))
}

fn take_statement(text: &mut &[u8]) -> Option<Statement> {
    let statement = if take(text, REM) {
        *text = &[END_OF_LINE];
        Statement::Nothing
    } else if take(text, CLEAR) {
        take_number(text).map_or(Statement::Nothing, Statement::Clear)
    } else if take(text, LOAD) {
        take_load(text)?
    } else if take(text, RANDOMIZE) {
        take(text, USR).then_some(())?;
        Statement::Run(take_number(text)?)
    } else {
        Statement::Nothing
    };
    (take(text, b':') || take(text, END_OF_LINE)).then_some(statement)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tape_of(program: &[u8]) -> Tape {
        let program = File { start: 10, extra: program.len() as u16, bytes: program };
        let code = File { start: 30_000, extra: 0, bytes: &[1, 2, 3] };
        let files = [(program, FileKind::Program), (code, FileKind::Code)];
        Tape {
            blocks: files.iter().flat_map(|(file, kind)| file.to_blocks(*kind, "test").unwrap()).collect(),
        }
    }

    #[test]
    fn the_loader_has_its_stated_size() {
        let tape = Tape::with_loader("x", Address(30_000), &[]).unwrap();
        assert_eq!(tape.blocks[1].bytes().len(), LOADER_BASIC);
    }

    #[test]
    fn plain_numbers_and_code_files_are_followed() {
        let clear = line(10, &[&[CLEAR], b" 29999", &[NUMBER, 0, 0, 0x2F, 0x75, 0]]);
        let run = line(20, &[&[LOAD], b"\"\" ", &[CODE, b':', RANDOMIZE, USR, VAL], b"\"3e4\""]);
        let tape = tape_of(&[clear, run].concat());
        let startup = tape.startup().unwrap();
        assert_eq!((startup.clear, startup.entry), (Address(29_999), Address(30_000)));
        assert_eq!(startup.loads[1], (Address(30_000), &[1, 2, 3][..]));
        assert!(startup.rest.is_empty());
    }

    #[test]
    fn other_programs_are_refused() {
        const PRINT: u8 = 0xF5;
        let fault = |parts: &[&[u8]]| tape_of(&line(10, parts)).startup().unwrap_err();
        assert_eq!(fault(&[&[PRINT]]), TapeError::NeedsRom { line: 10 });
        assert_eq!(fault(&[&[RANDOMIZE, USR], &val(SCREEN), b"+x"]), TapeError::NeedsRom { line: 10 });
        assert_eq!(fault(&[&[REM, PRINT]]), TapeError::NoEntry);
        let load: &[u8] = &[LOAD, b'"', b'"', CODE, b':'];
        assert_eq!(fault(&[load, load]), TapeError::NoCode { line: 10, block: 5 });
    }
}
