//! PRINCE.EXE's deadlines, in the model's time. These need the game's data.

use beamsmith_pop::{Start, Trace};
use beamsmith_pop_pack::game::{Run, Speed};
use beamsmith_pop_rules::{Command, Input, Setup};

use crate::{demo, trace};

pub fn measure(start: &Start, inputs: &[Input]) -> Speed {
    Speed::measure(&mut Run::start(&demo(start, inputs, 0)).unwrap(), |_| {}).unwrap()
}

#[test]
#[ignore = "needs the game's data"]
fn ticks_and_rooms_are_on_time_with_half_the_machine_idle() {
    for name in ["bot-level13", "scene-level09-flippotion-03", "play-level11-25"] {
        let Trace { start, inputs, .. } = trace(name);
        let speed = measure(&start, &inputs);
        assert!(speed.late_ticks.is_empty() && speed.idle > Some(0.5), "{name}\n{speed}");
        assert!(speed.new_room.count > 0 && speed.new_room.worst_ms < 165.0, "{name}\n{speed}");
    }
}

#[test]
#[ignore = "needs the game's data"]
fn every_level_is_up_within_a_second_and_a_half_of_the_one_before() {
    let mut setup = Setup::USUAL;
    setup.options.cheats = true;
    let inputs = [Command::None, Command::SkipLevel].map(Input::from).repeat(13);
    let speed = measure(&Start::New(setup), &inputs);
    assert!(speed.new_level.count == 13 && speed.new_level.worst_ms < 1500.0, "{speed}");
}
