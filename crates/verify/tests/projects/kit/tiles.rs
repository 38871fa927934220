//! What tiles, signs and switches do.

use beamsmith_art::Picture;
use beamsmith_kit::state::*;

use super::sketch::{Sketch, object, properties};
use crate::player::Player;

/// A level with these two rows above its floor.
pub fn corridor(upper: &str, lower: &str) -> String {
    let (sky, floor) = (".".repeat(lower.len()), "#".repeat(lower.len()));
    format!("{sky} {sky} {sky} {upper:.<width$} {lower} {floor}", width = lower.len())
}

#[test]
fn pickups_count_once_and_an_exit_can_wait_for_them_all() {
    let sketch = Sketch::new().level(&corridor("", "o.@oo+.E.."), "");
    let mut player = sketch.play("kit = { collect_all = true, status = '{pickups} {lives}{gap}{score}' }");
    player.hold("P", 70);
    assert_eq!((player.word(SCORE), player.byte(LIVES), player.state()), (20, 4, GameState::Playing as u8));
    assert!(player.shows("1 4        00020"));
    player.hold("O", 80).until("P", |player| player.state() == GameState::LevelDone as u8);
    assert_eq!(player.word(SCORE), 30);
}

#[test]
fn one_key_opens_one_whole_door() {
    let mut player = Sketch::new().level(&corridor("....D..D", "k.@.D..D.."), "").play("[kit]");
    assert_eq!(player.hold("P", 20).position().0, 32 - 6);
    assert!(player.hold("O", 35).shows("⚷"));
    assert_eq!(player.hold("P", 70).position().0, 56 - 6);
    assert!(!player.shows("⚷"));
    assert_eq!(player.columns_of(2).len(), 7, "only the second door is left");
}

#[test]
fn hazards_forgive_a_graze_and_a_lost_life_goes_back_to_the_checkpoint() {
    let mut player = Sketch::new().level(&corridor("", "@..c..^...X"), "").play("kit.hero.health = 2");
    player.until("P", |player| player.position().0 == 48 - 6 + 1);
    assert_eq!(player.hold("", 10).byte(HERO_HEALTH), 2);
    player.until("P", |player| player.byte(HERO_HEALTH) == 1);
    assert!(player.hold("P", 5).shows("♥♡"));
    player.until("P", |player| player.state() == GameState::Dying as u8);
    assert!(player.position().0 >= 80 - 6, "the solid hazard hurts on contact");
    player.until("", |player| player.state() == GameState::Playing as u8);
    assert_eq!((player.position(), player.byte(LIVES), player.byte(HERO_HEALTH)), ((25, 33), 2, 2));
}

