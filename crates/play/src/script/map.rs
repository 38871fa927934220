//! What a game's scripts have at each address.

use std::collections::{BTreeSet, HashMap};

use beamsmith_game_api::probe::{Origin, Probes};
use beamsmith_z80::prelude::*;
use beamsmith_z80::{Item, Program, Value, Whereabouts};

/// Where a probe's byte is, in the linked game.
#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    Register(Reg8),
    Memory(Address),
    Known(u8),
}

/// One instruction of a script. Banks and levels can each have their own at an address.
#[derive(Debug)]
pub(super) struct Site {
    pub bank: Bank,
    /// The level that brings it in, unless it is always there.
    pub level: Option<u8>,
    /// Its place in [`ScriptMap::origins`], unless it is the library's.
    pub origin: Option<usize>,
    /// Places in [`Probes::probes`], each with its bytes.
    pub probes: Vec<(usize, Vec<Source>)>,
}

/// The probes and lines of a game's scripts, by address.
#[derive(Debug)]
pub struct ScriptMap {
    pub(super) probes: Probes,
    /// The game's own lines, with those of a function together.
    pub(super) origins: Vec<Origin>,
    pub(super) frames_per_picture: u8,
    sites: Vec<Vec<Site>>,
}

impl ScriptMap {
    /// For scripts that were linked into `main`, and into what entering each of the `levels` writes.
    pub fn new(probes: &Probes, main: &Program, levels: &[Program], frames_per_picture: u8) -> Self {
        let own = probes.lines.iter().flat_map(|(_, origin)| origin).filter(|origin| !origin.at.in_library);
        let origins = Vec::from_iter(BTreeSet::from_iter(own).into_iter().cloned());
        let place = |origin: &Option<Origin>| origins.binary_search(origin.as_ref()?).ok();
        let lines: HashMap<Label, Option<usize>> =
            probes.lines.iter().map(|(label, origin)| (*label, place(origin))).collect();
        let probed: HashMap<Label, usize> = probes.probes.iter().map(|probe| probe.label).zip(0..).collect();

        let mut sites: Vec<Vec<Site>> = (0..=u16::MAX).map(|_| Vec::new()).collect();
        for (level, program) in [(None, main)].into_iter().chain((0..=u8::MAX).map(Some).zip(levels)) {
            let evaluate = |value: Value| {
                program.evaluate(value).or(main.evaluate(value)).expect("what a probe reads is linked")
            };
            let source = |byte: &Whereabouts| match *byte {
                Whereabouts::Register(register) => Source::Register(register),
                Whereabouts::Memory(address) => Source::Memory(Address(evaluate(address) as u16)),
                Whereabouts::Known(value) => Source::Known(evaluate(value) as u8),
            };
            for section in program.sections() {
                let (mut origin, mut passed) = (None, Vec::new());
                for (address, item, bytes) in section.items() {
                    if let Item::Label(label) = item {
                        origin = lines.get(label).copied().unwrap_or(origin);
                        let with_bytes =
                            |&probe: &usize| (probe, probes.probes[probe].bytes.iter().map(source).collect());
                        passed.extend(probed.get(label).map(with_bytes));
                    } else if !bytes.is_empty() && (origin.is_some() || !passed.is_empty()) {
                        let probes = std::mem::take(&mut passed);
                        sites[usize::from(address.0)].push(Site {
                            bank: section.bank,
                            level,
                            origin,
                            probes,
                        });
                    }
                }
            }
        }
        Self { probes: probes.clone(), origins, frames_per_picture, sites }
    }

    #[inline]
    pub(super) fn at(&self, address: Address) -> &[Site] {
        &self.sites[usize::from(address.0)]
    }
}
