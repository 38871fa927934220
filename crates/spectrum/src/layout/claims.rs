//! Linking sections that compete for memory, and saying by how much they miss if they do not fit.

use beamsmith_game_api::runtime::{NoRoom, largest};
use beamsmith_z80::prelude::*;
use beamsmith_z80::{LinkError, Program};

use crate::error::{Memory, SpectrumError};
use crate::memory::{BANKS, WINDOW};

/// A section, and the memory that it competes for.
pub type Claim = (Section, Memory);

/// Links, and puts whatever finds no room into banks that no Spectrum has, where [`check`] finds it.
pub fn link_loosely(claims: &[Claim]) -> Result<Program, SpectrumError> {
    let beyond: Vec<Region> = (BANKS..=u8::MAX).map(|bank| Region::to_end(Bank(bank), WINDOW)).collect();
    // An empty section has its place even in a full bank.
    let loosened =
        |section: &Section| section.clone().or_within(if section.code.size() > 0 { &beyond } else { &[] });
    link(claims.iter().map(|(section, _)| loosened(section)).collect::<Vec<_>>()).map_err(|error| {
        let LinkError::DoesNotFit { section, size, room } = error else { return error.into() };
        let memory =
            claims.iter().find(|(claim, _)| claim.name == section).map_or(Memory::Any, |claim| claim.1);
        let largest =
            largest(rivals(claims, memory).map(|(section, _)| (section.name.clone(), section.code.size())));
        SpectrumError::NoRoom(NoRoom { what: section, size, room, largest }, memory)
    })
}

/// Refuses a program that [`link_loosely`] made of these claims, if any found no room.
///
/// Whatever can go anywhere takes what the rest leaves, so it is weighed last.
pub fn check(claims: &[Claim], program: &Program) -> Result<(), SpectrumError> {
    let placed = || claims.iter().map(|claim| claim.1).zip(program.sections());
    let left_out = || placed().filter(|(_, section)| section.bank.0 >= BANKS);
    let Some(memory) = left_out().map(|(memory, _)| memory).min_by_key(|&memory| memory == Memory::Any)
    else {
        return Ok(());
    };
    let sizes = || placed().filter(|&(other, _)| memory.is_shared_with(other)).map(|(_, section)| section);
    let size: usize = sizes().map(|section| section.size).sum();
    let missed: usize =
        left_out().filter(|&(other, _)| other == memory).map(|(_, section)| section.size).sum();
    let largest = largest(sizes().map(|section| (section.name.clone(), section.size)));
    Err(SpectrumError::NoRoom(
        NoRoom { what: memory.contents().into(), size, room: size - missed, largest },
        memory,
    ))
}

fn rivals(claims: &[Claim], memory: Memory) -> impl Iterator<Item = &Claim> {
    claims.iter().filter(move |claim| memory.is_shared_with(claim.1))
}
