//! Enemies, shots, and waking.

use std::collections::BTreeSet;

use beamsmith_kit::state::*;

use super::sketch::{Sketch, object};
use super::tiles::corridor;
use crate::player::Player;

const SLIME: u8 = 3;
const GHOST: u8 = 6;

#[test]
fn a_patroller_turns_at_walls_and_ledges() {
    let level = "........ ........ ........ ...s..#. @.#####. ########";
    let mut player = Sketch::new().level(level, "").play("[kit.enemies.slime]");
    let covered: BTreeSet<usize> = (0..130).flat_map(|_| player.hold("", 1).columns_of(SLIME)).collect();
    assert_eq!((covered.first(), covered.last()), (Some(&16), Some(&47)));
}

#[test]
fn touching_an_enemy_hurts_and_landing_on_it_kills_it_for_good() {
    let sketch = Sketch::new().level(&corridor("", "@..s...................."), "");
    let mut player = sketch.play("[kit.enemies.slime]\nmoves = 'still'\nscore = 70");
    player.until("P", |player| player.byte(HERO_HEALTH) == 2);
    assert_eq!(player.position().0, 26 - 5);
    assert_eq!(player.hold("", 20).word(SCORE), 0, "the recoil is no stomp");
    player.hold("Q", 1).until("", |player| player.word(SCORE) == 70);
    player.hold("P", 150).hold("O", 170);
    assert_eq!((player.columns_of(SLIME), player.byte(HERO_HEALTH), player.word(SCORE)), (vec![], 2, 70));
}

#[test]
fn shots_wear_an_enemy_down_and_stop_at_walls() {
    let settings = "kit.hero.shot.sprite = 'spark'\n[kit.enemies.slime]\nmoves = 'still'\nhealth = 2\nanimations.die = 1";
    let mut player = Sketch::new().level(&corridor("", "s#.@..s."), "").play(settings);
    assert_eq!(player.hold("SPACE", 1).hold("", 25).word(SCORE), 0);
    assert_eq!(player.hold("SPACE", 1).hold("", 25).word(SCORE), 50);
    assert_eq!(player.hold("O", 1).hold("SPACE", 60).word(SCORE), 50);
    assert_eq!(player.columns_of(SLIME), (1..7).collect::<Vec<_>>());
}

#[test]
fn a_turret_aims_in_eight_directions() {
    let settings = "kit.style = 'topdown'\n[kit.enemies.turret]\nmoves = 'still'\nshot = { sprite = 'spark', every = 1 }";
    for place in [11, 13, 15, 27, 31, 43, 45, 47] {
        let mark = |cell| {
            if cell == place {
                '@'
            } else if cell == 29 {
                't'
            } else {
                '.'
            }
        };
        let rows: Vec<String> =
            (0..6).map(|row| (0..8).map(|column| mark(row * 8 + column)).collect()).collect();
        let mut player = Sketch::new().level(&rows.join(" "), "").play(settings);
        assert_eq!(player.hold("", 50).byte(HERO_HEALTH), 2, "from cell {place}");
    }
}

#[test]
fn a_chaser_is_stopped_by_walls_unless_it_flies() {
    let level = "....#... ....#..g ....#... ..@.#... ....#... ....#...";
    let settings = "kit.style = 'topdown'\n[kit.enemies.ghost]\nmoves = 'chase'\nrange = 50";
    let mut player = Sketch::new().level(level, "").play(settings);
    assert_eq!((player.hold("", 120).byte(HERO_HEALTH), player.columns_of(GHOST)[0]), (3, 39));
    let mut player = Sketch::new().level(level, "").play(&format!("{settings}\nflying = true"));
    assert!(player.hold("", 120).byte(HERO_HEALTH) < 3);
}

#[test]
fn a_flyer_bobs() {
    let mut player = Sketch::new()
        .level("........ ........ ...b.... ........ @....... ########", "")
        .play("[kit.enemies.bat]\nmoves = 'fly'\nbob = 3");
    let top = |player: &Player| player.screen().iter().position(|row| row.contains(&5)).unwrap();
    let tops: BTreeSet<usize> = (0..40).map(|_| top(player.hold("", 3))).collect();
    assert_eq!((tops.first(), tops.last()), (Some(&15), Some(&21)));
}

#[test]
fn each_of_250_objects_is_there_whenever_its_place_is_in_view() {
    let has_slime = |x: i32, y: i32| x % 4 == 2 && y % 5 == 1 && y < 50;
    let mark = |x, y| {
        if has_slime(x, y) {
            's'
        } else if (x, y) == (0, 0) {
            '@'
        } else {
            '.'
        }
    };
    let rows: Vec<String> = (0..52).map(|y| (0..100).map(|x| mark(x, y)).collect()).collect();
    let settings = "kit = { style = 'topdown', status = '', hero.speed = 75, enemies.slime.moves = 'still' }";
    let mut player = Sketch::new().level(&rows.join(" "), "").play(settings);
    for (keys, pictures) in [("P+A", 200), ("P", 120), ("O+Q", 100), ("Q", 30), ("O+A", 60), ("O", 150)] {
        for _ in 0..pictures / 10 {
            player.poke(player.address(HERO_SAFE), 200);
            player.hold(keys, 10).hold("", 3);
            let (camera, hero, screen) =
                ((player.word(CAMERA_X), player.word(CAMERA_Y)), player.position(), player.screen());
            for (x, y) in (0..48).flat_map(|y| (0..64).map(move |x| (x, y))) {
                let (across, down) = (x + camera.0, y + camera.1);
                let is_hidden = (across - hero.0 - 3).abs() < 6 && (down - hero.1 - 3).abs() < 6;
                if (across % 8, down % 8) == (4, 4) && !is_hidden {
                    assert_eq!(
                        screen[y as usize][x as usize] == SLIME,
                        has_slime(across / 8, down / 8),
                        "at {across}, {down}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_walker_falls_when_its_floor_goes_and_patrols_where_it_lands() {
    let level = "........ ........ ....s... ...GGG.. @....... ########";
    let objects = object("switch", r#"id="1" x="12" y="36""#, "target=trap")
        + &object("gate", r#"id="2" name="trap" x="24" y="24" width="24" height="8""#, "");
    let mut player = Sketch::new().level(level, &objects).play("[kit.enemies.slime]\nharmful = false");
    let bottom = |player: &Player| player.screen().iter().rposition(|row| row.contains(&SLIME));
    assert_eq!(bottom(player.hold("P", 10).hold("", 60)), Some(39));
    let covered: BTreeSet<usize> = (0..60).flat_map(|_| player.hold("", 4).columns_of(SLIME)).collect();
    assert!(covered.contains(&3) && covered.contains(&60), "{covered:?}");
}

#[test]
fn an_enemy_with_a_flash_shows_it_when_hit() {
    let settings = "kit.hero.shot.sprite = 'spark'\n[kit.enemies.slime]\nmoves = 'still'\nflash = 'yellow'";
    let slime = object("slime", r#"id="1" x="44" y="36""#, "health=2");
    let mut player = Sketch::new().level(&corridor("", "@......."), &slime).play(settings);
    let place = player.hold("", 3).columns_of(SLIME);
    player.hold("SPACE", 1).until("", |player| player.columns_of(GHOST) == place);
    assert_eq!((player.hold("", 15).columns_of(SLIME), player.word(SCORE)), (place, 0));
    player.verify();
}
