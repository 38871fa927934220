//! A sequence of instructions, labels and data that has no address yet.

use crate::{Condition, Instr, Label, TStates, Value};

/// One line of [`Code`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// An instruction.
    Instr(Instr),
    /// A `jr` if the target is a label within reach in the same section, otherwise a `jp`.
    Branch(Option<Condition>, Value),
    /// Defines a label as the address of the next item.
    Label(Label),
    /// Defines a label as a value.
    Equ(Label, Box<Value>),
    /// A byte.
    Byte(Value),
    /// A word, low byte first.
    Word(Value),
    /// Bytes that depend on no label.
    Bytes(Vec<u8>),
    /// So many uninitialised bytes.
    Reserve(usize),
    /// Uninitialised bytes up to the next multiple of a power of two.
    Align(usize),
    /// A line of text in the listing.
    Comment(String),
    /// Text beside the item before it in the listing.
    Note(String),
}

impl Item {
    /// The most bytes that it can take. Only a branch and an alignment may take fewer.
    #[inline]
    pub fn size(&self) -> usize {
        match self {
            Self::Instr(instr) => instr.size(),
            Self::Branch(..) => 3,
            Self::Byte(_) => 1,
            Self::Word(_) => 2,
            Self::Bytes(bytes) => bytes.len(),
            Self::Reserve(size) => *size,
            Self::Align(multiple) => multiple.saturating_sub(1),
            Self::Label(_) | Self::Equ(..) | Self::Comment(_) | Self::Note(_) => 0,
        }
    }
}

impl From<Instr> for Item {
    fn from(instr: Instr) -> Self {
        Self::Instr(instr)
    }
}

/// Instructions, labels and data, in order. [`z80!`](crate::z80) appends to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Code {
    /// The lines, open to any rewriting.
    pub items: Vec<Item>,
}

impl Code {
    /// Empty code.
    pub const fn new() -> Self {
        Self { items: Vec::new() }
    }

    /// Appends an instruction or any other item.
    pub fn push(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }

    /// Appends other code: a `Code`, or a copy of a `&Code`.
    pub fn append(&mut self, other: impl Into<Self>) {
        self.items.append(&mut other.into().items);
    }

    /// Defines `label` here.
    pub fn label(&mut self, label: Label) {
        self.push(Item::Label(label));
    }

    /// Defines a new local label here.
    pub fn here(&mut self, hint: &'static str) -> Label {
        let label = Label::local(hint);
        self.label(label);
        label
    }

    /// Defines `label` as `value`. If that is another label plus a number, it shares that label's bank.
    pub fn equ(&mut self, label: Label, value: impl Into<Value>) {
        self.push(Item::Equ(label, Box::new(value.into())));
    }

    /// Appends a byte.
    pub fn db(&mut self, value: impl Into<Value>) {
        self.push(Item::Byte(value.into()));
    }

    /// Appends a word.
    pub fn dw(&mut self, value: impl Into<Value>) {
        self.push(Item::Word(value.into()));
    }

    /// Appends bytes of data.
    pub fn bytes(&mut self, bytes: impl AsRef<[u8]>) {
        self.push(Item::Bytes(bytes.as_ref().to_vec()));
    }

    /// Leaves `size` bytes uninitialised.
    pub fn reserve(&mut self, size: usize) {
        self.push(Item::Reserve(size));
    }

    /// Skips to the next address that is a multiple of `multiple`, a power of two.
    pub fn align(&mut self, multiple: usize) {
        self.push(Item::Align(multiple));
    }

    /// Appends a `jr` if it reaches, otherwise a `jp`. Their times differ: keep it out of counted code.
    pub fn branch(&mut self, target: impl Into<Value>) {
        self.push(Item::Branch(None, target.into()));
    }

    /// Like [`Code::branch`], with a condition.
    pub fn branch_if(&mut self, condition: impl Into<Condition>, target: impl Into<Value>) {
        self.push(Item::Branch(Some(condition.into()), target.into()));
    }

    /// Adds a line of text to the listing.
    pub fn comment(&mut self, text: impl Into<String>) {
        self.push(Item::Comment(text.into()));
    }

    /// Adds text to the listing, beside the last instruction.
    pub fn note(&mut self, text: impl Into<String>) {
        self.push(Item::Note(text.into()));
    }

    /// The instructions, without the branches whose form the linker chooses.
    pub fn instrs(&self) -> impl Iterator<Item = &Instr> {
        self.items.iter().filter_map(|item| if let Item::Instr(instr) = item { Some(instr) } else { None })
    }

    /// The bytes that it takes, with branches and alignments at their longest.
    pub fn size(&self) -> usize {
        self.items.iter().map(Item::size).fold(0, usize::saturating_add)
    }

    /// The time to run each instruction once without waits, no condition holding. A branch counts as a `jp`.
    pub fn tstates(&self) -> TStates {
        let time = |item: &Item| match *item {
            Item::Instr(instr) => instr.tstates(),
            Item::Branch(condition, target) => Instr::Jp(condition, target).tstates(),
            _ => TStates(0),
        };
        self.items.iter().map(time).sum()
    }
}

impl From<&Code> for Code {
    fn from(code: &Code) -> Self {
        code.clone()
    }
}

impl<T: Into<Item>> Extend<T> for Code {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.items.extend(items.into_iter().map(Into::into));
    }
}

impl<T: Into<Item>> FromIterator<T> for Code {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self { items: items.into_iter().map(Into::into).collect() }
    }
}
