//! What a level's handles lead to. Entering the level writes it all, and every level's is of one size.
//!
//! ```text
//! ROSTER          for each seat, the low byte of its counter
//! ROOM_LEFT       the counters: one for each of the level's groups, then three that belong to none
//! WIDTHS HEIGHTS  for each seat, its size less one
//! PART_LISTS      for each seat, the addresses of its list of parts and of the mirrored one
//! FRAME_TABLE     records of 8 bytes:  counter, [pager,] even routine, odd routine, ... width - 1, height - 1
//!                 lists of parts:      counter, then for each part x, y and a handle, then END_OF_PARTS
//! ```

use beamsmith_game_api::entry::{FRAME_RECORD, FRAME_TABLE};
use beamsmith_z80::prelude::*;

use super::roster::{Requests, Roster, SPECIAL_COUNTERS};
use crate::design::Design;
use crate::layout::art::{PlacedSprites, PlacedStrip};
use crate::renderer::paging;
use crate::sprites::data::routines::{Descriptor, SEAT_BYTES};
use crate::sprites::data::tables::CASE_PAGES;
use crate::sprites::data::{STRIP_FRAMES, Strip};
use crate::sprites::{Form, Part};

/// Where it all starts.
pub const ROSTER: Label = Label::named("roster");
/// For each of the level's groups, the [`counter`] of how many more of its sprites this picture can take.
pub const ROOM_LEFT: Label = Label::named("room_left");
/// A counter that is filled for each part of a sprite, since the whole has been counted already.
pub const ROOM_FOR_PART: Label = Label::named("room_for_part");
/// A counter that stays empty, for what the level does not have.
const NO_ROOM: Label = Label::named("no_room");
/// Another, so that ordinary sprites need no test for parts.
pub const IN_PARTS: Label = Label::named("in_parts");
pub const WIDTHS: Label = Label::named("seat_widths");
pub const HEIGHTS: Label = Label::named("seat_heights");
pub const PART_LISTS: Label = Label::named("part_lists");
pub const END_OF_PARTS: u8 = 0xFF;
/// Where a record has its width.
pub const SIZE_BYTE: usize = FRAME_RECORD - 2;

/// A counter's byte when it has room for so many. It runs out by reaching zero.
pub fn counter(room: u8) -> u8 {
    room.wrapping_add(1)
}

/// The alignment that keeps the counters in one page, which the seats must start.
pub fn alignment(requests: Requests) -> usize {
    if requests.seats > 0 {
        256
    } else {
        (requests.counters + SPECIAL_COUNTERS).next_power_of_two().max(FRAME_RECORD)
    }
}

/// One seat in one level.
#[derive(Clone, Copy)]
struct Seat {
    counter: Value,
    size: (u32, u32),
    lists: [Value; 2],
}

/// One level's sprites, with their places.
pub struct LevelRoster<'a> {
    pub roster: &'a Roster<'a>,
    pub design: &'a Design,
    pub level: usize,
    pub placed: &'a PlacedSprites,
}

