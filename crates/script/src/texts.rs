//! Packs the strings that the machine shows, and unpacks them there for `lua/text.lua`.
//!
//! A text is symbols and a 0. A symbol stands for a glyph, or for two other symbols that often stand together.
//!
//! | Label | Holds |
//! |---|---|
//! | `script_symbols` | two bytes for each symbol from 1: its two symbols, or a glyph's code and 0. The code of a new line is 0 |
//! | `script_shelves` | for each 32 numbers, the bank and the address of a shelf: their texts' addresses, and then the texts |
//! | `script_message` | room for the longest text, and for what is joined to it |

use std::cmp::Reverse;
use std::collections::BTreeMap;

use beamsmith_game_api::{Alphabet, Home, Module, TextError};
use beamsmith_z80::prelude::*;

use crate::runtime::READ_PAGED_WORD;

/// Puts the glyphs of text HL into the message from its byte DE, as far as there is room. Gives its length in HL.
pub(crate) const UNPACK_TEXT: Label = Label::named("script_unpack_text");
const SYMBOLS: Label = Label::named("script_symbols");
const SHELVES: Label = Label::named("script_shelves");
const MESSAGE: Label = Label::named("script_message");

/// Small shelves fit into the gaps that other things leave in the banks.
const TEXTS_ON_A_SHELF: usize = 32;
/// Each symbol that is being unpacked takes two words of the stack.
const DEEPEST_SYMBOL: usize = 8;
/// A symbol takes two bytes, and saves one each time that it is used.
const FEWEST_USES: usize = 3;
const ROOM_FOR_PIECES: usize = 160;

/// Fails with the character that cannot be shown, and why.
pub(crate) fn modules(texts: &[(u16, String)], alphabet: &Alphabet) -> Result<Vec<Module>, TextError> {
    let codes = |text: &str| {
        Ok(text.split('\n').map(|line| alphabet.encode(line)).collect::<Result<Vec<_>, _>>()?.join(&0))
    };
    let mut packed =
        texts.iter().map(|(_, text)| codes(text)).collect::<Result<Vec<Vec<u8>>, TextError>>()?;
    let room = packed.iter().map(Vec::len).max().unwrap_or(0) + ROOM_FOR_PIECES;
    let symbols = pack(&mut packed);

    let mut shelves: BTreeMap<usize, BTreeMap<usize, &[u8]>> = BTreeMap::new();
    for (&(number, _), text) in texts.iter().zip(&packed) {
        let number = usize::from(number);
        shelves.entry(number / TEXTS_ON_A_SHELF).or_default().insert(number % TEXTS_ON_A_SHELF, text);
    }
    let (mut tables, mut modules) = (Code::new(), Vec::new());
    z80! { tables; label SYMBOLS; bytes symbols.as_flattened(); label SHELVES; }
    for number in 0..shelves.keys().next_back().map_or(0, |last| last + 1) {
        let Some(texts) = shelves.get(&number) else {
            tables.bytes([0; 3]);
            continue;
        };
        let label = Label::global(format!("script_shelf_{number}"));
        z80! { tables; db label.bank(); dw label; }
        modules.push(Module::new("script text", Home::Paged, shelf(label, texts)));
    }
    z80! { tables; label Label::named("script_message_room"); dw room; label MESSAGE; ds room + 1; }
    modules.extend([tables, unpacker(room)].map(|code| Module::new("script text", Home::Game, code)));
    Ok(modules)
}

