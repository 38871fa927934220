//! Shares data and functions out among the regions of a memory map, and links those in different banks.

use beamsmith_z80::Item;
use beamsmith_z80::prelude::*;
use rustc_hash::FxHashMap;

use crate::CompileError;
use crate::compile::{Compiled, Piece};
use crate::memory_map::{MemoryMap, RegionUse, Space};
use crate::modules::{Gate, Gates, take_over_label};

/// A unit that has been placed in a memory map.
#[derive(Debug, Clone)]
pub struct Placed {
    /// To be linked with the code that defines the unit's external labels.
    pub sections: Vec<Section>,
    /// What each region holds: the resident ones, then the banks.
    pub regions: Vec<RegionUse>,
}

impl Compiled {
    /// Fills the regions that are always visible, hottest function first, and then the banks. Homes are not
    /// looked at.
    ///
    /// # Errors
    ///
    /// If something does not fit. The error names it.
    pub fn place(&self, map: &MemoryMap, gate: Gate<'_>) -> Result<Placed, CompileError> {
        let mut empty: Vec<Space> = map.resident.iter().copied().map(Space::new).collect();
        self.place_data(&mut empty)?;
        let resident_count = empty.len();
        empty.extend(map.banks.iter().copied().map(Space::new));
        let sizes: Vec<usize> = self.pieces.iter().map(|piece| relaxed_size(&piece.module.code)).collect();
        let by_merit = self.by_merit(&sizes, &map.hot_functions);
        // Gates take resident room, which may push out more code, which may need more gates.
        let mut gate_room = 0;
        loop {
            let mut spaces = empty.clone();
            let (gate_space, homes) =
                share_out(&self.pieces, &sizes, &by_merit, &mut spaces, resident_count, gate_room)?;
            let gates = self.fill(&mut spaces, &homes, resident_count, gate);
            if gates.size() <= gate_room {
                spaces[gate_space].usage.code -= gate_room - gates.size();
                spaces[gate_space].contents.append(gates);
                let (sections, regions): (Vec<_>, _) =
                    spaces.into_iter().map(|space| space.into_section(&self.name)).unzip();
                return Ok(Placed { sections: sections.into_iter().flatten().collect(), regions });
            }
            gate_room = gates.size();
        }
    }

    /// Puts variables in the first space, and constants in the last that has room.
    fn place_data(&self, resident: &mut [Space]) -> Result<(), CompileError> {
        let count = resident.len();
        for (modules, count, kind) in
            [(&self.variables, count.min(1), "variables"), (&self.constants, count, "resident memory")]
        {
            for module in modules {
                let (spaces, size) = (&mut resident[..count], module.code.size());
                let index = spaces.iter().rposition(|space| space.fits(size, module.alignment));
                let index = index.ok_or_else(|| Space::no_room(spaces, &module.name, kind, size))?;
                spaces[index].put_data(&module.code, module.alignment);
            }
        }
        Ok(())
    }

    /// The pieces, with those first that gain most from being resident.
    fn by_merit(&self, sizes: &[usize], hot: &[String]) -> Vec<usize> {
        let ranks: FxHashMap<&str, usize> = hot.iter().rev().map(String::as_str).zip(1..).collect();
        let rank = |piece: &Piece| (piece.is_routine, ranks.get(piece.module.name.as_str()).copied());
        let merit = |index: usize| self.pieces[index].heat / (sizes[index] as f64).sqrt();
        let mut order: Vec<usize> = (0..sizes.len()).collect();
        order.sort_by(|&a, &b| {
            rank(&self.pieces[b]).cmp(&rank(&self.pieces[a])).then(merit(b).total_cmp(&merit(a)))
        });
        order
    }

    /// Puts each piece in its space, and returns the gates for the calls that lead into a bank from outside it.
    fn fill(&self, spaces: &mut [Space], homes: &[usize], resident_count: usize, gate: Gate<'_>) -> Code {
        let banked: FxHashMap<Label, (usize, Bank)> = (self.pieces.iter().zip(homes))
            .filter(|&(piece, &home)| home >= resident_count && !piece.is_exported)
            .map(|(piece, &home)| (piece.label(), (home, spaces[home].usage.region.bank)))
            .collect();
        let mut gates = Gates::default();
        for (piece, &home) in self.pieces.iter().zip(homes) {
            let mut code = piece.module.code.clone();
            gates.divert(&mut code, gate, |callee| {
                banked.get(&callee).filter(|&&(other, _)| other != home).map(|&(_, bank)| bank.into())
            });
            if piece.is_exported && home >= resident_count {
                let bank = spaces[home].usage.region.bank;
                gates.code.append(take_over_label(&mut code, piece.label(), gate, |_| bank.into()));
            }
            spaces[home].contents.append(code);
        }
        gates.code
    }
}

/// The space for the gates, and that of each piece. Banks are filled in the pieces' own order, so that they
/// hold whole subtrees of calls.
fn share_out(
    pieces: &[Piece],
    sizes: &[usize],
    by_merit: &[usize],
    spaces: &mut [Space],
    resident_count: usize,
    gate_room: usize,
) -> Result<(usize, Vec<usize>), CompileError> {
    let gate_space = spaces[..resident_count].iter().rposition(|space| space.fits(gate_room, 1));
    let no_room = |spaces: &[Space], name, size| {
        Space::no_room(&spaces[..resident_count], name, "resident memory", size)
    };
    let gate_space = gate_space.ok_or_else(|| no_room(spaces, "the calls between banks", gate_room))?;
    spaces[gate_space].usage.code += gate_room;
    let mut homes = vec![None; pieces.len()];
    for &index in by_merit {
        homes[index] = charge(&mut spaces[..resident_count], &pieces[index], sizes[index]);
        if homes[index].is_none() && pieces[index].is_routine {
            let name = &pieces[index].module.name;
            return Err(Space::no_room(&spaces[..resident_count], name, "code", sizes[index]));
        }
    }
    let homes = homes.into_iter().zip(pieces.iter().zip(sizes)).map(|(home, (piece, &size))| {
        home.or_else(|| Some(resident_count + charge(&mut spaces[resident_count..], piece, size)?))
            .ok_or_else(|| Space::no_room(spaces, &piece.module.name, "code", size))
    });
    Ok((gate_space, homes.collect::<Result<_, _>>()?))
}

fn charge(spaces: &mut [Space], piece: &Piece, size: usize) -> Option<usize> {
    let index = spaces.iter().position(|space| space.fits(size, 1))?;
    spaces[index].usage.code += size;
    spaces[index].usage.functions.push((piece.module.name.clone(), size));
    Some(index)
}

/// The size of code once the linker has made its branches as short as it can.
fn relaxed_size(code: &Code) -> usize {
    let outline = code.items.iter().map(|item| match item {
        Item::Instr(_) | Item::Word(_) | Item::Byte(_) => Item::Bytes(vec![0; item.size()]),
        _ => item.clone(),
    });
    assemble(&outline.collect(), 0)
        .map_or(code.size(), |program| program.sections().iter().map(|section| section.size).sum())
}
