//! What the registers, the flags and some of memory are known to hold, as the steps run.

use beamsmith_z80::prelude::*;
use beamsmith_z80::{AluOp, Memory, Place};

use super::Action;
use crate::Registers;

/// A number, plus a label's address if there is one. Labels are counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Word {
    label: u16,
    offset: u16,
}

/// The identity of a byte. Two places that hold the same one hold the same number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Held {
    Constant(u8),
    Low(Word),
    High(Word),
    Other(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Slot(i8),
    Fixed(Word),
    /// At this distance from IX.
    Indexed(i16),
}

/// Older cells are forgotten.
const MOST_CELLS: usize = 16;

/// Hands out identities.
pub(super) struct Names {
    labels: Vec<Label>,
    count: u32,
}

#[derive(Debug, Clone)]
pub(super) struct Known {
    registers: [Held; 8],
    /// When each register was last written.
    ages: [u32; 8],
    cells: Vec<(Cell, Held)>,
    /// The zero flag is set if this byte is this number.
    pub zero: Option<(Held, u8)>,
    pub carry_is_clear: bool,
}

impl Word {
    pub fn plus(self, steps: i16) -> Self {
        Self { offset: self.offset.wrapping_add_signed(steps), ..self }
    }

    pub fn steps_to(self, other: Self) -> Option<i16> {
        (self.label == other.label).then(|| other.offset.wrapping_sub(self.offset) as i16)
    }

    pub fn halves(self) -> [Held; 2] {
        if self.label == 0 {
            self.offset.to_le_bytes().map(Held::Constant)
        } else {
            [Held::Low(self), Held::High(self)]
        }
    }

    pub fn cell(self) -> Cell {
        if self.label == 1 { Cell::Slot(self.offset as i8) } else { Cell::Fixed(self) }
    }
}

impl Names {
    pub fn new(slots: Label) -> Self {
        Self { labels: vec![slots], count: 0 }
    }

    fn fresh(&mut self) -> Held {
        self.count += 1;
        Held::Other(self.count)
    }

    pub fn word(&mut self, value: Value) -> Option<Word> {
        if let Some(number) = value.as_number() {
            return Some(Word { label: 0, offset: number as u16 });
        }
        let (label, offset) = value.as_label()?;
        let index = self.labels.iter().position(|&known| known == label).unwrap_or_else(|| {
            self.labels.push(label);
            self.labels.len() - 1
        });
        Some(Word { label: index as u16 + 1, offset: offset as u16 })
    }
}

impl Known {
    pub fn nothing(names: &mut Names) -> Self {
        let registers = std::array::from_fn(|_| names.fresh());
        Self { registers, ages: [0; 8], cells: Vec::new(), zero: None, carry_is_clear: false }
    }

    pub fn get(&self, register: Reg8) -> Held {
        self.registers[register as usize]
    }

    /// The register that has held a byte longest. If all read it from there, the copies may not be needed.
    pub fn holder(&self, held: Held) -> Option<Reg8> {
        Reg8::ALL
            .into_iter()
            .filter(|&register| self.get(register) == held)
            .min_by_key(|&register| self.ages[register as usize])
    }

    pub fn word(&self, pair: Pair) -> Option<Word> {
        match (self.get(pair.low()), self.get(pair.high())) {
            (Held::Constant(low), Held::Constant(high)) => {
                Some(Word { label: 0, offset: u16::from_le_bytes([low, high]) })
            }
            (Held::Low(word), high) if high == Held::High(word) => Some(word),
            _ => None,
        }
    }

    pub fn cell(&self, place: Place) -> Option<Cell> {
        match place {
            Place::AtHl => self.word(Pair::HL).map(Word::cell),
            Place::Indexed(Index::IY, offset) => Some(Cell::Slot(offset as i8)),
            Place::Indexed(Index::IX, offset) => Some(Cell::Indexed(offset)),
            Place::Reg(_) | Place::Half(_) => None,
        }
    }

    pub fn in_cell(&self, cell: Cell) -> Option<Held> {
        self.cells.iter().find(|known| known.0 == cell).map(|known| known.1)
    }

    pub fn at(&self, place: Place) -> Option<Held> {
        if let Place::Reg(register) = place {
            Some(self.get(register))
        } else {
            self.in_cell(self.cell(place)?)
        }
    }

