//! A script with more code than the game's bank holds.

use std::fmt::Write;

use beamsmith_game_api::Home;
use beamsmith_z80::Label;

use super::sketch::{Sketch, object};

const CHAPTERS: i32 = 50;
const STEPS: i32 = 30;
const MODULUS: i32 = 1021;

/// Chapters of sums over a table, of which every tenth waits two calls down. The hero ends up at their total.
fn script() -> String {
    let mut text =
        "local total, notes = 1, array(8, 3)\nlocal function rest(by) wait() total = total + by end\n"
            .to_owned();
    for chapter in 0..CHAPTERS {
        writeln!(text, "local function chapter{chapter}()").unwrap();
        for step in 0..STEPS {
            let (note, limit) = ((chapter + step) % 8 + 1, 7 * chapter + step);
            writeln!(text, "  if total > {limit} then notes[{note}] = total & 63 else total = total + notes[{note}] + {limit} end").unwrap();
            if step % 6 == 0 {
                writeln!(text, "  total = (total * 3 + notes[(total & 7) + 1]) % {MODULUS}").unwrap();
            }
        }
        writeln!(text, "  {}\nend", if chapter % 10 == 0 { "rest(5)" } else { "" }).unwrap();
    }
    let calls: String = (0..CHAPTERS).map(|chapter| format!("  chapter{chapter}()\n")).collect();
    text + "function on_level()\n" + &calls + "  hero.x = 16 + total % 64\n  wait()\nend\n"
}

fn expected_total() -> i32 {
    let (mut total, mut notes) = (1, [3; 8]);
    for chapter in 0..CHAPTERS {
        for step in 0..STEPS {
            let (note, limit) = (&mut notes[(chapter + step) as usize % 8], 7 * chapter + step);
            if total > limit {
                *note = total & 63
            } else {
                total += *note + limit
            }
            if step % 6 == 0 {
                total = (total * 3 + notes[total as usize & 7]) % MODULUS;
            }
        }
        total += if chapter % 10 == 0 { 5 } else { 0 };
    }
    total
}

fn plays_across_banks(sketch: Sketch, settings: &str) {
    let sketch =
        sketch.level(&format!("{0} {0} @{1} {2}", ".".repeat(24), ".".repeat(23), "#".repeat(24)), "");
    sketch.studio.write("game.lua", script());
    let project = sketch.studio.load(&sketch.manifest(settings)).unwrap();
    let code = project.modules.iter().filter(|module| module.name == "script code");
    let paged: usize =
        code.filter(|module| module.home == Home::Paged).map(|module| module.code.size()).sum();
    assert!(paged > 16 * 1024, "{paged}");
    let mut player = sketch.play(settings);
    assert_eq!(player.hold("", 40).word(Label::named("hero_x")), 16 + expected_total() % 64);
}

#[test]
fn it_runs_and_waits_in_the_spectrums_other_banks() {
    plays_across_banks(Sketch::new(), "script = 'game.lua'\n[kit]");
}

#[test]
fn it_does_so_on_the_sprinter() {
    plays_across_banks(Sketch::with_tiles(16), "target = 'sprinter'\nscript = 'game.lua'\n[kit]");
}

/// Bosses of 4 KB each, with a table of their own. Each leads on to the next level, where its handler goes on.
#[test]
fn a_class_s_code_and_tables_lie_with_its_level() {
    const BOSSES: usize = 5;
    let (mut sketch, mut script) = (Sketch::new(), "local total, kept = 0\n".to_owned());
    for boss in 0..BOSSES {
        let objects = object(&format!("boss{boss}"), r#"id="1" x="40" y="36""#, "");
        sketch = sketch.level("........ ........ ........ ........ @....... ########", &objects);
        let steps: String = (0..150)
            .map(|step| {
                format!("if total > {step} then total = total - moves[n] else total = total + {step} end\n")
            })
            .collect();
        let next = (boss + 1) % BOSSES + 1;
        script += &format!(
            "local moves, prize = array(600, {boss}), {{ {boss}, 10 + {boss} }}
            function boss{boss}:run()
              for n = 1, 2 do {steps} wait() end
              print(moves[total % 600 + 1], kept and kept[total % 1 + 2])
              kept = prize
              if {boss} < 4 then self:hurt() end
            end
            function boss{boss}:on_hit() enter({next}) print('in', level_number()) end\n"
        );
    }
    sketch.studio.write("game.lua", script);
    let mut player = sketch.load("script = 'game.lua'\n[kit]");
    let size = |home: Home| {
        let modules = player
            .project
            .modules
            .iter()
            .filter(|module| module.name.starts_with("script") && module.home == home);
        modules.map(|module| module.code.size()).sum::<usize>()
    };
    assert!(size(Home::Game) < 2500 && size(Home::Paged) == 0 && size(Home::Level(3)) > 4000);
    let printed = player.hold("", 2).hold("SPACE", 1).hold("", 40).printed().join(" ").replace('\t', ",");
    assert_eq!(printed, "0,nil in,2 1,10 in,3 2,11 in,4 3,12 in,5 4,13");
}
