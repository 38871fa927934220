//! Shots and particles that the renderer moves.

use beamsmith_kit::state::HERO_HEALTH;
use beamsmith_z80::prelude::*;

use crate::kit::sketch::Sketch;
use crate::own_code::rig::{LOG, Rig};
use crate::player::Player;
use crate::studio::{Figure, Studio, colour};

fn small_level() -> (Studio, String) {
    let mut studio = Studio::new(3);
    studio.tileset(3, "");
    let level = studio.noise_map("level", (40, 8), 3);
    (studio, level)
}

#[test]
fn a_scene_has_128_shots_beside_8_and_16_sprites() {
    let (mut studio, level) = small_level();
    let big = studio.sprite("big", (11, 12), 2, Figure::Outlined) + "max = 8\n";
    let small = studio.sprite("small", (5, 5), 2, Figure::Outlined) + "max = 16\n";
    let row = |n: i32| format!("{},shot,32,24,{},{},{}\n", n / 16, n % 17 - 8, n % 13 - 6, n % 8);
    let rows: String = (0..160).map(row).collect();
    studio.write("scene.csv", format!("picture,what,x,y,speed_x,speed_y,ink\n{rows}"));
    let manifest = format!("scene = 'scene.csv'\nshots = 128\n{level}{big}{small}");
    let (_, verification) = studio.prove(&manifest);
    assert!(verification.models[..3].iter().all(|model| model.game_tstates >= Some(24_000)));
    assert!(studio.refusal(&manifest.replace("shots = 128", "")).contains("a shot needs `shots = 32`"));
}

#[test]
fn own_code_learns_of_a_hit_one_picture_later() {
    let (mut studio, level) = small_level();
    let hero = studio.sprite("hero", (11, 12), 128, Figure::Shaded);
    let twin = studio.sprite("twin", (11, 12), 128, Figure::Shaded);
    let manifest =
        format!("shots = 3\nparticles = 20\n{level}{hero}{twin}[code]\nbinary = 'own.bin'\nsize = 512\n");
    let mut rig = Rig::new(&studio, &manifest, |include| {
        let (mut code, again) = (Code::new(), Label::local("again"));
        z80! { code;
            // The box is columns 253 to 257 of rows 10 and 11, and so starts left of the screen.
            ld DE, 0x0AFD; ld BC, 0x0205; call include.get("bs_aim_shots");
            ld DE, 0x0B05; ld BC, 0x00F8; ld A, 7; call include.get("bs_launch_shot");
            ld DE, 0x0C03; ld BC, 0x00F8; ld A, 2; call include.get("bs_launch_shot");
            ld DE, 0x0A01; ld BC, 0; ld HL, 0x0409; call include.get("bs_launch_particle");
            label again;
            ld DE, 256; ld HL, 0; call include.get("bs_start_picture");
            call include.get("bs_show_picture");
            call include.get("bs_shots_hit"); ld L, A; ld H, 0; call LOG;
            jp again;
        }
        code
    });
    rig.hold("", 10).verify();
    // The first shot is in columns 257 and 256 in the fourth and fifth pictures.
    assert_eq!(rig.log()[..8], [0, 0, 0, 0, 1, 1, 0, 0]);
}

/// A room with a hero at its bottom left, on each machine, and how many of its pixels stand for one of the Spectrum's.
fn on_both_machines(script: &str, settings: &str) -> impl Iterator<Item = (Player, i32)> {
    [("zx128", 8, 1), ("sprinter", 16, 4)].into_iter().map(move |(target, tile, scale)| {
        let (columns, rows) = if scale == 1 { (12, 6) } else { (28, 16) };
        let row = |first: &str, rest: &str| format!("{first}{} ", rest.repeat(columns - 1));
        let sketch = Sketch::with_tiles(tile)
            .level(&(row(".", ".").repeat(rows - 2) + &row("@", ".") + &row("#", "#")), "");
        sketch.studio.write("game.lua", format!("local SCALE = {scale}\n{script}"));
        (sketch.load(&format!("target = '{target}'\nscript = 'game.lua'\n{settings}")), scale)
    })
}

/// The least column and row of the screen that have a colour.
fn corner_of(player: &Player, hue: u8) -> Option<(usize, usize)> {
    let picture = player.picture();
    let places = || (0..picture.pixels().len()).filter(|&place| picture.pixels()[place] == colour(hue));
    let width = picture.width() as usize;
    places().map(|place| place % width).min().zip(places().map(|place| place / width).min())
}

