//! Follows what is known down the code, and uses it to drop or shorten instructions.

use beamsmith_z80::prelude::*;
use beamsmith_z80::{AluOp, Memory, Place};
use rustc_hash::{FxHashMap, FxHashSet};

use super::known::{Held, Known, Names, Word, pair};
use super::liveness::Live;
use super::{Action, Step, Way};
use crate::Registers;

const IN_A: Place = Place::Reg(Reg8::A);

/// Returns whether the code became any better.
pub(super) fn what_is_known(steps: &mut Vec<Step>, live: &Live, slots: Label) -> bool {
    let heads = loop_heads(steps);
    let mut names = Names::new(slots);
    let mut arrivals: FxHashMap<Label, Known> = FxHashMap::default();
    let (mut known, mut goes_on, mut changed) = (Known::nothing(&mut names), true, false);
    for (step, &after) in std::mem::take(steps).into_iter().zip(&live.after) {
        match step.action {
            Action::Label(label) => {
                known = match arrivals.remove(&label) {
                    _ if heads.contains(&label) => Known::nothing(&mut names),
                    Some(other) if goes_on => known.meet(&other, &mut names),
                    Some(other) => other,
                    None => known,
                };
            }
            Action::Plain(instruction) => {
                if let Some(better) =
                    (Rewriter { known: &known, names: &mut names, after }).better(instruction)
                {
                    changed = true;
                    for action in better.into_iter().map(Action::Plain) {
                        known.run(&action, &mut names);
                        steps.push(Step { action, ..step });
                    }
                    continue;
                }
            }
            _ => {}
        }
        known.run(&step.action, &mut names);
        let condition = if let Action::Go(condition, _) = step.action { condition } else { None };
        for &target in step.action.targets() {
            let mut there = if matches!(step.action, Action::Table(_)) {
                Known::nothing(&mut names)
            } else {
                known.clone()
            };
            condition.into_iter().for_each(|condition| there.assume(condition));
            let there = arrivals
                .remove(&target)
                .map_or_else(|| there.clone(), |other| other.meet(&there, &mut names));
            arrivals.insert(target, there);
        }
        condition.into_iter().for_each(|condition| known.assume(!condition));
        goes_on = step.action.goes_on();
        steps.push(step);
    }
    changed
}

/// The labels that a jump leads back to.
pub(super) fn loop_heads(steps: &[Step]) -> FxHashSet<Label> {
    let (mut passed, mut heads) = (FxHashSet::default(), FxHashSet::default());
    for step in steps {
        match step.action {
            Action::Label(label) => drop(passed.insert(label)),
            Action::Go(_, Way::Within(_)) | Action::Table(_) | Action::CountDown(_) => {
                heads.extend(step.action.targets().iter().filter(|&target| passed.contains(target)));
            }
            _ => {}
        }
    }
    heads
}

struct Rewriter<'a> {
    known: &'a Known,
    names: &'a mut Names,
    /// What is needed after the instruction.
    after: Registers,
}

