//! The kit's time in its worst picture, as `verify` measures it. With `--nocapture` these print their figures.

use beamsmith_kit::state::*;
use beamsmith_z80::{Address, Label};

use super::player::Player;
use super::sketch::{Sketch, object};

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
    let opcodes = (0..).map(|slot| player.machine.peek(Address(first.0 + 8 * slot)));
    opcodes.take_while(|&opcode| opcode != RET).filter(|&opcode| opcode == LD_L).count()
}

/// Plays a script, and returns the most that were awake and the slowest picture's time on any model.
fn measure(name: &str, mut player: Player, script: &[(&str, usize)]) -> (usize, u32) {
    let keys = script.iter().flat_map(|&(keys, pictures)| std::iter::repeat_n(keys, pictures));
    let most = keys.map(|keys| awake(player.hold(keys, 1))).max().unwrap();
    assert_eq!(player.state(), GameState::Playing as u8);
    let models = player.verify().models;
    let slowest = models.iter().map(|model| model.slowest_picture.as_ref().unwrap().tstates).max().unwrap();
    let late: Vec<usize> = models.iter().map(|model| model.late_pictures).collect();
    println!("{name}: {most} awake, at worst {slowest} T, late pictures {late:?}");
    (most, slowest)
}

/// Eighteen enemies of four kinds in two rows, all on screen.
fn crowd() -> String {
    let enemy = |n: usize| {
        let (class, y) = [("slime", 12), ("slime", 20), ("bat", 12), ("turret", 20), ("ghost", 12), ("bat", 20)][n % 6];
        object(class, &format!(r#"id="{n}" x="{}" y="{y}""#, 10 + 2 * n), "")
    };
    (0..18).map(enemy).collect()
}

#[test]
fn the_hero_and_24_enemies_and_shots_take_at_most_18000_tstates() {
    let level = "......... ......... -------.. -------.. H..@..... #########";
    let hero = "hero = { health = 9, shot.sprite = 'spark', safe_time = 5, jump_height = 3 }";
    let player = Sketch::new().level(level, &crowd()).play(&format!("[kit]\nstatus = ''\n{hero}{CAST}"));
    let (most, slowest) = measure("platformer", player, &[("P+SPACE", 30), ("O+Q+SPACE", 30)].repeat(2));
    assert!(most == 24 && slowest <= 18_000);
}

#[test]
fn so_they_do_from_above_where_chasers_read_the_map() {
    let level = "......... ......... ......... #######.# ...@..... .........";
    let hero = "hero = { health = 9, shot.sprite = 'spark', safe_time = 5 }";
    let player = Sketch::new().level(level, &crowd()).play(&format!("[kit]\nstyle = 'topdown'\nstatus = ''\n{hero}{CAST}"));
    let (most, slowest) = measure("top-down", player, &[("P+A+SPACE", 20), ("O+Q+SPACE", 30)].repeat(2));
    assert!(most == 24 && slowest <= 18_000);
}

/// A long level with enemies on shelves, so many to a screen.
fn parade(every: usize) -> Sketch {
    let enemy = |n: usize| {
        object(["slime", "bat"][n % 2], &format!(r#"id="{n}" x="{}" y="{}""#, 8 + every * n, 12 + 8 * (n / 2 % 2)), "distance=6")
    };
    let [sky, shelf, floor] = [".", "-", "#"].map(|mark| mark.repeat(every * 26));
    let level = format!("{sky} {sky} {shelf} {shelf} @{} {floor}", &sky[1..]);
    Sketch::new().level(&level, &(0..200).map(enemy).collect::<String>())
}

#[test]
fn so_they_do_while_the_camera_passes_200_objects() {
    let player = parade(4).play(&format!("[kit]\nstatus = ''\nhero = {{ speed = 50, jump_height = 3 }}{CAST}"));
    let (most, slowest) = measure("scrolling", player, &[("P", 10), ("P+Q", 10)].repeat(6));
    assert!(most >= 21 && slowest <= 18_000);
}

#[test]
fn the_hero_and_8_enemies_keep_up_at_50_pictures_a_second() {
    let player = parade(9).play(&format!("fps = 50\nlogic_tstates = 8000\n[kit]\nstatus = ''\nhero = {{ speed = 50, jump_height = 3 }}{CAST}"));
    let (most, slowest) = measure("50 fps", player, &[("P", 20), ("P+Q", 20)].repeat(4));
    assert!(most >= 8 && slowest <= 8000);
}

#[test]
fn zz_profile() {
    let mut player = parade(9).play(&format!("fps = 50\nlogic_tstates = 8000\n[kit]\nstatus = ''\nhero = {{ speed = 50, jump_height = 3 }}{CAST}"));
    player.hold("P", 60);
    profile(&mut player, "P+Q");
    let level = "......... ......... -------.. -------.. H..@..... #########";
    let hero = "hero = { health = 9, shot.sprite = 'spark', safe_time = 5, jump_height = 3 }";
    let mut player = Sketch::new().level(level, &crowd()).play(&format!("[kit]\nstatus = ''\n{hero}{CAST}"));
    player.hold("SPACE", 30);
    profile(&mut player, "P+SPACE");
}
fn profile(player: &mut Player, keys: &str) {
    use beamsmith_spectrum::labels::*;
    let program = player.build.compiled.program(beamsmith_spectrum::Family::Sinclair);
    let mut names: Vec<(u16, String)> = program.symbol_file().lines().filter_map(|l| { let n = l.split([':', ' ']).next()?; let lab = Label::global(n); let s = program.symbol(lab)?; let a = program.address(lab)?.0; (a < 0xC000 || s.bank == Some(beamsmith_z80::Bank(1))).then(|| (a, n.to_string())) }).collect();
    names.sort();
    let (int, back, show) = (player.address(INTERRUPT), player.address(BACK_TO_GAME), player.address(beamsmith_game_api::entry::SHOW_PICTURE));
    player.machine.set_keys(keys.parse().unwrap());
    let (mut sums, mut game, mut pictures) = (std::collections::BTreeMap::<String, u64>::new(), true, 0);
    while pictures < 32 {
        let (m, t) = (player.machine.moment(), player.machine.clock());
        if m.pc == int { game = false } else if m.pc == back { game = true }
        pictures += usize::from(m.pc == show);
        player.machine.step().unwrap();
        if game && !m.halted { let i = names.partition_point(|n| n.0 <= m.pc.0); *sums.entry(names[i - 1].1.clone()).or_default() += player.machine.clock() - t; }
    }
    let mut v: Vec<_> = sums.into_iter().map(|(n, t)| (t / 32, n)).filter(|x| x.0 > 15).collect(); v.sort(); v.reverse();
    println!("total {} {v:?}", v.iter().map(|x| x.0).sum::<u64>());
}
