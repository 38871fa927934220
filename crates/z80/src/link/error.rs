//! Why linking fails.

use crate::{Address, Bank, Label};

/// Why [`link`](crate::link()) failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its case and its fields")]
pub enum LinkError {
    #[error("section {section:?} uses the label `{label}`, which is not defined")]
    UndefinedLabel { label: Label, section: String },
    #[error("the label `{label}` is defined in section {first:?} and again in section {second:?}")]
    DuplicateLabel { label: Label, first: String, second: String },
    #[error("the label `{label}` is defined in terms of itself")]
    CircularLabel { label: Label },
    #[error("section {section:?} asks for the bank of `{label}`, which is a constant")]
    NoBank { label: Label, section: String },
    #[error("section {section:?} has too complex an expression in `{value}`; name a part of it with `equ`")]
    TooComplex { value: String, section: String },
    #[error(
        "the relative jump at {address} in section {section:?} cannot reach `{target}`: \
         the distance is {distance}, outside -128 to 127"
    )]
    JumpOutOfRange { target: String, distance: i32, address: Address, section: String },
    #[error("`{value}` at {address} in section {section:?} is {number}, which does not fit in {bits} bits")]
    ValueOutOfRange { value: String, number: i32, bits: u8, address: Address, section: String },
    #[error("the Z80 has no instruction `{text}` (at {address} in section {section:?})")]
    NoSuchInstruction { text: String, address: Address, section: String },
    #[error(
        "section {section:?} asks for an alignment of {alignment}, which is not a power of two up to 16384"
    )]
    BadAlignment { alignment: usize, section: String },
    #[error(
        "section {section:?} is fixed at {address}, which is not a multiple of its alignment, {alignment}"
    )]
    Misaligned { alignment: usize, address: Address, section: String },
    #[error("sections {first:?} and {second:?} overlap at {address} in {bank}")]
    Overlap { first: String, second: String, bank: Bank, address: Address },
    #[error("section {section:?} takes {size} bytes, and the most room left for it is {room}")]
    DoesNotFit { section: String, size: usize, room: usize },
}
