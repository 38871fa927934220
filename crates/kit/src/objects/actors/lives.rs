//! How actors begin and end. All of this lies in the game's bank.
//!
//! An actor starts as a copy of an *image*: the address of its class's routine, its record as far as `HEALTH`,
//! and the script's variables. A level has one for each actor in its map, and for each class that can be spawned
//! there. It also counts the room that is left, so that no more are awake than the renderer has time to draw:
//!
//! ```text
//! | whether it has begun | room for all, 0, 0 | room for class 1, its image | room for class 2, its image | ...
//! ```

use beamsmith_z80::prelude::*;

use super::notices::{EMPTY_QUEUE, POST, TALKER, WITHDRAWN};
use super::registers::{load, store};
use crate::actor::*;
use crate::asm::when;
use crate::objects::slots::{self, ASLEEP, DEAD, FREE_SLOT, OCCUPY, TAKE_SLOT};

/// Ends every actor, for a life or a level that begins. HL points at the level's counts. Changes AF, BC, DE, HL
/// and IY, as the others here do.
pub const RESET_ACTORS: Label = Label::named("kit_reset_actors");
/// The record at DE is an actor's, and its place is in view.
pub const HOME_IN_VIEW: Label = Label::named("kit_home_in_view");
/// The record at DE is that of an actor that is awake, and its place has left the view.
pub const HOME_OUT_OF_VIEW: Label = Label::named("kit_home_out_of_view");
/// Puts actor IY to sleep.
pub const PUT_TO_SLEEP: Label = Label::named("kit_put_actor_to_sleep");
/// Ends actor IY for good.
pub const BANISH: Label = Label::named("kit_banish_actor");
/// Makes an actor from the image at HL and leaves it in IY, or returns Z.
const CREATE: Label = Label::named("kit_create_actor");
/// Marks the record at IY as free. Changes only AF.
const VACATE: Label = Label::named("kit_vacate_record");
/// Points HL at the room for class A. Changes DE.
const FIND_ROOM: Label = Label::named("kit_find_room");
/// Where a level's [record](crate::objects::records) of an actor has the address of its image.
pub const IMAGE_BYTE: u8 = 6;
/// The bytes of a record that an image has.
pub const IMAGE_FIELDS: u8 = HEALTH + 1;

/// The records' number and size.
#[derive(Clone, Copy)]
pub struct Pool {
    pub count: usize,
    pub variables: usize,
    /// Those of them that an image has.
    pub lasting: usize,
}

impl Pool {
    pub fn stride(self) -> usize {
        usize::from(RECORD_BYTES) + self.variables
    }

    pub fn records(self) -> Code {
        let mut records = vec![0; self.count * self.stride()];
        for (record, number) in records.chunks_mut(self.stride()).zip(1..=NUMBER_BITS) {
            record[usize::from(IDENTITY) + 1] = number;
        }
        code! { label ACTORS; bytes records; }
    }
}

pub fn routines(pool: Pool) -> [Code; 5] {
    [create(pool), spawn(), follow_home(), end(pool), reset(pool)]
}

fn create(pool: Pool) -> Code {
    locals!(next_record, has_no_room);
    let copy_variables = code! {
        ex DE, HL; ld BC, RECORD_BYTES - IMAGE_FIELDS; add HL, BC; ex DE, HL;
        ld BC, pool.lasting; ldir;
    };
    code! {
        label ROOM; dw 0;

        label FIND_ROOM;
        ld HL, [ROOM]; ld E, A; ld D, 0;
        add HL, DE; add HL, DE; add HL, DE;
        ret;

        label CREATE;
        push HL;
        ld DE, 2 + CLASS; add HL, DE; ld A, [HL];
        call FIND_ROOM; ld A, [HL]; or A; jr Z, has_no_room;
        ex DE, HL;
        ld HL, [ROOM]; ld A, [HL]; or A; jr Z, has_no_room;
        call TAKE_SLOT; jr Z, has_no_room;
        ld C, L;
        ld HL, [ROOM]; dec [HL];
        ex DE, HL; dec [HL];
        ld DE, pool.stride(); ld HL, ACTORS + CLASS - pool.stride(); xor A;
        label next_record;                            // There was room, so one is free.
        add HL, DE; cp [HL]; jr NZ, next_record;
        ld DE, -i32::from(CLASS); add HL, DE;
        push HL; pop IY;
        ld [IY + SLOT], C; ld [IY + HOME + 1], A;
        ex [SP], HL;
        ld E, [HL]; inc HL; ld D, [HL]; inc HL;
        ex [SP], HL; ld A, C; ld B, H; ld C, L;       // The slot's position is the record.
        ld L, A; ld H, slots::TIMER.page();
        dec L; ld [HL], 0; inc L;                     // It has no repeating timer.
        call OCCUPY;
        pop HL; ld D, B; ld E, C;
        ld BC, IMAGE_FIELDS; ldir;
        append when(pool.lasting > 0, copy_variables);
        ld A, Notice::Wake.mask(); jp POST;           // That returns NZ.
        label has_no_room;
        pop HL;
        ret;
    }
}

