//! Games that fit only because the build trades time for memory.

use beamsmith_game_api::entry::SHOW_PICTURE;
use beamsmith_play::Model;
use beamsmith_project::spectrum::SpectrumBuild;
use beamsmith_spectrum::Form;
use beamsmith_z80::prelude::*;

use crate::own_code::rig::Rig;
use crate::player::Player;
use crate::studio::{Figure, Studio};

/// A studio with a tileset, and a small level of it.
fn small_level() -> (Studio, String) {
    let mut studio = Studio::new(7);
    studio.tileset(3, "");
    let level = studio.noise_map("level", (12, 8), 3);
    (studio, level)
}

/// Each sprite's name and form, as the report lists them.
fn forms(build: &SpectrumBuild) -> Vec<(&str, Form)> {
    build.report.costs.sprites.iter().map(|sprite| (sprite.name.as_str(), sprite.form)).collect()
}

/// Verifies a game whose own code asks for many sprites and frames by number, whether or not they exist.
fn prove_with_own_code(studio: &Studio, manifest: &str) -> Rig {
    let mut rig = Rig::new(
        studio,
        &format!("{manifest}\n[code]\nbinary = 'own.bin'\nsize = 512\n"),
        |include| {
            let (mut code, again) = (Code::new(), Label::local("again"));
            z80! { code; label again; ld DE, 3; ld HL, 5; call include.get("bs_start_picture"); }
            for (place, frame) in
                (0..).zip([0x0000, 0x0081, 0x0100, 0x01A1, 0x0121, 0x0280, 0x0301, 0x0400, 0x0900])
            {
                z80! { code; ld DE, 7 * place - 3; ld BC, 5 * place - 2; ld HL, frame; call include.get("bs_draw_sprite"); }
            }
            z80! { code; call include.get("bs_show_picture"); jp again; }
            code
        },
    );
    rig.hold("", 3).verify();
    rig
}

#[test]
fn any_twelve_of_250_mirrored_frames_in_a_level_of_4096_cells() {
    let mut studio = Studio::new(1);
    studio.tileset(8, "");
    let mut manifest = studio.noise_map("level", (64, 64), 8) + "[groups.all]\nmax = 12\n";
    for name in ["first", "second"] {
        manifest += &(studio.sprite(name, (11, 12), 125, Figure::Shaded) + "mirror = true\ngroup = 'all'\n");
    }
    let (build, verification) = studio.prove(&manifest);
    assert_eq!(build.report.costs.sprites.iter().map(|sprite| sprite.bytes).sum::<usize>(), 250 * 72);
    assert!(verification.models[..3].iter().all(|model| model.game_tstates >= Some(24_000)));
    let refusal = studio.refusal(&manifest.replace("max = 12", "max = 16"));
    assert!(refusal.contains("16 all do not fit") && refusal.contains("what would fit: 12 all"), "{refusal}");
}

#[test]
fn data_of_any_size_and_any_colours_is_exact() {
    let (mut studio, mut manifest) = small_level();
    let sprites = [
        ("dot", (1, 1), 2, Figure::Chequered),
        ("noise", (8, 7), 40, Figure::Ragged),
        ("boss", (33, 19), 2, Figure::Shaded),
        ("widest", (28, 16), 2, Figure::Shaded),
        ("speck", (13, 9), 3, Figure::Speck),
    ];
    for (name, size, frames, figure) in sprites {
        manifest += &(studio.sprite(name, size, frames, figure) + "mirror = true\n");
    }
    let rig = prove_with_own_code(&studio, &manifest);
    assert!(forms(rig.build.spectrum().unwrap()).iter().all(|&(_, form)| form == Form::Data));
}

#[test]
fn crowds_stay_code_beside_a_hero_that_is_data() {
    let (mut studio, level) = small_level();
    let hero = studio.sprite("hero", (11, 12), 100, Figure::Shaded) + "mirror = true\n";
    let big = studio.sprite("big", (11, 12), 4, Figure::Outlined) + "max = 24\n";
    let small = studio.sprite("small", (5, 5), 2, Figure::Outlined) + "max = 48\n";
    let (build, _) = studio.prove(&format!("{level}{hero}{big}{small}"));
    assert_eq!(forms(&build), [("hero", Form::Data), ("big", Form::Code), ("small", Form::Code)]);
}

#[test]
fn a_sprite_is_code_where_time_is_short_and_data_where_memory_is() {
    let (mut studio, level) = small_level();
    let sprites = [("ant", 30), ("bee", 128), ("cow", 128), ("doe", 128)];
    let sprites = sprites
        .map(|(name, frames)| studio.sprite(name, (11, 12), frames, Figure::Shaded) + "mirror = true\n");
    let manifest = format!("{level}{level}sprites = ['ant']\nmax.ant = 20\n{}", sprites.concat());
    let rig = prove_with_own_code(&studio, &manifest);
    assert_eq!(forms(rig.build.spectrum().unwrap())[..2], [("ant", Form::Code), ("ant", Form::Data)]);
}

