//! A picture as the instructions that draw it at the address on the stack.
//!
//! DE holds the buffer's pitch throughout, which makes D a free black. C holds whichever byte pays best.

use std::collections::BTreeMap;

use beamsmith_art::Picture;
use beamsmith_z80::prelude::*;
use beamsmith_z80::{AluOp, Place};

use super::route::{self, Cell};
use crate::colour::{Tone, kept_and_set};

/// One instruction, before it is known whether its byte is in C.
#[derive(Clone, Copy)]
enum Stroke {
    Plain(Instr),
    Store(u8),
    Combine(AluOp, u8),
}

impl Stroke {
    fn byte(self) -> Option<u8> {
        match self {
            Self::Plain(_) => None,
            Self::Store(byte) | Self::Combine(_, byte) => Some(byte),
        }
    }

    fn instr(self, in_c: Option<u8>) -> Instr {
        match self {
            Self::Plain(instr) => instr,
            Self::Store(byte) if in_c == Some(byte) => instr!(ld[HL], C),
            Self::Store(byte) => instr!(ld[HL], byte),
            Self::Combine(operation, byte) if in_c == Some(byte) => {
                Instr::Alu(operation, Place::Reg(Reg8::C))
            }
            Self::Combine(operation, byte) => Instr::AluImm(operation, byte.into()),
        }
    }
}

/// The instructions that draw `picture` with its left edge on an even pixel, or on an odd one.
pub fn draw(picture: &Picture, is_odd: bool, bright: bool) -> Code {
    let bytes = pixel_pairs(picture, is_odd);
    let (mut strokes, mut here) = (vec![Stroke::Plain(instr!(pop HL))], Cell::CORNER);
    for cell in route::shortest(&bytes.keys().copied().collect::<Vec<_>>()) {
        strokes.extend(travel(here, cell).map(Stroke::Plain));
        strokes.extend(write(bytes[&cell], bright));
        here = cell;
    }
    with_best_use_of_c(&strokes).into_iter().collect()
}

/// The left and right pixel of each byte that the picture touches.
fn pixel_pairs(picture: &Picture, is_odd: bool) -> BTreeMap<Cell, [Option<Tone>; 2]> {
    let mut bytes = BTreeMap::<Cell, [Option<Tone>; 2]>::new();
    for (row, pixels) in (0..).zip(picture.rows()) {
        for (x, &pixel) in (i32::from(is_odd)..).zip(pixels) {
            if let Some(tone) = Tone::of_pixel(pixel) {
                bytes.entry(Cell { column: x / 2, row }).or_default()[x as usize % 2] = Some(tone);
            }
        }
    }
    bytes
}

fn travel(from: Cell, to: Cell) -> impl Iterator<Item = Instr> {
    let way = from.to(to);
    let steps = |count: i32, forward: Instr, back: Instr| {
        std::iter::repeat_n(if count > 0 { forward } else { back }, count.unsigned_abs() as usize)
    };
    std::iter::repeat_n(instr!(add HL, DE), way.rows as usize)
        .chain(steps(way.pages, instr!(inc H), instr!(dec H)))
        .chain(steps(way.columns, instr!(inc L), instr!(dec L)))
}

fn write(pixels: [Option<Tone>; 2], bright: bool) -> Vec<Stroke> {
    let [kept, byte] = kept_and_set(pixels, bright);
    match pixels {
        // Black needs no BRIGHT, since a colour drawn beside it later brings its own.
        [Some(Tone::BLACK), Some(Tone::BLACK)] => return vec![Stroke::Plain(instr!(ld[HL], D))],
        [Some(_), Some(_)] => return vec![Stroke::Store(byte)],
        _ => {}
    }
    let clear = (kept | byte != u8::MAX).then_some(Stroke::Combine(AluOp::And, kept));
    let set = (byte != 0).then_some(Stroke::Combine(AluOp::Or, byte));
    let (read, store) = (Stroke::Plain(instr!(ld A, [HL])), Stroke::Plain(instr!(ld[HL], A)));
    [Some(read), clear, set, Some(store)].into_iter().flatten().collect()
}

/// Loads C wherever that saves most, found by dynamic programming over what it holds.
fn with_best_use_of_c(strokes: &[Stroke]) -> Vec<Instr> {
    let load = |byte: u8| instr!(ld C, byte);
    // For each thing that C could hold by now: the least time, and the strokes before which it was loaded.
    let mut plans: BTreeMap<Option<u8>, (TStates, Vec<usize>)> = BTreeMap::from([(None, Default::default())]);
    let best = |plans: &BTreeMap<_, (TStates, Vec<usize>)>| plans.values().min().cloned().unwrap_or_default();
    for (index, stroke) in strokes.iter().enumerate() {
        let Some(byte) = stroke.byte() else { continue };
        let (time, mut loads) = best(&plans);
        let loaded = time + load(byte).tstates();
        if plans.get(&Some(byte)).is_none_or(|kept| loaded < kept.0) {
            loads.push(index);
            plans.insert(Some(byte), (loaded, loads));
        }
        let times = [None, Some(byte)].map(|in_c| stroke.instr(in_c).tstates());
        for (&in_c, (time, _)) in &mut plans {
            *time += times[usize::from(in_c == Some(byte))];
        }
    }
    let (loads, mut in_c, mut instrs) = (best(&plans).1, None, Vec::new());
    for (index, stroke) in strokes.iter().enumerate() {
        if loads.contains(&index) {
            in_c = stroke.byte();
            instrs.extend(in_c.map(load));
        }
        instrs.push(stroke.instr(in_c));
    }
    instrs
}
