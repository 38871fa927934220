//! A scene as the calls that game code would make, in pieces that each run in a bank of their own.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::always;
use beamsmith_game_api::{Game, Home, Module, Placement, TileChange};
use beamsmith_z80::prelude::*;

const PIECE_BYTES: usize = 4096;

pub fn modules(game: &Game) -> Vec<Module> {
    let [first, next, done] = ["scene", "next_piece", "scene_done"].map(Label::local);
    let (mut player, mut pieces, mut piece) = (Code::new(), Vec::new(), Code::new());
    z80! { player;
        label PLAY_SCENE; ld A, [PAGED_BANK]; push AF; ld A, first.bank(); ld HL, first;
        label next; call PAGE_BANK; jp [HL];
        label done; pop AF; jp PAGE_BANK;
    }
    piece.label(first);
    for (number, picture) in game.scene.iter().flat_map(|scene| &scene.pictures).enumerate() {
        let mut calls = Vec::new();
        let mut call = |code: Code| calls.push(code);
        let [mut start, mut show]: [Code; 2] = Default::default();
        start.comment(format!("picture {number}"));
        if picture.enters {
            z80! { start; ld A, picture.level; call ENTER_LEVEL; }
        }
        z80! { start; ld DE, picture.camera.0; ld HL, picture.camera.1; call START_PICTURE; }
        call(start);
        for &TileChange { column, row, number } in &picture.tiles {
            let mut code = Code::new();
            z80! { code; ld DE, u16::from_le_bytes([column, row]); ld HL, number; call CHANGE_TILE; }
            call(code);
        }
        for &Placement { pose, x, y } in &picture.sprites {
            let mut code = Code::new();
            z80! { code; ld HL, game.handle(pose); ld DE, x; ld BC, y; call DRAW_FRAME; }
            call(code);
        }
        z80! { show; call SHOW_PICTURE; }
        call(show);
        for code in calls {
            // No item of these is longer than three bytes.
            if piece.items.len() * 3 >= PIECE_BYTES {
                let rest = Label::local("scene");
                z80! { piece; ld A, rest.bank(); ld HL, rest; jp next; }
                pieces.push(std::mem::take(&mut piece));
                piece.label(rest);
            }
            piece.append(code);
        }
    }
    z80! { piece; jp done; }
    let pieces = pieces.into_iter().chain([piece]).map(|piece| Module::new("scene", Home::Paged, piece));
    pieces.chain([always("scene player", player)]).collect()
}