#[test]
fn a_switch_opens_its_gate() {
    let objects = object("switch", r#"id="1" x="4" y="36""#, "target=Bars")
        + &object("gate", r#"id="2" name="bars" x="40" y="24" width="8" height="16""#, "");
    let mut player = Sketch::new().level(&corridor(".....G", "/.@..G...."), &objects).play("[kit]");
    assert_eq!(player.hold("P", 30).position().0, 40 - 6);
    assert_eq!(player.hold("O", 40).hold("P", 90).position().0, 80 - 6);
    assert!(player.columns_of(3).is_empty());
}

#[test]
fn signs_show_while_the_hero_is_at_them() {
    let objects =
        object("sign", r#"id="1" x="24" y="32" width="8" height="8""#, "text=Привет,~мир!~Mind~the~gap")
            + &object("sign", r#"id="2" x="44" y="36""#, "text=Second");
    let mut player = Sketch::new().level(&corridor("", ".@........"), &objects).play("[kit]");
    assert!(player.hold("P", 15).hold("", 30).shows("  ПРИВЕТ, МИР!  ") && player.shows("  MIND THE GAP  "));
    assert!(player.hold("P", 18).hold("", 30).shows("     SECOND     ") && !player.shows("GAP"));
    player.hold("P", 30);
    assert!(player.screen()[6..24].as_flattened().iter().all(|&colour| colour == 1), "the sky is back");
}

/// A switch in the first cell of the lower row, for the gate over so many cells from the fourth.
fn switch_for(cells: u32) -> String {
    object("switch", r#"id="1" x="4" y="36""#, "target=bars")
        + &object(
            "gate",
            &format!(r#"id="2" name="bars" x="24" y="24" width="{}" height="16""#, 8 * cells),
            "",
        )
}

#[test]
fn a_door_that_another_tile_becomes_opens() {
    for (upper, lower, objects) in [("...d", "/@kd...E", switch_for(1)), ("....W", "@kk.W..E", String::new())]
    {
        let mut player = Sketch::new().level(&corridor(upper, lower), &objects).play("[kit]");
        player.hold("O", 10).until("P", |player| player.state() == GameState::LevelDone as u8);
        assert_eq!(player.byte(KEYS_HELD), 0, "{lower}");
    }
}

#[test]
fn an_exit_waits_for_the_pickups_that_a_switch_uncovers() {
    let sketch = Sketch::new().level(&corridor("", "/@E??..?"), &switch_for(2));
    let mut player = sketch.play("kit.collect_all = true");
    assert_eq!(player.word(PICKUPS_LEFT), 2, "no switch reaches the last");
    assert_eq!(player.hold("O", 10).hold("P", 50).word(PICKUPS_LEFT), 0);
    player.until("O", |player| player.state() == GameState::LevelDone as u8);
}

#[test]
fn every_tile_can_be_a_pickup_of_its_own_and_say_what_it_was() {
    let marks = "#-H^Xo+kDcCEG/TOdW?";
    let sketch = Sketch::new().level(&format!("@{marks}"), "");
    let tiles: String = (0..marks.len())
        .map(|id| {
            format!(
                r#"<tile id="{id}">{}</tile>"#,
                properties(&format!("score={} touch={}", id + 1, 200 + id))
            )
        })
        .collect();
    let (count, image) =
        (marks.len(), format!(r#"<image source="tiles.png" width="{}" height="8"/>"#, 8 * marks.len()));
    let size = format!(r#"tilewidth="8" tileheight="8" tilecount="{count}" columns="{count}""#);
    sketch.studio.write("tiles.tsx", format!(r#"<tileset name="tiles" {size}>{image}{tiles}</tileset>"#));
    let mut player = sketch.play("kit.style = 'topdown'");
    for id in 0..count as i32 {
        let score = player.word(SCORE);
        player.until("P", |player| player.word(SCORE) > score);
        let seen = (player.word(SCORE) - score, player.word(TOUCHED_TILE), player.byte(TOUCHED_VALUE));
        assert_eq!(seen, (id + 1, id, 200 + id as u8));
    }
}

#[test]
fn the_usual_status_bar_counts_its_hearts_where_they_would_crowd_the_score_out() {
    let mut player = Sketch::new().level(&corridor("", "@ok.D..."), "").play("kit.hero.health = 9");
    assert!(player.hold("P", 18).shows("☺3 ♥9 ⚷    00010"));
}

#[test]
fn a_hero_who_is_wider_than_a_checkpoint_comes_back_beside_its_wall() {
    let sketch = Sketch::new().level(&corridor("......#.", "^..@.c#E"), "");
    sketch.studio.write("hero.png", Picture::from_fn(16, 16, |_, _| [255; 4]).to_png());
    let manifest = sketch.manifest("kit.hero = { health = 1, box = [16, 16] }").replace("[8, 8]", "[16, 16]");
    let mut player = Player::new(sketch.studio.load(&manifest).unwrap(), Default::default());
    player.start();
    player.hold("P", 25).until("O", |player| player.state() == GameState::Dying as u8);
    player.until("", |player| player.state() == GameState::Playing as u8);
    assert_eq!(player.position(), (48 - 16, 40 - 16));
}