impl Rewriter<'_> {
    fn is_free(&self, registers: Registers) -> bool {
        !self.after.meets(registers)
    }

    fn better(&mut self, instruction: Instr) -> Option<Vec<Instr>> {
        use Instr::*;
        let known = self.known;
        let better = match instruction {
            Ld(Place::Reg(to), from) => self.load(to, known.at(from)?),
            LdImm(Place::Reg(to), value) => self.load(to, Held::Constant(value.as_number()? as u8)),
            Ld(to, Place::Reg(from)) => Some(vec![Ld(to, known.holder(known.get(from))?.into())]),
            LdImm(to, value) => {
                Some(vec![Ld(to, known.holder(Held::Constant(value.as_number()? as u8))?.into())])
            }
            LoadA(Memory::At(address)) => {
                let word = self.names.word(address)?;
                let copy = known.in_cell(word.cell()).and_then(|held| self.load(Reg8::A, held));
                copy.or_else(|| {
                    self.through_pointer(word, |memory| memory.map_or(Ld(IN_A, Place::AtHl), LoadA))
                })
            }
            StoreA(Memory::At(address)) => {
                let word = self.names.word(address)?;
                self.through_pointer(word, |memory| memory.map_or(Ld(Place::AtHl, IN_A), StoreA))
            }
            Ld16(to, value) => {
                let word = self.names.word(value)?;
                self.step_to(pair(to)?, word, 1)
                    .or_else(|| self.load_pair(pair(to)?, word.halves().map(Some), None))
            }
            Load16(to, address) => {
                let word = self.names.word(address)?;
                self.load_pair(
                    pair(to)?,
                    [0, 1].map(|step| known.in_cell(word.plus(step).cell())),
                    Some(address),
                )
            }
            Alu(AluOp::Or, IN_A) => self.is_tested(0, known.carry_is_clear).then(Vec::new),
            Alu(AluOp::Xor, IN_A) => (known.get(Reg8::A) == Held::Constant(0)
                && self.is_tested(0, known.carry_is_clear))
            .then(Vec::new),
            // With A as its operand an instruction means something else to the passes that follow.
            Alu(operation, from) if from != IN_A => {
                let holder = known.holder(known.at(from)?).filter(|&holder| holder != Reg8::A)?;
                Some(vec![Alu(operation, holder.into())])
            }
            AluImm(operation, value) => {
                let number = value.as_number()? as u8;
                if operation == AluOp::Cp && self.is_tested(number, false) {
                    return Some(Vec::new());
                }
                let holder = known.holder(Held::Constant(number)).filter(|&holder| holder != Reg8::A)?;
                Some(vec![Alu(operation, holder.into())])
            }
            _ => None,
        };
        better.filter(|better| better[..] != [instruction])
    }

    /// Whether the flags that are needed already say how A compares with a number.
    fn is_tested(&self, number: u8, carry_is_right: bool) -> bool {
        let zero_is_right = self.known.zero == Some((self.known.get(Reg8::A), number));
        (zero_is_right || self.is_free(Registers::ZERO))
            && self.is_free(Registers::SIGN)
            && (carry_is_right || self.is_free(Registers::CARRY))
    }

    /// At most one instruction that puts a byte in a register without reading memory.
    fn load(&self, to: Reg8, held: Held) -> Option<Vec<Instr>> {
        let step = |by: u8| matches!((self.known.get(to), held), (Held::Constant(old), Held::Constant(new)) if old.wrapping_add(by) == new);
        Some(match (held, self.known.holder(held)) {
            _ if self.known.get(to) == held => Vec::new(),
            (Held::Constant(0), _) if to == Reg8::A && self.is_free(Registers::FLAGS) => vec![instr!(xor A)],
            (_, Some(holder)) => vec![instr!(ld to, holder)],
            _ if step(1) && self.is_free(Registers::ZERO_AND_SIGN) => vec![instr!(inc to)],
            _ if step(255) && self.is_free(Registers::ZERO_AND_SIGN) => vec![instr!(dec to)],
            (Held::Constant(number), _) => vec![instr!(ld to, number)],
            _ => return None,
        })
    }

    fn step_to(&self, pair: Pair, word: Word, most: u16) -> Option<Vec<Instr>> {
        let steps = self.known.word(pair)?.steps_to(word).filter(|steps| steps.unsigned_abs() <= most)?;
        Some(vec![if steps < 0 { instr!(dec pair) } else { instr!(inc pair) }; steps.unsigned_abs().into()])
    }

    /// Loads the halves that are needed one by one, if that is shorter.
    fn load_pair(&self, pair: Pair, halves: [Option<Held>; 2], address: Option<Value>) -> Option<Vec<Instr>> {
        let mut moves: Vec<Instr> = Vec::new();
        for (register, held) in [pair.low(), pair.high()]
            .into_iter()
            .zip(halves)
            .filter(|&(register, _)| self.after.has(register))
        {
            moves.extend(self.load(register, held?)?);
        }
        let reads_changed = matches!(moves[..], [_, Instr::Ld(_, from)] if from == pair.low().into());
        let most = if address.is_some() { 3 } else { 2 };
        (!reads_changed && moves.iter().map(Instr::size).sum::<usize>() <= most).then_some(moves)
    }

    /// Reaches an address by a pair that holds it, or by one step of HL. `access` takes `None` for HL.
    fn through_pointer(&self, word: Word, access: impl Fn(Option<Memory>) -> Instr) -> Option<Vec<Instr>> {
        let most = u16::from(self.is_free(Registers::pair(Pair::HL)));
        let by_hl = self.step_to(Pair::HL, word, most).map(|steps| [steps, vec![access(None)]].concat());
        let others = [(Pair::DE, Memory::AtDe), (Pair::BC, Memory::AtBc)];
        by_hl.or_else(|| {
            Some(vec![access(Some(
                others.into_iter().find(|&(pair, _)| self.known.word(pair) == Some(word))?.1,
            ))])
        })
    }
}
