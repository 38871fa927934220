//! Gives each section its bank and address.

use std::ops::Range;

use super::layout::Layout;
use super::{LinkError, PlacedSection, Placement, Region, Section};
use crate::{Address, Bank};

/// What is left of the banks, and who has the rest.
struct Space<'a> {
    /// For each bank number, its free ranges in order.
    free: Vec<Vec<Range<usize>>>,
    owners: Vec<(Region, &'a str)>,
}

/// The pieces of a section, one in each bank that it touches. There is at least one.
type Pieces = Vec<Region>;

pub(super) fn all(sections: Vec<Section>, layouts: &[Layout]) -> Result<Vec<PlacedSection>, LinkError> {
    let mut order: Vec<usize> = (0..sections.len()).collect();
    order.sort_by_key(|&index| matches!(sections[index].placement, Placement::Within(_)));
    let mut space = Space::new();
    let mut places = vec![Pieces::new(); sections.len()];
    for index in order {
        let (section, layout) = (&sections[index], &layouts[index]);
        let found = match &section.placement {
            Placement::Fixed(_, address) if !usize::from(address.0).is_multiple_of(section.alignment) => {
                let (alignment, section) = (section.alignment, section.name.clone());
                return Err(LinkError::Misaligned { alignment, address: *address, section });
            }
            Placement::Fixed(banks, address) => split(banks, *address, layout.size),
            Placement::Within(regions) => space.first_fit(regions, layout),
        };
        places[index] = found.map_err(|room| LinkError::DoesNotFit {
            section: section.name.clone(),
            size: layout.size,
            room,
        })?;
        places[index].iter().try_for_each(|piece| space.claim(piece, &section.name))?;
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

/// The offsets that a region covers in its bank.
fn offsets(region: &Region) -> Range<usize> {
    region.start.offset()..region.start.offset().saturating_add(region.size)
}

impl<'a> Space<'a> {
    fn new() -> Self {
        let whole_bank = 0..Bank::SIZE;
        Self { free: vec![vec![whole_bank]; 1 << u8::BITS], owners: Vec::new() }
    }

    /// The first place that fits, or else the size of the largest.
    fn first_fit(&self, regions: &[Region], layout: &Layout) -> Result<Pieces, usize> {
        let mut most = 0;
        for region in regions {
            let allowed = offsets(region);
            for gap in &self.free[usize::from(region.bank.0)] {
                let start = gap.start.max(allowed.start).next_multiple_of(layout.alignment);
                match gap.end.min(allowed.end).checked_sub(start) {
                    Some(room) if room >= layout.size && start < Bank::SIZE => {
                        let address = region.start + (start - allowed.start) as u16;
                        return Ok(vec![Region::new(region.bank, address, layout.size)]);
                    }
                    room => most = most.max(room.unwrap_or(0)),
                }
            }
        }
        // An empty section needs no room, even in a full bank.
        regions
            .first()
            .filter(|_| layout.size == 0)
            .map(|&region| vec![Region { size: 0, ..region }])
            .ok_or(most)
    }

    fn claim(&mut self, piece: &Region, name: &'a str) -> Result<(), LinkError> {
        if piece.size == 0 {
            return Ok(());
        }
        let (wanted, free) = (offsets(piece), &mut self.free[usize::from(piece.bank.0)]);
        let Some(index) = free.iter().position(|gap| gap.start <= wanted.start && wanted.end <= gap.end)
        else {
            return Err(self.overlap(piece, name));
        };
        let left = [free[index].start..wanted.start, wanted.end..free[index].end];
        free.splice(index..=index, left.into_iter().filter(|gap| !gap.is_empty()));
        self.owners.push((*piece, name));
        Ok(())
    }

    fn overlap(&self, piece: &Region, name: &str) -> LinkError {
        let wanted = offsets(piece);
        let clash = self.owners.iter().find_map(|(other, owner)| {
            let start = offsets(other).start.max(wanted.start);
            (other.bank == piece.bank && start < offsets(other).end.min(wanted.end))
                .then_some((start, *owner))
        });
        let (start, owner) = clash.expect("what is not free has an owner");
        let address = piece.start + (start - wanted.start) as u16;
        LinkError::Overlap { first: owner.into(), second: name.into(), bank: piece.bank, address }
    }
}
