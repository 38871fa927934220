//! Every routine of the objects against its plain twin, in random games on both sizes of screen.
//!
//! The twins count in whole map coordinates, so they also show that bytes which wrap are enough.

mod actor_lives;
mod actor_twin;
pub mod bench;
mod enemy_twin;
mod games;
mod scene_twin;
mod world_twin;

use std::collections::HashSet;
use std::mem::discriminant;

use beamsmith_game_api::input::Control;
use fastrand::Rng;

use super::entry::*;
use crate::actor::{self, FIELDS};
use crate::script::{Script, ScriptClass};
use crate::stage::Axis;
use crate::state::{CONTROLS_HELD, HERO_FACING};
use actor_twin::{Record, Surroundings};
use bench::{Bench, Happening};
use games::{Game, View};
use world_twin::World;

#[test]
fn enemies_shots_platforms_and_triggers_do_as_their_twins() {
    let (mut seen, mut games) = (HashSet::new(), 0);
    for seed in 0..32 {
        let mut random = Rng::with_seed(seed);
        let Some(game) = Game::random(&mut random, Script::default()) else { continue };
        let (mut bench, mut view) = (Bench::new(&game), View::start(&game));
        let mut twin = World::new(bench.context());
        for picture in 0..400 {
            let context = format!("seed {seed}, picture {picture}");
            if picture % 150 == 0 {
                bench.reset(view);
                twin.reset(view);
            }
            if game.kit.hero.has_gun() && random.bool() {
                let ways: &[u8] =
                    if game.kit.setup().is_platformer() { &[1, 2] } else { &[1, 2, 4, 5, 6, 8, 9, 10] };
                let facing = ways[random.usize(..ways.len())];
                bench.poke(CONTROLS_HELD, &[Control::Fire.mask()]);
                bench.poke(HERO_FACING, &[facing]);
                assert_eq!(bench.call(SHOOT), twin.scene.shoot(facing), "{context}");
            }
            view.wander(&game, &mut random);
            bench.follow(view);
            twin.follow(view);
            bench.rules_agree = random.bool();
            let happenings = twin.run(&game, bench.rules_agree);
            assert_eq!(bench.call(RUN_OBJECTS), happenings, "{context}");
            seen.extend(happenings.iter().map(discriminant));
            for happening in happenings {
                if let Happening::Deck([slot, ..]) = happening {
                    assert_eq!(bench.find_platform(slot), twin.find_platform(slot), "{context}");
                }
            }
            if picture % 7 == 0 {
                assert_eq!(bench.call(DRAW_OBJECTS), twin.draw(), "{context}, standing still");
            }
        }
        games += 1;
    }
    assert!(games >= 20, "only {games} random games could be built");
    assert_eq!(seen.len(), Happening::SORTS);
}

#[test]
fn actors_move_and_look_as_their_twins_whatever_a_script_writes() {
    let mut compared = 0;
    for seed in 100..130 {
        let mut random = Rng::with_seed(seed);
        let class = |name: &&str| ScriptClass { name: name.to_string(), ..ScriptClass::default() };
        let script = Script { classes: games::ENEMIES.iter().map(class).collect(), ..Script::default() };
        let Some(game) = Game::random(&mut random, script) else { continue };
        let (mut bench, mut view) = (Bench::new(&game), View::start(&game));
        bench.reset(view);
        for picture in 1..300 {
            view.wander(&game, &mut random);
            bench.follow(view);
            let mut twins: Vec<(u16, Record)> = Vec::new();
            for address in bench.actors() {
                let mut record = bench.record(address);
                if random.u8(..12) == 0 {
                    record.meddle(&mut random);
                    bench.write(address, &record.0);
                }
                twins.push((address, record));
            }
            let around = Surroundings { context: bench.context(), game: &game, view, picture };
            bench.take_due();
            let happenings = bench.call(RUN_OBJECTS);
            for (address, mut twin) in twins {
                let (before, record) = (twin.clone(), bench.record(address));
                let drawn = twin.live(&around);
                let context = format!("seed {seed}, picture {picture}, from {before:?}");
                assert_eq!(record.get(actor::CLASS), twin.get(actor::CLASS), "{context}");
                // Meeting the hero is the same code as for other enemies.
                let not_modelled = [
                    actor::TOUCHED_AT,
                    actor::STEP,
                    actor::STRAYS,
                    actor::IDENTITY,
                    actor::NOTICES,
                    actor::NEXT_IN_QUEUE,
                ];
                for field in FIELDS.iter().filter(|field| !not_modelled.contains(&field.offset)) {
                    let bits = if field.offset == actor::BLOCKED_Y { Axis::Y.mask().into() } else { -1 };
                    let is_alive = twin.get(actor::CLASS) != 0;
                    assert!(
                        !is_alive || record.get(field.offset) & bits == twin.get(field.offset) & bits,
                        "{}: {record:?}\n{twin:?}\n{context}",
                        field.name
                    );
                }
                assert!(
                    drawn.is_none_or(|drawn| happenings.contains(&drawn)),
                    "{drawn:?} in {happenings:?}, {context}"
                );
                bench.write(address + u16::from(actor::RECORD_BYTES), &[twin.step_number()]);
                compared += 1;
            }
        }
    }
    assert!(compared > 15_000, "{compared}");
}
