//! Shots and particles that the renderer moves.

use beamsmith_z80::prelude::*;

use crate::own_code::rig::{LOG, Rig};
use crate::studio::{Figure, Studio};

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
