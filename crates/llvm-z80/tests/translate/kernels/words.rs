//! Expands a story's tokens, wraps it into lines, numbers those, and packs the page by its runs.

const COLUMNS: usize = 24;
const TOKENS: [&[u8]; 4] = [b"the ", b"castle", b" and ", b"ing"];
const STORY: &[u8] = b"Beyond \x01river stood \x01\x02 of a sleep\x04 k\x04,\x03no bird would s\x04 there. \
    Climb\x04 \x01wall, she found \x01gate ajar\x03\x01\x02 wait\x04 in \x01dark.";

#[repr(C)]
pub struct State {
    first_line: u16,
    check: u16,
    text: [u8; 200],
    page: [[u8; COLUMNS]; 12],
    packed: [u8; 400],
}

fn expand(text: &mut [u8]) -> usize {
    let mut length = 0;
    for byte in STORY {
        let piece = TOKENS.get(usize::from(*byte) - 1).copied().unwrap_or(core::slice::from_ref(byte));
        for &letter in piece {
            text[length] = letter.to_ascii_uppercase();
            length += 1;
        }
    }
    length
}

fn write_number(digits: &mut [u8], mut number: u16) {
    for digit in digits.iter_mut().rev() {
        *digit = b'0' + (number % 10) as u8;
        number /= 10;
    }
}

fn pack(page: &[u8], packed: &mut [u8]) -> usize {
    let mut length = 0;
    for run in page.chunk_by(|a, b| a == b) {
        if run.len() > 1 {
            packed[length] = 0x80 | run.len() as u8;
            length += 1;
        }
        packed[length] = run[0];
        length += 1;
    }
    length
}

pub fn run(state: &mut State) {
    let length = expand(&mut state.text);
    state.page = [[b' '; COLUMNS]; 12];
    let (mut line, mut column) = (0, 4);
    for word in state.text[..length].split(|&letter| letter == b' ') {
        if column + word.len() > COLUMNS {
            (line, column) = (line + 1, 4);
        }
        state.page[line][column..][..word.len()].copy_from_slice(word);
        column += word.len() + 1;
    }
    for row in &mut state.page[..=line] {
        state.first_line += 7;
        write_number(&mut row[..3], state.first_line);
    }
    let length = pack(state.page.as_flattened(), &mut state.packed);
    state.check =
        state.packed[..length].iter().fold(0, |sum: u16, &byte| sum.rotate_left(1) ^ u16::from(byte));
}
