//! Instructions and values as assembly text.

use std::fmt;

use crate::form::Shown;
use crate::value::Part;
use crate::{Bank, IndexHalf, Instr, Label, Place, Value};

/// The assembler that source is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// pasmo, whose syntax is Zilog's.
    Pasmo,
    /// sdasz80, the assembler of SDCC.
    Sdcc,
}

/// What the text needs to know about labels.
pub(crate) trait Names {
    fn name(&self, label: Label) -> String;
    fn bank(&self, label: Label) -> Option<Bank>;

    fn dialect(&self) -> Dialect {
        Dialect::Pasmo
    }
}

/// Labels before linking, when only their hints are known.
pub(crate) struct Unlinked;

impl Names for Unlinked {
    fn name(&self, label: Label) -> String {
        label.to_string()
    }

    fn bank(&self, _: Label) -> Option<Bank> {
        None
    }
}

fn number(number: i32) -> String {
    match number {
        ..10 => number.to_string(),
        10..0x100 => format!("0x{number:02X}"),
        _ => format!("0x{number:04X}"),
    }
}

fn signed(offset: i32) -> String {
    if offset == 0 { String::new() } else { format!("{offset:+}") }
}

pub(crate) fn value(value: &Value, names: &dyn Names) -> String {
    if let Some(plain) = value.as_number() {
        return number(plain);
    }
    let plus = value.plus.map_or("0".into(), |label| names.name(label));
    let minus = value.minus.map_or(String::new(), |label| format!("-{}", names.name(label)));
    let sum = format!("{plus}{minus}{}", signed(value.offset));
    let part = match value.part {
        Part::Whole => return sum,
        Part::TooComplex => return format!("{sum}..."),
        Part::High if names.dialect() == Dialect::Sdcc => format!(">({sum})"),
        Part::Low if names.dialect() == Dialect::Sdcc => format!("<({sum})"),
        Part::High => format!("high({sum})"),
        Part::Low => format!("low({sum})"),
        Part::Bank => match value.plus.and_then(|label| names.bank(label)) {
            Some(bank) => return number(i32::from(bank.0) + i32::from(value.bias)),
            None => format!("bank({sum})"),
        },
    };
    // `high` and `low` bind more loosely than `+`, and a leading bracket would mean memory.
    if value.bias == 0 { part } else { format!("0+({part}){}", signed(value.bias.into())) }
}

/// Registers and conditions are named by their variants.
fn lower_case(variant: impl fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

pub(crate) fn instr(instr: &Instr, names: &dyn Names) -> String {
    let form = instr.form();
    let immediate = || form.immediate.map_or(String::new(), |(_, immediate)| value(immediate, names));
    let mut line = String::from(form.mnemonic);
    let sdcc = names.dialect() == Dialect::Sdcc;
    let jumps = matches!(instr, Instr::Jp(..) | Instr::Jr(..) | Instr::Djnz(_) | Instr::Call(..));
    for (separator, operand) in [' ', ','].into_iter().zip(form.operands) {
        let operand = match operand {
            Shown::Nothing => break,
            Shown::Text(text) => text.into(),
            Shown::Number(plain) => number(plain.into()),
            Shown::Place(Place::Reg(register)) => lower_case(register),
            Shown::Place(Place::Half(IndexHalf::High(index))) => lower_case(index) + "h",
            Shown::Place(Place::Half(IndexHalf::Low(index))) => lower_case(index) + "l",
            Shown::Place(Place::AtHl) => "(hl)".into(),
            Shown::Place(Place::Indexed(index, offset)) if sdcc => format!("{offset}({})", lower_case(index)),
            Shown::Place(Place::Indexed(index, offset)) => format!("({}{offset:+})", lower_case(index)),
            Shown::Reg16(register) => lower_case(register),
            Shown::AtReg16(register) => format!("({})", lower_case(register)),
            Shown::Condition(condition) => lower_case(condition),
            Shown::Immediate if sdcc && !jumps => format!("#{}", immediate()),
            Shown::Immediate => immediate(),
            Shown::AtImmediate => format!("({})", immediate()),
        };
        line.push(separator);
        line.push_str(&operand);
    }
    line
}

impl fmt::Display for Instr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&instr(self, &Unlinked))
    }
}