#[test]
fn a_recolouring_costs_tables_and_no_frames() {
    let (mut studio, level) = small_level();
    let hero = studio.sprite("hero", (11, 12), 100, Figure::Shaded) + "mirror = true\n";
    let twin = |recolour: &str| format!("{}recolour = {recolour}\n", hero.replace(".hero", ".twin"));
    let free = |build: &SpectrumBuild| build.report.costs.banks.iter().map(|bank| bank.free).sum::<usize>();
    let alone = free(&studio.build(&format!("{level}{hero}")).unwrap().1);
    let (project, _) =
        studio.build(&format!("{level}{hero}{}", twin("{ red = 'cyan', Blue = '#ff0000' }"))).unwrap();
    let [old, new] = [0, 1].map(|sprite| project.game.sprites[sprite].frames[7].pixels());
    let exchange = |hue: u8| crate::studio::colour([0, 2, 5, 3][usize::from(hue)]);
    assert!((0..4).all(|hue| {
        old.iter().zip(new).all(|(&old, &new)| old != crate::studio::colour(hue) || new == exchange(hue))
    }));
    let (build, _) = studio.prove(&format!("{level}{hero}{}", twin("'white'")));
    assert!((2_048..2_400).contains(&(alone - free(&build))), "{}", alone - free(&build));
    for (recolour, says) in [
        ("{ green = 'red' }", "no `green` to recolour; it has: black, blue, red"),
        ("'pink'", "`pink` is not"),
    ] {
        let refusal = studio.refusal(&format!("{level}{hero}{}", twin(recolour)));
        assert!(refusal.contains(says), "{refusal}");
    }
}

#[test]
fn levels_that_fill_memory_are_weighed_together_and_go_on_into_the_lines_that_are_never_shown() {
    let mut studio = Studio::new(2);
    studio.tileset(4, "");
    let levels: Vec<String> =
        (0..38).map(|level| studio.noise_map(&format!("l{level}"), (128, 56), 4)).collect();
    let refusal = studio.refusal(&levels.concat());
    assert!(
        refusal.contains("no room for the whole game: only ") && refusal.contains("bytes  level l"),
        "{refusal}"
    );
    let number = |text: &str, word| {
        text.split_whitespace().nth(word).unwrap().replace(',', "").parse::<usize>().unwrap()
    };
    let each = number(refusal.lines().find(|line| line.contains("bytes  level l")).unwrap(), 0);
    let fitting = levels.len() - (number(&refusal, 11) - number(&refusal, 9) + 500).div_ceil(each);
    let rows: String = (0..fitting).map(|level| format!("{level},level,,,{level}\n")).collect();
    studio.write("tour.csv", format!("picture,what,x,y,frame\n{rows}"));
    let project = studio.load(&format!("scene = 'tour.csv'\n{}", levels[..fitting].concat())).unwrap();
    let mut player = Player::new(project, Model::Early128);
    let shown = player.address(SHOW_PICTURE);
    for level in 0..fitting {
        player.spectrum_mut().step().unwrap();
        player.spectrum_mut().run_until(shown, 100).unwrap();
        for section in player.build.spectrum().unwrap().compiled.levels[level].sections() {
            let held = &player.spectrum().bank(section.bank)[section.address.offset()..][..section.size];
            assert!(
                !["map", "tile images"].contains(&section.name.as_str()) || held == section.bytes,
                "level {level}"
            );
        }
    }
    let hidden_line = &player.spectrum().bank(Bank(5))[0x400..0x420];
    assert_ne!(hidden_line, [0xF0; 32]);
    player.hold("", 1);
    let picture = player.picture();
    assert!((0..192).all(|y| (0..256).all(|x| picture.pixel(x, y) == picture.pixel(x & !3, y & !3))));
}

#[test]
fn levels_with_the_same_tiles_store_them_once() {
    let mut studio = Studio::new(3);
    studio.tileset(12, "");
    let levels: Vec<String> =
        (0..5).map(|level| studio.noise_map(&format!("l{level}"), (24, 8), 12)).collect();
    let tape = |count: usize| studio.build(&levels[..count].concat()).unwrap().1.tape.len();
    let (alone, added) = (tape(1), tape(5));
    assert!(
        added - alone < 4 * 700,
        "a set of 144 pairs takes 4 KB, and four more levels took {}",
        added - alone
    );
    let (build, _) = studio.prove(&levels.concat());
    let images =
        |level: usize| build.compiled.levels[level].section("tile images").map(|it| (it.address, &it.bytes));
    assert!((1..5).all(|level| images(level).is_some() && images(level) == images(0)));
}

#[test]
fn a_puzzle_has_time_for_forty_changes_of_tile_and_a_scene_for_thirty() {
    let mut studio = Studio::new(4);
    studio.tileset(8, "");
    let level = studio.noise_map("board", (8, 6), 8);
    let row = |n: u32| format!("{},tile,{},{},{}\n", n / 30, n % 8, n % 30 / 8, (n + n / 30) % 8);
    studio.write("scene.csv", format!("picture,what,x,y,frame\n{}", (0..120).map(row).collect::<String>()));
    let (build, _) =
        studio.prove(&format!("scene = 'scene.csv'\nchanging_tiles = [[0, 1, 2, 3, 4, 5, 6, 7]]\n{level}"));
    let each = build.report.costs.levels[0].tile_change_tstates.unwrap();
    assert!(40 * each <= 24_000, "{each}");
}