fn unpacker(room: usize) -> Code {
    let [bank, next_two, done, expand, is_pair] =
        ["bank", "next_two", "done", "expand", "is_pair"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label UNPACK_TEXT;
        ld A, L; and TEXTS_ON_A_SHELF - 1; add A, A; ld C, A;     // Its place on its shelf.
        add HL, HL; add HL, HL; add HL, HL; ld A, H;              // Its shelf's number.
        ld HL, MESSAGE; add HL, DE; push HL;
        ld E, A; ld D, 0; ld B, D;
        ld HL, SHELVES; add HL, DE; add HL, DE; add HL, DE;
        ld A, [HL]; ld [bank + 1], A;
        inc HL; ld E, [HL]; inc HL; ld D, [HL];
        ex DE, HL; add HL, BC; call READ_PAGED_WORD;
        pop DE;
        label next_two;                                           // From the text at HL to the message at DE.
        push HL;
        label bank; ld A, 0; call READ_PAGED_WORD;
        ld A, L; or A; jr Z, done;
        push HL; call expand; pop AF;
        or A; jr Z, done;
        call expand;
        pop HL; inc HL; inc HL;
        jr next_two;
        label done;
        pop HL; ex DE, HL; ld DE, MESSAGE; sbc HL, DE;
        ret;

        label is_pair;
        push BC; call expand; pop AF;
        label expand;                                             // Writes the glyphs of symbol A.
        ld L, A; ld H, 0; add HL, HL; ld BC, SYMBOLS - 2; add HL, BC;
        ld A, [HL]; inc HL; ld B, [HL];
        inc B; djnz is_pair;
        ld HL, MESSAGE + room - 1; or A; sbc HL, DE; ret C;       // The message is full.
        ld [DE], A; inc DE;
        ret;
    }
    code
}

fn shelf(label: Label, texts: &BTreeMap<usize, &[u8]>) -> Code {
    let (mut code, mut contents) = (Code::new(), Code::new());
    code.label(label);
    for place in 0..texts.keys().next_back().map_or(0, |last| last + 1) {
        code.dw(contents.here("text"));
        texts.get(&place).into_iter().for_each(|text| z80! { contents; bytes text; db 0; });
    }
    code.append(contents);
    code
}

/// Turns glyphs' codes into symbols, and returns what each symbol stands for.
fn pack(texts: &mut [Vec<u8>]) -> Vec<[u8; 2]> {
    let mut symbols: Vec<[u8; 2]> = Vec::new();
    let mut of_codes = [0; 256];
    for code in texts.iter_mut().flatten() {
        let symbol = &mut of_codes[usize::from(*code)];
        if *symbol == 0 {
            symbols.push([*code, 0]);
            *symbol = symbols.len() as u8;
        }
        *code = *symbol;
    }
    let (mut depths, mut counts) = ([0; 256], vec![0; 1 << 16]);
    while symbols.len() < usize::from(u8::MAX) {
        let pairs = || texts.iter().flat_map(|text| text.array_windows().copied());
        let place = |pair: [u8; 2]| usize::from(u16::from_le_bytes(pair));
        let depth =
            |[first, second]: [u8; 2]| (depths[usize::from(first)] + 1).max(depths[usize::from(second)]);
        pairs().for_each(|pair| counts[place(pair)] += 1);
        let best = pairs()
            .filter(|&pair| depth(pair) <= DEEPEST_SYMBOL)
            .max_by_key(|&pair| (counts[place(pair)], Reverse(pair)));
        let Some(best) = best.filter(|&pair| counts[place(pair)] >= FEWEST_USES) else { break };
        pairs().for_each(|pair| counts[place(pair)] = 0);
        symbols.push(best);
        depths[symbols.len()] = depth(best);
        texts.iter_mut().for_each(|text| replace(text, best, symbols.len() as u8));
    }
    symbols
}

fn replace(text: &mut Vec<u8>, pair: [u8; 2], symbol: u8) {
    text.dedup_by(|second, first| {
        let is_pair = [*first, *second] == pair;
        if is_pair {
            *first = symbol;
        }
        is_pair
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unpacked(symbol: u8, symbols: &[[u8; 2]]) -> Vec<u8> {
        match symbols[usize::from(symbol) - 1] {
            [code, 0] => vec![code],
            pair => pair.into_iter().flat_map(|symbol| unpacked(symbol, symbols)).collect(),
        }
    }

    #[test]
    fn prose_shrinks_by_a_third_and_comes_back_whole() {
        let lines: Vec<Vec<u8>> =
            include_str!("texts.rs").lines().map(|line| line.as_bytes().to_vec()).collect();
        let mut packed = lines.clone();
        let symbols = pack(&mut packed);
        for (line, packed) in lines.iter().zip(&packed) {
            assert_eq!(
                *line,
                packed.iter().flat_map(|&symbol| unpacked(symbol, &symbols)).collect::<Vec<_>>()
            );
        }
        assert!(3 * packed.concat().len() < 2 * lines.concat().len());
    }
}
