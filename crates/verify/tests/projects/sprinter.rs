//! Projects for the Sprinter, held against the reference drawing and the build's promises.

use std::fmt::Write;

use beamsmith_art::{CLEAR, Picture};
use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Font, Home, Module};
use beamsmith_machine::sprinter::{Setup, Sprinter, Status};
use beamsmith_project::{Build, Packer, Project, sprinter};
use beamsmith_sprinter::game::{VECTORS, file_name};
use beamsmith_timing::sprinter::{CLOCK_HZ, FRAME};
use beamsmith_verify::{ModelOutcome, verify};
use beamsmith_z80::prelude::*;

use crate::features::game_code;
use crate::studio::{Figure, Studio, animation, colour};

pub fn studio(seed: u64, side: u32) -> Studio {
    let mut studio = Studio::new(seed);
    studio.side = side;
    studio
}

pub fn load(studio: &Studio, manifest: &str) -> Project {
    studio.load(&format!("target = 'sprinter'\n{manifest}")).unwrap()
}

pub fn refusal(studio: &Studio, manifest: &str) -> String {
    studio.refusal(&format!("target = 'sprinter'\n{manifest}"))
}

pub fn prove(project: &Project) -> (sprinter::SprinterReport, ModelOutcome) {
    let build = Build::new(project, &mut Packer::default()).unwrap();
    let mut verification = verify(project, &build, None).unwrap_or_else(|failure| panic!("{failure}"));
    let Build::Sprinter(build) = build else { panic!("the target is the Sprinter") };
    (build.report, verification.models.remove(0))
}

#[test]
fn sixteen_figures_over_a_map_that_scrolls_both_ways_come_every_second_frame() {
    [8, 16].into_iter().for_each(sixteen_figures);
}

fn sixteen_figures(side: u32) {
    let mut studio = studio(1, side);
    studio.tileset(100, "");
    let level = studio.noise_map("level", (50, 40), 100);
    let figure = studio.sprite("figure", (32, 40), 2, Figure::Ragged);
    let mut scene = "picture,what,x,y,frame\n".to_owned();
    for picture in 0..16 {
        let along = 1 + 4 * picture.min(16 - picture);
        writeln!(scene, "{picture},camera,{along},{}", 50 - along).unwrap();
        (0..16).for_each(|n| {
            writeln!(scene, "{picture},figure,{},{},{}", 19 * n - 1, 15 * n - picture, n % 2).unwrap()
        });
    }
    studio.write("scene.csv", scene);
    let (report, outcome) = prove(&load(&studio, &format!("scene = 'scene.csv'\n{level}{figure}max = 16")));
    assert_eq!((report.costs.levels[0].scroll, outcome.late_pictures), (4, 0));
    assert!(outcome.game_tstates >= Some(report.costs.levels[0].game_tstates));
}

#[test]
fn levels_have_their_own_tiles_and_sprites_of_any_size() {
    for (side, scroll) in [(8, 9), (16, 12)] {
        let mut studio = studio(side.into(), side);
        studio.tileset(
            70,
            &(animation(1, &[(1, 80), (2, 120)]) + &animation(3, &[(4, 40), (69, 40), (3, 11_000)])),
        );
        let calm = studio.map("calm", (9, 7, 1), |_, x, y, _| Some(if x == y { x % 4 } else { 6 }));
        let wild = studio.map("wild", (256, 40, 1), |random, _, _, _| Some(random.u32(4..70)));
        let (hero, rat) = (
            studio.sprite("hero", (7, 9), 3, Figure::Ragged),
            studio.sprite("rat", (1, 1), 1, Figure::Chequered),
        );
        let giant = studio.sprite("giant", (128, 100), 1, Figure::Outlined);
        let rows = "0,hero,3,3,2,1\n1,rat,319,255\n3,tile,2,2,1\n5,level,,,1\n5,giant,-90,-20,0,1\n6,camera,63,63\n7,camera,1728,64\n7,giant,250,200";
        studio.write("scene.csv", format!("picture,what,x,y,frame,mirror\n{rows}"));
        let (report, _) = prove(&load(
            &studio,
            &format!(
                "scene = 'scene.csv'\nscroll = {scroll}\nlogic_tstates = 2000\n\
                 {calm}sprites = ['hero', 'rat']\nchanging_tiles = [[0, 1, 2, 3]]\n{wild}sprites = ['giant']\n\
                 {hero}mirror = true\n{rat}max = 30\n{giant}mirror = true"
            ),
        ));
        assert_eq!(report.costs.levels.iter().map(|level| level.scroll).collect::<Vec<_>>(), [0, scroll]);
    }
}

