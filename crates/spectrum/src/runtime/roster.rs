//! What a handle is, for each pose.
//!
//! A small sprite that is code in all of its levels has the address of a record for a handle. Any other has a
//! **seat** in the high byte, and `FFFFF00M` in the low: which of the seat's 32 frames, and whether it is mirrored.
//! Reels that share no level share their seats and records, so both take only about what one level needs.

use std::ops::Range;

use beamsmith_game_api::Pose;
use beamsmith_game_api::entry::{FRAME_RECORD, FRAME_TABLE};
use beamsmith_game_api::runtime::NoRoom;
use beamsmith_z80::prelude::*;

use crate::art::Art;
use crate::error::{Memory, SpectrumError};
use crate::memory::VECTORS;
use crate::plan::Plan;
use crate::sprites::Form;
use crate::sprites::data::STRIP_FRAMES;

/// The counters that belong to no group.
pub const SPECIAL_COUNTERS: usize = 3;

/// What the routines that list sprites must be able to do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Requests {
    pub has_code: bool,
    pub has_data: bool,
    /// Whether any seat stands for a list of parts.
    pub has_parts: bool,
    /// Whether game code calls [`DRAW_OBJECT`](beamsmith_game_api::entry::DRAW_OBJECT).
    pub has_objects: bool,
    pub seats: usize,
    /// The most groups that a level has.
    pub counters: usize,
}

impl Requests {
    /// Whether a list holds only data, whose entries then need not name their routine.
    pub fn is_all_data(self) -> bool {
        self.has_data && !self.has_code
    }
}

/// Each reel's seats and records.
pub struct Roster<'a> {
    pub art: &'a Art<'a>,
    pub plan: &'a Plan,
    seats: Vec<Range<usize>>,
    records: Vec<Range<usize>>,
}

impl<'a> Roster<'a> {
    pub fn new(art: &'a Art, plan: &'a Plan) -> Self {
        let reels = || art.reels.iter().enumerate();
        let seats = share(
            reels().map(|(number, reel)| {
                // The whole comes first. If it is data and has several parts, each of those has seats too.
                let blocks = match (reel.parts.len(), plan.is_ever(number, Form::Data)) {
                    (1, false) => 0,
                    (1, true) | (_, false) => 1,
                    (parts, true) => 1 + parts,
                };
                (blocks * reel.frames.len().div_ceil(STRIP_FRAMES), reel.levels.clone())
            }),
            0,
        );
        let records = share(
            reels().map(|(number, reel)| {
                let sides = usize::from(plan.is_ever(number, Form::Code)) * (1 + usize::from(reel.mirrors()));
                (reel.parts.len() * sides * reel.frames.len(), plan.levels_with(number, Form::Code))
            }),
            0,
        );
        Self { art, plan, seats, records }
    }

    pub fn requests(&self, has_objects: bool) -> Result<Requests, SpectrumError> {
        let levels = 0..self.art.maps.len();
        let has_list = |level: usize| self.art.reels_in(level).any(|reel| self.is_listed(level, reel));
        let requests = Requests {
            has_code: self.plan.has(Form::Code),
            has_data: self.plan.has(Form::Data),
            has_parts: levels.clone().any(has_list),
            has_objects,
            seats: end(&self.seats),
            counters: levels.map(|level| self.groups_in(level).len()).max().unwrap_or(0),
        };
        // Seats share a page with the counters, and must not be taken for the high byte of a record.
        let room = (256 - SPECIAL_COUNTERS - requests.counters).min(if requests.has_code {
            usize::from(VECTORS.0 >> 8)
        } else {
            usize::MAX
        });
        if requests.seats <= room {
            return Ok(requests);
        }
        let seats = (0..self.seats.len()).map(|reel| (self.art.name_of(reel), self.seats[reel].len()));
        let (what, largest) =
            ("the index of one level's sprites".into(), beamsmith_game_api::runtime::largest(seats));
        Err(SpectrumError::NoRoom(NoRoom { what, size: requests.seats, room, largest }, Memory::Always))
    }

    /// The groups that a level has, in the order of their counters.
    pub fn groups_in(&self, level: usize) -> Vec<usize> {
        let groups: std::collections::BTreeSet<usize> =
            self.art.reels_in(level).map(|reel| self.art.group_of(reel)).collect();
        groups.into_iter().collect()
    }

