//! A game as large as the manual promises.

use super::sketch::{Sketch, object};
use crate::studio::Figure;

const BEHAVIOURS: [&str; 8] = [
    "moves = 'patrol'",
    "moves = 'chase'",
    "moves = 'fly'",
    "moves = 'chase'\nflying = true",
    "moves = 'still'\nshot.sprite = 'spark'",
    "speed = 25\nhealth = 2",
    "shot = { sprite = 'spark', aim = 'ahead' }",
    "moves = 'still'\nhealth = 3",
];

#[test]
fn ten_levels_eight_kinds_of_enemy_and_a_hundred_mirrored_frames_fit() {
    let (mut sketch, mut tables) = (Sketch::new(), String::new());
    for level in 0..10 {
        let objects = [
            object(&format!("foe{}", level % 8), r#"id="1" x="160" y="20""#, ""),
            object("lift", r#"id="3" x="140" y="12""#, "distance=16"),
            object("sign", r#"id="4" x="8" y="24" width="8" height="8""#, "text=Привет"),
            object("switch", r#"id="5" x="56" y="24" width="8" height="8""#, "target=bars"),
            object("gate", r#"id="6" name="bars" x="72" y="24" width="8" height="8""#, ""),
        ];
        let sky = ".".repeat(28) + " ";
        let ground = ".@okDc+/.G.H-^.............E ############################";
        sketch = sketch.level(&(sky.repeat(3) + ground), &objects.concat());
    }
    for (kind, behaviour) in BEHAVIOURS.iter().enumerate() {
        tables += &sketch.studio.sprite(&format!("foe{kind}"), (11, 12), 11, Figure::Outlined);
        tables += &format!("[kit.enemies.foe{kind}]\n{behaviour}\n");
    }
    tables += &sketch.studio.sprite("knight", (11, 12), 12, Figure::Outlined);
    let mut player = sketch.play(&format!(
        "[effects]\n[kit.platforms.lift]\n[kit.hero]\nsprite = 'knight'\nshot.sprite = 'spark'\n{tables}"
    ));
    assert!(player.project.game.poses().count() >= 200);
    player.until("P", |player| player.position().0 > 40);
}
