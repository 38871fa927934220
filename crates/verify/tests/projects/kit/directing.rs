//! What scripts can do to the hero, the camera and the course of a game.

use beamsmith_kit::state::*;

use super::sketch::{Sketch, object};
use super::tiles::corridor;
use crate::player::Player;

const MEADOW: &str = "@.o.....................................";

fn play(sketch: &Sketch, settings: &str, script: &str) -> Player {
    sketch.studio.write("game.lua", script);
    sketch.play(&format!("script = 'game.lua'\n{settings}\n[kit]"))
}

#[test]
fn a_power_up_changes_the_heros_settings_until_the_title() {
    let script =
        "function on_pickup() hero.speed = 50; hero.jump_height = 8; hero.max_health = 2; hero.lives = 1 end
        function on_land() hero.health = 0 end";
    let mut player = play(&Sketch::new().level(&corridor("", MEADOW), ""), "", script);
    let pixels_in_ten = |player: &mut Player| -player.position().0 + player.hold("P", 10).position().0;
    assert_eq!(pixels_in_ten(player.hold("P", 15)), 20);
    assert!(player.shows("☺1 ♥♥  "));
    let highest = (0..20).map(|_| player.hold("Q", 1).position().1).take(8).min();
    assert_eq!(highest, Some(33 - 8));
    player.until("", |player| player.state() == GameState::GameOver as u8);
    player.hold("", 30).hold("SPACE", 1).start();
    assert_eq!((player.hold("P", 3).byte(HERO_HEALTH), player.hold("O", 9).position().0), (3, 0));
    assert_eq!(player.hold("P", 8).position().0, 7);
}

#[test]
fn a_scene_walks_the_hero_pans_the_camera_and_speaks_over_a_still_world() {
    let script = r#"function on_level()
          hero:walk("right"); wait(0.4); hero:stop()
          hero.frozen = true
          camera:pan(100, 0, 100)
          text_colours("yellow")
          say("Far away.")
          camera:follow(100)
          hero:jump(12); hero:push(20)
          hero.frozen = false
          add_score(500)
        end"#;
    let sketch =
        Sketch::new().level(&corridor("..............b", "@...#..................................."), "");
    sketch.studio.write("game.lua", script);
    let mut player = sketch.play("script = 'game.lua'\n[kit.enemies.bat]\nmoves = 'fly'");
    player.until("O", |player| player.word(CAMERA_X) == 100);
    assert_eq!(player.position(), (10, 33));
    let bat = player.hold("O", 10).columns_of(5);
    assert!(player.shows("FAR AWAY.") && player.columns_of(7).is_empty());
    assert!(!bat.is_empty());
    assert_eq!(player.hold("", 10).columns_of(5), bat);
    let highest = player
        .hold("SPACE", 1)
        .position()
        .1
        .min((0..15).map(|_| player.hold("", 1).position().1).min().unwrap());
    assert_eq!((highest, player.position().0), (33 - 12, 32 - 6));
    assert_eq!(player.hold("", 20).word(CAMERA_X), 26 - (29 - 6), "it leads the hero again");
    assert!(player.shows("00500") && !player.shows("FAR") && player.columns_of(6).is_empty());
    player.verify();
}

#[test]
fn a_door_leads_to_a_place_with_the_heros_health_and_keys_on_both_machines() {
    let script = r#"function on_key()
          hero:hurt()
          enter("level1", "ladder")
          if hero:keys("red") == 1 and level_number() == 2 then camera:scroll(50) end
        end
        function on_pickup() finish_game() end"#;
    for (tile, target) in [(8, ""), (16, "target = 'sprinter'")] {
        let place = object("", &format!(r#"id="1" name="ladder" x="{}" y="{}""#, 5 * tile, 4 * tile), "");
        let sketch = Sketch::with_tiles(tile).level(&corridor("", "@.k....."), "");
        let sketch = sketch.level(&corridor("", "@......o................................"), &place);
        let mut player = play(&sketch, target, script);
        player.until("P", |player| player.byte(CURRENT_LEVEL) == 1);
        let (x, camera) = (player.position().0, player.hold("", 2).word(CAMERA_X));
        assert!((x - 5 * tile as i32).abs() < tile as i32, "{x}");
        assert_eq!((player.byte(HERO_HEALTH), player.hold("", 10).word(CAMERA_X) - camera), (2, 20));
        player.until("P", |player| player.state() == GameState::Ending as u8);
    }
}
