//! A linked program as text: a listing, assembly source or a symbol file.

use std::collections::{HashMap, HashSet};

use super::{PlacedSection, Program};
use crate::text::{self, Dialect, Names};
use crate::{Address, Bank, Item, Label};

/// The words that an assembler would not take as labels.
const RESERVED: &str = "a adc add af and b bc bit c call ccf cp cpd cpdr cpi cpir cpl d daa db de dec defb \
    defined defl defm defs defw di djnz ds dw e ei else end endif endm endp eq equ ex exitm exx ge gt h halt \
    high hl i if im in inc incbin include ind indr ini inir irp ix ixh ixl iy iyh iyl jp jr l ld ldd lddr ldi \
    ldir le local low lt m macro mod nc ne neg nop not nul nz or org otdr otir out outd outi p pe po pop proc \
    public push r rept res ret reti retn rl rla rlc rlca rld rr rra rrc rrca rrd rst sbc scf set shl shr sla \
    sll sp sra srl sub xor z";
const BYTES_PER_LINE: usize = 8;
/// The width of the listing's address, bytes and T-states.
const MARGIN: usize = 21;

/// A distinct identifier for each label.
struct Identifiers<'a> {
    program: &'a Program,
    names: HashMap<Label, String>,
    dialect: Dialect,
}

impl<'a> Identifiers<'a> {
    /// Global labels keep their names where they can; the others are numbered in the order of definition.
    fn new(program: &'a Program) -> Self {
        let mut labels: Vec<Label> = program.symbols().iter().map(|symbol| symbol.label).collect();
        labels.sort_by_cached_key(|label| label.is_local() || identifier(label.name()) != label.name());
        let reserved: HashSet<&str> = RESERVED.split(' ').collect();
        let (mut used, mut counts) = (HashSet::new(), HashMap::<String, u32>::new());
        let mut name = |label: Label| {
            let stem = identifier(label.name());
            if !label.is_local() && !reserved.contains(&*stem.to_lowercase()) && used.insert(stem.clone()) {
                return stem;
            }
            let count = counts.entry(stem.clone()).or_default();
            loop {
                *count += 1;
                let numbered = format!("{stem}_{count}");
                if used.insert(numbered.clone()) {
                    return numbered;
                }
            }
        };
        Self {
            program,
            dialect: Dialect::Pasmo,
            names: labels.into_iter().map(|label| (label, name(label))).collect(),
        }
    }
}

impl Names for Identifiers<'_> {
    fn name(&self, label: Label) -> String {
        self.names[&label].clone()
    }

    fn bank(&self, label: Label) -> Option<Bank> {
        self.program.symbol(label)?.bank
    }

    fn dialect(&self) -> Dialect {
        self.dialect
    }
}

fn identifier(name: &str) -> String {
    let lead = if name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') { "" } else { "_" };
    lead.chars().chain(name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' })).collect()
}

/// A comment that no character of `text` can end.
fn comment(text: &str) -> String {
    format!("; {}", text.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " "))
}

/// A line's address, bytes and T-states, and its assembly text.
#[derive(Default)]
struct Line {
    margin: String,
    source: String,
}

impl Line {
    fn unplaced(source: String) -> Self {
        Self { margin: String::new(), source }
    }

    fn placed(address: Address, bytes: &[u8], time: &str, source: &str) -> Self {
        let hex: String = bytes.iter().map(|byte| format!("{byte:02X}")).collect();
        Self { margin: format!("{:04X}  {hex:8} {time:>5}", address.0), source: format!("    {source}") }
    }
}