/// Walls that can fall, on a floor with an animated tile, with text and sound.
fn shaded_game(keys: &str, code: impl IntoIterator<Item = Module>) -> Project {
    let mut studio = studio(2, 16);
    studio.tileset(4, &animation(1, &[(1, 100), (0, 60)]));
    let level = studio.map("level", (24, 18, 2), |random, x, y, layer| match layer {
        0 => Some(u32::from(x == y && x % 5 == 0)),
        _ if [(0, 0), (23, 17), (5, 4), (6, 4)].contains(&(x, y)) => Some(3),
        _ => (random.u8(..8) == 0).then_some(2),
    });
    let hero = studio.sprite("hero", (16, 16), 2, Figure::Outlined);
    let mut project = load(
        &studio,
        &format!(
            "{keys}\nchanging_tiles = [[3, 'none']]\n{level}{level}{hero}mirror = true\nmax = 3\n\
             [shadows]\ncaster_layers = 'layer1'\n[effects]"
        ),
    );
    project.modules.extend(code);
    (project.game.font, project.game.scene) = (Some(Font::large()), None);
    project
}

fn main_routine(body: Code) -> Module {
    let mut code = Code::new();
    z80! { code; label GAME_MAIN; append body; }
    Module::new("game", Home::Game, code)
}

#[test]
fn text_sound_and_changing_shadows_at_both_rates() {
    let (report, outcome) = prove(&shaded_game("", [game_code()]));
    assert!(report.shadow_tiles[0] > Some(0) && outcome.late_pictures == 0, "{outcome:?}");

    let mut still = Code::new();
    let again = still.here("again");
    z80! { still;
        ld DE, 7; ld HL, 9; call START_PICTURE; ld A, [FRAME_COUNT]; push AF;
        ld E, A; ld D, 0; ld BC, 20; ld HL, 1; call DRAW_SPRITE;
        ld A, ALL_LINES; call HIDE_LINE; pop AF; and 3; call CLEAR_LINE; call SHOW_PICTURE; jr again;
    }
    let (_, outcome) = prove(&shaded_game("fps = 50\nscroll = 0", [main_routine(still)]));
    assert!(outcome.late_pictures == 0 && outcome.frames < 110, "{outcome:?}");
}

#[test]
fn more_changes_than_can_be_noted_and_drawing_by_the_game_leave_no_trace() {
    let (mut code, [again, toggle, plain]) = (Code::new(), ["again", "toggle", "plain"].map(Label::local));
    z80! { code;
        label again; ld A, [FRAME_COUNT]; and 0x18; jr NZ, plain;
        call OPEN_BUFFER; ld [HL], 5; ld B, 40;
        label toggle; push BC; ld DE, 0x0405; ld HL, 3; call CHANGE_TILE; ld DE, 0x0405; ld HL, 0xFFFF; call CHANGE_TILE;
        pop BC; djnz toggle;
        label plain; call SHOW_PICTURE; jr again;
    }
    prove(&shaded_game("", [main_routine(code)]));
}

