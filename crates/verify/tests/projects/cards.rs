//! The panel and the stills.

use beamsmith_art::{Hue, Picture};
use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Home, Module};
use beamsmith_machine::spectrum::{Machine, Model};
use beamsmith_project::{Build, Packer};
use beamsmith_sound::PLAY_MUSIC;
use beamsmith_z80::prelude::*;

use crate::studio::{Figure, Studio};

/// Noise that keeps to two colours of one brightness in each cell.
fn picture(studio: &mut Studio, name: &str, height: u32) {
    let cells: Vec<u8> = (0..768).map(|_| studio.random.u8(..)).collect();
    let pixel = |x: u32, y: u32| {
        let cell = cells[(y / 8 * 32 + x / 8) as usize];
        Hue::new(cell >> (3 * studio.random.u8(..2))).colour(cell > 127).opaque()
    };
    let picture = Picture::from_fn(256, height, pixel);
    studio.write(name, picture.to_png());
}

/// A studio with a level and a sprite, and the manifest's tables for them.
fn studio(tiles: u32) -> (Studio, String) {
    let mut studio = Studio::new(7);
    studio.tileset(tiles, "");
    let tables =
        studio.noise_map("map", (24, 16), tiles) + &studio.sprite("blob", (11, 12), 2, Figure::Ragged);
    (studio, tables + "max = 3\n")
}

const SCENE: &str = "picture,what,x,y,text,ink,paper
0,text,1,0,Añ ♥,yellow,1
0,blob,30,36
2,still,,,Title
3,text,3,23,The End
5,text,0,23
7,still
8,camera,5,7
9,camera,6,3
";

#[test]
fn every_panel_and_both_widths_of_text_are_exact_with_stills() {
    let looks = [
        (0, "text_columns = 64", 4),
        (2, "bright = false", 40),
        (3, "fps = 50\ntext_columns = 64\npanel_text = [8, 8, 240, 16]", 4),
        (4, "", 4),
    ];
    for (lines, keys, tiles) in looks {
        let (mut studio, tables) = studio(tiles);
        picture(&mut studio, "title.png", 192);
        picture(&mut studio, "panel.png", 8 * lines.max(1));
        studio.write("scene.csv", SCENE);
        let image = if lines > 0 { "panel_image = 'panel.png'" } else { "" };
        let stills = "stills = { title = 'title.png', end = 'title.png' }";
        studio.prove(&format!("panel = {lines}\n{keys}\n{image}\n{stills}\nscene = 'scene.csv'\n{tables}"));
    }
}

#[test]
fn a_panel_of_four_leaves_the_game_its_time_on_every_model() {
    for (fps, groups, logic) in [(50, 12, 6_000), (25, 24, 34_000)] {
        let mut studio = Studio::new(groups);
        studio.tileset(16, "");
        let level = studio.noise_map("map", (32, 16), 16);
        let big = studio.sprite("big", (11, 12), 4, Figure::Outlined);
        let small = studio.sprite("small", (5, 5), 2, Figure::Outlined);
        let keys = format!("panel = 4\nfps = {fps}\nlogic_tstates = {logic}");
        let (_, verification) =
            studio.prove(&format!("{keys}\n{level}{big}max = {groups}\n{small}max = {}", 2 * groups));
        for model in verification.models {
            assert!(model.game_tstates >= Some(logic) && model.margin >= Some(16), "{model:?}");
        }
    }
}

#[test]
fn paged_sprites_that_run_on_under_the_panel_keep_the_build_s_promise() {
    let mut studio = Studio::new(5);
    studio.tileset(4, "");
    let level = studio.noise_map("map", (16, 8), 4);
    let big = studio.sprite("big", (11, 12), 56, Figure::Outlined);
    let (build, _) =
        studio.prove(&format!("panel = 4\nfps = 50\nlogic_tstates = 3000\n{level}{big}max = 17"));
    assert!(build.compiled.programs[0].address(Label::named("page_sprites_4")).is_some());
}

#[test]
fn a_still_comes_within_half_a_second_and_music_plays_throughout() {
    const VOLUME: u8 = 8;
    let (mut studio, tables) = studio(4);
    picture(&mut studio, "title.png", 192);
    let ticks = (0..100).flat_map(|tick| [0xFF, VOLUME, 1 + tick % 15]);
    studio.write("tune.psg", b"PSG\x1A".iter().copied().chain([0; 12]).chain(ticks).collect::<Vec<_>>());
    let keys = "panel = 3\nstills = { title = 'title.png' }\nmusic = { title = 'tune.psg' }";
    let (mut project, mut code) = (studio.load(&format!("{keys}\n{tables}")).unwrap(), Code::new());
    let [playing, shown, gone] = ["playing", "shown", "gone"].map(Label::named);
    z80! { code;
        label GAME_MAIN; xor A; call PLAY_MUSIC; call SHOW_PICTURE;
        label playing; xor A; call SHOW_STILL;
        label shown; call SHOW_PICTURE; ld A, NO_STILL; call SHOW_STILL;
        label gone; call SHOW_PICTURE; jr gone;
    }
    project.modules.push(Module::new("game", Home::Always, code));
    let build = Build::new(&project, &mut Packer::default()).unwrap();
    let address = |label| build.program(Model::Early128).address(label).unwrap();
    let mut machine = Machine::from_tap(Model::Early128, &build.files()[0].1).unwrap();
    machine.run_until(address(playing), 200).unwrap();
    machine.run_frame().unwrap();
    for end in [shown, gone] {
        let mut frames = 0;
        while machine.run_until(address(end), 1).is_err() {
            frames += 1;
            assert!(
                frames <= 25 && machine.last_frame().ay_writes.iter().any(|write| write.register == VOLUME)
            );
        }
    }
}

#[test]
fn what_cannot_be_shown_is_refused() {
    let (mut studio, tables) = studio(4);
    picture(&mut studio, "whole.png", 192);
    studio.write("flash.scr", [0x87; 6912]);
    for (keys, row, message) in [
        ("panel = 5", "", "`panel` is 2, 3 or 4"),
        ("text_columns = 64", "", "only a panel and stills"),
        ("panel = 2\ntext_columns = 40", "", "is 32 or 64"),
        ("panel_image = 'whole.png'", "", "has no panel"),
        ("panel = 4\npanel_image = 'whole.png'", "", "is 256x192, and the panel is 256x32"),
        ("panel = 2\npanel_text = [8, 8, 240, 16]", "", "whole 8x8 cells of the panel's 256x16"),
        ("stills = { end = 'flash.scr' }", "", "cell (0, 0) flashes"),
        ("stills = { end = 'whole.png' }", "0,still,,,title", "has no \"title\", only: end"),
        ("panel = 2", "0,text,30,1,abc", "3 letters from (30, 1) do not fit in 32 columns and 2 lines"),
        ("panel = 2", "0,text,0,0,abc,pink", "\"pink\" is not a number from 0 to 7"),
    ] {
        studio.write("scene.csv", format!("picture,what,x,y,text,ink\n0,camera,0,0\n{row}"));
        let refusal = studio.refusal(&format!("{keys}\nscene = 'scene.csv'\n{tables}"));
        assert!(refusal.contains(message), "{refusal}");
    }
}
