//! The modules around a game: its menus, passwords, story, high scores and credits.

use beamsmith_kit::state::*;

use super::sketch::{Sketch, object};
use super::world::{go, in_world, play, room};
use crate::player::Player;

const ALPHABET: &str = "0123456789ABCDEFGHJKLMNPQRTUVWXY";

/// Presses each key in turn, with time for a page to appear.
pub fn tap<'a>(player: &'a mut Player, keys: &str) -> &'a mut Player {
    keys.split(' ').fold(player, |player, key| player.hold(key, 1).hold("", 12))
}

fn lose(player: &mut Player) {
    player.poke(player.address(LIVES), 1);
    player.poke(player.address(GAME_STATE), GameState::Dying as u8);
    tap(player.hold("", 120), "SPACE");
}

/// The line of the screen that has only a password's letters.
fn password_shown(player: &Player) -> String {
    let mut lines = (0..8).map(|line| player.line(line, ALPHABET));
    lines.find(|line| line.len() > 3 && !line.contains('?')).expect("a password is shown")
}

fn spell(player: &mut Player, word: &str) {
    for place in word.chars().map(|letter| ALPHABET.find(letter).unwrap()) {
        let (key, presses) = if place < 16 { ("Q", place) } else { ("A", 32 - place) };
        (0..presses).for_each(|_| _ = player.hold(key, 1).hold("", 1));
        player.hold("P", 1).hold("", 1);
    }
    tap(player, "SPACE");
}

#[test]
fn a_password_keeps_the_place_the_items_and_what_lasts_and_a_wrong_letter_is_refused() {
    let sketch = Sketch::new().level(&room(6, "...@kk+."), "").level(&room(6, "..o.D.s.b..."), "");
    sketch
        .studio
        .write("game.lua", "function on_level() print(count('coins'), has('lamp'), is_resumed()) end");
    let settings = "script = 'game.lua'\n[kit.password]\n[kit.items]\ncoins.most = 300\nlamp = {}\n\
        [kit.objects.slime]\ngives = 'coins'\ncount = 277\nkeep = true\n[kit.objects.bat]\ngives = 'lamp'";
    let manifest = in_world(&sketch, 8, &[(0, 0), (8, 0)], settings);
    let mut player = play(&sketch, &manifest);
    go(&mut player, "P", 1);
    let word = password_shown(tap(player.hold("P", 90), "H A SPACE"));
    assert_eq!(word.len(), 6, "{word}");

    let load = || Player::new(sketch.studio.load(&manifest).unwrap(), Default::default());
    let mut player = load();
    spell(tap(player.hold("", 5), "A SPACE"), &word);
    assert_eq!(player.printed(), ["277\ttrue\ttrue"]);
    assert_eq!((player.byte(CURRENT_LEVEL), player.byte(KEYS_HELD), player.position().0), (1, 1, 0));
    go(player.hold("P", 90), "O", 0);
    assert_eq!((player.hold("O", 50).byte(KEYS_HELD), player.byte(LIVES)), (1, 3));
    assert_eq!(player.printed(), ["277\ttrue\ttrue"], "the coins are not there to be taken again");
    lose(&mut player);
    assert_eq!(password_shown(&player).len(), 6);
    tap(&mut player, "SPACE Q SPACE");
    assert_eq!(player.printed(), ["0\tfalse\tfalse"]);

    let mut player = load();
    let wrong = format!("{}{}", if word.starts_with('0') { 1 } else { 0 }, &word[1..]);
    spell(tap(player.hold("", 5), "A SPACE"), &wrong);
    assert!(player.shows("WRONG PASSWORD") && player.state() == GameState::Title as u8);
}

#[test]
fn the_story_the_credits_and_the_high_scores_come_in_their_order() {
    let sketch = Sketch::new()
        .level(&room(6, "@.E....."), "")
        .level(&room(6, "@.o.E..."), &object("title", r#"x="9" y="9""#, ""));
    sketch
        .studio
        .write("game.lua", "function on_pickup() add_score(30000) add_score(10000) tell('rich') end");
    let mut player = sketch.load(
        "script = 'game.lua'\n[kit.story]\nopening = ['ONE', { text = 'TWO' }]\nbefore.level1 = ['THREE']\n\
         named.rich = ['FOUR']\nending = ['FIVE']\n[kit.credits]\npages = ['BY\\nADA']\n\
         [kit.high_scores]\nscores = [50000, 40009, 7]",
    );
    assert!(["TEST", "> START <", "SCORES", "CREDITS"].iter().all(|text| player.hold("", 5).shows(text)));
    assert!(!player.shows("PRESS FIRE"));
    assert!(tap(&mut player, "SPACE").shows("ONE") && tap(&mut player, "SPACE").shows("TWO"));
    for page in ["THREE", "FOUR", "FIVE", "WELL DONE!"] {
        tap(&mut player, "SPACE").until("P", |player| player.shows(page));
        player.hold("", 30);
    }
    assert!(tap(&mut player, "SPACE").shows("ADA") && tap(&mut player, "SPACE").shows("YOUR INITIALS"));
    tap(&mut player, "Q SPACE SPACE Q Q SPACE");
    assert!(
        ["---  50000", "BAC  40010", "---  40009"].iter().all(|row| player.shows(row))
            && !player.shows("00007")
    );
    assert!(tap(&mut player, "SPACE A SPACE").shows("BAC  40010"));
}

#[test]
fn the_sprinter_saves_from_the_pause_menu_and_continues_from_the_title() {
    let pad = ".".repeat(17);
    let sketch = Sketch::with_tiles(16)
        .level(&room(16, &format!("{pad}@k.")), "")
        .level(&room(16, &format!("{pad}...")), "");
    let mut player =
        play(&sketch, &in_world(&sketch, 16, &[(0, 0), (20, 0)], "target = 'sprinter'\n[kit.password]"));
    go(&mut player, "P", 1);
    go(tap(&mut player, "H A A SPACE SPACE SPACE"), "O", 0);
    lose(player.hold("", 5));
    assert_eq!(tap(&mut player, "SPACE").state(), GameState::Title as u8);
    tap(&mut player, "A SPACE");
    assert_eq!(
        (player.state(), player.byte(CURRENT_LEVEL), player.byte(KEYS_HELD)),
        (GameState::Playing as u8, 1, 1)
    );
}

#[test]
fn keys_that_are_chosen_on_the_title_steer_the_hero() {
    let mut player =
        Sketch::new().level(&room(6, "@......."), "").load("[kit.key_menu]\ncontrols = ['left', 'right']");
    assert!(tap(player.hold("", 5), "A SPACE Z").shows("LEFT     Z"));
    let start = tap(&mut player, "X Q SPACE").position();
    assert_eq!(player.hold("P", 10).position(), start);
    assert!(player.hold("X", 10).position().0 > start.0);
}