#[test]
fn game_code_reaches_every_home_and_reads_tiles() {
    let [vector, paged, results] = ["vector", "paged", "results"].map(Label::named);
    let [mut code, mut vectors, mut data, mut room]: [Code; 4] = Default::default();
    z80! { vectors; label vector; ld A, paged.bank(); call PAGE_BANK; ld HL, [paged]; jp PAGE_GAME; }
    z80! { data; label paged; dw 0x1234; }
    z80! { room; label results; ds 14; }
    z80! { code;
        label GAME_MAIN; call vector; ld [results], HL; ld HL, [LEVEL_DATA]; ld [results + 2], HL;
        ld A, 1; call ENTER_LEVEL; ld HL, [LEVEL_DATA]; ld [results + 4], HL;
        ld DE, 0x0405; call GET_TILE; ld [results + 6], HL;
        ld DE, 0x0405; ld HL, 2; call CHANGE_TILE; sbc HL, HL; ld [results + 8], HL;
        ld DE, 0x0405; ld HL, 0xFFFF; call CHANGE_TILE; sbc HL, HL; ld [results + 10], HL;
        ld DE, 0x0018; call GET_TILE; ld [results + 12], HL;
    }
    let stay = code.here("stay");
    z80! { code; jr stay; }
    let in_level = |level: usize| {
        let mut code = Code::new();
        code.dw(vector + level);
        Module::new("objects", Home::Level(level), code)
    };
    let homes = [(Home::Origin, code), (Home::Vectors, vectors), (Home::Paged, data), (Home::Always, room)];
    let modules =
        homes.map(|(home, code)| Module::new("game", home, code)).into_iter().chain([0, 1].map(in_level));
    let compiled = sprinter::SprinterBuild::new(&shaded_game("", modules)).unwrap().compiled;
    let address = |label: Label| compiled.program.address(label).unwrap().0;
    let mut machine = Sprinter::start(&compiled.exe, Setup::default()).unwrap();
    machine.run_until(2 * CLOCK_HZ).unwrap();
    let word = |n: u16| u16::from_le_bytes([0, 1].map(|byte| machine.peek(address(results) + 2 * n + byte)));
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(word), [0x1234, VECTORS.0, VECTORS.0 + 1, 3, 0xFFFF, 0, 0xFFFF]);
    assert_eq!(address(GAME_MAIN), GAME_ORIGIN);

    // An arrow key is Caps Shift and a digit, and must not turn fire into Esc.
    for (keys, status) in [("CAPS+8+SPACE", Status::Running), ("CAPS+SPACE", Status::Exited(0))] {
        machine.set_keys(keys.parse().unwrap());
        assert_eq!(machine.run_until(machine.time() + 50 * FRAME).unwrap(), status);
    }
    assert_eq!(machine.leftovers(), []);
    let mut starved = Sprinter::start(&compiled.exe, Setup { free_pages: 5, ..Setup::default() }).unwrap();
    assert_eq!(starved.run_until(CLOCK_HZ).unwrap(), Status::Exited(1));
    assert!(starved.console().contains("Not enough memory"));
}

#[test]
fn art_is_exact_until_the_palette_is_full() {
    let mut studio = studio(3, 16);
    studio.tileset(1, "");
    let level = studio.noise_map("level", (20, 16), 1);
    let with_colours = |count: u32| {
        let pixel = |x: u32, y: u32| [((y * 16 + x) % count) as u8, 77, 9, 255];
        studio.write("tiles.png", Picture::from_fn(16, 16, pixel).to_png());
        let project = load(&studio, &level);
        let is_exact =
            project.game.levels[0].map.kinds[0].frames[0].picture == Picture::from_fn(16, 16, pixel);
        (is_exact, project)
    };
    assert!(matches!(with_colours(254), (true, Project { reduction: None, .. })));
    let (is_exact, project) = with_colours(256);
    let (report, _) = prove(&project);
    assert!(
        !is_exact && report.costs.colours <= 255 && report.to_string().contains("256 reduced to"),
        "{report}"
    );
}

#[test]
fn a_shadow_falls_on_the_map_s_background_colour() {
    let mut studio = studio(4, 16);
    studio.tileset(1, "");
    studio
        .write("tiles.png", Picture::from_fn(16, 16, |x, _| if x == 0 { CLEAR } else { colour(2) }).to_png());
    let map = r##"<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16" backgroundcolor="#c8c8c8">
        <tileset firstgid="1" source="tiles.tsx"/><layer name="walls" width="2" height="1"><data encoding="csv">1,0</data></layer></map>"##;
    studio.write("level.tmx", map);
    let project = load(&studio, "[[levels]]\nmap = 'level.tmx'\n[shadows]\ncaster_layers = 'walls'");
    let map = &project.game.levels[0].map;
    let pixel = |cell: usize, x| map.kinds[usize::from(map.cells[cell])].frames[0].picture.pixel(x, 12);
    assert!(pixel(0, 0) == [200, 200, 200, 255] && pixel(1, 15) == pixel(0, 0) && pixel(1, 0)[0] < 150);
}

