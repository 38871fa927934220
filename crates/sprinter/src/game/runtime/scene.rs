//! A scene as the calls that game code would make, in pieces that each run in a bank of their own.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::{always, scene_loop};
use beamsmith_game_api::{Game, Home, Module, Placement, Pose, ScenePicture, TileChange};
use beamsmith_z80::prelude::*;

use crate::cost::{self, Memory};

/// No item of a piece is longer than three bytes, so this many fill at most a quarter of a bank.
const PIECE_ITEMS: usize = Bank::SIZE / 4 / 3;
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
fn calls(picture: &ScenePicture, handle: impl Fn(Pose) -> Value) -> Vec<Vec<Instr>> {
    let (x, y) = picture.camera;
    let change = |&TileChange { column, row, number }| {
        vec![
            instr!(ld DE, u16::from_le_bytes([column, row])),
            instr!(ld HL, number),
            instr!(call CHANGE_TILE),
        ]
    };
    let draw = |&Placement { pose, x, y }| {
        vec![instr!(ld HL, handle(pose)), instr!(ld DE, x), instr!(ld BC, y), instr!(call DRAW_FRAME)]
    };
    (picture.enters.then(|| vec![instr!(ld A, picture.level), instr!(call ENTER_LEVEL)]).into_iter())
        .chain(picture.tiles.iter().map(change))
        .chain([vec![instr!(ld DE, x), instr!(ld HL, y), instr!(call START_PICTURE)]])
        .chain(picture.sprites.iter().map(draw))
        .chain([vec![instr!(call SHOW_PICTURE)]])
        .collect()
}

/// An upper bound, in clocks, for playing one picture of a scene, apart from the renderer's routines.
pub fn scene_time(picture: &ScenePicture) -> u32 {
    let calls: Code = calls(picture, |_| FRAME_TABLE.into()).into_iter().flatten().collect();
    let paging = super::paging().code;
    [&calls, &player(), &scene_loop().code, &paging, &paging]
        .map(|code| cost::longest(code, Memory::Main, Memory::Main, 1))
        .iter()
        .sum()
}

pub fn modules(game: &Game) -> Vec<Module> {
    let (mut pieces, mut piece) = (Vec::new(), Code::new());
    piece.label(FIRST_PIECE);
    for (number, picture) in game.scene.iter().flat_map(|scene| &scene.pictures).enumerate() {
        piece.comment(format!("picture {number}"));
        for call in calls(picture, |pose| game.handle(pose)) {
            if piece.items.len() >= PIECE_ITEMS {
                let rest = Label::local("scene");
                z80! { piece; ld A, rest.bank(); ld HL, rest; jp NEXT_PIECE; }
                pieces.push(std::mem::take(&mut piece));
                piece.label(rest);
            }
            piece.extend(call);
        }
    }
    z80! { piece; jp DONE; }
    let pieces = pieces.into_iter().chain([piece]).map(|piece| Module::new("scene", Home::Paged, piece));
    pieces.chain([always("scene player", player())]).collect()
}
