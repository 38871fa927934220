//! A program's labels in the forms that debuggers load.

use beamsmith_z80::{Address, Bank, Program};

/// The slots of the ROM and of the paged bank.
const ROM: usize = 0;
const PAGED: usize = 3;

/// The global labels that are plain words, each with its value and, unless it is a constant, its bank.
fn labels(program: &Program) -> Vec<(Address, &'static str, Option<Bank>)> {
    let is_word = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
    };
    let symbols =
        program.symbols().iter().filter(|symbol| !symbol.label.is_local() && is_word(symbol.label.name()));
    let mut labels: Vec<_> =
        symbols.map(|symbol| (symbol.address(), symbol.label.name(), symbol.bank)).collect();
    labels.sort_by_key(|&(address, name, bank)| (bank, address, name));
    labels
}

/// A list file for DeZog's `revEng` setting.
pub fn dezog(program: &Program) -> String {
    let line = |(address, name, bank): (Address, &str, Option<Bank>)| match (address.slot(), bank) {
        (ROM, _) | (_, None) => format!("{name}: EQU {}\n", address.0),
        (PAGED, Some(bank)) => format!("{:04X}.{}  {name}:\n", address.0, bank.0),
        _ => format!("{:04X}  {name}:\n", address.0),
    };
    labels(program).into_iter().map(line).collect()
}

/// Commands that give Fuse's debugger a variable for each label. Its names cannot have underscores.
pub fn fuse(program: &Program) -> String {
    let line = |(address, name, _): (Address, &str, _)| format!("set ${} {address}\n", name.replace('_', ""));
    labels(program).into_iter().map(line).collect()
}
