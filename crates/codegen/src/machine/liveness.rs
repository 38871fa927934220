//! Which registers, flags and slots are needed after each step, and so which steps nothing needs.

use beamsmith_z80::prelude::*;
use beamsmith_z80::{Memory, Place};
use rustc_hash::FxHashMap;

use super::{Action, Step};
use crate::{Registers, Whereabouts};

/// What is needed at each place in some code.
pub(super) struct Live<T = Registers> {
    pub after: Vec<T>,
    pub at_start: T,
    at_labels: FxHashMap<Label, T>,
}

impl<T: Copy + Default + PartialEq> Live<T> {
    /// `before` says what a step needs, given what is needed after it.
    fn solve(steps: &[Step], union: impl Fn(T, T) -> T, before: impl Fn(usize, T) -> T) -> Self {
        let mut this = Self {
            after: vec![T::default(); steps.len()],
            at_start: T::default(),
            at_labels: FxHashMap::default(),
        };
        loop {
            let (mut live, mut is_stale) = (T::default(), false);
            // The labels that have been looked at from further down, before this round came to them.
            let mut awaited: Vec<Label> = Vec::new();
            for (index, step) in steps.iter().enumerate().rev() {
                live = if step.action.goes_on() { live } else { T::default() };
                for &target in step.action.targets() {
                    live = union(live, this.at(target));
                    awaited.push(target);
                }
                this.after[index] = live;
                live = before(index, live);
                if let Action::Label(label) = step.action {
                    let is_new = this.at_labels.insert(label, live).unwrap_or_default() != live;
                    is_stale = is_stale || is_new && awaited.contains(&label);
                }
            }
            if !is_stale {
                return Self { at_start: live, ..this };
            }
        }
    }

    pub fn at(&self, label: Label) -> T {
        self.at_labels.get(&label).copied().unwrap_or_default()
    }
}

/// Drops the steps whose results nothing reads, and returns what the others need.
pub(super) fn remove_dead(steps: &mut Vec<Step>) -> Live {
    let effects: Vec<_> = steps.iter().map(|step| step.action.effect()).collect();
    let is_needed = |index: usize, live| effects[index].does_more || effects[index].changes.meets(live);
    let mut live = Live::solve(steps, Registers::with, |index, live| match steps[index].action {
        Action::Plain(Instr::ExDeHl) => live.exchanged(),
        _ if is_needed(index, live) => live.without(effects[index].changes).with(effects[index].reads),
        _ => live,
    });
    let kept: Vec<bool> =
        live.after.iter().enumerate().map(|(index, &live)| is_needed(index, live)).collect();
    retain(steps, &kept);
    retain(&mut live.after, &kept);
    live
}

fn retain<T>(items: &mut Vec<T>, kept: &[bool]) {
    let mut kept = kept.iter();
    items.retain(|_| kept.next() == Some(&true));
}

/// One bit for each distance from IY.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Slots([u128; 2]);

impl Slots {
    fn of(first: Option<i32>, count: i32) -> Self {
        let mut set = Self::default();
        for slot in first.into_iter().flat_map(|first| first..first + count).map(|slot| slot as u8) {
            set.0[usize::from(slot / 128)] |= 1 << (slot % 128);
        }
        set
    }

    pub fn has(self, slot: u8) -> bool {
        self.without(Self::of(Some(slot.into()), 1)) != self
    }

    pub fn with(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}

/// The slots that a step reads, and those that it does nothing but write.
pub(super) fn slots_of(action: &Action, slots: Label) -> (Slots, Slots) {
    use Instr::*;
    let at = |address: Value, count| {
        Slots::of(address.as_label().filter(|&(label, _)| label == slots).map(|(_, offset)| offset), count)
    };
    let of = |place| {
        Slots::of(if let Place::Indexed(Index::IY, offset) = place { Some(offset.into()) } else { None }, 1)
    };
    let none = Slots::default();
    match *action {
        Action::Plain(instruction) | Action::Volatile(instruction) => match instruction {
            Ld(to, from) => (of(from), of(to)),
            LdImm(to, _) => (none, of(to)),
            LoadA(Memory::At(address)) => (at(address, 1), none),
            StoreA(Memory::At(address)) => (none, at(address, 1)),
            Load16(_, address) => (at(address, 2), none),
            Store16(address, _) => (none, at(address, 2)),
            Alu(_, place)
            | Inc(place)
            | Dec(place)
            | Shift(_, place)
            | Bit(_, place)
            | Res(_, place)
            | Set(_, place) => (of(place), none),
            _ => (none, none),
        },
        Action::Probe(ref probe) => {
            let read = probe
                .bytes
                .iter()
                .map(|byte| if let Whereabouts::Memory(address) = *byte { at(address, 1) } else { none });
            (read.fold(none, Slots::with), none)
        }
        _ => (none, none),
    }
}

/// Drops the stores to slots that are not read again. Moves one up past a branch to where its slot was read, if
/// the other way does not need the slot, so that it can be changed in place.
pub(super) fn remove_dead_stores(steps: &mut Vec<Step>, slots: Label) {
    let uses: Vec<(Slots, Slots)> = steps.iter().map(|step| slots_of(&step.action, slots)).collect();
    if uses.iter().any(|&(_, written)| written != Slots::default()) {
        let live =
            Live::solve(steps, Slots::with, |index, live| live.without(uses[index].1).with(uses[index].0));
        let is_kept = |(&(_, written), live): (&(Slots, Slots), Slots)| {
            written == Slots::default() || written.without(live) != written
        };
        let kept: Vec<bool> = uses.iter().zip(live.after.iter().copied()).map(is_kept).collect();
        let mut order: Vec<usize> = (0..steps.len()).collect();
        for (load, window) in steps.windows(3).enumerate() {
            if let [
                Action::Plain(Instr::LoadA(slot)),
                Action::Plain(Instr::Inc(_) | Instr::Dec(_)),
                branch @ Action::Go(Some(_), _),
            ] = [&window[0].action, &window[1].action, &window[2].action]
                && uses[load].0 != Slots::default()
                && branch
                    .targets()
                    .iter()
                    .all(|&target| uses[load].0.without(live.at(target)) == uses[load].0)
                && let Some(store) = (load + 3..steps.len()).find(|&index| {
                    let touches = uses[load].0.without(uses[index].0.with(uses[index].1)) != uses[load].0;
                    touches
                        || steps[index].action.plain().is_none()
                        || steps[index].action.effect().changes.has(Reg8::A)
                })
                && steps[store].action == Action::Plain(Instr::StoreA(*slot))
            {
                order[load + 2..=store].rotate_right(1);
            }
        }
        *steps = order.into_iter().filter(|&index| kept[index]).map(|index| steps[index].clone()).collect();
    }
}