fn add_section(lines: &mut Vec<Line>, section: &PlacedSection, names: &Identifiers<'_>) {
    let (dot, equ) = if names.dialect == Dialect::Sdcc { (".", "=") } else { ("", "equ") };
    for (address, item, bytes) in section.items() {
        let data = |directive, value| {
            Line::placed(address, bytes, "", &format!("{dot}{directive} {}", text::value(value, names)))
        };
        match item {
            Item::Instr(instr) => {
                let (taken, not_taken) = (instr.tstates_taken().0, instr.tstates().0);
                let time =
                    if taken == not_taken { taken.to_string() } else { format!("{taken}/{not_taken}") };
                lines.push(Line::placed(address, bytes, &time, &text::instr(instr, names)));
            }
            Item::Label(label) => lines.push(Line::unplaced(names.name(*label) + ":")),
            Item::Equ(label, value) => {
                lines.push(Line::unplaced(format!(
                    "{} {equ} {}",
                    names.name(*label),
                    text::value(value, names)
                )));
            }
            Item::Byte(value) => lines.push(data("db", value)),
            Item::Word(value) => lines.push(data("dw", value)),
            Item::Bytes(_) => lines.extend(bytes.chunks(BYTES_PER_LINE).enumerate().map(|(row, bytes)| {
                let numbers: Vec<String> = bytes.iter().map(|byte| format!("0x{byte:02X}")).collect();
                Line::placed(
                    address + (row * BYTES_PER_LINE) as u16,
                    &[],
                    "",
                    &format!("{dot}db {}", numbers.join(",")),
                )
            })),
            Item::Reserve(_) | Item::Align(_) if !bytes.is_empty() => {
                lines.push(Line::placed(address, &[], "", &format!("{dot}ds {}", bytes.len())));
            }
            Item::Comment(text) => {
                lines.extend(text.lines().map(|line| Line::unplaced(format!("    {}", comment(line)))));
            }
            Item::Note(text) => {
                if let Some(line) = lines.last_mut() {
                    line.source = format!("{:31} {}", line.source, comment(text));
                }
            }
            Item::Reserve(_) | Item::Align(_) | Item::Branch(..) => {}
        }
    }
    lines.push(Line::default());
}

impl Program {
    fn lines(&self) -> impl Iterator<Item = Line> {
        let (names, mut lines) = (Identifiers::new(self), Vec::new());
        for section in self.sections() {
            let title = format!("{}: {}, {} bytes", section.name, section.bank, section.size);
            lines.extend([comment(&title), format!("    org {}", section.address)].map(Line::unplaced));
            add_section(&mut lines, section, &names);
        }
        lines.into_iter()
    }

    /// The source with no origins, to be assembled as part of another program. It must need no alignment.
    pub fn movable_source(&self, dialect: Dialect) -> String {
        let (names, mut lines) = (Identifiers { dialect, ..Identifiers::new(self) }, Vec::new());
        self.sections().iter().for_each(|section| add_section(&mut lines, section, &names));
        lines.into_iter().map(|line| line.source + "\n").collect()
    }

    /// Every section with addresses, bytes, T-states without waits (taken/not taken), text and notes.
    pub fn listing(&self) -> String {
        let row =
            |line: Line| format!("{:MARGIN$} {}", line.margin, line.source).trim_end().to_owned() + "\n";
        self.lines().map(row).collect()
    }

    /// The listing's text alone, which pasmo assembles to the same bytes if no two sections share addresses.
    pub fn source(&self) -> String {
        self.lines().map(|line| line.source + "\n").collect()
    }

    /// The global labels as lines of `name equ 0x8000 ; bank 2`: constants first, then by bank and address.
    pub fn symbol_file(&self) -> String {
        let names = Identifiers::new(self);
        let mut symbols: Vec<_> = self.symbols().iter().filter(|symbol| !symbol.label.is_local()).collect();
        symbols.sort_by_key(|symbol| (symbol.bank, symbol.value));
        let line = |symbol: &super::Symbol| {
            let bank = symbol.bank.map_or(String::new(), |bank| format!(" ; {bank}"));
            format!("{} equ {}{bank}\n", names.name(symbol.label), symbol.address())
        };
        symbols.into_iter().map(line).collect()
    }
}
