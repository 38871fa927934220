//! Tints, fades, flashes and shake, and fifteen colours.

use beamsmith_art::{CLEAR, Hue, Picture, Pixel};
use beamsmith_game_api::effects::runtime::STEP;
use beamsmith_spectrum::Form;
use beamsmith_z80::prelude::*;
use fastrand::Rng;

use crate::own_code::rig::Rig;
use crate::studio::{Figure, Studio, animation};

const SCENE: &str = "picture,what,x,y,frame,text,ink
0,fade_in,,,5
0,blob,30,36
3,shake,,,12
4,camera,7,7
5,blob,-3,37
7,tint,,,,Dusk
8,flash,,,3,,red
9,camera,2,5
12,tint
13,fade_out,,,2,,white
16,blob,1,1
";
const DUSK: &str = "tints.dusk = ['blue', 'black', 'red', '#c000c0', 'blue', 'magenta', 'red', 'Yellow']";

/// A studio with an animated level and the scene, and the tables of its sprite and then of the level.
fn studio() -> (Studio, String) {
    let mut studio = Studio::new(3);
    studio.tileset(6, &animation(0, &[(0, 80), (1, 80)]));
    studio.write("scene.csv", SCENE);
    let tables = studio.sprite("blob", (11, 12), 2, Figure::Ragged)
        + "max = 3\n"
        + &studio.noise_map("map", (16, 8), 6);
    (studio, tables)
}

#[test]
fn a_scene_s_effects_are_exact_at_both_rates_and_over_a_panel() {
    for keys in ["", "fps = 50\nbright = false", "panel = 3"] {
        let (studio, tables) = studio();
        studio.prove(&format!("scene = 'scene.csv'\n{keys}\n{DUSK}\n{tables}"));
    }
}

#[test]
fn the_sprinter_shakes_and_recolours_exactly() {
    for (keys, size) in
        [("", (50, 40)), ("view = [128, 64]\nshots = 9", (17, 8)), ("fps = 50\nscroll = 0", (41, 33))]
    {
        let (mut studio, tables) = studio();
        studio.tileset(6, "");
        studio.noise_map("map", size, 6);
        let twin = "[sprites.twin]\nimage = 'blob.png'\nsize = [11, 12]\nrecolour = { red = '#123456' }";
        studio.write(
            "scene.csv",
            format!("{}16,twin,20,20\n", SCENE.replace("7,7", "7,0").replace("2,5", "2,0")),
        );
        let project =
            crate::sprinter::load(&studio, &format!("scene = 'scene.csv'\n{keys}\n{DUSK}\n{tables}{twin}"));
        assert!(project.game.sprites[1].frames[0].pixels().contains(&[0x12, 0x34, 0x56, 255]));
        crate::sprinter::prove(&project);
    }
}

#[test]
fn a_tinted_level_keeps_its_rate_beside_seven_big_sprites_and_fourteen_small() {
    let mut studio = Studio::new(4);
    studio.tileset(8, "");
    let level = studio.noise_map("map", (16, 8), 8);
    let big = studio.sprite("big", (11, 12), 4, Figure::Outlined);
    let small = studio.sprite("small", (5, 5), 2, Figure::Outlined);
    let tables = format!("{level}tint = 'night'\n{big}max = 7\n{small}max = 14");
    let (_, verification) = studio.prove(&tables);
    assert!(verification.models[..3].iter().all(|model| model.game_tstates >= Some(24_000)));
    assert!(studio.refusal(&format!("fps = 50\n{tables}")).contains("without the level's `tint`"));
}

