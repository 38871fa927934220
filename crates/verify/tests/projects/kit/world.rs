//! Levels that are joined by doors and by the edges of a world, and that remember.

use beamsmith_kit::state::*;
use beamsmith_z80::Label;

use super::sketch::{Sketch, object};
use crate::player::Player;

/// A room of so many cells, with a floor and this row on it.
pub fn room(height: usize, row: &str) -> String {
    let width = row.len();
    format!("{}{row} {}", format!("{} ", ".".repeat(width)).repeat(height - 2), "#".repeat(width))
}

/// Makes the sketch's levels one world, at these cells.
pub fn in_world(sketch: &Sketch, tile: i32, cells: &[(i32, i32)], settings: &str) -> String {
    let map = |(level, (x, y)): (usize, &(i32, i32))| {
        format!(r#"{{"fileName": "level{level}.tmx", "x": {}, "y": {}}}"#, x * tile, y * tile)
    };
    let maps: Vec<String> = cells.iter().enumerate().map(map).collect();
    sketch.studio.write("all.world", format!(r#"{{"maps": [{}], "type": "world"}}"#, maps.join(",")));
    format!(
        "{}\n[[levels]]\nmap = 'all.world'",
        sketch.manifest(settings).split("[[levels]]").next().unwrap()
    )
}

pub fn play(sketch: &Sketch, manifest: &str) -> Player {
    let project = sketch.studio.load(manifest).unwrap_or_else(|error| panic!("{error}"));
    let mut player = Player::new(project, Default::default());
    player.start();
    player
}

/// Holds keys until the hero is in play in a level.
pub fn go(player: &mut Player, keys: &str, level: u8) {
    player.until(keys, |player| {
        player.byte(CURRENT_LEVEL) == level && player.state() == GameState::Playing as u8
    });
}

#[test]
fn side_edges_join_maps_of_other_sizes_and_offsets_and_the_hero_keeps_moving_on_both_machines() {
    for (tile, target, pad) in [(8, "zx128", 0), (16, "sprinter", 12)] {
        let sketch = Sketch::with_tiles(tile as u32)
            .level(&room(6 + pad, &format!("{}.....@..", ".".repeat(pad))), "")
            .level(&room(9 + pad, &".".repeat(12 + pad)), "");
        let settings = format!("target = '{target}'\n[kit.hero]\njump_with = 'fire'");
        let mut player = play(&sketch, &in_world(&sketch, tile, &[(0, 0), (8 + pad as i32, -3)], &settings));
        let floor = player.position().1;
        go(&mut player, "P", 1);
        assert_eq!(player.position().1, floor + 3 * tile);
        assert!(player.position().0 < tile && player.is(HeroState::Ground));
        let speed = player.byte(Label::named("hero_pace"));
        assert!(speed > 1, "the run-up is not done again");

        player.hold("", 5).hold("SPACE", 2);
        go(&mut player, "SPACE+O", 0);
        assert!((player.word(HERO_VY) as i16) < 0, "the jump goes on");
        player.until("", |player| player.is(HeroState::Ground));
        assert_eq!(player.position().1, floor);
        player.until("O", |player| player.position().0 == 0);
        assert_eq!(player.hold("O", 5).byte(CURRENT_LEVEL), 0, "an edge with no neighbour is a wall");
    }
}

#[test]
fn the_hero_falls_climbs_and_jumps_between_maps_and_a_pit_with_no_map_under_it_kills() {
    let sketch = Sketch::new()
        .level("........ ........ ........ ........ .....@.. #H#..#.#", "")
        .level(".H...#.. .H...... .H---... .H...... .H...... ########", "");
    let mut player =
        play(&sketch, &in_world(&sketch, 8, &[(0, 0), (0, 6)], "[kit.hero]\njump_with = 'fire'"));
    go(&mut player, "O", 1);
    player.until("", |player| player.is(HeroState::Ground));
    assert_eq!(player.byte(LIVES), 3);
    go(&mut player, "SPACE", 0);
    player.until("SPACE+O", |player| player.is(HeroState::Ground));
    assert_eq!(player.byte(CURRENT_LEVEL), 0);
    player.until("O", |player| player.position().0 < 10);
    player.hold("", 3);
    go(&mut player, "A", 1);
    assert!(player.hold("A", 10).is(HeroState::Ladder));
    go(&mut player, "Q", 0);
    player.until("Q", |player| player.is(HeroState::Ground));

    let mut player = play(&sketch, &in_world(&sketch, 8, &[(0, 0), (-3, 6)], "[kit]"));
    player.until("P", |player| player.byte(LIVES) == 2);
    assert_eq!(player.byte(CURRENT_LEVEL), 0);
}

#[test]
fn rooms_remember_what_was_taken_opened_and_beaten_until_the_title() {
    let switch = object("switch", r#"id="1" x="28" y="36""#, "target=g")
        + r#"<object id="2" type="gate" name="g" x="64" y="32" width="8" height="8"/>"#;
    let sketch = Sketch::new().level(&room(6, ".k.@...."), "").level(&room(6, ".+o/.W..G..s.b.."), &switch);
    let settings = "[kit.hero]\nshot = { sprite = 'spark' }\n[kit.enemies.slime]\nmoves = 'still'\n\
        [kit.enemies.bat]\nmoves = 'still'\nreturns = true\nscore = 1000";
    let manifest = in_world(&sketch, 8, &[(0, 0), (8, 0)], settings);
    let mut player = play(&sketch, &manifest);
    let facts = |player: &Player| {
        (player.byte(LIVES), player.word(SCORE), player.word(PICKUPS_LEFT), player.byte(KEYS_HELD))
    };
    let there_and_back = |player: &mut Player| {
        go(player, "P", 1);
        player.hold("P+SPACE", 200);
        let found = (player.position().0, facts(player));
        go(player, "O", 0);
        player.until("O", |player| player.position().0 == 0);
        found
    };
    player.until("O", |player| player.position().0 == 0);
    let (x, found) = there_and_back(&mut player);
    assert!(x < 40, "the second of the two doors has no key");
    assert_eq!(found, (4, 10, 0, 0));
    assert_eq!(there_and_back(&mut player), (x, found));

    let sketch = Sketch::new().level(&room(6, "kk.@...."), "").level(&room(6, ".+o/.W..G..s.b.."), &switch);
    let mut player = play(&sketch, &in_world(&sketch, 8, &[(0, 0), (8, 0)], settings));
    for _ in 0..2 {
        player.until("O", |player| player.position().0 == 0);
        let (x, found) = there_and_back(&mut player);
        assert!(x > 120);
        assert_eq!(found, (4, 1060, 0, 0));
        assert_eq!(there_and_back(&mut player), (x, (4, 2060, 0, 0)));
        player.poke(player.address(LIVES), 1);
        player.poke(player.address(GAME_STATE), GameState::Dying as u8);
        player.hold("", 80).hold("SPACE", 1).hold("", 5).start();
    }
}

#[test]
fn doors_lead_to_places_even_on_hidden_layers_and_to_the_door_that_leads_back() {
    let door =
        |x: u32, pairs| object("door", &format!(r#"id="{x}" x="{x}" y="32" width="8" height="8""#), pairs);
    let hidden = r#"</objectgroup><objectgroup visible="0"><object id="9" name="Ladder" x="60" y="36"/>"#;
    let sketch = Sketch::new()
        .level(
            &room(6, "...@...."),
            &(door(40, "level=level1") + &door(0, "level=level2.tmx place=ladder press=false")),
        )
        .level(&room(6, "........"), &door(16, "level=Level0 press=false"))
        .level(&room(6, ".@......"), hidden);
    let mut player = sketch.play("[kit]\nfade = 0.2");
    player.hold("P", 17).hold("", 10);
    assert_eq!(player.byte(CURRENT_LEVEL), 0, "it waits for up");
    go(&mut player, "Q", 1);
    assert_eq!(player.hold("", 30).position().0 / 8, 2, "the hero stays in a doorway without going back");
    player.hold("P", 15);
    go(&mut player, "O", 0);
    assert_eq!(player.position().0 / 8, 5);
    go(&mut player, "O", 2);
    assert_eq!(player.position().0 / 8, 7);
}

#[test]
fn a_pattern_places_a_top_down_world_and_a_shared_tune_plays_on() {
    let open = "........ ".repeat(5);
    let sketch = Sketch::new().room("room_1_0", &format!("...@.... {open}"), "");
    let sketch = ["room_1_-1", "room_0_-1"]
        .into_iter()
        .fold(sketch, |sketch, name| sketch.room(name, &format!("........ {open}"), ""));
    sketch.studio.write("room_0_0.tmx.bak", "");
    let pattern =
        r#"{"patterns": [{"regexp": "room_(\\d+)_(-?\\d+)", "multiplierX": 64, "multiplierY": 48}]}"#;
    sketch.studio.write("all.world", pattern);
    sketch.studio.write("tune.pt3", include_bytes!("../../../../sound/tests/sound/modules/blaster.pt3"));
    let head = sketch.manifest("[kit]\nstyle = 'topdown'");
    let levels = "[[levels]]\nmap = 'room_1_0.tmx'\n[[levels]]\nmap = 'all.world'\nmusic = 'tune.pt3'";
    let mut player = play(&sketch, &format!("{}{levels}", head.split("[[levels]]").next().unwrap()));
    let names: Vec<&str> = player.project.game.levels.iter().map(|level| level.name.as_str()).collect();
    assert_eq!(names, ["room_1_0", "room_0_-1", "room_1_-1"]);
    for (keys, level) in [("Q", 2), ("O", 1), ("P", 2), ("A", 0)] {
        go(&mut player, keys, level);
        assert_eq!(player.byte(Label::named("last_tune")), 1);
    }
}

#[test]
fn ways_that_cannot_work_are_refused_with_their_cause() {
    let plain = room(6, "...@....");
    for (second, objects, at, wanted) in [
        (&room(6, "G......."), String::new(), "64, 0", "inside a door or a gate"),
        (&plain, String::new(), "66, 0", "do not line up"),
        (&room(6, "........"), String::new(), "640, 0", "no other map of its world opens on to it"),
        (&plain, object("door", r#"x="9" y="36""#, "level=levl0"), "64, 0", "did you mean `level0`"),
        (
            &plain,
            object("door", r#"x="9" y="36""#, "place=well"),
            "64, 0",
            "no place in `level1` called `well`",
        ),
        (&plain, object("door", r#"x="9" y="36""#, ""), "64, 0", "leads nowhere"),
    ] {
        let sketch = Sketch::new().level(&plain, "").level(second, &objects);
        let (x, y) = at.split_once(", ").unwrap();
        let manifest = in_world(&sketch, 1, &[(0, 0), (x.parse().unwrap(), y.parse().unwrap())], "[kit]");
        let refusal = sketch.studio.refusal(&manifest);
        assert!(refusal.contains(wanted), "{refusal}");
    }
}

#[test]
fn a_level_that_is_only_entered_again_starts_afresh_but_for_its_extra_lives() {
    let sketch = Sketch::new().level(&room(6, "@+o.T..."), "");
    sketch.studio.write("game.lua", "function on_touch() enter('level0') end");
    for (key, lives, score) in [("", 4, 20), ("remember = false", 5, 20), ("remember = true", 4, 10)] {
        let mut player = sketch.play(&format!("script = 'game.lua'\n[kit]\n{key}"));
        player.hold("P", 52);
        assert_eq!((player.byte(LIVES), player.word(SCORE)), (lives, score), "{key}");
    }
}
