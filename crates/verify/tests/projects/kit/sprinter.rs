//! The same kit on the Sprinter, where positions on screen are words and objects count in steps of 4 pixels.

use std::collections::BTreeSet;

use beamsmith_kit::state::*;

use super::sketch::{Sketch, object};
use crate::player::Player;
use crate::studio::colour;

/// In the first level of a game whose map is 20 cells high, with these rows at the bottom.
fn play(tile: u32, rows: &str, objects: &str, settings: &str) -> Player {
    let sky = ".".repeat(rows.split_whitespace().next().unwrap().len()) + " ";
    let sketch =
        Sketch::with_tiles(tile).level(&(sky.repeat(20 - rows.split_whitespace().count()) + rows), objects);
    let mut player = sketch.load(&format!("target = 'sprinter'\n{settings}"));
    player.hold("", 2).hold("FIRE", 1).hold("", 3);
    player
}

/// The screen's left, top, right and bottom pixels of a colour, below the status bar.
fn extent(player: &Player, hue: u8) -> Option<[usize; 4]> {
    let (picture, wanted) = (player.picture(), colour(hue));
    let width = picture.width() as usize;
    let places = (8 * width..picture.pixels().len()).filter(|&place| picture.pixels()[place] == wanted);
    let (columns, rows): (BTreeSet<_>, BTreeSet<_>) =
        places.map(|place| (place % width, place / width)).unzip();
    Some([*columns.first()?, *rows.first()?, *columns.last()?, *rows.last()?])
}

#[test]
fn a_platformer_is_played_to_its_ending_with_either_size_of_tile() {
    let rows = "..b.........................D...... .@..o.k.................s...D..c.E. ###################################";
    let settings =
        "[kit]\nhero.shot.sprite = 'spark'\nenemies = { bat.moves = 'fly', slime.moves = 'still' }";
    for tile in [8, 16] {
        let mut player = play(tile, rows, "", settings);
        let floor = player.word(HERO_Y);
        let heights: Vec<i32> = (0..24).map(|_| floor - player.hold("Q", 1).word(HERO_Y)).collect();
        assert_eq!(heights.iter().max(), Some(&56));
        player.until("RIGHT+SPACE", |player| player.byte(GAME_STATE) == GameState::Ending as u8);
        assert!(player.word(SCORE) >= 60);
        player.verify();
    }
}

#[test]
fn objects_move_by_single_pixels_and_platforms_carry_the_hero_exactly() {
    let rows = ".@............................ ###..............#..s..#...... ###..............#############";
    let lift = object("lift", r#"id="1" x="64" y="290""#, "distance=150");
    let mut player = play(16, rows, &lift, "[kit]\nplatforms.lift.speed = 24\nenemies.slime = {}");
    player.until("P", |player| player.byte(HERO_STATE) == HeroState::Riding as u8);
    player.hold("P", 2).hold("", 5);
    let view = |player: &mut Player| {
        (extent(player.hold("", 1), 7).unwrap(), extent(player, 6).unwrap(), player.word(HERO_X))
    };
    let views: Vec<_> = (0..30).map(|_| view(&mut player)).collect();
    for two in views.windows(2) {
        let [(hero, lift, x), (next_hero, next_lift, next_x)] = [two[0], two[1]];
        assert_eq!(
            (next_hero[0] + lift[0], next_hero[3] + 1, next_x - x),
            (hero[0] + next_lift[0], next_lift[1], 1)
        );
    }
}

#[test]
fn from_above_shots_are_aimed_and_chasers_keep_out_of_walls() {
    let rows = "......#.... .t....#..g. ......#.... ......#.... ....@.#.... ......#....";
    let settings = "[kit]\nstyle = 'topdown'\n[kit.enemies]\nghost.moves = 'chase'
        turret = { moves = 'still', shot = { sprite = 'spark', every = 1 } }";
    let mut player = play(16, rows, "", settings);
    assert_eq!(player.hold("", 50).byte(HERO_HEALTH), 2);
    let [left, top, ..] = extent(&player, 6).unwrap();
    let hero = player.word(HERO_Y) - player.word(CAMERA_Y);
    assert!((108..=112).contains(&left) && hero.abs_diff(top as i32) <= 6, "{left}, {top}");
}
