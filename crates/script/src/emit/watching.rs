//! What the emulator is told to watch, and the line that each piece of code comes from.

use std::collections::HashMap;

use beamsmith_codegen::{Compiled, Edge, Test};
use beamsmith_game_api::probe::{Constant, Operator, Origin, Piece, Probe, Probes, SourceLine, Tag, Watch};

use super::body::{Body, Input};
use super::held::{Constants, Held};
use super::numbers::Ranged;
use crate::builtin::Primitive;
use crate::error::{Sources, Span};
use crate::program::Program;
use crate::value::Value;

pub(super) struct Watching<'a> {
    program: &'a Program,
    sources: &'a Sources,
    watches: Vec<(SourceLine, Watch)>,
    /// The back end knows each by its place, counting from 1.
    origins: Vec<Origin>,
    numbers: HashMap<(u32, u32), u32>,
}

impl<'a> Watching<'a> {
    pub fn new(program: &'a Program, sources: &'a Sources) -> Self {
        Self { program, sources, watches: Vec::new(), origins: Vec::new(), numbers: HashMap::new() }
    }

    /// The back end's number for a place's line.
    pub fn line(&mut self, span: Span) -> u32 {
        *self.numbers.entry((span.file, self.sources.line_number(span))).or_insert_with(|| {
            let around = self.program.functions.iter().filter(|function| function.span.contains(span));
            let function =
                around.max_by_key(|function| function.span.start).map(|function| function.name.clone());
            self.origins.push(Origin { function: function.unwrap_or_default(), at: self.sources.line(span) });
            self.origins.len() as u32
        })
    }

    pub fn finish(self, compiled: &Compiled, constants: &Constants) -> Probes {
        let probe = |probe: &beamsmith_z80::Probe| {
            let (at, watch) = self.watches[probe.id as usize].clone();
            Probe { label: probe.label, bytes: probe.bytes.clone(), at, watch }
        };
        let origin = |line: u32| line.checked_sub(1).map(|place| self.origins[place as usize].clone());
        Probes {
            probes: compiled.probes.iter().map(probe).collect(),
            constants: constants
                .values
                .iter()
                .map(|value| Constant { kind: value.kind(), shown: value.to_string() })
                .collect(),
            lines: compiled.lines.iter().map(|&(label, line)| (label, origin(line))).collect(),
        }
    }
}

/// The pieces of some arguments, and the values among them. Those with glue between them are one argument.
fn pieces(arguments: &[Input]) -> (Vec<Vec<Piece>>, Vec<Held>) {
    let (mut groups, mut values, mut is_glued) = (Vec::<Vec<Piece>>::new(), Vec::new(), false);
    for argument in arguments.iter().filter(|argument| argument.form.single != Some(Value::Absent)) {
        let piece = match &argument.form.single {
            Some(glue) if *glue == Primitive::Glue.into() => {
                is_glued = true;
                continue;
            }
            Some(constant) => Piece::Words(constant.to_string()),
            None => {
                values.push(argument.held);
                Piece::Value
            }
        };
        match groups.last_mut().filter(|_| std::mem::take(&mut is_glued)) {
            Some(group) => group.push(piece),
            None => groups.push(vec![piece]),
        }
    }
    (groups, values)
}

impl Body<'_, '_> {
    fn watch(&mut self, watch: Watch, values: &[Held]) {
        let watching = &mut self.shared.watching;
        let bytes: Vec<_> = values.iter().flat_map(|value| value.bytes()).collect();
        self.builder.probe(watching.watches.len() as u32, &bytes);
        watching.watches.push((watching.sources.line(self.span), watch));
    }

    pub fn watch_print(&mut self, arguments: &[Input]) {
        let (pieces, values) = pieces(arguments);
        self.watch(Watch::Print(pieces), &values);
    }

    pub fn watch_failure(&mut self, arguments: &[Input]) {
        let (pieces, values) = pieces(arguments);
        self.watch(Watch::Stop(pieces.concat()), &values);
    }

    pub fn watch_arithmetic(&mut self, a: Ranged, operator: Operator, b: Ranged) {
        let piece = |operand: Ranged| operand.range.single().map_or(Piece::Value, Piece::Integer);
        let varying = [a, b].into_iter().filter(|operand| operand.range.single().is_none());
        let values: Vec<Held> = varying.map(|operand| Held::new(Tag::Number, &operand.word)).collect();
        self.watch(Watch::Arithmetic(piece(a), operator, piece(b)), &values);
    }

    /// Has the emulator stop the game unless an input has one of these tags.
    pub fn expect(&mut self, input: &Input, tags: &[Tag], wanted: &str) {
        if input.ty.is_unaffordable
            || input.form.tags.iter().all(|&has| tags.iter().any(|&tag| tag as u8 == has))
        {
            return;
        }
        if input.form.single.as_ref().is_some_and(|value| value.number().is_some())
            && tags.contains(&Tag::Number)
        {
            return;
        }
        let held = self.held(input);
        match input.form.tags_by_word() {
            // The word tells, and working out the tag would cost time.
            Some([zero, other]) if tags.iter().any(|&tag| tag as u8 == other) => {
                let kind = if zero == Tag::Nil as u8 { "nil" } else { "a boolean" };
                let telling = Held::new(Tag::Number, input.form.telling(&held.word));
                self.watch(Watch::StopAtZero(format!("{wanted}, and is given {kind}")), &[telling]);
            }
            _ => self.watch(Watch::Expect(tags.to_vec(), wanted.into()), &[held]),
        }
    }

    /// Stops the game unless a test holds, on a real machine too.
    pub fn stop_unless(&mut self, test: &Test, message: Vec<Piece>, values: &[Held]) {
        let (go_on, stop) = (self.builder.new_block(), self.builder.new_block());
        self.builder.branch(test, Edge::to(go_on), Edge::to(stop));
        self.builder.enter(stop);
        self.watch(Watch::Stop(message), values);
        self.builder.panic();
        self.builder.enter(go_on);
    }
}
