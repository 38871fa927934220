//! What other code can do to the hero and the camera.

use beamsmith_kit_rules::controls::*;
use beamsmith_kit_rules::{HeroState, directing};

use crate::world::{Host, usual_settings};

fn meadow() -> Host {
    let sky = format!("{} ", ".".repeat(40)).repeat(8);
    Host::new(&format!("{sky} @{} {}", ".".repeat(39), "#".repeat(40)), usual_settings())
}

#[test]
fn the_camera_pans_while_the_world_stands_and_then_catches_a_running_hero() {
    let (mut host, mut usual) = (meadow(), meadow());
    (host.camera_holds, host.camera_goal_x, host.camera_speed_x) = (1, 50, 2 * 256 + 128);
    let mut places = Vec::new();
    for _ in 0..22 {
        host.script = [RIGHT].into();
        directing::hold_picture(&mut host);
        places.push(host.kit_camera_x);
    }
    assert_eq!((&places[..4], &places[19..], host.place().0), (&[2, 5, 7, 10][..], &[50; 3][..], 0));

    (host.camera_goal_x, host.camera_speed_x) = (0, 0);
    [&mut host, &mut usual].into_iter().for_each(|host| host.hold(RIGHT, 100));
    assert_eq!({ host.kit_camera_x }, 0);
    (host.camera_holds, host.camera_speed_x) = (0, 256);
    [&mut host, &mut usual].into_iter().for_each(|host| host.hold(RIGHT, 100));
    assert_eq!((host.kit_camera_x, host.camera_is_away), (usual.kit_camera_x, 0));
}

#[test]
fn a_hero_who_is_put_outside_the_map_is_brought_back_and_falls() {
    let mut host = meadow();
    (host.hero_x, host.hero_y, host.hero_was_moved) = (9999, (-20_i16).cast_unsigned(), 1);
    host.picture(0);
    assert_eq!((host.place(), host.hero_state), ((320 - 6, 0), HeroState::Air));
}

#[test]
fn forced_controls_walk_the_hero_against_the_players() {
    let mut host = meadow();
    (host.controls_ignored, host.controls_forced) = (!PAUSE, RIGHT);
    host.hold(LEFT | FIRE, 20);
    assert_eq!((host.place().0, host.hero_state), (18, HeroState::Ground));
}
