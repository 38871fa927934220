//! The settings, variables and data of the rules' [mechanics](beamsmith_kit_rules::mechanics).

use beamsmith_game_api::{Game, Home, Module, Pose};
use beamsmith_kit_rules::mechanics::{Mechanics, Moves, Stance, Works, blow, ground};
use beamsmith_kit_rules::tiles::plates::NO_MORE_PLATES;
use beamsmith_kit_rules::tiles::{Action, Sort};
use beamsmith_z80::prelude::*;

use super::context::Context;
use crate::level::LevelPlan;
use crate::level::ground::sort_of;
use crate::setup::Setup;
use crate::state::{HERO_POWERS, HERO_WEAPON};

/// The grounds for which a level's data has more than usual.
const WITH_DATA: u8 = ground::PLATES | ground::SCROLLING | ground::SCREENS;
/// How many times the usual pace the camera goes from one screen to the next.
const TURNING_PACE: f64 = 4.0;

pub fn settings(context: &Context) -> Mechanics {
    let (hero, stage, links) = (context.setup.hero, context.setup.stage, context.links);
    let (own, looks) = (hero.powers.mechanics, hero.looks());
    let stance = |name| {
        let look = looks.iter().find(|look| look.name == name && hero.animations.contains_key(name));
        look.map_or(0, |look| look.start + 1)
    };
    let stances = Stance::NAMES.map(stance);
    let is_scripted = [HERO_POWERS, HERO_WEAPON].iter().any(|label| links.used.contains(label));
    let actions = || context.levels.iter().flat_map(|level| &level.rules.actions);
    let frame = hero.powers.blade.as_ref().and_then(|blade| Some((blade.looks.as_ref()?.0, blade.body)));
    Mechanics {
        changing_powers: if is_scripted { own.powers } else { own.changing_powers },
        stances,
        has_stances: stances != [0; _],
        blade_frames: frame.map_or(0, |_| hero.steps_bytes() + 1),
        blade_margin: frame.map_or([0; 2], |((width, height), body)| {
            [body.width - width as i32, body.height - height as i32].map(|spare| (spare / 2) as u16)
        }),
        grounds: grounds(context.levels),
        blows: blows(context.levels),
        // Own code can change a tile in the hook of a touch, and a script cannot until the picture ends.
        touch_hardens: actions().any(|action| action.hardens && action.sort != Sort::Gate)
            || links.used.contains(&beamsmith_game_api::entry::CHANGE_TILE),
        view: [stage.screen.0 as u16, stage.screen.1 as u16],
        turn_step: ((TURNING_PACE * stage.pace() / stage.rate) as u32).min(stage.tile) as u8,
        ..own
    }
}

fn grounds(levels: &[LevelPlan]) -> u8 {
    let of_level = |level: &LevelPlan| {
        let others = [
            (ground::PLATES, !level.objects.plates.is_empty()),
            (ground::SCROLLING, level.scrolling.speeds != [0, 0]),
            (ground::SCREENS, level.scrolling.is_by_screens),
        ];
        let others = others.into_iter().filter(|&(_, is_there)| is_there).map(|(bit, _)| bit);
        level.rules.shapes().map(sort_of).chain(others).fold(0, |all, bit| all | bit)
    };
    levels.iter().map(of_level).fold(0, |all, bits| all | bits)
}

/// The blows that do something to any tile of some levels.
pub fn blows(levels: &[LevelPlan]) -> u8 {
    let blows = |action: &Action| match action.sort {
        Sort::Breakable => action.detail,
        Sort::Block => blow::PUSH,
        _ => 0,
    };
    levels.iter().flat_map(|level| &level.rules.actions).map(blows).fold(0, |all, bits| all | bits)
}

/// What the mechanics add to a level's busiest picture on a Spectrum, in T-states, as the manual's cases measure it.
pub fn cost(setup: Setup, level: &LevelPlan) -> usize {
    let (grounds, powers) = (grounds(std::slice::from_ref(level)), setup.hero.powers.mechanics.powers);
    let has = |sort| level.rules.actions.iter().any(|action| action.sort == sort);
    // The hero is on one sort of ground at a time.
    let underfoot = [
        (grounds & ground::SLOPES != 0, 4_000),
        (has(Sort::Block) || has(Sort::Crumbling), 1_500),
        (grounds & (ground::ICE | ground::BELTS) != 0, 500),
    ];
    let besides = [
        (grounds & ground::PLATES != 0, 2_000),
        (grounds & ground::WATER != 0, 500),
        (grounds & ground::SCROLLING != 0, 500),
        (powers[0] != 0, 300),
        (setup.blade().is_some(), 700),
    ];
    let paid = |(is_there, tstates): (bool, usize)| if is_there { tstates } else { 0 };
    underfoot.map(paid).into_iter().max().unwrap_or(0) + besides.map(paid).into_iter().sum::<usize>()
}

/// The variables, which a game has only if its code names them.
pub fn variables() -> [Module; 2] {
    let mut moves = code! { label Label::named("kit_moves"); };
    for member in Moves::MEMBERS {
        z80! { moves; label Label::named(member.name); bytes vec![0; member.bytes]; }
    }
    let works = code! { label Label::named("kit_works"); bytes [0; size_of::<Works>()]; };
    [Module::new("kit", Home::Always, moves), Module::new("kit", Home::Game, works)]
}

/// The blade's frames, which follow the hero's steps.
pub fn blade_frames(context: &Context) -> Code {
    let (game, mut code) = (context.game, Code::new());
    let Some((_, [side, down, up])) =
        context.setup.hero.powers.blade.iter().find_map(|blade| blade.looks.as_ref())
    else {
        return code;
    };
    for (swing, is_left) in [(side, false), (side, true), (down, false), (up, false)] {
        let (sprite, mirrored) = (swing.sprite, is_left && game.sprites[swing.sprite].mirrors);
        for &(frame, pictures) in swing.steps.iter().rev() {
            (0..pictures).for_each(|_| code.dw(game.handle(Pose { sprite, frame, mirrored })));
        }
    }
    code
}

/// An action's record. A block's has the handle of its sprite.
pub fn action(game: &Game, action: Action) -> Code {
    let bytes = action.to_bytes();
    if action.sort != Sort::Block {
        return code! { bytes bytes; };
    }
    let handle = game.handle(Pose { sprite: action.value.into(), frame: 0, mirrored: false });
    code! { bytes &bytes[..Action::VALUE]; dw handle; bytes &bytes[Action::VALUE + 2..]; }
}

/// What comes just before a level's list of doors.
pub fn level_data(context: &Context, level: &LevelPlan) -> Code {
    locals!(plates);
    let mut code = Code::new();
    if grounds(context.levels) & WITH_DATA == 0 {
        return code;
    }
    code.label(plates);
    for gate in &level.objects.plates {
        z80! { code; db gate.plates.len(), u8::from(gate.stays), gate.cells.len(); }
        gate.plates.iter().for_each(|&(column, row)| z80! { code; db column, row; });
        for (&(column, row), &tile) in gate.cells.iter().zip(&gate.tiles) {
            z80! { code; db column, row; dw level.rules.number(tile); }
        }
    }
    let [across, down] = level.scrolling.speeds.map(i16::cast_unsigned);
    let first: Value = if level.objects.plates.is_empty() { 0.into() } else { plates.into() };
    code! { append code; db NO_MORE_PLATES; dw first, across, down; db u8::from(level.scrolling.is_by_screens); }
}
