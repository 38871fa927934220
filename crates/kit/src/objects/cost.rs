//! What a level's objects take of a Spectrum's picture, in T-states.
//!
//! The figures are from profiles of the games in the kit's speed tests, which hold the sum to what they measure.

use crate::kind::Kind;
use crate::level::LevelPlan;
use crate::level::objects::{Object, Role};
use crate::settings::Moves;
use crate::setup::Setup;

/// Asking the renderer for a sprite that is compiled code, which is the dearer kind.
const DRAW: usize = 270;
const PATROLLER: usize = 170;
const CHASER: usize = 430;
/// For each probe of the hero's shots, in each enemy.
const PROBE: usize = 35;
const BOB_OR_GUN: usize = 40;
const PLATFORM: usize = 330;
const TRIGGER: usize = 90;
/// An actor that walks, and its script's turn.
const ACTOR: usize = 950;
const UNSEEN_ACTOR: usize = 300;
/// A shot that passes into another cell.
const SHOT: usize = 480;
/// One object waking and one going to sleep.
const WAKING: usize = 1_150;
/// A hit, a launch or a meeting with a platform.
const INCIDENT: usize = 900;

/// The time of all that can be awake at once, and that of each thing that happens only now and then.
pub fn busiest(setup: Setup, level: &LevelPlan) -> (usize, Vec<usize>) {
    let of_kind = |kind: &Kind| {
        let moving = match (&kind.enemy, kind.moves) {
            (None, _) => PLATFORM,
            (_, Moves::Chase) => CHASER,
            _ => PATROLLER,
        };
        let extras = usize::from(!kind.bob.is_empty()) + usize::from(kind.gun().is_some());
        DRAW + moving + BOB_OR_GUN * extras + PROBE * usize::from(setup.hero.shots.div_ceil(2))
    };
    let of_class = |class: usize| setup.classes[class].kind.map_or(UNSEEN_ACTOR, |_| DRAW + ACTOR);
    let of_object = |object: &Object| match &object.role {
        Role::Figure(figure) => of_kind(&setup.kinds[figure.gait.kind]),
        Role::Actor(actor) => of_class(actor.class),
        Role::Sign(_) | Role::Switch(_) | Role::Door(_) => TRIGGER,
    };
    let (census, objects) = (&level.census, &level.objects.list);
    let spawned =
        census.rooms.iter().enumerate().map(|(class, room)| usize::from(room.spawned) * of_class(class));
    let has_gunners = census.kinds.iter().any(|&kind| setup.kinds[kind].gun().is_some());
    let shots = usize::from(setup.hero.shots + u8::from(has_gunners) * setup.enemy_shots);
    let steady = level.views.heaviest(objects, 0, of_object).0
        + spawned.sum::<usize>().min(usize::from(census.most_actors) * (DRAW + ACTOR))
        + shots * (DRAW + SHOT);
    let wakes = usize::from(level.views.last != (0, 0)) * objects.len().min(2) * WAKING;
    (steady, vec![wakes, census.kinds.len().min(1) * INCIDENT])
}