    /// What holds on both paths.
    pub fn meet(&self, other: &Self, names: &mut Names) -> Self {
        let mut merged: Vec<((Held, Held), Held)> = Vec::new();
        let mut merge = |a: Held, b: Held| match merged.iter().find(|known| known.0 == (a, b)) {
            _ if a == b => a,
            Some(known) => known.1,
            None => {
                merged.push(((a, b), names.fresh()));
                merged[merged.len() - 1].1
            }
        };
        Self {
            registers: std::array::from_fn(|index| merge(self.registers[index], other.registers[index])),
            ages: self.ages,
            cells: self
                .cells
                .iter()
                .filter_map(|&(cell, held)| Some((cell, merge(held, other.in_cell(cell)?))))
                .collect(),
            zero: self.zero.zip(other.zero).filter(|(a, b)| a.1 == b.1).map(|(a, b)| (merge(a.0, b.0), a.1)),
            carry_is_clear: self.carry_is_clear && other.carry_is_clear,
        }
    }

    /// Learns from a branch that a condition holds.
    pub fn assume(&mut self, condition: Condition) {
        match (condition, &mut self.zero) {
            (Condition::NC, _) => self.carry_is_clear = true,
            (Condition::Z, Some((tested, number))) => {
                let old = std::mem::replace(tested, Held::Constant(*number));
                let all = self.registers.iter_mut().chain(self.cells.iter_mut().map(|cell| &mut cell.1));
                all.filter(|held| **held == old).for_each(|held| *held = *tested);
            }
            _ => {}
        }
    }

    fn set(&mut self, register: Reg8, held: Held, names: &mut Names) {
        names.count += 1;
        (self.registers[register as usize], self.ages[register as usize]) = (held, names.count);
    }

    fn remember(&mut self, cell: Cell, held: Held) {
        if self.cells.len() == MOST_CELLS {
            self.cells.remove(0);
        }
        self.cells.push((cell, held));
    }

    fn load(&mut self, cell: Option<Cell>, names: &mut Names) -> Held {
        cell.and_then(|cell| self.in_cell(cell)).unwrap_or_else(|| {
            let held = names.fresh();
            cell.into_iter().for_each(|cell| self.remember(cell, held));
            held
        })
    }

    /// Only slots are sure not to be reached by another name.
    fn store(&mut self, cell: Option<Cell>, held: Held) {
        self.cells.retain(|&(other, _)| match (cell, other) {
            (Some(Cell::Slot(_)), _) | (_, Cell::Slot(_)) | (Some(Cell::Indexed(_)), Cell::Indexed(_)) => {
                cell != Some(other)
            }
            (Some(Cell::Fixed(a)), Cell::Fixed(b)) => a.steps_to(b).is_some_and(|steps| steps != 0),
            _ => false,
        });
        cell.into_iter().for_each(|cell| self.remember(cell, held));
    }

    fn read(&mut self, place: Place, names: &mut Names) -> Held {
        if let Place::Reg(register) = place { self.get(register) } else { self.load(self.cell(place), names) }
    }

    fn write(&mut self, place: Place, held: Held, names: &mut Names) {
        if let Place::Reg(register) = place {
            self.set(register, held, names)
        } else {
            self.store(self.cell(place), held)
        }
    }

    fn forget(&mut self, changed: Registers, names: &mut Names) {
        for register in changed.iter() {
            let held = names.fresh();
            self.set(register, held, names);
        }
        if changed.meets(Registers::IX) {
            self.cells.retain(|(cell, _)| !matches!(cell, Cell::Indexed(_)));
        }
        self.zero = self.zero.filter(|_| !changed.meets(Registers::ZERO_AND_SIGN));
        self.carry_is_clear &= !changed.meets(Registers::CARRY);
    }

    fn set_pair(&mut self, pair: Pair, halves: [Held; 2], names: &mut Names) {
        self.set(pair.low(), halves[0], names);
        self.set(pair.high(), halves[1], names);
    }

