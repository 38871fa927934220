//! Games of the rules' own property tests, played on the host and as Z80 code side by side.

#![allow(dead_code, reason = "it borrows more of the rules' tests than it uses")]
#![allow(unsafe_code, reason = "it reads the variables as the bytes that they are on the Z80")]

#[path = "../../../kit-rules/tests/rules/games.rs"]
mod games;
#[path = "../../../kit-rules/tests/rules/world.rs"]
mod world;

use std::collections::{HashMap, HashSet};

use beamsmith_game_api::{Home, Module};
use beamsmith_kit_rules::grid::{Cell, X, Y};
use beamsmith_kit_rules::mechanics::Moves;
use beamsmith_kit_rules::{Event, State, World};
use beamsmith_z80::Program;
use beamsmith_z80::prelude::*;
use fastrand::Rng;
use rustzx_z80::Z80;

use super::{Links, data, glue, mechanics, routines};
use crate::objects::tests::bench::{Memory, ORIGIN};
use world::Host;

const GAMES: u64 = 12;
const STACK: u16 = 0xFFF0;

fn bytes_of<T: Copy>(value: &T) -> &[u8] {
    // SAFETY: it is only given the rules' variables, which are packed and so have no padding.
    unsafe { std::slice::from_raw_parts(std::ptr::from_ref(value).cast(), size_of::<T>()) }
}

fn variables(host: &Host) -> [(&'static str, &[u8]); 3] {
    [
        ("kit_state", bytes_of::<State>(host)),
        ("kit_moves", bytes_of(host.moves())),
        ("kit_works", bytes_of(host.works())),
    ]
}

/// The translated rules. Another host has their map.
struct Twin {
    program: Program,
    cpu: Z80,
    memory: Memory,
    stand_ins: HashMap<u16, Label>,
    map: Host,
}

impl Twin {
    fn new(host: &Host) -> Self {
        let mut tables = code! {
            label Label::named("map_last"); db host.last_line(X), host.last_line(Y);
            label Label::named("camera_limits"); dw host.camera_limit(X), host.camera_limit(Y);
            label Label::named("kit_hero_steps"); bytes [1, 0, 0, 0, 0, 0, 0];
            label Label::named("kit_run_up");
        };
        (1..host.settings.run_up).for_each(|pace| tables.dw(host.run_up_speed(pace)));
        tables.equ(Label::named("level_data"), 0);
        let links = Links::default();
        let others = glue::routines(&links, false).into_iter().chain([tables, data::variables()]);
        let mut modules = routines::translate(host.settings, &links);
        modules.extend(others.map(|code| Module::new("", Home::Always, code)).chain(mechanics::variables()));
        let defined: HashSet<Label> = modules.iter().flat_map(Module::definitions).collect();
        let missing: HashSet<Label> =
            modules.iter().flat_map(Module::references).filter(|it| !defined.contains(it)).collect();
        let mut code = Code::new();
        modules.into_iter().for_each(|module| z80! { code; align module.alignment; append module.code; });
        missing.iter().for_each(|&label| z80! { code; label label; ret; });
        let program = assemble(&code, ORIGIN).unwrap();
        let mut memory = Memory { bytes: vec![0; 0x10000], time: 0 };
        memory.bytes[..host.data.len()].copy_from_slice(&host.data);
        memory.bytes[ORIGIN.into()..][..program.bytes().len()].copy_from_slice(program.bytes());
        let stand_ins = missing.into_iter().map(|label| (program.address(label).unwrap().0, label)).collect();
        let mut twin = Self { program, cpu: Z80::default(), memory, stand_ins, map: host.clone() };
        twin.start_life(host);
        twin
    }

    fn address(&self, name: &'static str) -> u16 {
        self.program.address(Label::named(name)).unwrap().0
    }

    /// Takes the host's variables, and plays up to the first reading of the controls.
    fn start_life(&mut self, host: &Host) {
        for (name, bytes) in variables(host) {
            let start = usize::from(self.address(name));
            self.memory.bytes[start..][..bytes.len()].copy_from_slice(bytes);
        }
        self.cpu.regs.set_sp(STACK);
        self.cpu.regs.set_pc(self.address("kit_play"));
        assert!(self.run());
    }

    /// Runs up to the next reading of the controls, and says whether play has gone on so far.
    fn run(&mut self) -> bool {
        loop {
            self.cpu.emulate(&mut self.memory);
            let regs = &mut self.cpu.regs;
            let Some(label) = self.stand_ins.get(&regs.get_pc()) else {
                if regs.get_pc() == 0 {
                    return false;
                }
                continue;
            };
            let ([column, row], count) = (regs.get_de().to_le_bytes(), regs.get_bc().to_be_bytes()[0]);
            let cell = Cell { column, row };
            match label.name() {
                "read_input" => return true,
                "kit_meaning" => _ = regs.set_acc(self.map.meaning(cell)),
                "kit_meanings_across" => _ = regs.set_acc(self.map.meanings(X, cell, count)),
                "kit_meanings_down" => _ = regs.set_acc(self.map.meanings(Y, cell, count)),
                "get_tile" => {
                    let facts = self.map.facts(cell);
                    regs.set_acc(self.map.meaning(cell));
                    regs.set_hl(facts.tile);
                    regs.set_de(facts.action.into());
                }
                "change_tile" => {
                    self.map.change_tile(cell, regs.get_hl());
                    regs.set_af(0);
                }
                _ => {}
            }
        }
    }

    /// The first byte in which it differs from the host, if any.
    fn difference(&self, host: &Host) -> Option<String> {
        variables(host).into_iter().zip([State::MEMBERS, Moves::MEMBERS, &[]]).find_map(
            |((name, bytes), members)| {
                let own = &self.memory.bytes[self.address(name).into()..];
                let offset = bytes.iter().zip(own).position(|(theirs, ours)| theirs != ours)?;
                let name =
                    members.iter().rfind(|member| member.offset <= offset).map_or(name, |member| member.name);
                Some(format!("{name} has {}, in place of {}", own[offset], bytes[offset]))
            },
        )
    }
}

#[test]
fn games_with_any_mechanics_have_the_same_states_on_the_z80() {
    let games = std::env::var("GAMES").map_or(GAMES, |games| games.parse().unwrap());
    for seed in 0..games {
        let random = &mut Rng::with_seed(seed);
        let mut host = games::any_game(random);
        let mut twin = Twin::new(&host);
        for (picture, controls) in (0..4).flat_map(|_| games::any_play(random)).enumerate() {
            let deaths = host.count(Event::Die);
            host.picture(controls);
            twin.cpu.regs.set_acc(controls);
            assert_eq!(twin.run(), host.count(Event::Die) == deaths, "game {seed}, picture {picture}");
            if host.count(Event::Die) != deaths {
                twin.start_life(&host);
            }
            assert_eq!(twin.difference(&host), None, "game {seed}, picture {picture}");
            assert!(twin.map.cells == host.cells, "game {seed}, picture {picture}");
        }
    }
}
