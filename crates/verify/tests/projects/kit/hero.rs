//! How the hero moves. Its box is 6x7 in a platformer, so it stands 7 above a floor.

use beamsmith_kit::state::*;

use super::sketch::{Sketch, object};
use crate::player::Player;

const FIELD: &str = "
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    .@............................
    ######.....###################
    ##############################";
const ON_FLOOR: i32 = 49;

fn height_of_jump(player: &mut Player, held: usize) -> i32 {
    let heights =
        (0..60).map(|picture| ON_FLOOR - player.hold(if picture < held { "Q" } else { "" }, 1).position().1);
    heights.max().unwrap()
}

#[test]
fn a_jump_has_the_manifests_height_at_either_rate_and_less_if_the_button_is_let_go() {
    for (fps, height) in [(25, 20), (50, 20), (25, 33), (50, 9)] {
        let mut player =
            Sketch::new().level(FIELD, "").play(&format!("fps = {fps}\nkit.hero.jump_height = {height}"));
        assert_eq!(height_of_jump(&mut player, 55), height);
        assert!((height / 5..=height / 2).contains(&height_of_jump(&mut player, 1)));
        assert_eq!(player.position(), (9, ON_FLOOR));
    }
}

#[test]
fn running_has_the_manifests_speed_and_stops_at_walls_and_edges() {
    let mut player = Sketch::new().level(FIELD, "").play("kit.hero.speed = 37.5");
    assert_eq!(player.hold("O", 20).position().0, 0);
    let start = player.hold("P", 5).position().0;
    assert_eq!(player.hold("P", 20).position().0 - start, 30);
    assert_eq!(player.hold("P", 60).position(), (88 - 6, ON_FLOOR + 8));
}

#[test]
fn a_jump_counts_just_after_a_ledge_and_just_before_a_landing() {
    let mut player = Sketch::new().level(FIELD, "").play("[kit]");
    player.until("P", |player| player.is(HeroState::Air));
    assert!(player.hold("P", 1).hold("Q", 5).position().1 < ON_FLOOR - 5, "after the ledge");
    player.until("", |player| player.position().1 >= ON_FLOOR + 3);
    assert!(player.is(HeroState::Air));
    assert!(player.hold("Q", 8).position().1 < ON_FLOOR, "before the landing");
    player.until("", |player| player.word(HERO_VY) < 0x8000);
    let top = player.position().1;
    assert!(player.hold("Q", 4).position().1 > top, "but not in mid-air");
}

#[test]
fn one_way_floors_let_the_hero_up_and_down_and_a_corner_does_not_stop_a_jump() {
    let level = "........ ........ ........ ........ .....#.. .--..... .@...... ########";
    let mut player = Sketch::new().level(level, "").play("[kit]");
    assert_eq!(player.hold("Q", 30).position().1, 40 - 7);
    assert_eq!(player.hold("A", 20).position().1, ON_FLOOR);
    player.until("P", |player| player.position().0 == 35);
    assert!(matches!(player.hold("", 3).hold("Q", 10).position(), (34, ..36)));
}

#[test]
fn ladders_are_climbed_stood_on_and_climbed_down() {
    let level = "........ ........ ###H#### ...H.... ...H.... ...H.... .@.H.... ---H---- ...H.... --------";
    let mut player = Sketch::new().level(level, "").play("[kit]");
    player.until("P", |player| player.position().0 == 22);
    player.hold("", 2).hold("Q", 10);
    assert!(player.is(HeroState::Ladder));
    let resting = player.position();
    assert_eq!(player.hold("", 10).position(), resting);
    assert_eq!(player.hold("Q", 70).position(), (25, 16 - 7));
    assert!(player.is(HeroState::Ground));
    assert_eq!(player.hold("A", 100).position(), (25, 72 - 7));
    player.hold("Q", 30).hold("Q+SPACE", 3);
    assert!(player.is(HeroState::Air));
}

#[test]
fn platforms_carry_the_hero_without_slipping() {
    let level = ".............. .............. .............. .............. .@............ ###........### ###........###";
    let across = object("lift", r#"id="1" x="32" y="40""#, "distance=48");
    let mut player = Sketch::new().level(level, &across).play("[kit.platforms.lift]\nspeed = 10");
    player.until("P", |player| player.is(HeroState::Riding));
    let gap = |player: &Player| player.columns_of(6)[0] as i32 - player.columns_of(7)[0] as i32;
    let first = gap(player.hold("P", 3).hold("", 5));
    for _ in 0..200 {
        assert_eq!((gap(player.hold("", 1)), player.position().1), (first, 40 - 7));
    }

    let upward = r#"<object id="1" type="lift" x="32" y="46"><polyline points="0,0 1,-30"/></object>"#;
    let mut player = Sketch::new().level(level, upward).play("[kit.platforms.lift]\nspeed = 10");
    player.until("P", |player| player.is(HeroState::Riding));
    player.hold("P", 4);
    let heights: Vec<i32> = (0..170).map(|_| player.hold("", 1).position().1 + 7).collect();
    assert_eq!((heights.iter().min(), heights.iter().max()), (Some(&16), Some(&46)));
    assert!(player.hold("Q", 2).is(HeroState::Air));
}

#[test]
fn a_rotated_path_goes_the_way_that_tiled_shows() {
    let level = "........ ........ ........ ........ .@...... ###..... ###.....";
    let turned =
        r#"<object id="1" type="lift" x="32" y="46" rotation="-90"><polyline points="0,0 30,0"/></object>"#;
    let mut player = Sketch::new().level(level, turned).play("[kit.platforms.lift]\nspeed = 10");
    player.until("P", |player| player.is(HeroState::Riding));
    player.hold("P", 4);
    assert_eq!((0..170).map(|_| player.hold("", 1).position().1 + 7).min(), Some(16));
}

#[test]
fn a_top_down_hero_walks_eight_ways_at_one_speed_and_slips_into_gaps() {
    let level = "............ .@.......... ............ ............ ............ ####.####### ............ ............";
    let mut player = Sketch::new().level(level, "").play("kit.style = 'topdown'");
    let (x, y) = player.position();
    assert_eq!(player.hold("P", 7).hold("", 1).position(), (x + 7, y));
    assert_eq!(player.hold("P+A", 21).position(), (x + 7 + 15, y + 15));
    assert_eq!(player.hold("A", 50).position(), (32, 64 - 7));
    assert_eq!(player.hold("O+Q", 90).position(), (0, 48));
}

#[test]
fn the_camera_leads_the_hero_and_never_turns_back_while_the_hero_goes_on() {
    let level = FIELD.replace("######.....", "###########");
    let mut player = Sketch::new().level(&level, "").play("kit.hero.speed = 31");
    let views: Vec<(i32, i32)> =
        (0..120).map(|_| (player.hold("P", 1).word(CAMERA_X), player.position().0)).collect();
    assert!(views.windows(2).all(|two| (0..=3).contains(&(two[1].0 - two[0].0))));
    assert!(views[40..].iter().all(|(camera, hero)| hero - camera == 29 - 6));
    let height = player.word(CAMERA_Y);
    assert!(
        (0..20).all(|picture| player.hold(if picture == 0 { "Q" } else { "" }, 1).word(CAMERA_Y) == height)
    );
}
