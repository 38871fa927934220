//! What the passes ask about one operation.

use super::{
    Byte, Callee, Exit, ExitKind, Kind, Location, Operation, Relation, Routine, Value, constant, halves,
};

impl Operation {
    pub fn new(kind: Kind, inputs: Vec<Byte>, results: Vec<Value>) -> Self {
        Self { kind, inputs, results, line: 0 }
    }

    /// Roughly, the bytes of its code.
    pub fn size(&self) -> usize {
        match self.kind {
            Kind::Load { .. } | Kind::Store { .. } => 3 + self.inputs.len() / 2,
            Kind::Call(..) => 3 + self.inputs.len(),
            Kind::ShiftRight { count, .. } => 2 * usize::from(count) * self.inputs.len(),
            Kind::ShiftBy(_) => 10,
            Kind::Test(_) => 4 + self.inputs.len(),
            Kind::Probe(_) | Kind::Set(_) | Kind::Get(_) => 0,
            _ => 1 + self.results.len(),
        }
    }

    /// Whether its results depend on more than its inputs, or it has an effect.
    pub fn touches_memory(&self) -> bool {
        self.has_effect()
            || matches!(self.kind, Kind::Load { .. } | Kind::Call(Callee::Routine(Routine::Compare), _))
    }

    pub fn has_effect(&self) -> bool {
        match self.kind {
            Kind::Call(Callee::Routine(routine), _) => {
                matches!(routine, Routine::CopySome | Routine::Copy | Routine::Move | Routine::Fill)
            }
            Kind::Store { .. } | Kind::Call(..) | Kind::Load { volatile: true, .. } | Kind::Probe(_) => true,
            _ => false,
        }
    }

    /// If this is a sum whose carry decides the branch that ends its block, whether a carry takes the first edge.
    pub fn carry_decides(&self, exit: &Exit) -> Option<bool> {
        let ExitKind::Branch(relation @ (Relation::Below | Relation::NotBelow)) = exit.kind else {
            return None;
        };
        let ((a, b), (left, right)) = (halves(&self.inputs), halves(&exit.inputs));
        let is_sum = left.iter().copied().eq(self.results.iter().copied().map(Byte::from));
        let is_negated =
            || constant(b).zip(constant(right)).is_some_and(|(b, right)| b + right == 1 << (8 * a.len()));
        let is_below = match self.kind {
            _ if !matches!(self.results.len(), 1 | 2) => return None,
            Kind::Subtract if self.inputs == exit.inputs => true,
            Kind::Add if is_sum && (right == a || right == b) => true,
            Kind::Add if left == a && is_negated() => false,
            _ => return None,
        };
        Some(is_below == (relation == Relation::Below))
    }

    /// What a load or store adds to its base, if it has one.
    pub fn location(&self) -> Option<Location> {
        if let Kind::Load { at, .. } | Kind::Store { at, .. } = self.kind { Some(at) } else { None }
    }

    /// The pointer of a load or store whose address is not fixed.
    pub fn base(&self) -> Option<[Byte; 2]> {
        match self.kind {
            Kind::Load { .. } => self.inputs[..].try_into().ok(),
            Kind::Store { width, .. } => self.inputs[width..].try_into().ok(),
            _ => None,
        }
    }
}
