//! What each step gives, for each set of inputs.

use beamsmith_game_api::probe::Operator;

use super::{Growing, Inference, Range, Site, Topic, Type};
use crate::flow::{Action, Step, Variable};
use crate::value::Value;

/// Whether a `>>` can copy the sign, since none of the zeros that Lua shifts in is ever used.
pub(crate) fn shift_keeps_sign(operator: Operator, wraps: bool, by: Range) -> bool {
    operator == Operator::ShiftRight && wraps && by.is_within(Range::new(0, 32))
}

/// What Lua can give for an operator, which may be more than the machine can hold.
pub(crate) fn number_range(operator: Operator, wraps: bool, a: Range, b: Range) -> Option<Range> {
    if shift_keeps_sign(operator, wraps, b) { Some(a.shifted_keeping_sign(b)) } else { a.apply(operator, b) }
}

fn arithmetic(operator: Operator, wraps: bool, a: &Type, b: &Type) -> Type {
    if a.can_be_fraction() || b.can_be_fraction() || matches!(operator, Operator::Divide | Operator::Power) {
        let constants = a.single().zip(b.single());
        return constants
            .and_then(|(a, b)| a.apply(operator, &b).ok())
            .map_or_else(Type::unaffordable, Type::of);
    }
    let exact = a.range.zip(b.range).and_then(|(a, b)| number_range(operator, wraps, a, b));
    let range = exact.and_then(|exact| match exact.single() {
        Some(number) if wraps => Some(Range::only((number as i16).into())),
        _ if wraps && !exact.is_within(Range::WORD) => Some(Range::WORD),
        _ => exact.overlap(Range::WORD),
    });
    Type { range, ..Type::default() }
}

impl Inference<'_> {
    /// The types of a step's results, or `None` if it cannot finish.
    pub(super) fn step(&mut self, site: Site, step: &Step, inputs: &[Type]) -> Option<Vec<Type>> {
        let result = match (&step.action, inputs) {
            (Action::Copy, [value]) => value.clone().settled(),
            (Action::Pass, [value]) => value.clone(),
            (&Action::Arithmetic { operator, wraps }, [a, b]) => arithmetic(operator, wraps, a, b),
            (Action::Join, pieces) => {
                let constants: Option<Vec<Value>> = pieces.iter().map(Type::single).collect();
                constants
                    .and_then(|pieces| Value::join(&pieces).ok())
                    .map_or_else(Type::unaffordable, Type::of)
            }
            (Action::Length, [value]) => self.length(value),
            (Action::Extent, [table]) => self.extent(table),
            (&Action::Get(bounds), [table, key]) => self.get(table, key, bounds),
            (Action::Set, [table, key, value]) => return self.set(table, key, value).then(Vec::new),
            (Action::NewTable(names), _) => self.new_table(site, names, inputs),
            (Action::Load(Variable::Cell(cell)), _) => {
                self.agenda.read(Topic::Cell(*cell));
                self.cell(*cell).ty.clone()
            }
            (Action::Store(Variable::Cell(cell)) | Action::Initialise(Variable::Cell(cell)), [value]) => {
                let mut meetings = Vec::new();
                let has_grown = self.cell(*cell).grow(&value.stored(), &mut meetings);
                self.agenda.tell(Topic::Cell(*cell), has_grown);
                self.facts.shapes.meetings.extend(meetings);
                return Some(Vec::new());
            }
            (&Action::Call { counted }, [function, arguments @ ..]) => {
                let given = self
                    .call(site, function, arguments)?
                    .into_iter()
                    .chain(std::iter::repeat(Type::of(Value::Absent)));
                return Some(
                    given
                        .take(step.results.len())
                        .map(|ty| if counted { ty } else { ty.settled() })
                        .collect(),
                );
            }
            _ => return Some(Vec::new()),
        };
        (!result.is_empty()).then(|| vec![result])
    }

    fn cell(&mut self, cell: usize) -> &mut Growing {
        let (program, shapes) = (self.program, &mut self.facts.shapes);
        self.facts.cells.entry(cell).or_insert_with(|| match program.is_local(cell) {
            true => Growing::default(),
            false => shapes.type_of(&program.world.cells[cell], &program.world).into(),
        })
    }
}
