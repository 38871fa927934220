//! The course of a game, its input, its font and its sounds.

use beamsmith_art::{CLEAR, Picture};
use beamsmith_game_api::input::Control;
use beamsmith_kit::state::*;
use beamsmith_machine::spectrum::Model;

use super::sketch::Sketch;
use super::tiles::corridor;
use crate::player::Player;

#[test]
fn a_game_runs_from_its_title_to_its_ending_and_round_again_on_every_model() {
    let sketch =
        Sketch::new().level(&corridor("", "@.o.k.D.E."), "").level(&corridor("...b", "@.c.o.E..s"), "");
    let mut player =
        sketch.load("kit.enemies = { slime = {}, bat.moves = 'fly' }\nkit.title = 'Пещера'\n[effects]");
    assert!(player.hold("", 5).shows("ПЕЩЕРА"));
    let pressed = player.spectrum().clock();
    player.until("SPACE", |player| player.shows("☺3 ♥♥♥") && !player.shows("ПЕЩЕРА"));
    assert!(player.spectrum().clock() - pressed < 25 * 70_908, "play starts within half a second");

    let paused_at = player.hold("P", 5).hold("H", 3).position();
    assert!(player.hold("P", 5).shows("PAUSED") && player.position() == paused_at);
    assert!(!player.hold("H", 5).shows("PAUSED"));
    player.until("P", |player| player.byte(CURRENT_LEVEL) == 1);
    player.until("P", |player| player.state() == GameState::Ending as u8);
    assert!(player.hold("", 30).shows("WELL DONE!") && player.shows("00020"));
    player.hold("SPACE", 1).start();
    assert_eq!((player.byte(CURRENT_LEVEL), player.word(SCORE), player.word(PICKUPS_LEFT)), (0, 0, 1));
    player.verify();
}

#[test]
fn falling_out_of_the_map_costs_lives_until_the_game_is_over() {
    let mut player = Sketch::new()
        .level("........ ........ ........ ........ .@...... ###...##", "")
        .play("kit.lives = 2");
    player.until("P", |player| player.byte(LIVES) == 1);
    player.until("P", |player| player.state() == GameState::GameOver as u8);
    assert!(
        player.hold("", 3).hold("SPACE", 3).hold("", 30).shows("GAME OVER"),
        "fire does not count at once"
    );
    assert!(player.hold("SPACE", 1).hold("", 5).shows("PRESS FIRE"));
}

#[test]
fn keys_and_all_three_joysticks_are_live_at_once() {
    let mut player = Sketch::new()
        .level(&corridor("", "@......."), "")
        .load("keys = { left = ['z', 'M'], fire = '7' }\n[kit]");
    player.hold("", 1);
    let keys = [
        ["P", "RIGHT", "2", "2"],
        ["Z", "M", "6", "LEFT"],
        ["A", "DOWN", "8", "3"],
        ["Q", "UP", "9", "4"],
        ["7", "FIRE", "0", "5"],
    ];
    for (control, keys) in Control::ALL.into_iter().zip(keys) {
        keys.iter()
            .for_each(|key| assert_eq!(player.hold(key, 1).byte(CONTROLS_HELD), control.mask(), "{key}"));
    }
    assert_eq!(player.hold("O+SPACE", 1).byte(CONTROLS_HELD), 0);
    assert_eq!(player.hold("P+UP+5", 1).byte(CONTROLS_HELD), 0b11001);
}

#[test]
fn a_missing_kempston_interface_presses_nothing() {
    let sketch = Sketch::new().level(&corridor("", "@......."), "");
    for model in Model::ALL {
        let mut player = Player::new(sketch.studio.load(&sketch.manifest("[kit]")).unwrap(), model);
        player.spectrum_mut().set_kempston(false);
        assert!((0..30).all(|_| player.hold("", 1).byte(CONTROLS_HELD) == 0), "{model}");
        player.start();
    }
}

#[test]
fn a_font_of_ones_own_replaces_the_letters_that_it_has() {
    let sketch = Sketch::new().level(&corridor("", "@......."), "");
    let stripes = Picture::from_fn(4, 6, |x, y| if x < 3 && y % 2 == 0 { [255; 4] } else { CLEAR });
    sketch.studio.write("font.png", stripes.to_png());
    let mut player = sketch.load("font = { image = 'font.png', characters = 'e' }\n[kit]");
    assert_eq!(player.project.game.font.as_ref().unwrap().glyphs[&b'E'], [0xE0, 0, 0xE0, 0, 0xE0, 0]);
    assert!(player.hold("", 5).shows("PRESS FIRE"));
}

#[test]
fn events_play_their_effects() {
    let mut player = Sketch::new().level(&corridor("", "@......."), "").play("[kit]\n[effects]");
    let is_loud = |player: &Player| player.spectrum().ay_registers()[8..=10] != [0; 3];
    assert!(!is_loud(player.hold("", 50)));
    assert!(player.until("Q", is_loud) <= 3);
}

#[test]
fn a_game_carries_only_what_it_uses() {
    let bytes = |lower: &str, settings: &str| {
        let sketch = Sketch::new().level(&corridor("", lower), "");
        let project = sketch.studio.load(&sketch.manifest(settings)).unwrap();
        let kit = project.modules.iter().filter(|module| module.name.starts_with("kit: "));
        kit.flat_map(|module| module.code.instrs()).map(|instr| instr.size()).sum::<usize>()
    };
    let bare = bytes("@.......", "[kit]");
    assert_eq!(bytes("@.......", "[kit.enemies.slime]"), bare);
    for (lower, settings) in
        [("@H......", ""), ("@^......", ""), ("@kD.....", ""), ("@.......", "shot.sprite = 'spark'")]
    {
        assert!(bytes(lower, &format!("[kit.hero]\n{settings}")) > bare + 150, "{lower} {settings}");
    }
}
