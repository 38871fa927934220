//! Special ground: the properties of slopes, water, ice, conveyors, springs, blocks, and tiles that break or crumble.

use beamsmith_art::Value;
use beamsmith_kit_rules::grid::{BELT, GROUND, ICE, SLOPE, SOLID, WATER, YIELDS, slope};
use beamsmith_kit_rules::mechanics::{Mechanics, blow, ground, power};
use beamsmith_kit_rules::tiles::{Action, Sort};

use super::deeds::plain;
use super::properties::Known;
use crate::error::{Place, Result, folded};
use crate::hero::FASTEST;
use crate::powers::tables::TilesTable;
use crate::setup::Setup;
use crate::stage::{Direction, Stage};

/// Each slope's name, which is as one goes to the right, and its shape.
const SLOPES: [(&str, u8); 6] = [
    ("up", slope::STEEP | slope::RISES),
    ("down", slope::STEEP),
    ("up_low", slope::LOW_HALF | slope::RISES),
    ("up_high", slope::HIGH_HALF | slope::RISES),
    ("down_high", slope::HIGH_HALF),
    ("down_low", slope::LOW_HALF),
];
const LEAN_SECONDS: f64 = 0.2;

/// The settings of `[kit.tiles]`, added to the hero's.
pub fn with_settings(
    mechanics: Mechanics,
    table: &TilesTable,
    speeds: (u16, u16),
    stage: Stage,
) -> Result<Mechanics> {
    let (place, (hero_speed, fall_speed)) = (Place::kit().key("tiles"), speeds);
    let speed = |key, given: Option<f64>| {
        stage.speed(
            &place.key(key),
            given.unwrap_or(stage.pace() / 2.0),
            (FASTEST * stage.unit()).min(stage.tile),
        )
    };
    let pictures = |key, given: Option<f64>, usual| {
        Ok((place.key(key).within(given.unwrap_or(usual), 0.0..=60.0)? * stage.rate).round() as u16)
    };
    let (crumble_time, return_time) = (
        pictures("crumble_time", table.crumble_time, 0.5)?,
        pictures("return_time", table.return_time, 3.0)?,
    );
    let (push_speed, cell) = (speed("push_speed", table.push_speed)?, 256 * stage.tile as u16);
    Ok(Mechanics {
        belt_speed: speed("conveyor_speed", table.conveyor_speed)?,
        ice_grip: hero_speed.div_ceil(pictures("ice_time", table.ice_time, 0.8)?.max(1)),
        crumble_time,
        crumble_cycle: if return_time == 0 { 0 } else { crumble_time + return_time },
        lean_time: stage.pictures(LEAN_SECONDS),
        push_speed,
        push_time: (cell / push_speed).min(u8::MAX.into()) as u8,
        drop_speed: (fall_speed * 2 / 3).clamp(push_speed, cell),
        ..mechanics
    })
}

/// What a tile's properties make of the ground: the flags and the number of a [meaning](beamsmith_kit_rules::grid).
pub fn shape(known: &Known, setup: Setup) -> Result<u8> {
    let slope = known.choice("slope", &SLOPES.map(|(name, _)| name))?.map(|place| SLOPE | SLOPES[place].1);
    let ways = &Direction::NAMES[..if setup.is_platformer() { 2 } else { 4 }];
    let belt = known.choice("conveyor", ways)?.map(|way| BELT + way as u8);
    if slope.is_some() && !setup.is_platformer() {
        return Err(known.place.key("slope").error("only a platformer has slopes", "remove it"));
    }
    let all = [slope, belt, known.flag("ice")?.then_some(ICE), known.flag("water")?.then_some(WATER)];
    match all.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] => Ok(0),
        [shape] => Ok(shape),
        _ => Err(known.place.error("a tile is only one of slope, conveyor, ice and water", "")),
    }
}

/// The meaning of one cell of a slope that is cut into so many along each side.
pub fn piece_of_slope(meaning: u8, (column, row): (u32, u32), side: u32) -> u8 {
    let (rises, steepness) = (meaning & slope::RISES, meaning & slope::LOW_HALF);
    let from_low_side = if rises == 0 { side - 1 - column } else { column };
    // Heights are in halves of a cell, at the piece's low side.
    let height = match steepness {
        slope::STEEP => 2 * from_low_side,
        slope::LOW_HALF => from_low_side,
        _ => from_low_side + side,
    };
    let shape = match height.checked_sub(2 * (side - 1 - row)) {
        None => 0,
        Some(0) if steepness == slope::STEEP => SLOPE | rises | slope::STEEP,
        Some(0) => SLOPE | rises | slope::LOW_HALF,
        Some(1) => SLOPE | rises | slope::HIGH_HALF,
        Some(_) => SOLID,
    };
    meaning & !(SLOPE | GROUND) | shape
}

