//! A scene as the calls that game code would make, in pieces that each run in a bank of their own.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::{always, scene_loop};
use beamsmith_game_api::{Call, Game, Home, Launch, Module, Placement, Pose, ScenePicture};
use beamsmith_z80::prelude::*;

use crate::cost::{self, Memory};

const PIECE_BYTES: usize = Bank::SIZE / 4;
const NEXT_PIECE: Label = Label::named("scene_next_piece");
const DONE: Label = Label::named("scene_done");
const FIRST_PIECE: Label = Label::named("scene");

fn player() -> Code {
    let mut code = Code::new();
    z80! { code;
        label PLAY_SCENE; ld A, [PAGED_BANK]; push AF; ld A, FIRST_PIECE.bank(); ld HL, FIRST_PIECE;
        label NEXT_PIECE; call PAGE_BANK; jp [HL];
        label DONE; pop AF; jp PAGE_BANK;
    }
    code
}

/// The code of each call that makes a picture.
fn calls(picture: &ScenePicture, handle: impl Fn(Pose) -> Value) -> Vec<Code> {
    let code_of = |call: Call| {
        let (mut code, pair) = (Code::new(), |e: u8, d: u8| u16::from_le_bytes([e, d]));
        match call {
            Call::EnterLevel(level) => z80! { code; ld A, level; call ENTER_LEVEL; },
            Call::StartPicture { x, y } => z80! { code; ld DE, x; ld HL, y; call START_PICTURE; },
            Call::Draw(Placement { pose, x, y }) => {
                z80! { code; ld HL, handle(pose); ld DE, x; ld BC, y; call DRAW_FRAME; }
            }
            Call::ChangeTile { column, row, number } => {
                z80! { code; ld DE, pair(column, row); ld HL, number; call CHANGE_TILE; }
            }
            Call::TextColours { ink, paper } => z80! { code; ld DE, pair(ink, paper); call TEXT_COLOURS; },
            Call::Print { column, line, text } => {
                let [letters, after] = ["letters", "after_letters"].map(Label::local);
                z80! { code;
                    jr after; label letters; bytes text; db 0;
                    label after; ld DE, pair(column, line); ld HL, letters; call PRINT;
                }
            }
            Call::ClearLine(line) => z80! { code; ld A, line; call CLEAR_LINE; },
            Call::HideLine(line) => z80! { code; ld A, line; call HIDE_LINE; },
            Call::ShowStill(still) => z80! { code; ld A, still; call SHOW_STILL; },
            Call::Launch(Launch { place, speed, colour, life }) => z80! { code;
                ld DE, pair(place[0], place[1]); ld BC, pair(speed[0] as u8, speed[1] as u8);
                ld HL, pair(life.unwrap_or(0), colour); ld A, H;
                call life.map_or(LAUNCH_SHOT, |_| LAUNCH_PARTICLE);
            },
            Call::HoldShots(_) | Call::EndShots => unreachable!("a scene has no row for these"),
            Call::ShowPicture => z80! { code; call SHOW_PICTURE; },
            Call::Effect(effect) => {
                let (routine, a, e) = effect.call();
                z80! { code; ld A, a; ld E, e; call routine; }
            }
        }
        code
    };
    picture.calls().map(code_of).collect()
}

/// An upper bound, in clocks, for playing one picture of a scene, apart from the renderer's routines.
pub fn scene_time(picture: &ScenePicture) -> u32 {
    let calls: Code =
        calls(picture, |_| FRAME_TABLE.into()).into_iter().flat_map(|call| call.items).collect();
    let paging = super::paging().code;
    [&calls, &player(), &scene_loop().code, &paging, &paging]
        .map(|code| cost::longest(code, Memory::Main, Memory::Main, 1))
        .iter()
        .sum()
}

pub fn modules(game: &Game) -> Vec<Module> {
    let (mut pieces, mut piece, mut size) = (Vec::new(), Code::new(), 0);
    piece.label(FIRST_PIECE);
    for (number, picture) in game.scene.iter().flat_map(|scene| &scene.pictures).enumerate() {
        piece.comment(format!("picture {number}"));
        for call in calls(picture, |pose| game.handle(pose)) {
            if size >= PIECE_BYTES {
                size = 0;
                let rest = Label::local("scene");
                z80! { piece; ld A, rest.bank(); ld HL, rest; jp NEXT_PIECE; }
                pieces.push(std::mem::take(&mut piece));
                piece.label(rest);
            }
            size += call.size();
            piece.append(call);
        }
    }
    z80! { piece; jp DONE; }
    let pieces = pieces.into_iter().chain([piece]).map(|piece| Module::new("scene", Home::Paged, piece));
    pieces.chain([always("scene player", player())]).collect()
}
