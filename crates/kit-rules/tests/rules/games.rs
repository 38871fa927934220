//! Games that are made up at random, at the extremes of their settings.

use beamsmith_kit_rules::Settings;
use beamsmith_kit_rules::controls::*;
use beamsmith_kit_rules::mechanics::{MELEE, Mechanics, blow, ground, power};
use beamsmith_kit_rules::tiles::Sort;
use fastrand::Rng;

use super::world::{Host, usual_settings};

const SIDE: usize = 20;

/// A hero of any size and speed that the manifest allows, on either machine.
pub fn any_settings(random: &mut Rng) -> Settings {
    let (cell_shift, unit) = random.choice([(3, 1), (3, 4), (4, 4)]).unwrap();
    let [speed, jump_speed, fall_speed, climb_speed] =
        [(); 4].map(|()| random.u16(10..=8 * 256 * u16::from(unit)));
    let [width, height] = [(); 2].map(|()| random.u8(1..=3 << cell_shift));
    Settings {
        is_platformer: random.u8(..4) != 0,
        cell_shift,
        unit,
        width,
        height,
        speed,
        diagonal_speed: speed / 10 * 7,
        jump_speed,
        gravity: random.u16(1..=jump_speed / 2),
        fall_speed,
        climb_speed,
        run_up: random.u8(1..8),
        jump_with: random.choice([UP, FIRE, UP | FIRE]).unwrap(),
        ..usual_settings()
    }
}

/// Scattered tiles, with room for the hero at the start.
pub fn any_map(random: &mut Rng, marks: &str) -> String {
    let sparseness = random.u8(3..20);
    let mut mark = |x, y| match (x, y) {
        (8, 10) => '@',
        (8..11, 8..11) => '.',
        _ if random.u8(..sparseness) == 0 => random.choice(marks.chars().collect::<Vec<_>>()).unwrap(),
        _ => '.',
    };
    (0..SIDE).map(|y| (0..SIDE).map(|x| mark(x, y)).collect::<String>() + " ").collect()
}

/// Controls that are each held for a while.
pub fn any_play(random: &mut Rng) -> Vec<u8> {
    (0..40).flat_map(|_| vec![random.u8(..2 * FIRE2) & !PAUSE; random.usize(1..12)]).collect()
}

/// The least or the most as often as any number between.
fn extreme(random: &mut Rng, least: u16, most: u16) -> u16 {
    [least, most, random.u16(least..=most), random.u16(least..=most)][random.usize(..4)]
}

fn any_mechanics(random: &mut Rng, settings: Settings) -> Mechanics {
    let (unit, cell) = (u16::from(settings.unit), 256 << settings.cell_shift);
    let [air_jump_speed, dash_speed, wall_speed, knock_speed] =
        [(); 4].map(|()| extreme(random, 10, 8 * 256 * unit));
    let [belt_speed, push_speed, drop_speed, ice_grip] =
        [(); 4].map(|()| extreme(random, 10, cell.min(8 * 256 * unit)));
    let [dash_time, dash_every, wall_jump_time, swing_time, lean_time] =
        [(); 5].map(|()| extreme(random, 1, 12) as u8);
    let possible = if settings.is_platformer { 2 * power::SWIM - 1 } else { power::DASH | power::SWIM };
    let (powers, locked) =
        ([random.u8(..) & possible, random.u8(..=MELEE)], [random.u8(..) & (power::DASH | power::SWIM), 0]);
    let (crumble_time, reach) = (extreme(random, 0, 20), extreme(random, 1, 30 * unit) as u8);
    Mechanics {
        powers,
        first_powers: [powers[0] & !locked[0], powers[1]],
        changing_powers: [powers[0] & locked[0], 0],
        air_jumps: extreme(random, 1, 255) as u8,
        air_jump_speed,
        dash_with: random.choice([FIRE2, DOWN | FIRE]).unwrap(),
        dash_speed,
        dash_time,
        dash_every,
        dash_is_safe: random.bool(),
        wall_speed,
        wall_jump_time,
        crouch_depth: if powers[0] & power::CROUCH == 0 {
            0
        } else {
            extreme(random, 0, u16::from(settings.height) - 1) as u8
        },
        knock_speed,
        knock_time: extreme(random, 0, 12) as u8,
        fire_weapons: powers[1],
        melee_with: FIRE,
        swing_time,
        swing_every: swing_time + 1,
        blade_size: [reach, if settings.is_platformer { settings.height } else { reach }],
        unit_shift: unit.ilog2() as u8,
        belt_speed,
        ice_grip,
        crumble_time,
        crumble_cycle: if random.bool() { 0 } else { crumble_time + extreme(random, 1, 60) },
        lean_time,
        push_speed,
        push_time: (cell / push_speed).min(255) as u8,
        drop_speed,
        view: [64, 48].map(|side| side * unit.min(2)),
        turn_step: extreme(random, 1, cell / 256) as u8,
        ..settings.mechanics
    }
}

/// A game with some of the mechanics, and only the code for those.
pub fn any_game(random: &mut Rng) -> Host {
    let mut settings = Settings { is_directed: random.bool(), has_platforms: false, ..any_settings(random) };
    let (mut mechanics, mut marks) = (any_mechanics(random, settings), String::from("##-H^XoOc+"));
    let from_the_side = |marks| if settings.is_platformer { marks } else { "" };
    for (more, grounds, sort, blows) in [
        (from_the_side(r"//\\1234"), ground::SLOPES, Sort::Exit, 0),
        ("~~~", ground::WATER, Sort::Exit, 0),
        (if settings.is_platformer { "II" } else { "iiii" }, ground::ICE, Sort::Exit, 0),
        ("><", ground::BELTS, Sort::Exit, 0),
        ("P", ground::PLATES, Sort::Exit, 0),
        (from_the_side("Ss"), 0, Sort::Spring, 0),
        (from_the_side("CC"), 0, Sort::Crumbling, 0),
        ("BB", 0, Sort::Breakable, blow::MELEE | blow::DASH | blow::HEAD),
        ("QQQ", 0, Sort::Block, blow::PUSH),
    ] {
        if random.bool() && !more.is_empty() {
            (mechanics.grounds, mechanics.blows) = (mechanics.grounds | grounds, mechanics.blows | blows);
            (settings.sorts, marks) = (settings.sorts | sort.bit(), marks + more);
        }
    }
    let scroll = [(); 2].map(|()| if random.bool() { 0 } else { random.i16(-512..512).cast_unsigned() });
    let (grounds, view) = match random.u8(..5) {
        0 => (ground::SCROLLING, (scroll, false)),
        1 => (ground::SCREENS, ([0, 0], true)),
        _ => (0, ([0, 0], false)),
    };
    mechanics.grounds |= grounds;
    Host::with_view(
        &any_map(random, &marks).replacen("@.", "@p", 1),
        Settings { mechanics, ..settings },
        view,
    )
}