    pub fn run(&mut self, action: &Action, names: &mut Names) {
        match *action {
            Action::Plain(instruction) => self.run_instruction(instruction, names),
            Action::Volatile(_) | Action::CountDown(_) => {
                self.cells.clear();
                self.forget(action.effect().changes, names);
            }
            Action::Call(_, call) => {
                // Slot 0 is every function's scratch.
                self.cells.retain(|(cell, _)| matches!(cell, Cell::Slot(slot) if *slot != 0));
                self.forget(call.changes.with(Registers::FLAGS), names);
            }
            _ => {}
        }
    }

    fn run_instruction(&mut self, instruction: Instr, names: &mut Names) {
        use Instr::*;
        let changes = Action::Plain(instruction).effect().changes;
        let cells = |address, names: &mut Names| {
            [0, 1].map(|step| names.word(address).map(|word| word.plus(step).cell()))
        };
        match instruction {
            Ld(to, from) => {
                let held = self.read(from, names);
                self.write(to, held, names);
            }
            LdImm(to, value) => {
                let held =
                    value.as_number().map_or_else(|| names.fresh(), |number| Held::Constant(number as u8));
                self.write(to, held, names);
            }
            LoadA(Memory::At(address)) => {
                let held = self.load(cells(address, names)[0], names);
                self.set(Reg8::A, held, names);
            }
            StoreA(Memory::At(address)) => self.store(cells(address, names)[0], self.get(Reg8::A)),
            StoreA(_) => self.store(None, self.get(Reg8::A)),
            Ld16(to, value) if let (Some(pair), Some(word)) = (pair(to), names.word(value)) => {
                self.set_pair(pair, word.halves(), names);
            }
            Load16(to, address) if let Some(pair) = pair(to) => {
                let halves = cells(address, names).map(|cell| self.load(cell, names));
                self.set_pair(pair, halves, names);
            }
            Store16(address, from) => {
                for (cell, half) in cells(address, names).into_iter().zip([Pair::low, Pair::high]) {
                    self.store(cell, pair(from).map_or_else(|| names.fresh(), |pair| self.get(half(pair))));
                }
            }
            Inc16(register) | Dec16(register)
                if let Some(pair) = pair(register)
                    && let Some(word) = self.word(pair) =>
            {
                self.set_pair(
                    pair,
                    word.plus(if instruction == Inc16(register) { 1 } else { -1 }).halves(),
                    names,
                );
            }
            ExDeHl => {
                let [de, hl] = [Pair::DE, Pair::HL].map(|pair| [self.get(pair.low()), self.get(pair.high())]);
                self.set_pair(Pair::DE, hl, names);
                self.set_pair(Pair::HL, de, names);
            }
            Inc(place) | Dec(place) | Shift(_, place) | Res(_, place) | Set(_, place) => {
                let held = match (instruction, self.at(place)) {
                    (Inc(_), Some(Held::Constant(old))) => Held::Constant(old.wrapping_add(1)),
                    (Dec(_), Some(Held::Constant(old))) => Held::Constant(old.wrapping_sub(1)),
                    _ => names.fresh(),
                };
                self.forget(changes, names);
                self.write(place, held, names);
                self.zero = if changes.meets(Registers::ZERO_AND_SIGN) { Some((held, 0)) } else { self.zero };
            }
            Alu(operation, _) | AluImm(operation, _) => {
                self.forget(changes, names);
                if instruction == Alu(AluOp::Xor, Place::Reg(Reg8::A)) {
                    self.set(Reg8::A, Held::Constant(0), names);
                }
                let number = match instruction {
                    AluImm(AluOp::Cp, value) => value.as_number().map(|number| number as u8),
                    Alu(AluOp::Cp, place) => {
                        if let Some(Held::Constant(number)) = self.at(place) {
                            Some(number)
                        } else {
                            None
                        }
                    }
                    _ => Some(0),
                };
                self.zero = number.map(|number| (self.get(Reg8::A), number));
                self.carry_is_clear = matches!(operation, AluOp::And | AluOp::Or | AluOp::Xor);
            }
            Ldi | Ldir => {
                self.store(None, names.fresh());
                self.forget(changes.with(Registers::ZERO_AND_SIGN), names);
            }
            _ => self.forget(changes, names),
        }
    }
}

pub(super) fn pair(register: Reg16) -> Option<Pair> {
    Pair::ALL.into_iter().find(|&pair| register == pair.into())
}
