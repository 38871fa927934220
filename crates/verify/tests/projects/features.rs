//! Each of the renderer's features, held against the reference drawing.

use beamsmith_art::Picture;
use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Font, Home, Module};
use beamsmith_machine::spectrum::{Machine, Model};
use beamsmith_project::{Packer, spectrum::SpectrumBuild};
use beamsmith_spectrum::Family;
use beamsmith_verify::verify;
use beamsmith_z80::prelude::*;

use crate::studio::{Figure, Studio, animation, colour, prove};

#[test]
fn levels_have_their_own_tiles_sprites_and_budgets() {
    let mut studio = Studio::new(1);
    studio
        .tileset(40, &(animation(1, &[(1, 80), (2, 120)]) + &animation(3, &[(4, 40), (5, 40), (3, 11_120)])));
    let (calm, wild) = (studio.noise_map("calm", (9, 7), 6), studio.noise_map("wild", (40, 30), 40));
    let hero = studio.sprite("hero", (7, 9), 3, Figure::Ragged);
    let (bat, rat) =
        (studio.sprite("bat", (8, 4), 2, Figure::Ragged), studio.sprite("rat", (1, 1), 1, Figure::Chequered));
    let giant = studio.sprite("giant", (41, 35), 1, Figure::Ragged);
    let rows = "0,hero,3,3,2,1\n1,camera,7,8\n1,bat,-3,46,1\n1,tile,2,2,5\n2,level,,,1\n2,giant,-9,-20,0,1\n3,camera,255,191\n3,giant,33,20";
    studio.write("scene.csv", format!("picture,what,x,y,frame,mirror\n{rows}"));
    let (build, _) = studio.prove(&format!(
        "scene = 'scene.csv'\nbright = false\nborder = 'Blue'\n\
         {calm}sprites = ['hero', 'vermin']\nchanging_tiles = [[0, 1, 2, 3, 4, 5]]\n\
         {wild}sprites = ['hero', 'giant']\nmax = {{ hero = 4 }}\nlogic_tstates = 15000\n\
         {hero}mirror = true\n{bat}group = 'vermin'\n{rat}group = 'vermin'\n{giant}mirror = true\nmax = 2\n\
         [groups.vermin]\nmax = 30"
    ));
    let levels = &build.report.costs.levels;
    assert_eq!(levels[0].sprites, [("vermin".into(), 30), ("hero".into(), 1)]);
    assert_eq!(levels[1].sprites, [("hero".into(), 4), ("giant".into(), 2)]);
    assert_eq!([levels[0].joins_tiles_in_play, levels[1].joins_tiles_in_play], [false, true]);
}

/// Game code that uses every routine, so that the verifier can drive them all.
pub fn game_code() -> Module {
    let (mut code, [again, greeting]) = (Code::new(), ["again", "greeting"].map(Label::local));
    z80! { code;
        label GAME_MAIN; ld DE, 0x0106; call TEXT_COLOURS; ld DE, 0x0702; ld HL, greeting; call PRINT;
        label again; ld A, [FRAME_COUNT]; ld E, A; ld D, 0; ld HL, -5; call START_PICTURE;
        ld HL, u16::from(MIRRORED) + 1; ld DE, -2; ld BC, 40; call DRAW_SPRITE;
        call SHOW_PICTURE; jr again;
        label greeting; bytes "Hello"; db 0;
        dw CHANGE_TILE, GET_TILE, CLEAR_LINE, HIDE_LINE, OPEN_BUFFER;
    }
    Module::new("game", Home::Game, code)
}

/// Walls that can fall, on a floor with an animated tile, under any light.
fn shaded_game(fps: u32, light: &str) -> beamsmith_project::Project {
    let mut studio = Studio::new(fps.into());
    studio.tileset(4, &animation(1, &[(1, 100), (0, 60)]));
    let level = studio.map("level", (12, 9, 2), |random, x, y, layer| match layer {
        0 => Some(u32::from(x == 5)),
        _ if (x, y) == (0, 0) || (x, y) == (11, 8) || (x, y) == (5, 4) || (x, y) == (6, 4) => Some(3),
        _ => (random.u8(..8) == 0).then_some(2),
    });
    let hero = studio.sprite("hero", (16, 16), 2, Figure::Outlined);
    let manifest = format!(
        "fps = {fps}\nchanging_tiles = [[3, 'none']]\n{level}{hero}mirror = true\nmax = 3\n\
         [shadows]\ncaster_layers = 'layer1'\nlight = '{light}'\n[effects]"
    );
    let mut project = studio.load(&manifest).unwrap();
    project.modules.push(game_code());
    (project.game.font, project.game.scene) = (Some(Font::small()), None);
    project
}

#[test]
fn text_sound_and_changing_shadows_at_both_rates() {
    for (fps, light) in [(25, "top-left"), (50, "bottom-right")] {
        let (build, verification) = prove(&shaded_game(fps, light));
        assert!(build.report.shadow_tiles[0] > Some(0));
        assert!(verification.models.iter().all(|model| model.late_pictures == 0), "{verification}");
    }
}

