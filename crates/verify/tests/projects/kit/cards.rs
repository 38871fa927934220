//! The kit's text on the panel, and its stills.

use beamsmith_art::{Colour, Hue, Picture};
use beamsmith_game_api::encode_text;
use beamsmith_kit::state::*;

use super::sketch::{Sketch, object};
use super::tiles::corridor;
use crate::player::Player;

fn hue_at(picture: &Picture, x: u32, y: u32) -> Hue {
    Hue::nearest(Colour::of(picture.pixel(x, y)))
}

/// The line of the screen, of 24, that has a word in white letters.
fn line_of(player: &Player, word: &str) -> Option<u32> {
    let (font, picture) = (player.project.game.cards.font.as_ref().unwrap(), player.picture());
    let (codes, width) = (encode_text(word).unwrap(), font.width);
    let is_at = |left: u32, line: u32| {
        let matches = |x: u32, y: u32| {
            font.is_ink(codes[(x / width) as usize], x % width, y)
                == (hue_at(&picture, left + x, 8 * line + y) == Hue::White)
        };
        (0..width * codes.len() as u32).all(|x| (0..8).all(|y| matches(x, y)))
    };
    (0..24).find(|&line| (0..=256 / width - codes.len() as u32).any(|column| is_at(column * width, line)))
}

fn paint(sketch: &Sketch, name: &str, height: u32, hue: Hue) {
    sketch.studio.write(name, Picture::from_fn(256, height, |_, _| hue.colour(true).opaque()).to_png());
}

#[test]
fn the_title_the_status_signs_and_the_pause_share_the_panel() {
    let sign = object("sign", r#"id="1" x="24" y="32" width="8" height="8""#, "text=Mind~the~gap");
    let sketch = Sketch::new().level(&corridor("", ".@o......."), &sign);
    paint(&sketch, "panel.png", 16, Hue::Magenta);
    let mut player = sketch.load("panel = 2\npanel_image = 'panel.png'\n[kit]");
    assert_eq!(line_of(player.hold("", 4), "PRESS FIRE"), Some(23));
    player.start();
    player.hold("P", 15).hold("", 12);
    assert_eq!(["00010", "Mind", "FIRE"].map(|word| line_of(&player, word)), [Some(22), Some(23), None]);
    assert_eq!(
        hue_at(&player.picture(), 140, 180),
        Hue::Magenta,
        "the picture shows in the status bar's gap"
    );
    player.hold("H", 1).hold("", 4);
    assert_eq!(["PAUSED", "Mind"].map(|word| line_of(&player, word)), [Some(23), None]);
    player.hold("H", 1).hold("", 12);
    assert_eq!(["PAUSED", "Mind"].map(|word| line_of(&player, word)), [None, Some(23)]);
    let picture = player.hold("P", 20).picture();
    assert!((0..256).all(|x| hue_at(&picture, x, 188) == Hue::Magenta));
    assert!(player.verify().models.iter().all(|model| model.late_pictures == 0));
}

#[test]
fn stills_stand_for_the_title_a_story_the_ending_and_game_over() {
    let sketch = Sketch::new().level(&corridor("", "^.@.E..."), "").level(&corridor("", "@E......"), "");
    let stills =
        [("Title", Hue::Red), ("level1", Hue::Green), ("ending", Hue::Cyan), ("game_over", Hue::Magenta)];
    stills.iter().for_each(|&(name, hue)| paint(&sketch, &format!("{name}.png"), 192, hue));
    let table: String = stills.iter().map(|(name, _)| format!("{name} = '{name}.png'\n")).collect();
    let mut player = sketch.load(&format!("kit = {{ lives = 1, hero.health = 1 }}\n[stills]\n{table}"));
    let wait_for = |player: &mut Player, keys: &str, hue: Hue| {
        player.until(keys, |player| hue_at(&player.picture(), 2, 60) == hue);
        player.hold("", 30);
    };
    wait_for(&mut player, "", Hue::Red);
    assert_eq!(line_of(&player, "PRESS FIRE"), Some(22));
    wait_for(player.hold("SPACE", 1), "P", Hue::Green);
    wait_for(player.hold("SPACE", 1), "P", Hue::Cyan);
    assert_eq!((line_of(&player, "00000"), player.state()), (Some(22), GameState::Ending as u8));
    wait_for(player.hold("SPACE", 1), "", Hue::Red);
    wait_for(player.hold("SPACE", 1), "O", Hue::Magenta);
    player.verify();

    let refusal = sketch.refusal("[kit]\n[stills]\ntitel = 'Title.png'");
    assert!(
        refusal.contains("never shows") && refusal.contains("title, game_over, ending, level0, level1"),
        "{refusal}"
    );
}
