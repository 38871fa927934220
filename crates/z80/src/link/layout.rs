//! Where each label falls within its section, and which branches are short.

use super::{LinkError, Placement, Section};
use crate::label::LabelMap;
use crate::{Bank, Condition, Instr, Item};

/// A section's shape, which is the same wherever it is placed.
pub(super) struct Layout {
    pub size: usize,
    pub alignment: usize,
    /// The index of each item that defines a label, and its distance from the section's start.
    pub definitions: Vec<(usize, usize)>,
}

/// An item whose position matters or whose size may vary.
struct Mark {
    item: usize,
    /// The bytes between the previous mark and this one.
    gap: usize,
    kind: Kind,
    offset: usize,
}

enum Kind {
    Definition,
    Align(usize),
    Branch { short: bool },
}

impl Layout {
    /// Measures a section, and replaces each of its branches with a `jr` or a `jp`.
    pub fn settle(section: &mut Section) -> Result<Self, LinkError> {
        let (mut marks, tail) = marks(&section.code.items);
        let alignment = alignment(section, &marks)?;
        let origin = match section.placement {
            Placement::Fixed(_, address) => address.0.into(),
            Placement::Within(_) => 0,
        };
        let items = &mut section.code.items;
        let mut end = position(&mut marks, origin);
        if marks.iter().any(|mark| matches!(mark.kind, Kind::Branch { .. })) {
            let labels = label_marks(items, &marks);
            // Branches only ever grow, so this ends.
            while lengthen(&mut marks, items, &labels) {
                end = position(&mut marks, origin);
            }
        }
        let mut definitions = Vec::new();
        for mark in marks {
            match (mark.kind, &items[mark.item]) {
                (Kind::Definition, _) => definitions.push((mark.item, mark.offset)),
                (Kind::Branch { short }, &Item::Branch(condition, target)) => {
                    let jump = if short { Instr::Jr } else { Instr::Jp };
                    items[mark.item] = jump(condition, target).into();
                }
                _ => {}
            }
        }
        Ok(Self { size: end.saturating_add(tail), alignment, definitions })
    }
}

/// The marks, and the bytes after the last.
fn marks(items: &[Item]) -> (Vec<Mark>, usize) {
    let (mut marks, mut gap) = (Vec::new(), 0_usize);
    for (index, item) in items.iter().enumerate() {
        let kind = match item {
            Item::Label(_) | Item::Equ(..) => Kind::Definition,
            Item::Align(multiple) => Kind::Align(*multiple),
            Item::Branch(condition, _) => Kind::Branch { short: condition.is_none_or(Condition::suits_jr) },
            _ => {
                gap = gap.saturating_add(item.size());
                continue;
            }
        };
        marks.push(Mark { item: index, gap: std::mem::take(&mut gap), kind, offset: 0 });
    }
    (marks, gap)
}

/// The strictest alignment that the section or any item in it asks for.
fn alignment(section: &Section, marks: &[Mark]) -> Result<usize, LinkError> {
    let inner = marks.iter().filter_map(|mark| if let Kind::Align(n) = mark.kind { Some(n) } else { None });
    inner.chain([section.alignment]).try_fold(1, |strictest: usize, alignment| {
        if alignment.is_power_of_two() && alignment <= Bank::SIZE {
            Ok(strictest.max(alignment))
        } else {
            Err(LinkError::BadAlignment { alignment, section: section.name.clone() })
        }
    })
}

/// Sets each mark's offset, and returns the offset after the last.
fn position(marks: &mut [Mark], origin: usize) -> usize {
    marks.iter_mut().fold(0, |offset: usize, mark| {
        mark.offset = offset.saturating_add(mark.gap);
        mark.offset.saturating_add(match mark.kind {
            Kind::Definition => 0,
            Kind::Align(multiple) => padding(origin.wrapping_add(mark.offset), multiple),
            Kind::Branch { short } => 3 - usize::from(short),
        })
    })
}

/// The bytes from `address` to the next multiple of a power of two.
pub(super) fn padding(address: usize, multiple: usize) -> usize {
    address.wrapping_neg() & (multiple - 1)
}

fn label_marks(items: &[Item], marks: &[Mark]) -> LabelMap<usize> {
    let label = |(index, mark): (usize, &Mark)| match items[mark.item] {
        Item::Label(label) => Some((label, index)),
        _ => None,
    };
    marks.iter().enumerate().filter_map(label).collect()
}

/// Makes the short branches that do not reach long, and says whether there were any.
fn lengthen(marks: &mut [Mark], items: &[Item], labels: &LabelMap<usize>) -> bool {
    let mut changed = false;
    for index in 0..marks.len() {
        let mark = &marks[index];
        if let Kind::Branch { short: true } = mark.kind
            && let Item::Branch(_, target) = &items[mark.item]
        {
            let distance = target.as_label().and_then(|(label, offset)| {
                Some(
                    marks[*labels.get(&label)?].offset as i128 + i128::from(offset) - mark.offset as i128 - 2,
                )
            });
            if distance.is_none_or(|distance| i8::try_from(distance).is_err()) {
                marks[index].kind = Kind::Branch { short: false };
                changed = true;
            }
        }
    }
    changed
}
