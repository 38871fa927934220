//! Gives each section its bank and address.

use std::collections::BTreeMap;
use std::ops::Range;

use super::layout::Layout;
use super::{LinkError, PlacedSection, Placement, Region, Section};
use crate::{Address, Bank};

/// The ranges of each bank that are taken, in order, each with the name of its section.
#[derive(Default)]
struct Taken<'a>(BTreeMap<Bank, Vec<(Range<usize>, &'a str)>>);

/// The pieces of a section, one in each bank that it touches. There is at least one.
type Pieces = Vec<Region>;

pub(super) fn all(sections: Vec<Section>, layouts: &[Layout]) -> Result<Vec<PlacedSection>, LinkError> {
    let mut order: Vec<usize> = (0..sections.len()).collect();
    order.sort_by_key(|&index| matches!(sections[index].placement, Placement::Within(_)));
    let mut taken = Taken::default();
    let mut places = vec![Pieces::new(); sections.len()];
    for index in order {
        let (section, layout) = (&sections[index], &layouts[index]);
        let found = match &section.placement {
            Placement::Fixed(_, address) if !usize::from(address.0).is_multiple_of(section.alignment) => {
                let (alignment, section) = (section.alignment, section.name.clone());
                return Err(LinkError::Misaligned { alignment, address: *address, section });
            }
            Placement::Fixed(banks, address) => split(banks, *address, layout.size),
            Placement::Within(regions) => taken.first_fit(regions, layout),
        };
        places[index] = found.map_err(|room| LinkError::DoesNotFit {
            section: section.name.clone(),
            size: layout.size,
            room,
        })?;
        places[index].iter().try_for_each(|piece| taken.claim(piece, &section.name))?;
    }
    Ok(sections
        .into_iter()
        .zip(places)
        .map(|(section, pieces)| PlacedSection::new(section, pieces))
        .collect())
}

/// Cuts a fixed section at the banks' ends, or returns the room that it has.
fn split(banks: &[Bank], address: Address, size: usize) -> Result<Pieces, usize> {
    let (mut pieces, mut done) = (Pieces::new(), 0);
    for &bank in banks.iter().take(4 - address.slot()) {
        let start = address + done as u16;
        let piece = Region::new(bank, start, (size - done).min(Bank::SIZE - start.offset()));
        pieces.push(piece);
        done += piece.size;
        if done == size {
            return Ok(pieces);
        }
    }
    Err(done)
}

impl<'a> Taken<'a> {
    /// The first place that fits, or else the size of the largest.
    fn first_fit(&self, regions: &[Region], layout: &Layout) -> Result<Pieces, usize> {
        let mut most = 0;
        for region in regions {
            let first = region.start.offset();
            let end = first.saturating_add(region.size).min(Bank::SIZE);
            let obstacles = self.0.get(&region.bank).into_iter().flatten().map(|(range, _)| range.clone());
            let mut free = first;
            for obstacle in obstacles.chain(std::iter::once(end..end)) {
                let start = free.next_multiple_of(layout.alignment);
                if let Some(room) = obstacle.start.min(end).checked_sub(start) {
                    if room >= layout.size {
                        let address = region.start + (start - first) as u16;
                        return Ok(vec![Region::new(region.bank, address, layout.size)]);
                    }
                    most = most.max(room);
                }
                free = free.max(obstacle.end);
            }
        }
        Err(most)
    }

    fn claim(&mut self, piece: &Region, name: &'a str) -> Result<(), LinkError> {
        if piece.size == 0 {
            return Ok(());
        }
        let range = piece.start.offset()..piece.start.offset() + piece.size;
        let taken = self.0.entry(piece.bank).or_default();
        let index = taken.partition_point(|(other, _)| other.end <= range.start);
        if let Some((other, owner)) = taken.get(index).filter(|(other, _)| other.start < range.end) {
            let address = piece.start + other.start.saturating_sub(range.start) as u16;
            return Err(LinkError::Overlap {
                first: (*owner).into(),
                second: name.into(),
                bank: piece.bank,
                address,
            });
        }
        taken.insert(index, (range, name));
        Ok(())
    }
}
