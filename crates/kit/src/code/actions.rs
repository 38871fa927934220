//! What pickups, keys, doors, checkpoints and exits do. Each gets its cell's column in E and its row in D.

use beamsmith_game_api::entry::CHANGE_TILE;
use beamsmith_z80::prelude::*;

use super::cells::cell_register;
use super::chores::{self, FIRST_CELL, JOB_BIT, JOB_CELL_BYTES, NO_MORE_JOBS, mark};
use super::level_data::header;
use super::variables::{CHORES, JOB};
use super::{Context, Library, repeated, when};
use crate::level::checkpoint_offset;
use crate::level::tiles::{Action, Gift};
use crate::stage::Axis;
use crate::state::*;
use crate::text::Field;
use crate::{Event, MOST_LIVES};

/// Does the level's action number C.
pub const ACT: Label = Label::named("kit_act");
/// Changes the cell to tile HL, or sets carry. Keeps DE.
const TAKE: Label = Label::named("kit_take_tile");
/// Opens the door at the cell, if the count of keys at HL allows.
const UNLOCK: Label = Label::named("kit_unlock");
/// Makes the cell the checkpoint, or returns Z if it is already. Keeps DE.
const SET_CHECKPOINT: Label = Label::named("kit_set_checkpoint");

pub(super) fn offer(context: &Context, library: &mut Library) {
    library.cold(code! {
        label ACT; ld B, 0; ld HL, header::ACTIONS.address() - 2; add HL, BC; add HL, BC;
        ld A, [HL]; inc HL; ld H, [HL]; ld L, A; jp [HL];
    });
    library.cold(code! { label TAKE; push DE; call CHANGE_TILE; pop DE; ret; });
    library.cold(unlock(context));
    library.cold(set_checkpoint(context));
}

pub(super) fn routine(context: &Context, action: Action) -> Code {
    let take = |becomes: u16| code! { ld HL, becomes; call TAKE; ret C; };
    let (body, event) = match action {
        Action::Pickup { score, gift, becomes } => {
            let points = when(score > 0, code! { push DE; ld DE, score; call ADD_SCORE; pop DE; });
            (code! { append take(becomes); append points; append reward(context, gift); }, Event::Pickup)
        }
        Action::Key { key, becomes } => (
            code! { append take(becomes); append count_up(context, KEYS_HELD + key, u8::MAX, Field::Keys); },
            Event::Key,
        ),
        Action::Door { key } => return code! { ld HL, KEYS_HELD + key; jp UNLOCK; },
        Action::Checkpoint { becomes } => {
            let change = becomes.map_or_else(Code::new, |becomes| code! { ld HL, becomes; call TAKE; });
            (code! { call SET_CHECKPOINT; ret Z; append change; }, Event::Checkpoint)
        }
        Action::Exit { to_level } => (exit(context, to_level), Event::Exit),
        Action::Touch(number) => (code! { ld C, number; }, Event::Touch),
    };
    code! { append body; append context.announce(event); ret; }
}

fn count_up(context: &Context, counter: Value, most: u8, field: Field) -> Code {
    code! { ld A, [counter]; cp most; adc A, 0; ld [counter], A; append mark(context, field); }
}

fn reward(context: &Context, gift: Option<Gift>) -> Code {
    locals!(none_left);
    match gift {
        Some(Gift::Life) => count_up(context, LIVES.into(), MOST_LIVES, Field::Lives),
        Some(Gift::Health) => count_up(context, HERO_HEALTH.into(), context.kit.hero.health, Field::Health),
        // A pickup that another tile turned into was never counted.
        None => code! {
            ld HL, [PICKUPS_LEFT]; ld A, H; or L; jr Z, none_left; dec HL; ld [PICKUPS_LEFT], HL;
            label none_left; append mark(context, Field::Pickups);
        },
    }
}

fn exit(context: &Context, to_level: Option<u8>) -> Code {
    code! {
        append when(context.kit.settings.collect_all, code! { ld HL, [PICKUPS_LEFT]; ld A, H; or L; ret NZ; });
        ld HL, GAME_STATE; ld A, [HL]; cp GameState::Playing as u8; ret NZ; ld [HL], GameState::LevelDone as u8;
        append to_level.map_or_else(Code::new, |level| code! { ld A, level; ld [NEXT_LEVEL], A; });
    }
}

fn unlock(context: &Context) -> Code {
    locals!(next_cell, same_door, differs, found);
    code! {
        label UNLOCK; ld A, [HL]; or A; ret Z; ld A, [CHORES]; bit JOB_BIT, A; ret NZ;
        push HL; ld HL, [header::DOORS.address()];
        label next_cell; ld A, [HL]; cp FIRST_CELL; jr NZ, same_door; ld [JOB], HL;
        label same_door; cp NO_MORE_JOBS; jr Z, found;
        inc HL; ld A, [HL]; inc HL; cp E; jr NZ, differs; ld A, [HL]; sub D; jr Z, found;
        label differs; ld BC, JOB_CELL_BYTES - 2; add HL, BC; jr next_cell;
        label found; pop HL; or A; ret NZ;
        dec [HL]; ld HL, CHORES; set JOB_BIT, [HL]; append chores::mark(context, Field::Keys);
        append context.announce(Event::Door); ret;
    }
}

fn set_checkpoint(context: &Context) -> Code {
    let mut code = code! { label SET_CHECKPOINT; xor A; };
    for (axis, variable) in [(Axis::X, CHECKPOINT_X), (Axis::Y, CHECKPOINT_Y)] {
        z80! { code;
            ld L, cell_register(axis); ld H, 0; append repeated(instr!(add HL, HL), context.stage.tile.ilog2());
            ld BC, axis.of(checkpoint_offset(context.kit.setup())); add HL, BC;
            ld BC, [variable]; ld [variable], HL; or A; sbc HL, BC; or H; or L;
        }
    }
    code! { append code; ret; }
}
