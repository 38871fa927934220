//! The classes that actors can have.

use crate::actor::Notice;
use crate::animation::Animation;
use crate::error::{Place, Result, folded};
use crate::kind::Kind;
use crate::level::vocabulary::built_in_classes;
use crate::limits;
use crate::script::ScriptClass;
use crate::settings::Settings;
use crate::stage::Stage;

/// The animations that every class with a sprite has, numbered from 1. The first stands in for those it lacks.
const USUAL_ANIMATIONS: [&str; 4] = ["walk", "walk_up", "walk_down", "die"];
/// The most of a class that can be spawned at once, unless its table says.
const USUAL_SPAWNED: u32 = 16;
/// The same for all the classes together that only properties and the manifest name, such as those of waves.
pub(crate) const SHARED_SPAWNED: u32 = 8;
/// And in a level where only the manifest names them, as it does what enemies drop.
pub(crate) const FEW_SPAWNED: u32 = 4;

/// A script's class, or one of the manifest's kinds, or both.
#[derive(Clone, Debug)]
pub struct Class {
    /// As in Tiled.
    pub name: String,
    /// The names of its animations, in the order that numbers them from 1.
    pub animations: Vec<String>,
    /// The names of the sprites that it can wear, in the order that numbers them. The first is its own.
    pub colours: Vec<String>,
    /// It has none if it has no sprite.
    pub(crate) kind: Option<usize>,
    pub(crate) script: Option<ScriptClass>,
    pub(crate) keeps: bool,
    /// Whether its objects are back each time that their level is entered.
    pub(crate) returns: bool,
    /// How many can be spawned at once.
    pub(crate) most_spawned: u8,
    /// Whether those count toward [`SHARED_SPAWNED`].
    pub(crate) shares_room: bool,
}

impl Class {
    pub(crate) fn hears(&self, notice: Notice) -> bool {
        self.script.as_ref().is_some_and(|script| script.hears.contains(&notice))
    }

    pub(crate) fn has_run(&self) -> bool {
        self.hears(Notice::Wake)
    }

    /// Whether all of its objects are actors.
    pub(crate) fn is_always_actor(&self) -> bool {
        self.script.is_some() || self.keeps || self.kind.is_none()
    }
}

/// A kind's animations, as [`Class::animations`] has them.
pub(crate) fn animations(kind: &Kind) -> impl Iterator<Item = &Animation> {
    let die = kind.enemy.as_ref().and_then(|enemy| enemy.die.as_ref());
    let usual = [Some(&kind.walk), kind.walk_up.as_ref(), kind.walk_down.as_ref(), die];
    usual.map(|animation| animation.unwrap_or(&kind.walk)).into_iter().chain(kind.others.values())
}

/// The number of one of the animations that every class has.
pub(crate) fn usual_animation(name: &str) -> u8 {
    1 + USUAL_ANIMATIONS.iter().position(|&usual| usual == name).expect("it is one of them") as u8
}

/// The script's classes, and then the manifest's others. `sprites` has the sprites' names.
pub(crate) fn classes(
    settings: &Settings,
    stage: Stage,
    kinds: &[Kind],
    sprites: &[&str],
) -> Result<Vec<Class>> {
    let script = &settings.script;
    let tables = || settings.enemies.iter().chain(&settings.objects);
    let others = tables().map(|(name, _)| name).filter(|name| script.class(name).is_none());
    let spawnable = script.classes.iter().filter(|class| class.is_spawned());
    let spawnable = spawnable.count().max(1) as u32;
    let class = |name: &String| {
        let number = kinds.iter().position(|kind| folded(&kind.name) == folded(name));
        let (kind, place) = (number.map(|number| &kinds[number]), Place::kit().key("objects").key(name));
        if built_in_classes().contains(&folded(name).as_str())
            || kind.is_some_and(|kind| kind.enemy.is_none())
        {
            let advice = "only enemies and classes of your own can have methods, be spawned or be found";
            return Err(Place::kit().error(format!("a script cannot take over the class `{name}`"), advice));
        }
        let table = tables().find(|(other, _)| folded(other) == folded(name)).map(|(_, table)| table);
        // Between them, spawned sprites can cover three quarters of the screen.
        let share = stage.screen.0 * stage.screen.1 * 3 / 4 / spawnable;
        let usual = kind
            .map_or(USUAL_SPAWNED, |kind| (share / (kind.frame.0 * kind.frame.1)).clamp(1, USUAL_SPAWNED));
        let given = table.and_then(|table| table.spawned);
        let shares_room =
            given.is_none() && script.class(name).is_some_and(|class| !class.is_spawned_by_name);
        let most = given.unwrap_or(if shares_room { usual.min(SHARED_SPAWNED) } else { usual });
        let animations = |kind: &Kind| {
            USUAL_ANIMATIONS.map(String::from).into_iter().chain(kind.others.keys().cloned()).collect()
        };
        Ok(Class {
            name: name.clone(),
            animations: kind.map_or_else(Vec::new, animations),
            colours: kind.into_iter().flat_map(Kind::costumes).map(|sprite| sprites[sprite].into()).collect(),
            kind: number,
            script: script.class(name).cloned(),
            keeps: table.is_some_and(|table| table.keep),
            returns: table.is_some_and(|table| table.returns),
            shares_room,
            most_spawned: place.key("spawned").within(most, 1..=limits::AWAKE as u32)? as u8,
        })
    };
    let classes: Vec<Class> =
        script.classes.iter().map(|class| &class.name).chain(others).map(class).collect::<Result<_>>()?;
    match classes.len() > limits::CLASSES {
        true => {
            Err(Place::kit().error(format!("a game has at most {} classes of object", limits::CLASSES), ""))
        }
        false => Ok(classes),
    }
}
