//! A best-first search for keys that follow a route to the exit, unhurt.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use beamsmith_kit::state::*;
use beamsmith_machine::spectrum::Keys;

use crate::Result;
use crate::game::{Game, Moment};

const MOVES: [&str; 9] = ["", "P", "O", "Q", "A", "P+Q", "P+A", "O+Q", "O+A"];
/// The pictures for which keys are held at a time.
const STRIDE: usize = 4;
/// A place may be tried again after this many strides, when enemies and lifts have moved on.
const STALE_STRIDES: i32 = 8;
const MOST_NODES: usize = 12_000;

/// Costs, beside one for each stride. They make the play look like a person's.
const COST_OF_A_CELL: i32 = 10;
const COST_OF_NEW_KEYS: i32 = 1;
const POINTS_WORTH_A_STRIDE: i32 = 2;

struct Node {
    parent: usize,
    keys: Keys,
    moment: Moment,
    strides: i32,
    cost: i32,
    /// How many of the route's cells are behind.
    passed: usize,
}

/// The keys for each picture until the level is done.
pub fn finish_level(mut game: Game, route: &[(i32, i32)]) -> Result<Vec<Keys>> {
    game.take_out_renderer();
    let (choices, health, tile) = (choices()?, game.byte(HERO_HEALTH), game.tile());
    let start = Node { parent: 0, keys: Keys::NONE, moment: game.moment(), strides: 0, cost: 0, passed: 0 };
    let (mut nodes, mut queue, mut seen) = (vec![start], BinaryHeap::from([Reverse((0, 0))]), HashSet::new());
    while let Some(Reverse((_, parent))) = queue.pop().filter(|_| nodes.len() < MOST_NODES) {
        for &(keys, effort) in &choices {
            let from = &nodes[parent];
            game.go_back_to(&from.moment);
            (0..STRIDE).try_for_each(|_| match game.byte(GAME_STATE) == GameState::Playing as u8 {
                true => game.make_picture(keys),
                false => Ok(()),
            })?;
            if game.byte(GAME_STATE) == GameState::LevelDone as u8 {
                return Ok([keys_to(&nodes, parent), vec![keys; STRIDE]].concat());
            } else if game.byte(GAME_STATE) != GameState::Playing as u8 || game.byte(HERO_HEALTH) < health {
                continue;
            }
            let (x, y) = (game.word(HERO_X), game.word(HERO_Y));
            let away = |(column, row): (i32, i32)| (x - column * tile - 1).abs() + (y - row * tile).abs();
            let is_within = |offset: i32| (-tile * 5 / 8..=tile * 5 / 8).contains(&offset);
            let (column, row) = route[from.passed];
            let has_arrived = is_within(x - column * tile - 1) && is_within(y - row * tile);
            let passed = (from.passed + usize::from(has_arrived)).min(route.len() - 1);
            let (strides, grain) = (from.strides + 1, tile / 4);
            let place = (x / grain, y / grain, game.word(HERO_VY) >> 8, game.byte(HERO_STATE));
            if seen.insert((place, passed, game.word(SCORE), game.word(KEYS_HELD), strides / STALE_STRIDES)) {
                let cost = from.cost + effort + COST_OF_NEW_KEYS * i32::from(keys != from.keys);
                let legs = route[passed..]
                    .windows(2)
                    .map(|leg| (leg[0].0 - leg[1].0).abs() + (leg[0].1 - leg[1].1).abs());
                let to_go = COST_OF_A_CELL * (away(route[passed]) + tile * legs.sum::<i32>()) / tile;
                queue.push(Reverse((cost + to_go - game.word(SCORE) / POINTS_WORTH_A_STRIDE, nodes.len())));
                nodes.push(Node { parent, keys, moment: game.moment(), strides, cost, passed });
            }
        }
    }
    let passed = nodes.iter().map(|node| node.passed).max().unwrap_or(0);
    Err(format!("found no way to {:?}", route[passed]).into())
}

/// Each combination of keys, and its cost.
fn choices() -> Result<Vec<(Keys, i32)>> {
    let mut choices = Vec::new();
    for (fire, effort) in [(Keys::NONE, 1), ("SPACE".parse()?, 2)] {
        for names in MOVES {
            let keys = if names.is_empty() { Keys::NONE } else { names.parse()? };
            choices.push((keys | fire, effort + i32::from(names.contains('Q'))));
        }
    }
    Ok(choices)
}

fn keys_to(nodes: &[Node], last: usize) -> Vec<Keys> {
    let line =
        std::iter::successors(Some(last), |&node| Some(nodes[node].parent)).take_while(|&node| node != 0);
    let mut keys: Vec<Keys> = line.flat_map(|node| [nodes[node].keys; STRIDE]).collect();
    keys.reverse();
    keys
}