fn spawn() -> Code {
    locals!(is_known);
    code! {
        label SPAWN;
        push HL; push DE;
        call FIND_ROOM; ld A, [HL];
        inc HL; ld E, [HL]; inc HL; ld D, [HL]; ex DE, HL;
        or A; call NZ, CREATE;                        // A class that the level lacks has no room and no image.
        pop DE; pop BC;
        ld HL, 0; jr Z, is_known;
        append store(X, Pair::BC); append store(ORIGIN_X, Pair::BC);
        append store(Y, Pair::DE); append store(ORIGIN_Y, Pair::DE);
        push IY; pop HL;
        label is_known;
        ret;
    }
}

/// An actor with a sprite stays awake while it or its place is in view, and puts itself to sleep. One without
/// is awake while its place is.
fn follow_home() -> Code {
    locals!(is_awake, has_record, find_actor);
    code! {
        label HOME_IN_VIEW;
        ld A, [DE]; cp DEAD; ret Z;
        cp ASLEEP; jr NZ, is_awake;
        push DE;
        ld HL, IMAGE_BYTE; add HL, DE; ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
        call CREATE;
        pop DE; ret Z;
        append store(HOME, Pair::DE);
        ld A, [IY + SLOT]; ld [DE], A;
        jr has_record;
        label is_awake;
        call find_actor;
        label has_record;
        set IS_HOME_IN_VIEW, [IY + TRAITS];
        ret;

        label HOME_OUT_OF_VIEW;
        call find_actor;
        res IS_HOME_IN_VIEW, [IY + TRAITS];
        bit IS_UNSEEN, [IY + TRAITS]; jp NZ, PUT_TO_SLEEP;
        ret;

        label find_actor;
        ld A, [DE]; ld L, A; ld H, slots::POSITION.page();
        ld B, [HL]; dec L; ld C, [HL];
        push BC; pop IY;
        ret;
    }
}

fn end(pool: Pool) -> Code {
    locals!(end, free, is_not_queued);
    let keep_variables = code! {
        inc HL; ex DE, HL;
        push IY; pop HL; ld BC, RECORD_BYTES; add HL, BC;
        ld BC, pool.lasting; ldir;
    };
    code! {
        label REMOVE;
        push HL; pop IY;
        ld A, [IY + CLASS]; or A; ret Z;
        label BANISH;
        ld C, DEAD; jr end;
        label PUT_TO_SLEEP;
        ld A, [IY + HEALTH]; or A; jr Z, BANISH;
        ld C, ASLEEP;
        label end;
        append load(Pair::HL, HOME); ld A, H; or A; jr Z, free;
        ld [HL], C;
        bit KEEPS, [IY + TRAITS]; jr Z, free;
        ld DE, IMAGE_BYTE; add HL, DE; ld E, [HL]; inc HL; ld D, [HL];
        ld HL, 2 + HEALTH; add HL, DE;                // Its image takes its health and its variables.
        ld A, [IY + HEALTH]; ld [HL], A;
        append when(pool.lasting > 0, keep_variables);

        label free;
        ld A, [IY + CLASS]; call FIND_ROOM; inc [HL];
        ld HL, [ROOM]; inc [HL];
        call VACATE;
        ld A, [IY + NOTICES]; or A; jr Z, is_not_queued;
        ld [IY + NOTICES], WITHDRAWN;
        label is_not_queued;
        ld HL, 0; ld [TALKER], HL;
        ld L, [IY + SLOT]; jp FREE_SLOT;

        label VACATE;
        ld [IY + CLASS], 0; ld [IY + LONG_WAIT], NO_TIMER;
        inc [IY + IDENTITY]; ret NZ;
        ld A, [IY + IDENTITY + 1]; add A, NUMBER_BITS + 1; ld [IY + IDENTITY + 1], A;
        ret;
    }
}

fn reset(pool: Pool) -> Code {
    locals!(next_record, is_stale, is_free);
    code! {
        label RESET_ACTORS;
        ld C, [HL]; ld [HL], 1;
        inc HL; ld [ROOM], HL;
        ld IY, ACTORS; ld B, pool.count;
        label next_record;
        ld A, [IY + CLASS]; or A; jr Z, is_free;
        inc C; dec C; jr Z, is_stale;
        push BC; call PUT_TO_SLEEP; pop BC;
        jr is_free;
        label is_stale;                               // It is of the last level, whose records have gone.
        call VACATE;
        label is_free;
        ld [IY + NOTICES], 0;
        ld DE, pool.stride(); add IY, DE;
        djnz next_record;
        ld HL, 0; ld [TALKER], HL;
        ld HL, DUE; ld [DUE_END], HL;
        jp EMPTY_QUEUE;
    }
}
