//! The stages, in order.

use std::collections::{BTreeMap, BTreeSet};

use beamsmith_z80::prelude::*;

use crate::call_graph::CallGraph;
use crate::data::{Frame, Statics};
use crate::ir::{self, Byte, Callee, Kind, Routine};
use crate::llvm::{self, Module};
use crate::lower::{Context, lower};
use crate::memory_map::{MemoryMap, RegionUse, Space};
use crate::passes::{self, Convention, OVERFLOW_BYTES};
use crate::placement::{self, Piece};
use crate::select::{SlotArea, Summary, Surroundings, select};
use crate::{TranslateError, jumps};

const SCRATCH: &str = "the values of all functions";
const SCRATCH_BYTES: usize = SlotArea::SIZE + OVERFLOW_BYTES;

/// A translated module.
#[derive(Debug, Clone)]
pub struct Translation {
    /// To be linked with the code that defines [`PANIC`](crate::PANIC) and the external functions.
    pub sections: Vec<Section>,
    /// What each region holds: the resident ones, then the banks.
    pub regions: Vec<RegionUse>,
    /// The address and size of each static.
    pub statics: BTreeMap<String, (Address, usize)>,
}

/// Translates the exported functions `entries` of the text of a `.ll` file, with all that they use.
///
/// # Errors
///
/// If a function or static uses what has no translation, or does not fit the map. The error names it.
pub fn translate(ir: &str, entries: &[&str], map: &MemoryMap) -> Result<Translation, TranslateError> {
    let mut module = llvm::parse(ir)?;
    module.retain_reachable(entries)?;
    let graph = CallGraph::of(&module)?;
    let mut resident: Vec<Space> = map.resident.iter().copied().map(Space::new).collect();
    if resident.is_empty() {
        return Err(Space::no_room(&[], SCRATCH, "variables", SCRATCH_BYTES));
    }
    let statics = Statics::place(&module, map, &mut resident)?;
    let scratch = reserve(&mut resident[0], SCRATCH, SCRATCH_BYTES)?;
    let functions = lower_all(&module, &graph, &statics, &mut resident[0])?;
    let mut pieces = select_all(&module, &graph, &statics, functions, scratch)?;
    for (rank, name) in map.hot_functions.iter().rev().enumerate() {
        pieces
            .iter_mut()
            .filter(|piece| piece.name == *name)
            .for_each(|piece| piece.rank = piece.rank.max(rank + 1));
    }
    let spaces = placement::place(pieces, resident, map.banks.as_ref())?;
    let (sections, regions): (Vec<_>, _) = spaces.into_iter().map(Space::into_section).unzip();
    let statics =
        statics.addresses.into_iter().map(|(name, range)| (name, (Address(range.start as u16), range.len())));
    Ok(Translation {
        sections: sections.into_iter().flatten().collect(),
        regions,
        statics: statics.collect(),
    })
}

fn reserve(variables: &mut Space, name: &str, size: usize) -> Result<u16, TranslateError> {
    if !variables.fits(size, 1) {
        return Err(Space::no_room(std::slice::from_ref(variables), name, "variables", size));
    }
    let start = variables.take(size, 1);
    variables.put_data(start, Code { items: vec![beamsmith_z80::Item::Reserve(size)] });
    Ok(start as u16)
}

/// Callers go first, so that a function's frame can lie above theirs, and so that it knows the arguments
/// on which they all agree. That makes constant addresses of references to statics and to frames.
fn lower_all(
    module: &Module,
    graph: &CallGraph<'_>,
    statics: &Statics,
    variables: &mut Space,
) -> Result<Vec<ir::Function>, TranslateError> {
    let context = Context { module, function_numbers: &graph.numbers, statics };
    let count = module.functions.len();
    let mut frames = vec![Frame { end: variables.next() }; count];
    let mut known: Vec<Option<Vec<Option<u8>>>> =
        module.functions.iter().map(|f| f.exported.then(Vec::new)).collect();
    let mut functions = vec![ir::Function::default(); count];
    for &number in &graph.callers_first {
        let source = &module.functions[number];
        functions[number] =
            lower(&context, source, &known[number].take().unwrap_or_default(), &mut frames[number])
                .map_err(TranslateError::in_function(&source.name))?;
        for operation in functions[number].operations() {
            if let Kind::Call(Callee::Function(callee), _) = operation.kind {
                frames[callee].end = frames[callee].end.max(frames[number].end);
                let passed = operation
                    .inputs
                    .iter()
                    .map(|byte| if let Byte::Constant(n) = byte { Some(*n) } else { None });
                let agreed = known[callee].get_or_insert_with(|| passed.clone().collect());
                agreed
                    .iter_mut()
                    .zip(passed)
                    .for_each(|(agreed, passed)| *agreed = agreed.filter(|_| *agreed == passed));
            }
        }
    }
    if let Some((frame, function)) = frames.iter().zip(&module.functions).max_by_key(|(frame, _)| frame.end) {
        reserve(variables, &function.name, frame.end - variables.next())?;
    }
    Ok(functions)
}

/// Callees go first, so that a function knows which registers, slots and memory its calls leave alone.
fn select_all(
    module: &Module,
    graph: &CallGraph<'_>,
    statics: &Statics,
    mut functions: Vec<ir::Function>,
    scratch: u16,
) -> Result<Vec<Piece>, TranslateError> {
    let (slot_area, overflow) = (SlotArea { start: scratch }, scratch + SlotArea::SIZE as u16);
    let label = |source: &llvm::Function| {
        Label::global(if source.exported { format!("{}.body", source.name) } else { source.name.clone() })
    };
    let labels: Vec<Label> = module.functions.iter().map(label).collect();
    let heat = graph.heat(module);
    let mut summaries = vec![Summary::default(); functions.len()];
    let mut conventions = vec![Convention::default(); functions.len()];
    let (mut pieces, mut routines) = (Vec::new(), BTreeSet::new());
    for &number in graph.callers_first.iter().rev() {
        let (source, function) = (&module.functions[number], &mut functions[number]);
        Convention::apply_to_caller(function, |callee| &conventions[callee], overflow);
        passes::optimise(function);
        conventions[number] =
            Convention::of(source, function).map_err(TranslateError::in_function(&source.name))?;
        conventions[number].apply_to_callee(function, overflow);
        let surroundings = Surroundings { statics, slot_area, summaries: &summaries, labels: &labels };
        let (mut code, summary) = select(function, &conventions[number].signature(), &surroundings)
            .map_err(TranslateError::in_function(&source.name))?;
        summaries[number] = summary;
        jumps::tidy(&mut code);
        code.items.insert(0, beamsmith_z80::Item::Label(labels[number]));
        pieces.push(Piece {
            name: source.name.clone(),
            label: labels[number],
            code,
            resident: false,
            rank: 0,
            heat: heat[number],
        });
        if source.exported {
            let mut code = Code::new();
            z80! { code; label Label::global(&source.name); emit slot_area.prepare(); jp labels[number]; }
            pieces.push(Piece::resident(Label::global(&source.name), code));
        }
        routines.extend(function.operations().filter_map(|operation| match operation.kind {
            Kind::Call(Callee::Routine(routine), _) if routine != Routine::CopySome => Some(routine),
            _ => None,
        }));
    }
    pieces.reverse();
    pieces.extend(routines.into_iter().map(|routine| Piece::resident(routine.label(), routine.code())));
    Ok(pieces)
}
