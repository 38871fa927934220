//! A function's instructions once they are chosen, and the last improvements to them.

mod jumps;
mod liveness;

use beamsmith_z80::Item;
use beamsmith_z80::prelude::*;

use crate::{Probe, Registers};

/// What a call reads and changes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Call {
    pub target: Label,
    pub reads: Registers,
    pub changes: Registers,
}

/// Where a transfer of control leads.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Way {
    /// To a label of the function.
    Within(Label),
    /// Back to the caller, with results in these registers.
    Return(Registers),
    /// Out of the function for good, to code that reads these registers.
    Away(Label, Registers),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Action {
    Label(Label),
    Plain(Instr),
    Call(Option<Condition>, Call),
    Go(Option<Condition>, Way),
    /// Jumps to the label that HL counts to.
    Table(Vec<Label>),
    Probe(Box<Probe>),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Step {
    pub action: Action,
    /// The line of the source, or 0.
    pub line: u32,
}

/// A function's finished code.
#[derive(Default)]
pub(crate) struct Finished {
    pub code: Code,
    pub probes: Vec<Probe>,
    pub lines: Vec<(Label, u32)>,
}

/// Improves the steps, and returns the registers that they need at the start.
pub(crate) fn improve(steps: &mut Vec<Step>) -> Registers {
    jumps::tidy(steps);
    let needed = liveness::remove_dead(steps);
    jumps::tidy(steps);
    needed
}

pub(crate) fn finish(label: Label, steps: Vec<Step>) -> Finished {
    let mut finished = Finished::default();
    let (mut line, mut is_probed) = (None, false);
    finished.code.label(label);
    for step in steps {
        let code = &mut finished.code;
        // A probe's address must not be reached in any other way.
        let is_reentered = matches!(step.action, Action::Label(_) | Action::Plain(Instr::Ldir));
        if std::mem::take(&mut is_probed) && is_reentered {
            code.push(Instr::Nop);
        }
        if step.line != 0
            && !matches!(step.action, Action::Label(_))
            && line.replace(step.line) != Some(step.line)
        {
            finished.lines.push((code.here("line"), step.line));
        }
        match step.action {
            Action::Label(label) => code.label(label),
            Action::Plain(instruction) => code.push(instruction),
            Action::Call(condition, call) => code.push(Instr::Call(condition, call.target.into())),
            Action::Go(condition, Way::Within(target)) => code.push(Item::Branch(condition, target.into())),
            Action::Go(condition, Way::Return(_)) => code.push(Instr::Ret(condition)),
            Action::Go(condition, Way::Away(target, _)) => code.push(Instr::Jp(condition, target.into())),
            Action::Table(cases) => {
                let start = Label::local("cases");
                z80! { code;
                    add HL, HL; ld DE, start; add HL, DE;
                    ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
                    jp [HL];
                    label start;
                }
                cases.into_iter().for_each(|case| code.dw(case));
            }
            Action::Probe(probe) => {
                finished.probes.push(Probe { label: code.here("probe"), ..*probe });
                is_probed = true;
            }
        }
    }
    finished
}

impl Action {
    /// The labels of the function that it may go to.
    fn targets(&self) -> &[Label] {
        match self {
            Self::Go(_, Way::Within(target)) => std::slice::from_ref(target),
            Self::Table(cases) => cases,
            _ => &[],
        }
    }

    fn goes_on(&self) -> bool {
        !matches!(self, Self::Go(None, _) | Self::Table(_))
    }
}