/// The bit among [`Mechanics::grounds`] of a tile's [`shape`].
pub fn sort_of(shape: u8) -> u8 {
    match shape {
        SLOPE.. => ground::SLOPES,
        ICE => ground::ICE,
        WATER => ground::WATER,
        0 | YIELDS => 0,
        _ => ground::BELTS,
    }
}

/// The actions of a spring, a block, and a tile that crumbles or breaks. `sprites` has the sprites' names.
pub fn actions(known: &Known, setup: Setup, sprites: &[String]) -> Result<Vec<Action>> {
    let mut actions = Vec::from_iter(spring(known, setup)?);
    if known.flag("crumbles")? {
        actions.push(plain(Sort::Crumbling, 0));
    }
    if let Some(blows) = known.name("breakable")? {
        let points = known.whole("score", 0..=u16::MAX.into())?.unwrap_or(0) as u16;
        actions
            .push(Action { value: points, ..plain(Sort::Breakable, breaking_blows(known, &blows, setup)?) });
    }
    if let Some(name) = known.name("block")? {
        let (place, name) = (known.place.key("block"), if name.is_empty() { "block" } else { &name });
        let sprite = sprites.iter().position(|known| folded(known) == name).ok_or_else(|| {
            let mut error =
                place.unknown("sprite", name, &sprites.iter().map(String::as_str).collect::<Vec<_>>());
            error.advice += " (`block` names the [sprites.NAME] that is drawn while it slides)";
            error
        })?;
        actions.push(Action { value: sprite as u16, ..plain(Sort::Block, 0) });
    }
    let has_no_successor = actions.iter().any(|action| matches!(action.sort, Sort::Spring | Sort::Block));
    if has_no_successor && known.get("becomes").is_some() {
        return Err(known
            .place
            .key("becomes")
            .error("a spring or a block becomes nothing else", "remove it"));
    }
    Ok(actions)
}

fn spring(known: &Known, setup: Setup) -> Result<Option<Action>> {
    let (place, leap) = (known.place.key("spring"), setup.hero.leap);
    let is_ticked = |value: &Value| value.as_number().is_none().then(|| value.as_bool()).flatten();
    let height = match known.get("spring").map(is_ticked) {
        None | Some(Some(false)) => return Ok(None),
        Some(Some(true)) => (2 * leap.height).min(leap.highest()),
        Some(None) => known.whole("spring", 1..=u16::MAX.into())?.unwrap_or(1),
    };
    if !setup.is_platformer() {
        return Err(place.error("only a platformer has springs", "remove it, or make it a `conveyor`"));
    }
    Ok(Some(Action { value: leap.speed_for(&place, height)?, ..plain(Sort::Spring, 0) }))
}

/// With no list, a tile breaks to the hero's weapons, or if there are none to the head or a dash.
fn breaking_blows(known: &Known, list: &str, setup: Setup) -> Result<u8> {
    let (place, powers) = (known.place.key("breakable"), &setup.hero.powers);
    let can_deal = [
        powers.blade.is_some(),
        !powers.guns.is_empty(),
        powers.mechanics.powers[0] & power::DASH != 0,
        setup.is_platformer(),
    ];
    let possible = can_deal.iter().rfold(0, |bits, &can| bits << 1 | u8::from(can));
    let bit = |name: &str| {
        let found = blow::NAMES.iter().position(|known| *known == name);
        found.map(|bit| 1 << bit).ok_or_else(|| place.unknown("blow", name, &blow::NAMES))
    };
    let names = list.split([',', ';', '+', '_']).filter(|name| !name.is_empty());
    let weapons = possible & (blow::MELEE | blow::SHOT);
    let blows = match names.map(bit).collect::<Result<Vec<u8>>>()?.into_iter().reduce(|all, bit| all | bit) {
        Some(listed) => listed & possible,
        None if weapons != 0 => weapons,
        None => possible,
    };
    if blows == 0 {
        return Err(place.error(
            "the hero has nothing that breaks it",
            "give `[kit.hero]` a `melee`, a `shot` or a `dash`",
        ));
    }
    Ok(blows)
}