#[test]
fn own_code_has_the_effects_only_if_it_asks() {
    let (studio, tables) = studio();
    let manifest = format!("{tables}[code]\nbinary = 'own.bin'\nsize = 256\n");
    let mut rig = Rig::new(&studio, &format!("{manifest}screen_effects = true"), |include| {
        let (mut code, again) = (Code::new(), Label::local("again"));
        z80! { code; label again; }
        for (routine, a, e) in [
            ("fade_out", 0, 2),
            ("fade_in", 7, 13),
            ("shake", 255, 0),
            ("set_tint", 1, 0),
            ("set_tint", 9, 0),
        ] {
            z80! { code; ld A, a; ld E, e; call include.get(&format!("bs_{routine}")); }
            (0..3).for_each(|_| z80! { code; call include.get("bs_show_picture"); });
        }
        z80! { code; jp again; }
        code
    });
    rig.hold("", 60).verify();
    let (project, build) = studio.build(&manifest).unwrap();
    assert!(build.compiled.programs[0].address(STEP).is_none());
    assert!(project.headers.unwrap().files().iter().all(|(_, text)| !text.contains("bs_shake")));
}

#[test]
fn faults_in_effects_are_named() {
    let (studio, tables) = studio();
    for (keys, level, words) in [
        ("", "tint = 'nite'", "only: night, water"),
        ("tints.dusk = ['red']", "", "eight colours"),
        ("tints.dusk = ['pink']", "", "not a colour"),
        ("scene = 'scene.csv'", "", "no tint \"Dusk\""),
        ("screen_effects.hurt.shake = 1", "", "[kit]"),
        ("bright = 'both'", "", "\"art\""),
    ] {
        let refusal = studio.refusal(&format!("{keys}\n{tables}{level}"));
        assert!(refusal.contains(words), "{refusal}");
    }
}

/// A pixel of art in which black parts the two brightnesses, at the fourth and the last of each eight columns.
fn parted(random: &mut Rng, x: u32, y: u32) -> Pixel {
    Hue::new(if x % 4 == 3 { 0 } else { random.u8(..) }).colour((x / 4 + y).is_multiple_of(2)).opaque()
}

fn fifteen_colours(frames: u32) -> (Studio, String) {
    let ((studio, tables), mut random) = (studio(), Rng::with_seed(1));
    studio.write("tiles.png", Picture::from_fn(48, 8, |x, y| parted(&mut random, x, y)).to_png());
    // Few colours, so that it can be data, and holes, so that its pixels meet the map's.
    let mut blob = |x: u32, y: u32| match random.u8(..4) {
        0 => CLEAR,
        hue => Hue::new(if x % 11 % 4 == 3 { 0 } else { [0, 0, 2, 7][usize::from(hue)] })
            .colour((x % 11 / 4 + y).is_multiple_of(2))
            .opaque(),
    };
    studio.write("blob.png", Picture::from_fn(11 * frames, 12, &mut blob).to_png());
    (studio, format!("bright = 'art'\n{DUSK}\n{tables}"))
}

#[test]
fn fifteen_colours_are_exact_with_sprites_of_either_form() {
    for (frames, form) in [(2, Form::Code), (120, Form::Data)] {
        let (studio, manifest) = fifteen_colours(frames);
        let (build, _) = studio.prove(&format!("scene = 'scene.csv'\n{manifest}"));
        assert_eq!(build.report.costs.sprites[0].form, form);
    }
}

#[test]
fn bright_beside_dim_is_refused_with_its_place() {
    let (studio, manifest) = fifteen_colours(2);
    let with = |width: u32, height: u32, at: [(u32, u32); 2]| {
        let pixel = |x, y| at.iter().position(|&place| place == (x, y));
        Picture::from_fn(width, height, |x, y| {
            pixel(x, y).map_or(Hue::Black.colour(false), |side| Hue::Red.colour(side == 0)).opaque()
        })
        .to_png()
    };
    studio.write("tiles.png", with(48, 8, [(23, 5), (32, 5)]));
    let refusal = studio.refusal(&manifest);
    assert!(
        refusal.starts_with("pixel (7, 5) of the tile in cell (") && refusal.contains("dim red on its right"),
        "{refusal}"
    );
    studio.write("blob.png", with(22, 12, [(13, 4), (14, 4)]));
    assert!(
        studio.refusal(&manifest).starts_with("pixel (2, 4) of frame 1 of the sprite `blob` is bright red")
    );
}
