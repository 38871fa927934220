//! ROOMS.EXE: every room of every level, and the Shadow's frames.
//!
//! The game's state holds the level, the room and the frame, but no tick is ever played.

use beamsmith_pop_rules::{
    Command, Flash, Keys, Kind, LEVEL_COUNT, LevelFacts, ROOMS, Side,
    control::Request,
    display::{Area, Blit, Layer, Line, Piece, Set},
};

use crate::{
    game::{
        controls,
        protocol::{Far, Phase},
        state, storage,
        system::{self, Keyboard, LEVELS},
    },
    painter::painter,
};

const ESCAPE: u8 = 0x76;
/// A held key waits so many frames, and then repeats every few.
const REPEAT_DELAY: u8 = 20;
const REPEAT_PERIOD: u8 = 4;
const LABEL: Area = Area { top: 206, bottom: 216, ..Area::PLAYFIELD };
const STANDING: u8 = 15;
/// Where the Shadow's two figures stand, back to back.
const SHADOW_ROW: i16 = 118;
const SHADOW_COLUMNS: [i16; 2] = [100, 220];

/// Shows rooms until the user leaves.
#[unsafe(no_mangle)]
pub extern "C" fn rooms() {
    (state().opponent.kind, state().opponent.frame) = (Kind::Shadow, STANDING);
    change_level(1);
    let (mut held, mut wait, mut shows_shadow) = (Keys::NONE, 0, false);
    loop {
        show(shows_shadow);
        loop {
            let escapes = Keyboard::AT.take(ESCAPE) != 0;
            let controls = controls::read();
            if escapes || controls.request == Request::Quit {
                return;
            }
            if controls.request == Request::Game(Command::ShowTime) {
                shows_shadow ^= true;
                break;
            }
            let is_new = core::mem::replace(&mut held, controls.keys) != controls.keys;
            if is_new || wait == 0 {
                wait = if is_new { REPEAT_DELAY } else { REPEAT_PERIOD };
                if obey(held, shows_shadow) {
                    break;
                }
            }
            wait -= 1;
            system::wait_frames(1);
        }
    }
}

/// Says whether the keys ask for anything.
fn obey(keys: Keys, shows_shadow: bool) -> bool {
    let (side, step) = match Keys(keys.0 & !Keys::ACTION.0) {
        Keys::LEFT => (Side::Left, -1),
        Keys::RIGHT => (Side::Right, 1),
        Keys::UP => (Side::Up, 1),
        Keys::DOWN => (Side::Down, -1),
        _ => return false,
    };
    if keys.0 & Keys::ACTION.0 != 0 {
        if let room @ 1..=ROOMS = state().level.neighbour(state().shown_room, side) {
            state().shown_room = room;
        }
    } else if matches!(side, Side::Up | Side::Down) {
        change_level(step);
    } else if shows_shadow {
        change_frame(step);
    } else {
        change_room(step);
    }
    true
}

/// Goes to the room in which the next level that the data has starts.
fn change_level(step: i8) {
    loop {
        state().level_number = state().level_number.wrapping_add_signed(step) % LEVEL_COUNT;
        if LEVELS[usize::from(state().level_number)] != Far::NOWHERE {
            break;
        }
    }
    state().level.load(storage::level_file(state().level_number));
    state().shown_room = state().level.start.room.clamp(1, ROOMS);
}

fn last_room() -> u8 {
    state().level.rooms_in_use.clamp(1, ROOMS)
}

/// Goes by number, and on into the next level.
fn change_room(step: i8) {
    state().shown_room = state().shown_room.wrapping_add_signed(step);
    if state().shown_room == 0 || step > 0 && state().shown_room > last_room() {
        change_level(step);
        state().shown_room = if step > 0 { 1 } else { last_room() };
    }
}

fn change_frame(step: i8) {
    loop {
        state().opponent.frame = state().opponent.frame.wrapping_add_signed(step);
        if state().opponent.pose().image != 0 {
            break;
        }
    }
}

fn show(shows_shadow: bool) {
    system::mark(Phase::Drawing);
    painter().room.load(&state().level, state().shown_room, LevelFacts::of(state().level_number).tileset);
    painter().begin(state().level_number, state().shown_room, false);
    painter().paint_room();
    let mut label = Line::EMPTY;
    label.push_number(b"LEVEL ", state().level_number.into(), b"");
    label.push_number(b" ROOM ", state().shown_room.into(), b"");
    if shows_shadow {
        label.push_number(b" FRAME ", state().opponent.frame.into(), b"");
        paint_shadow();
    }
    painter().paint_label(&label, LABEL);
    system::mark(Phase::Waiting);
    system::flip(1);
    painter().shown(0, Flash::None);
    system::mark(Phase::Shown);
}

fn paint_shadow() {
    let shadow = &state().opponent;
    for mirrored in [false, true] {
        painter().paint_sprite(&Piece {
            x: SHADOW_COLUMNS[usize::from(mirrored)],
            y: SHADOW_ROW + i16::from(shadow.pose().shift_y),
            clip: Area::PLAYFIELD,
            set: if shadow.uses_opponent_art() { Set::Opponent } else { Set::Prince },
            image: shadow.pose().image,
            blit: Blit::Shadow,
            detail: 1,
            layer: Layer::Middle,
            mirrored,
        });
    }
}