impl LevelRoster<'_> {
    /// The never-paged part. It ends with the table for `DRAW_SPRITE`, if the game `draws_by_number`.
    pub fn tables(&self, draws_by_number: bool) -> Code {
        let (requests, mut lists, mut code) = (self.design.requests, Code::new(), Code::new());
        let seats = self.seats(&mut lists);
        code.label(ROSTER);
        seats.iter().for_each(|seat| code.db(seat.counter.low()));
        z80! { code; label ROOM_LEFT; bytes vec![counter(0); requests.counters]; }
        for label in [ROOM_FOR_PART, NO_ROOM, IN_PARTS] {
            z80! { code; label label; db counter(0); }
        }
        z80! { code;
            label WIDTHS; bytes seats.iter().map(|seat| seat.size.0 as u8 - 1).collect::<Vec<_>>();
            label HEIGHTS; bytes seats.iter().map(|seat| seat.size.1 as u8 - 1).collect::<Vec<_>>();
            label PART_LISTS;
        }
        seats
            .iter()
            .filter(|_| requests.has_parts)
            .flat_map(|seat| seat.lists)
            .for_each(|list| code.dw(list));
        if draws_by_number {
            code.append(super::sprites::sheets(self.roster.art.game, self.level));
        }
        let padding = vec![0; code.size().wrapping_neg() % FRAME_RECORD];
        z80! { code; bytes padding; label FRAME_TABLE; append self.records(); append lists; }
        code
    }

    fn counter_of(&self, reel: usize) -> Value {
        let groups = self.roster.groups_in(self.level);
        ROOM_LEFT + groups.binary_search(&self.roster.art.group_of(reel)).expect("the level has the reel")
    }

    /// Every seat. Their lists of parts are added to `lists`.
    fn seats(&self, lists: &mut Code) -> Vec<Seat> {
        let (roster, plain) =
            (self.roster, |counter: Value, size| Seat { counter, size, lists: [0.into(); 2] });
        let mut seats = vec![plain(NO_ROOM.into(), (1, 1)); self.design.requests.seats];
        for reel in roster.art.reels_in(self.level).filter(|&reel| roster.is_seated(reel)) {
            let (spec, form) =
                (&roster.art.reels[reel], roster.plan.form(self.level, reel).expect("it is in the level"));
            if !roster.is_listed(self.level, reel) {
                seats[roster.seats(reel)].fill(plain(self.counter_of(reel), spec.size));
                continue;
            }
            for (strip, seat) in roster.seats(reel).enumerate() {
                let mut list = |mirrored: bool| {
                    let start = lists.here("parts");
                    lists.db(self.counter_of(reel).low());
                    for part in 0..spec.parts.len() {
                        let Part { x, y, .. } = spec.part(part, mirrored);
                        z80! { lists; db x, y; dw roster.part_handle(reel, form, part, strip * STRIP_FRAMES, mirrored); }
                    }
                    lists.db(END_OF_PARTS);
                    Value::from(start)
                };
                let right = list(false);
                let lists = [right, if spec.mirrors() { list(true) } else { right }];
                seats[seat] = Seat { counter: IN_PARTS.into(), size: spec.size, lists };
            }
            for (part, Part { width, height, .. }) in
                spec.parts.iter().enumerate().filter(|_| form == Form::Data)
            {
                seats[roster.part_seats(reel, part)].fill(plain(ROOM_FOR_PART.into(), (*width, *height)));
            }
        }
        seats
    }

    fn records(&self) -> Code {
        let (roster, mut unused) = (self.roster, Code::new());
        unused.db(NO_ROOM.low());
        let mut records = vec![with_size(unused, (1, 1)); roster.record_count()];
        for (&reel, routines) in &self.placed.code {
            let spec = &roster.art.reels[reel];
            let counter = if roster.is_seated(reel) { ROOM_FOR_PART.into() } else { self.counter_of(reel) };
            for (&pose, pictures) in spec.poses.iter().zip(&roster.art.code[reel].poses) {
                for (part, &picture) in pictures.iter().enumerate() {
                    let (mut record, routines) = (Code::new(), routines[picture]);
                    record.db(counter.low());
                    if self.design.is_banked {
                        record.db(paging::pager(routines.bank).low());
                    }
                    z80! { record; dw routines.addresses[0], routines.addresses[1]; }
                    records[roster.record(reel, part, spec.place_of(pose), pose.mirrored)] =
                        with_size(record, (spec.parts[part].width, spec.parts[part].height));
                }
            }
        }
        records.into_iter().flat_map(|record| record.items).collect()
    }

    /// What the resolver reads: each seat's descriptors, and then `last` for the entry that ends a list.
    pub fn descriptors(&self, last: Descriptor) -> Code {
        let (roster, mut unused) = (self.roster, Code::new());
        unused.bytes([0; SEAT_BYTES]);
        let mut seats = vec![unused; self.design.requests.seats];
        for (&reel, parts) in &self.placed.data {
            for (part, (placed, strips)) in parts.iter().zip(&roster.art.data.strips[reel]).enumerate() {
                let width = roster.art.reels[reel].parts[part].width;
                for (seat, (placed, strip)) in roster.part_seats(reel, part).zip(placed.iter().zip(strips)) {
                    let cases = [(false, 0), (false, 1), (true, 0), (true, 1)];
                    let descriptors = cases
                        .map(|(mirrored, parity)| self.descriptor(strip, placed, width, mirrored, parity));
                    seats[seat] =
                        descriptors.iter().flat_map(|one| one.code(self.design.is_banked).items).collect();
                }
            }
        }
        seats.into_iter().chain([last.code(self.design.is_banked)]).flat_map(|seat| seat.items).collect()
    }

    /// For a strip of a part `width` pixels wide, at an x of this parity.
    fn descriptor(
        &self,
        strip: &Strip,
        placed: &PlacedStrip,
        width: u32,
        mirrored: bool,
        parity: u32,
    ) -> Descriptor {
        // Where the frame's first pixel lands. It is drawn alone if its byte's other pixel comes before it.
        let first = parity + if mirrored { width - 1 - strip.crop.x } else { strip.crop.x };
        let is_alone = (first % 2 == 1) != mirrored;
        let sheet = &self.roster.art.data.sheets[strip.sheet];
        Descriptor {
            column: first as i32 / 2,
            row: strip.crop.y,
            frames: placed.frames + if is_alone { sheet.odd_frames as u16 } else { 0 },
            page: ((placed.tables.0 >> 8) as u8)
                .wrapping_add(CASE_PAGES * (2 * u8::from(mirrored) + u8::from(is_alone))),
            painter: placed.painters[usize::from(mirrored)].into(),
            bank: placed.bank,
        }
    }
}

/// Ends a record.
fn with_size(mut record: Code, (width, height): (u32, u32)) -> Code {
    let padding = vec![0; SIZE_BYTE - record.size()];
    z80! { record; bytes padding; db width - 1, height - 1; }
    record
}