    pub fn is_seated(&self, reel: usize) -> bool {
        !self.seats[reel].is_empty()
    }

    /// Whether a reel's seats stand for lists of parts in a level. A seated reel that is code there has one part.
    pub fn is_listed(&self, level: usize, reel: usize) -> bool {
        self.is_seated(reel)
            && (self.art.reels[reel].parts.len() > 1 || self.plan.form(level, reel) == Some(Form::Code))
    }

    /// How many records there are.
    pub fn record_count(&self) -> usize {
        end(&self.records)
    }

    /// The seats of a reel as a whole, one for each 32 frames.
    pub fn seats(&self, reel: usize) -> Range<usize> {
        let start = self.seats[reel].start;
        start..start + self.art.reels[reel].frames.len().div_ceil(STRIP_FRAMES)
    }

    /// The seats that hold a part of a reel as data.
    pub fn part_seats(&self, reel: usize, part: usize) -> Range<usize> {
        let whole = self.seats(reel);
        let skipped = if self.art.reels[reel].parts.len() > 1 { (1 + part) * whole.len() } else { 0 };
        whole.start + skipped..whole.end + skipped
    }

    /// The number of the record for a part of the frame at `place` in a reel.
    pub fn record(&self, reel: usize, part: usize, place: usize, mirrored: bool) -> usize {
        let spec = &self.art.reels[reel];
        let side = usize::from(mirrored && spec.mirrors());
        self.records[reel].start + (side * spec.parts.len() + part) * spec.frames.len() + place
    }

    /// The handle of a part of the frame at `place` in a reel, in one form.
    pub fn part_handle(&self, reel: usize, form: Form, part: usize, place: usize, mirrored: bool) -> Value {
        match form {
            Form::Code => FRAME_TABLE + FRAME_RECORD * self.record(reel, part, place, mirrored),
            Form::Data => seated(self.part_seats(reel, part).start, place, mirrored),
        }
    }

    /// Defines every pose's handle. That of a pose which no level shows is never used.
    pub fn handles(&self) -> Code {
        let mut code = Code::new();
        for pose in self.art.game.poses() {
            let handle = self.art.reel_of(pose).map_or(0.into(), |reel| self.handle(reel, pose));
            code.equ(self.art.game.handle_label(pose), handle);
        }
        code
    }

    fn handle(&self, reel: usize, pose: Pose) -> Value {
        let place = self.art.reels[reel].place_of(pose);
        match self.is_seated(reel) {
            true => seated(self.seats[reel].start, place, pose.mirrored),
            false => self.part_handle(reel, Form::Code, 0, place, pose.mirrored),
        }
    }
}

/// A frame past a seat's last runs on into the next seat.
fn seated(first_seat: usize, place: usize, mirrored: bool) -> Value {
    (first_seat * 256 + place * FRAME_RECORD + usize::from(mirrored)).into()
}

fn end(ranges: &[Range<usize>]) -> usize {
    ranges.iter().map(|range| range.end).max().unwrap_or(0)
}

/// Gives each claim, a size and the levels that make it, the lowest range that none of those levels has taken.
///
/// So many come `first`, and then those that most levels make.
pub fn share(claims: impl Iterator<Item = (usize, Vec<bool>)>, first: usize) -> Vec<Range<usize>> {
    let claims: Vec<(usize, Vec<bool>)> = claims.collect();
    let mut order: Vec<usize> = (0..claims.len()).filter(|&claim| claims[claim].0 > 0).collect();
    order.sort_by_key(|&claim| {
        (claim >= first, std::cmp::Reverse(claims[claim].1.iter().filter(|&&has| has).count()))
    });
    let mut ranges = vec![0..0; claims.len()];
    for claim in order {
        let (size, levels) = &claims[claim];
        let meets =
            |&other: &usize| claims[other].1.iter().zip(levels).any(|(&theirs, &ours)| theirs && ours);
        let mut taken: Vec<Range<usize>> =
            (0..claims.len()).filter(meets).map(|other| ranges[other].clone()).collect();
        taken.sort_by_key(|range| range.start);
        let start = taken
            .iter()
            .fold(0, |start, range| if range.start < start + size { start.max(range.end) } else { start });
        ranges[claim] = start..start + size;
    }
    ranges
}
