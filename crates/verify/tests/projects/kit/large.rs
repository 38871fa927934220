//! A game as large as the manual promises.

use beamsmith_kit::state::*;

use super::sketch::{Sketch, object};
use crate::studio::Figure;

const BEHAVIOURS: [&str; 8] = [
    "moves = 'patrol'",
    "moves = 'chase'",
    "moves = 'fly'",
    "moves = 'chase'\nflying = true",
    "moves = 'still'\nshot.sprite = 'spark'",
    "speed = 25\nhealth = 2\nflash = 'white'",
    "shot = { sprite = 'spark', aim = 'ahead' }",
    "moves = 'still'\nhealth = 3",
];

/// A level of 80x12 cells with shelves, every sort of tile, and twelve enemies of four of the kinds.
fn level(sketch: Sketch, number: usize, kinds: usize) -> Sketch {
    let mut random = fastrand::Rng::with_seed(number as u64);
    let mut rows = vec![".".repeat(80); 10];
    rows.extend([format!("{:.<79}E", ".@okDc+/.G.H-^"), "#".repeat(80)]);
    for _ in 0..14 {
        let (row, column) = (2 + 2 * random.usize(..3), random.usize(4..72));
        rows[row].replace_range(column..column + 4, ["####", "----"][random.usize(..2)]);
        rows[row - 1].replace_range(column + 1..column + 3, "oo");
    }
    let foe = |place: usize| {
        let class = format!("foe{}", (3 * number / 2 + place % 4) % kinds);
        object(&class, &format!(r#"id="{}" x="{}" y="82""#, 10 + place, 140 + 40 * place), "distance=20")
    };
    let others = [
        object("lift", r#"id="3" x="140" y="12""#, "distance=16"),
        object("sign", r#"id="4" x="8" y="80" width="8" height="8""#, &format!("text=Привет~{number}")),
        object("switch", r#"id="5" x="56" y="80" width="8" height="8""#, "target=bars"),
        object("gate", r#"id="6" name="bars" x="72" y="80" width="8" height="8""#, ""),
    ];
    sketch.level(&rows.join(" "), &((0..12).map(foe).collect::<String>() + &others.concat()))
}

/// A tune of 48 seconds, as a dump of the sound chip's registers.
fn tune(seed: u64) -> Vec<u8> {
    let (mut random, mut dump) = (fastrand::Rng::with_seed(seed), b"PSG\x1A".to_vec());
    dump.resize(16, 0);
    dump.extend([0xFF, 7, 0x38]);
    for frame in 0..2_400 {
        dump.extend([0xFF, 8, 15 - frame as u8 % 6]);
        dump.extend(
            (frame % 6 == 0)
                .then(|| [0, 100 + 9 * random.u8(..12), 2, 60 + 7 * random.u8(..24)])
                .iter()
                .flatten(),
        );
    }
    dump
}

/// A game whose hero has 10 frames of 11x12 pixels, and each kind 8. Returns it with its settings.
fn game(levels: usize, kinds: usize) -> (Sketch, String) {
    let mut sketch = (0..levels).fold(Sketch::new(), |sketch, number| level(sketch, number, kinds));
    let mut tables = sketch.studio.sprite("knight", (11, 12), 10, Figure::Outlined);
    for kind in 0..kinds {
        tables += &sketch.studio.sprite(&format!("foe{kind}"), (11, 12), 8, Figure::Outlined);
        tables += &format!("[kit.enemies.foe{kind}]\n{}\n", BEHAVIOURS[kind % BEHAVIOURS.len()]);
    }
    (0..3).for_each(|number| sketch.studio.write(&format!("{number}.psg"), tune(number)));
    let mut random = fastrand::Rng::with_seed(1);
    let dither = |place: usize| if place % 8 < 3 { random.u8(..) & 0x3F } else { 0x38 };
    sketch.studio.write("loading.scr", (0..6912).map(dither).collect::<Vec<_>>());
    let tunes: Vec<String> = (0..levels).map(|level| format!("{}.psg", 1 + level % 2)).collect();
    let settings = format!(
        "loading_screen = 'loading.scr'\n[music]\ntitle = '0.psg'\nlevels = {tunes:?}\n[effects]\n\
         [kit.platforms.lift]\n[kit.hero]\nsprite = 'knight'\nshot.sprite = 'spark'\n{tables}"
    );
    (sketch, settings)
}

#[test]
fn twenty_levels_thirty_kinds_of_enemy_and_250_mirrored_frames_fit() {
    let (sketch, settings) = game(20, 30);
    let mut player = sketch.play(&settings);
    let shown = player.project.game.levels.iter().flat_map(|level| &level.poses);
    let mirrored: std::collections::BTreeSet<_> = shown.filter(|pose| pose.mirrored).collect();
    assert!(mirrored.len() >= 250, "{}", mirrored.len());
    player.poke(player.address(GAME_STATE), GameState::LevelDone as u8);
    let mut longest_wait = 0;
    for _ in 0..30 {
        let before = player.spectrum().clock();
        longest_wait = longest_wait.max(player.hold("", 1).spectrum().clock() - before);
    }
    assert!(longest_wait < 3_500_000, "entering a level takes {longest_wait} T, which is over a second");
    assert_eq!(player.byte(CURRENT_LEVEL), 1);
    player.until("P", |player| player.position().0 > 40);
}