#[test]
fn a_script_launches_at_speeds_and_angles_and_learns_of_hits() {
    let script = "
        local brisk = shot_speed(25 * SCALE)
        function main()
          for _, way in ipairs({ { 9, 0 }, { 5, 5 }, { -7, 90 }, { -300, -170 }, { 0, -1 } }) do print(angle_of(way[1], way[2])) end
          aim_shots(30 * SCALE, 8 * SCALE, 2 * SCALE, 4 * SCALE)
          launch_shot(10 * SCALE, 10 * SCALE, 50 * SCALE, 0, 'red')
          launch_shot_at(10 * SCALE, 10 * SCALE, 64, brisk, 'yellow')
          launch_particle_at(40 * SCALE, 30 * SCALE, 192, 25 * SCALE, 1, 'cyan')
          for picture = 1, 15 do
            wait()
            if shots_hit() then print('hit', picture) end
          end
        end";
    for (mut player, scale) in on_both_machines(script, "") {
        assert_eq!(player.hold("", 20).printed(), ["0", "31", "67", "149", "192", "hit\t11"]);
        // The last picture stays, in which shots stand still and particles fly on.
        let pixel = |x: usize, y: usize| if scale == 1 { (4 * x, 4 * y) } else { (4 * x - 2, 4 * y - 2) };
        assert_eq!([2, 6].map(|hue| corner_of(&player, hue)), [pixel(40, 10), pixel(10, 25)].map(Some));
        assert!(corner_of(&player, 5).is_some() && corner_of(player.hold("", 10), 5).is_none());
        player.verify();
    }
}

#[test]
fn shots_hurt_the_kits_hero_and_stand_still_in_a_pause() {
    let script = "
        function on_level()
          wait()
          launch_shot(hero.x + 40 * SCALE, hero.y + 2, -25 * SCALE, 0, 'red')
          launch_shot(hero.x + 10 * SCALE, hero.y - 4 * SCALE, -25 * SCALE, 0, 'yellow')
          launch_particle(hero.x + 2, hero.y + 2, 0, 0, 1)
        end";
    for (mut player, _) in
        on_both_machines(script, "[kit]\nstatus = ''\n[screen_effects]\nexit.flash = 'red'")
    {
        player.hold("", 2).hold("FIRE", 1).hold("", 20).hold("H", 1);
        let paused = corner_of(player.hold("", 4), 2);
        assert!(paused.is_some() && paused == corner_of(player.hold("", 40), 2));
        assert_eq!(player.hold("H", 1).hold("", 10).byte(HERO_HEALTH), 3);
        assert_eq!(player.hold("", 15).byte(HERO_HEALTH), 2);
        player.verify();
    }
}

#[test]
fn shots_that_do_not_scroll_keep_their_place_in_the_view_and_still_hurt() {
    let script = "
        function on_level()
          camera.x = 6 * SCALE
          hero.x = 40 * SCALE
          wait(0.1)
          launch_shot(16 * SCALE, 10 * SCALE, 0, 0, 'red')
          launch_shot(hero.x - 5 * SCALE, hero.y + 2, 0, 0, 'yellow')
          wait(0.2)
          camera:scroll(25 * SCALE)
        end";
    for (mut player, scale) in on_both_machines(script, "shots_scroll = false\n[kit]\nstatus = ''") {
        assert_eq!(player.hold("", 2).hold("FIRE", 1).hold("", 7).byte(HERO_HEALTH), 3);
        assert_eq!(player.hold("", 15).byte(HERO_HEALTH), 2);
        assert_eq!(corner_of(&player, 2), Some(if scale == 1 { (40, 40) } else { (38, 38) }));
        player.verify();
    }
}

#[test]
fn the_sprinter_has_255_shots_and_64_particles_beside_8_figures_in_any_view() {
    for keys in [
        "view = [256, 160]\nshots = 255\nparticles = 64",
        "fps = 50\nview = [99, 77]\nparticles = 5\nshots = 17",
    ] {
        let mut studio = crate::sprinter::studio(2, 16);
        studio.tileset(3, "");
        let level = studio.noise_map("level", (50, 20), 3);
        let hero = studio.sprite("hero", (32, 40), 2, Figure::Outlined) + "max = 8\n";
        studio.write(
            "scene.csv",
            "picture,what,x,y,speed_x,speed_y,ink\n0,shot,32,24,200,9,red\n9,camera,0,0\n",
        );
        crate::sprinter::prove(&crate::sprinter::load(
            &studio,
            &format!("scene = 'scene.csv'\nscroll = 2\n{keys}\n{level}{hero}"),
        ));
    }
}