#[test]
fn a_fallen_wall_leaves_the_map_as_if_it_had_never_stood() {
    let mut studio = Studio::new(2);
    studio.tileset(3, "");
    let doors = [(3, 3), (4, 3), (0, 5)];
    let mut level = |name: &str, fallen: usize| {
        studio.map(name, (8, 6, 2), |_, x, y, layer| match layer {
            0 => Some(0),
            _ if doors[fallen..].contains(&(x, y)) => Some(2),
            _ => ((x * 3 + y * 5) % 7 == 0 && !doors.contains(&(x, y))).then_some(1),
        })
    };
    let levels = level("before", 0) + &level("after", 2);
    for light in ["top-left", "top-right", "bottom-left", "bottom-right"] {
        let shadows = format!("[shadows]\ncaster_layers = 'layer1'\nlight = '{light}'");
        let game = studio
            .load(&format!("changing_tiles = [{{ from = 2, to = 'none' }}]\n{levels}{shadows}"))
            .unwrap()
            .game;
        let (before, after) = (&game.levels[0].map, &game.levels[1].map);
        let mut cells = before.cells.clone();
        assert!(before.change(&mut cells, 3, 3, 0xFFFF) && before.change(&mut cells, 4, 3, 0xFFFF));
        assert!(!before.change(&mut cells, 3, 3, 2), "the change was declared one way");
        for (&changed, &built) in cells.iter().zip(&after.cells) {
            assert_eq!(
                before.kinds[usize::from(changed)].frames,
                after.kinds[usize::from(built)].frames,
                "{light}"
            );
        }
    }
}

#[test]
fn game_code_reads_tiles_and_is_told_of_refused_changes() {
    let project = shaded_game(25, "top-left");
    let build = SpectrumBuild::new(&project, &mut Packer::default()).unwrap();
    let address = |label: Label| build.compiled.program(Family::Amstrad).address(label).unwrap();
    let mut machine = Machine::from_tap(Model::Plus2a, &build.tape).unwrap();
    machine.run_until(address(SHOW_PICTURE), 200).unwrap();
    let mut call = |entry: Label, de: u16, hl: u16| {
        let stack = Address(machine.registers().sp - 2);
        machine.poke_bytes(stack, &address(SHOW_PICTURE).0.to_le_bytes());
        machine.set_registers(|registers| (registers.de, registers.hl, registers.sp) = (de, hl, stack.0));
        machine.jump(address(entry));
        machine.run_until(address(SHOW_PICTURE), 5).unwrap();
        (machine.registers().hl, machine.registers().af & 1 == 1)
    };
    assert_eq!(call(GET_TILE, 0x0405, 0).0, 3);
    assert!(call(CHANGE_TILE, 0x0405, 2).1 && call(CHANGE_TILE, 0x0905, 0xFFFF).1);
    assert!(!call(CHANGE_TILE, 0x0405, 0xFFFF).1);
    assert_eq!(
        [call(GET_TILE, 0x0405, 0).0, call(GET_TILE, 0x000C, 0).0, call(GET_TILE, 0x080B, 0).0],
        [0xFFFF, 0xFFFF, 3]
    );
}

#[test]
fn the_verifier_names_the_frame_and_line_of_a_wrong_pixel() {
    let mut studio = Studio::new(3);
    studio.tileset(1, "");
    let level = studio.noise_map("level", (8, 6), 1);
    let (mut project, build) = studio.build(&level).unwrap();
    let tile: &mut Picture = &mut project.game.levels[0].map.kinds[0].frames[0].picture;
    tile.set(5, 2, if tile.pixel(5, 2) == colour(1) { colour(2) } else { colour(1) });
    let failure = verify(&project, &beamsmith_project::Build::Spectrum(build.into()), None).unwrap_err();
    assert!(failure.line == Some(8) && failure.problem.contains("pixel (5, 2)"), "{failure}");
    let (shown, expected) = *failure.pictures.unwrap();
    assert_ne!(shown.pixel(20, 8), expected.pixel(20, 8));
}

#[test]
fn random_projects_verify_or_are_refused_with_a_load_that_fits() {
    for seed in 0..5 {
        let mut studio = Studio::new(seed);
        let (tiles, size) = (
            studio.random.u32(1..if seed % 2 == 0 { 30 } else { 12 }),
            (studio.random.u32(1..40), studio.random.u32(1..40)),
        );
        studio.tileset(tiles, &animation(0, &[(0, 40), (tiles - 1, 90)]));
        let level = studio.noise_map("level", size, tiles);
        let (size, frames) = ((studio.random.u32(1..40), studio.random.u32(1..30)), studio.random.u32(1..4));
        let head = format!(
            "fps = {}\n{level}{}",
            [25, 50][seed as usize % 2],
            studio.sprite("thing", size, frames, Figure::Ragged)
        );
        let refusal = studio.refusal(&format!("{head}max = 255"));
        let fitting: u32 =
            refusal.split("what would fit: ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
        studio.prove(&format!("{head}max = {fitting}"));
        assert!(studio.build(&format!("{head}max = {}", fitting + 1)).is_err(), "seed {seed}: {refusal}");
    }
}
