//! A function's instructions once they are chosen, and the last improvements to them.

mod branches;
mod copies;
mod effects;
mod halves;
mod jumps;
mod known;
mod layout;
mod liveness;
mod loops;
mod patterns;
mod reuse;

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
    /// Part of a load that must happen just as it is.
    Volatile(Instr),
    /// `djnz`.
    CountDown(Label),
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
    /// How many loops it is in.
    pub depth: u8,
    /// A guess at how often it runs in one call.
    pub frequency: f32,
}

/// The line of a step that is shared by others, and must not pass for any of theirs.
const NO_LINE: u32 = u32::MAX;

impl Step {
    /// One that takes no time worth counting, and goes with the line before it.
    pub fn aside(action: Action) -> Self {
        Self { action, line: 0, depth: 0, frequency: 0.0 }
    }
}

/// A function's finished code.
#[derive(Default)]
pub(crate) struct Finished {
    pub code: Code,
    pub probes: Vec<Probe>,
    pub lines: Vec<(Label, u32)>,
    /// As [`cost`] gives it.
    pub cost: u64,
}

/// Returns whether it changed anything.
type Pass<'a> = &'a dyn Fn(&mut Vec<Step>, &liveness::Live) -> bool;

/// Each pass can open the way for another. Later rounds seldom find anything.
const MOST_ROUNDS: usize = 4;

/// Improves the steps. Returns the registers that they need at the start, and those that they now change.
/// `slots` is the label of the slots.
pub(crate) fn improve(steps: &mut Vec<Step>, slots: Label, panic: Label) -> (Registers, Registers) {
    let passes: [Pass<'_>; _] = [
        &|steps, live| copies::forward(steps, live),
        &|steps, live| patterns::replace(steps, live, slots),
        &layout::load_before_branching,
        &branches::choose_by_carry,
        &|steps, live| reuse::what_is_known(steps, live, slots),
    ];
    jumps::tidy(steps);
    let mut live = liveness::remove_dead(steps);
    for round in 0..MOST_ROUNDS {
        let before = steps.len();
        for pass in passes {
            if pass(steps, &live) {
                live = liveness::remove_dead(steps);
            }
        }
        liveness::remove_dead_stores(steps, slots);
        let shared = round > 0 && layout::share_endings(steps);
        jumps::tidy(steps);
        live = liveness::remove_dead(steps);
        if steps.len() == before && !shared && round > 0 {
            break;
        }
    }
    if copies::share_addresses(steps, &live, slots) {
        live = liveness::remove_dead(steps);
        reuse::what_is_known(steps, &live, slots);
        for pass in &passes[..2] {
            live = liveness::remove_dead(steps);
            pass(steps, &live);
        }
    }
    if steps.iter().any(|step| step.depth > 0) {
        live = liveness::remove_dead(steps);
        while loops::hoist_constant(steps, &live) {
            live = liveness::remove_dead(steps);
        }
        layout::test_at_the_bottom(steps);
        jumps::tidy(steps);
        live = liveness::remove_dead(steps);
        if reuse::what_is_known(steps, &live, slots) {
            liveness::remove_dead(steps);
        }
    }
    jumps::tidy(steps);
    layout::join_up(steps);
    jumps::tidy(steps);
    branches::share_panics(steps, panic);
    live = liveness::remove_dead(steps);
    if branches::test_high_byte_first(steps, &live) {
        live = liveness::remove_dead(steps);
    }
    layout::count_with_b(steps, &live);
    // The passes take registers that are dead here, but in which a caller may be keeping something.
    let changes = steps.iter().fold(Registers::NONE, |all, step| all.with(step.action.effect().changes));
    let changes = changes.without(Registers::FLAGS);
    if halves::replace_slots(steps, slots) {
        // With the slots, the need for IY may have gone.
        return (liveness::remove_dead(steps).at_start.without(Registers::IX), changes.with(Registers::IX));
    }
    (live.at_start, changes)
}

/// Whether steps need IY at their start for more than to pass it back.
pub(crate) fn reads_iy(steps: &[Step]) -> bool {
    let mut steps = steps.to_vec();
    for step in &mut steps {
        if let Action::Go(_, Way::Return(reads)) = &mut step.action {
            *reads = reads.without(Registers::IY);
        }
    }
    liveness::remove_dead(&mut steps).at_start.meets(Registers::IY)
}

/// A guess at the time that steps take, with a byte counted as 4 T.
pub(crate) fn cost(steps: &[Step]) -> u64 {
    let time =
        |step: &Step| step.action.plain().map_or(5 * step.action.size(), |plain| plain.tstates().0 as usize);
    steps.iter().map(|step| time(step) as f32 * step.frequency + 4.0 * step.action.size() as f32).sum::<f32>()
        as u64
}

pub(crate) fn finish(label: Label, steps: Vec<Step>) -> Finished {
    let mut finished = Finished { cost: cost(&steps), ..Finished::default() };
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
            && (step.line != NO_LINE || line.is_some())
            && !matches!(step.action, Action::Label(_))
            && line.replace(step.line) != Some(step.line)
        {
            finished.lines.push((code.here("line"), if step.line == NO_LINE { 0 } else { step.line }));
        }
        match step.action {
            Action::Label(label) => code.label(label),
            Action::Plain(instruction) | Action::Volatile(instruction) => code.push(instruction),
            Action::CountDown(head) => code.push(instr!(djnz head)),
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
            Self::Go(_, Way::Within(target)) | Self::CountDown(target) => std::slice::from_ref(target),
            Self::Table(cases) => cases,
            _ => &[],
        }
    }

    fn plain(&self) -> Option<Instr> {
        if let Self::Plain(instruction) = *self { Some(instruction) } else { None }
    }

    /// Its bytes, if a jump is short.
    fn size(&self) -> usize {
        match self {
            Self::Label(_) | Self::Probe(_) => 0,
            Self::Plain(instruction) | Self::Volatile(instruction) => instruction.size(),
            Self::Go(_, Way::Return(_)) => 1,
            Self::Go(_, Way::Within(_)) | Self::CountDown(_) => 2,
            Self::Call(..) | Self::Go(_, Way::Away(..)) => 3,
            Self::Table(cases) => 10 + 2 * cases.len(),
        }
    }

    /// Its bytes, if a jump is long and a probe needs a `nop`.
    fn longest(&self) -> usize {
        self.size() + usize::from(matches!(self, Self::Go(_, Way::Within(_)) | Self::Probe(_)))
    }

    fn goes_on(&self) -> bool {
        !matches!(self, Self::Go(None, _) | Self::Table(_))
    }
}