#[test]
fn a_load_that_does_not_fit_is_refused_with_the_greatest_that_does() {
    for (keys, size) in [("", (21, 50)), ("fps = 50\nscroll = 0\n", (50, 21))] {
        let mut studio = studio(5, 16);
        studio.tileset(9, "");
        let level = studio.noise_map("level", (25, 20), 9);
        let head = format!("{keys}{level}{}", studio.sprite("thing", size, 1, Figure::Ragged));
        let refused = refusal(&studio, &format!("{head}max = 255"));
        let fitting: u32 =
            refused.split("what would fit: ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
        prove(&load(&studio, &format!("{head}max = {fitting}")));
        assert!(refusal(&studio, &format!("{head}max = {}", fitting + 1)).contains("do not fit"));
    }
}

#[test]
fn scenery_that_does_not_fit_is_refused_with_its_cause() {
    let mut studio = studio(6, 8);
    studio.tileset(2, &animation(1, &[(0, 80), (1, 80)]));
    let (plain, sea) = (studio.noise_map("plain", (50, 40), 1), studio.noise_map("sea", (50, 40), 2));
    let huge = studio.noise_map("huge", (129, 128), 1);
    let crowd = studio.sprite("crowd", (32, 32), 1, Figure::Ragged) + "max = 99";
    for (manifest, cause) in [
        (format!("scroll = 4\n{plain}{crowd}"), "more with scroll = 0"),
        (format!("fps = 50\nscroll = 1\n{plain}"), "fps = 25; or scroll = 0"),
        (sea, "animated cells in one view"),
        (huge, "16384 in all"),
        (format!("scroll = 64\n{plain}"), "`scroll` is at most 63"),
        (format!("border = 1\n{plain}"), "only the Spectrum"),
    ] {
        let refused = refusal(&studio, &manifest);
        assert!(refused.contains(cause), "{refused}");
    }
    assert!(studio.refusal(&format!("scroll = 1\n{plain}")).contains("only the Sprinter"));
}

#[test]
fn a_program_has_a_name_that_dss_can_run() {
    assert_eq!(["Moss Cave 2 (demo)", "a.b", "Замок"].map(file_name), ["MOSSCAVE.EXE", "AB.EXE", "GAME.EXE"]);
    assert_eq!(file_name("Au x"), "GAME.EXE");
}

#[test]
fn thousands_of_tiles_scroll_animate_and_change() {
    for (side, count) in [(16, 2100), (8, 4000)] {
        let mut studio = studio(7, side);
        studio.tileset(count, &animation(count - 3, &[(5, 80), (count - 1, 40), (300, 120)]));
        let level = studio.map("level", (100, 42, 1), |_, x, y, _| Some((y * 100 + x + count - 9) % count));
        let rows =
            format!("0,camera,0,0\n1,tile,7,0,1000\n2,camera,3,2\n3,tile,7,0,{}\n5,camera,6,4", count - 2);
        studio.write("scene.csv", format!("picture,what,x,y,frame\n{rows}"));
        let keys = format!("scene = 'scene.csv'\nchanging_tiles = [[{}, 1000]]", count - 2);
        let (report, _) = prove(&load(&studio, &format!("{keys}\n{level}")));
        assert!(report.costs.levels[0].tiles >= count as usize);
    }
}

#[test]
fn a_view_of_any_size_has_its_sprites_and_text_inside_it() {
    for keys in
        ["view = [256, 160]", "view = [64, 64]\nscroll = 63", "view = [131, 203]", "view = [301, 256]"]
    {
        prove(&shaded_game(keys, [game_code()]));
    }
}
