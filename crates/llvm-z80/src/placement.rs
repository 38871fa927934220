//! Shares functions out among the regions, and links those in different banks.

use std::collections::{BTreeSet, HashMap};

use beamsmith_z80::Item;
use beamsmith_z80::prelude::*;

use crate::TranslateError;
use crate::memory_map::{Banks, Space};

/// A function, routine or entry point, ready to be placed.
pub(crate) struct Piece {
    pub name: String,
    pub label: Label,
    pub code: Code,
    /// Whether it must be visible whichever bank is.
    pub resident: bool,
    /// The higher, the sooner it is placed.
    pub rank: usize,
    /// How often it is likely to run, which decides between equal ranks.
    pub heat: f64,
}

impl Piece {
    pub fn resident(label: Label, code: Code) -> Self {
        Self { name: label.name().to_owned(), label, code, resident: true, rank: usize::MAX, heat: 0.0 }
    }
}

/// Pieces that are not `resident` must come each after its first caller, so that banks hold whole subtrees.
pub(crate) fn place(
    pieces: Vec<Piece>,
    mut resident: Vec<Space>,
    banks: Option<&Banks>,
) -> Result<Vec<Space>, TranslateError> {
    let sizes: Vec<usize> = pieces.iter().map(|piece| relaxed_size(&piece.code)).collect();
    let resident_count = resident.len();
    resident.extend(banks.iter().flat_map(|banks| &banks.regions).map(|&region| Space::new(region)));
    // Gates take resident room, which may push out more code, which may need more gates.
    let mut gate_room = 0;
    loop {
        let mut spaces = resident.clone();
        let (gate_space, homes) = share_out(&pieces, &sizes, &mut spaces, resident_count, gate_room)?;
        let far = far_calls(&pieces, &homes, resident_count);
        let mut gates = Code::new();
        let mut gate_labels = HashMap::new();
        for callee in far.iter().map(|&(_, callee)| callee).collect::<BTreeSet<_>>() {
            let banks = banks.expect("a function is in a bank");
            gate_labels.insert(callee, gates.here("gate"));
            gate(&mut gates, pieces[callee].label, spaces[homes[callee]].usage.region.bank, banks);
        }
        if gates.size() > gate_room {
            gate_room = gates.size();
            continue;
        }
        spaces[gate_space].usage.code -= gate_room - gates.size();
        spaces[gate_space].put_code(gates);
        for (caller, piece) in pieces.iter().enumerate() {
            let mut code = piece.code.clone();
            for &(_, callee) in far.range((caller, 0)..(caller + 1, 0)) {
                targets(&mut code).filter(|target| **target == pieces[callee].label.into()).for_each(
                    |target| {
                        *target = gate_labels[&callee].into();
                    },
                );
            }
            spaces[homes[caller]].put_code(code);
        }
        return Ok(spaces);
    }
}

/// The space for the gates, and that of each piece.
fn share_out(
    pieces: &[Piece],
    sizes: &[usize],
    spaces: &mut [Space],
    resident_count: usize,
    gate_room: usize,
) -> Result<(usize, Vec<usize>), TranslateError> {
    let gate_space = spaces[..resident_count].iter().rposition(|space| space.fits(gate_room, 1));
    let no_room = |spaces: &[Space], name, size| {
        Space::no_room(&spaces[..resident_count], name, "resident memory", size)
    };
    let gate_space = gate_space.ok_or_else(|| no_room(spaces, "the calls between banks", gate_room))?;
    spaces[gate_space].usage.code += gate_room;
    let mut by_merit: Vec<usize> = (0..pieces.len()).collect();
    let merit = |index: usize| pieces[index].heat / (sizes[index] as f64).sqrt();
    by_merit.sort_by(|&a, &b| pieces[b].rank.cmp(&pieces[a].rank).then(merit(b).total_cmp(&merit(a))));
    let mut homes = vec![None; pieces.len()];
    for index in by_merit {
        homes[index] = charge(&mut spaces[..resident_count], &pieces[index], sizes[index]);
        if homes[index].is_none() && pieces[index].resident {
            return Err(no_room(spaces, &pieces[index].name, sizes[index]));
        }
    }
    let homes = homes.into_iter().zip(pieces.iter().zip(sizes)).map(|(home, (piece, &size))| {
        home.or_else(|| Some(resident_count + charge(&mut spaces[resident_count..], piece, size)?))
            .ok_or_else(|| Space::no_room(spaces, &piece.name, "code", size))
    });
    Ok((gate_space, homes.collect::<Result<_, _>>()?))
}

fn charge(spaces: &mut [Space], piece: &Piece, size: usize) -> Option<usize> {
    let index = spaces.iter().position(|space| space.fits(size, 1))?;
    spaces[index].usage.code += size;
    spaces[index].usage.functions.push((piece.name.clone(), size));
    Some(index)
}

/// The callers and callees whose calls lead into a bank from outside it.
fn far_calls(pieces: &[Piece], homes: &[usize], resident_count: usize) -> BTreeSet<(usize, usize)> {
    let numbers: HashMap<Value, usize> =
        pieces.iter().enumerate().map(|(index, piece)| (piece.label.into(), index)).collect();
    let mut far = BTreeSet::new();
    for (caller, piece) in pieces.iter().enumerate() {
        let callees =
            piece.code.instrs().filter_map(|instruction| numbers.get(&instruction.value()?).copied());
        far.extend(
            callees
                .filter(|&callee| homes[callee] >= resident_count && homes[callee] != homes[caller])
                .map(|callee| (caller, callee)),
        );
    }
    far
}

fn targets(code: &mut Code) -> impl Iterator<Item = &mut Value> {
    code.items.iter_mut().filter_map(|item| match item {
        Item::Instr(Instr::Call(_, target) | Instr::Jp(_, target)) => Some(target),
        _ => None,
    })
}

/// Calls `callee` with its bank in the window, and passes every register through both ways.
fn gate(code: &mut Code, callee: Label, bank: Bank, banks: &Banks) {
    z80! { code;
        ex AF, AF; in_ A, [banks.port]; push AF;
        ld A, [banks.page_table + bank.0]; out [banks.port], A; ex AF, AF;
        call callee;
        ex AF, AF; pop AF; out [banks.port], A; ex AF, AF;
        ret;
    }
}

/// The size of code once the linker has made its branches as short as it can.
fn relaxed_size(code: &Code) -> usize {
    let outline = code.items.iter().map(|item| match item {
        Item::Instr(_) | Item::Word(_) => Item::Bytes(vec![0; item.size()]),
        _ => item.clone(),
    });
    assemble(&outline.collect(), 0)
        .map_or(code.size(), |program| program.sections().iter().map(|section| section.size).sum())
}
