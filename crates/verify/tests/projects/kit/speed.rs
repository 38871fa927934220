//! The kit's time in its worst picture, as `verify` measures it. With `--nocapture` these print their figures.

use beamsmith_kit::state::*;
use beamsmith_z80::{Address, Label};

use super::sketch::{Sketch, object};
use crate::player::Player;
use crate::studio::Figure;

const CAST: &str = "
    [kit.enemies]
    slime = {}
    bat.moves = 'fly'
    ghost.moves = 'chase'
    turret = { moves = 'still', shot = { sprite = 'spark', every = 0.3 } }";

/// The objects and shots whose slots are running.
fn awake(player: &Player) -> usize {
    const LD_L: u8 = 0x2E;
    const RET: u8 = 0xC9;
    let first = player.address(Label::named("kit_slots"));
    let opcodes = (0..).map(|slot| player.peek(Address(first.0 + 8 * slot)));
    opcodes.take_while(|&opcode| opcode != RET).filter(|&opcode| opcode == LD_L).count()
}

/// Plays a script, and returns the most that were awake and the slowest picture's time on any model.
fn measure(name: &str, mut player: Player, script: &[(&str, usize)]) -> (usize, u32) {
    let keys = script.iter().flat_map(|&(keys, pictures)| std::iter::repeat_n(keys, pictures));
    let most = keys.map(|keys| awake(player.hold(keys, 1))).max().unwrap();
    assert_eq!(player.state(), GameState::Playing as u8);
    let models = player.verify().models;
    let slowest = models.iter().map(|model| model.slowest_picture.as_ref().unwrap().tstates).max().unwrap();
    let estimate = player.project.levels[0].kit_time.unwrap().0;
    println!("{name}: {most} awake, at worst {slowest} T, estimated as {estimate}");
    assert!(models.iter().all(|model| model.late_pictures == 0), "{name} does not keep its frame rate");
    assert!((slowest..slowest * 3 / 2).contains(&estimate), "the build misjudges {name}");
    (most, slowest)
}

/// Enemies of these classes in turn, in two rows from x = 8, each with the same properties.
fn enemies(classes: &[&str], count: usize, spacing: usize, properties: &str) -> String {
    let place = |n: usize| format!(r#"id="{n}" x="{}" y="{}""#, 8 + spacing * n, 12 + 8 * (n / 2 % 2));
    (0..count).map(|n| object(classes[n % classes.len()], &place(n), properties)).collect()
}

/// Two shelves over a floor, so many cells long.
fn shelves(cells: usize) -> String {
    let [sky, shelf, floor] = [".", "-", "#"].map(|mark| mark.repeat(cells));
    format!("{sky} {sky} {shelf} {shelf} H..@{} {floor}", &sky[4..])
}

/// A hero who can live through anything. The status bar counts as rendering, so there is none.
fn settings(hero: &str) -> String {
    format!("[kit]\nstatus = ''\nhero = {{ health = 9, safe_time = 5, jump_height = 3, {hero} }}{CAST}")
}

const ARMED: &str = "shot.sprite = 'spark'";
const RUN_JUMP_AND_SHOOT: [(&str, usize); 3] = [("P+SPACE", 30), ("O+Q+SPACE", 40), ("P+Q+SPACE", 20)];
/// The most that a picture may take at 25 fps, which leaves time for sound and a pickup.
const MOST: u32 = 17_000;

#[test]
fn the_hero_and_24_enemies_and_shots_take_at_most_17000_tstates() {
    for (name, cells, spacing) in [("spread out", 13, 4), ("on screen", 9, 2)] {
        let sketch = Sketch::new().level(&shelves(cells), &enemies(&["slime", "bat"], 22, spacing, ""));
        let (most, slowest) = measure(name, sketch.play(&settings(ARMED)), &RUN_JUMP_AND_SHOOT);
        assert!(most == 24 && slowest <= MOST);
    }
}

#[test]
fn chasers_and_turrets_among_them_leave_time_for_sound() {
    let mixed = enemies(&["slime", "bat", "turret", "slime", "ghost", "bat"], 18, 2, "");
    let player = Sketch::new().level(&shelves(9), &mixed).play(&settings(ARMED));
    let (most, slowest) = measure("every kind", player, &RUN_JUMP_AND_SHOOT);
    assert!(most == 24 && slowest <= MOST);
}

#[test]
fn passing_200_objects_keeps_the_frame_rate() {
    let sketch = Sketch::new().level(&shelves(104), &enemies(&["slime", "bat"], 200, 4, "distance=6"));
    let script = [("P+SPACE", 10), ("P+Q+SPACE", 10)].repeat(4);
    let (most, slowest) = measure("passing", sketch.play(&settings(ARMED)), &script);
    assert!(most >= 23 && slowest <= MOST);
}

#[test]
fn the_hero_and_8_enemies_keep_up_at_50_pictures_a_second() {
    let sketch = Sketch::new().level(&shelves(100), &enemies(&["slime", "bat"], 80, 10, "distance=6"));
    let player = sketch.play(&format!("fps = 50\n{}", settings("speed = 50")));
    let (most, slowest) = measure("50 fps", player, &[("P", 20), ("P+Q", 20)].repeat(3));
    assert!(most >= 8 && slowest <= 10_000);
}

/// Patrollers whose scripts take their turns in different pictures, and a boss.
fn scripted_crowd(count: usize) -> Player {
    let script = "
        function slime:run()
          wait(self.rest)
          while true do self:walk('right') wait(1) self:walk('left') wait(1) end
        end
        function boss:run()
          while true do self:jump(8) self:walk(hero.x < self.x and 'left' or 'right') wait(1.5) end
        end";
    let slime = |n: usize| {
        let rest = format!(r#"<property name="rest" type="float" value="{}"/>"#, 0.04 * (n + 1) as f64);
        format!(r#"<object type="slime" x="{}" y="12"><properties>{rest}</properties></object>"#, 8 + 3 * n)
    };
    let boss = object("boss", r#"id="99" x="60" y="34""#, "");
    let mut sketch = Sketch::new().level(&shelves(9), &((0..count).map(slime).collect::<String>() + &boss));
    sketch.studio.write("game.lua", script);
    let boss = sketch.studio.sprite("boss", (16, 16), 2, Figure::Outlined);
    sketch.play(&format!("script = 'game.lua'\n{}\nboss.health = 99\n{boss}", settings(ARMED)))
}

#[test]
fn eleven_scripted_enemies_and_a_boss_keep_the_frame_rate() {
    let (most, slowest) = measure("scripted", scripted_crowd(11), &RUN_JUMP_AND_SHOOT);
    assert!(most >= 12 && slowest <= 23_000);
}
