//! What scripts are told of the kit: its classes, their objects in the maps, and its places.

use beamsmith_kit::script::{HeroFacts, ScriptClass};
use beamsmith_kit::{Actor, Kit, Settings, Vocabulary, folded, is_private};
use beamsmith_script::{Fact, KitFacts};

use super::script::{fields, integer, record};
use crate::error::ProjectError;

/// The most that an object can jump, in pixels.
const HIGHEST_JUMP: u32 = 160;

/// The rest of the library's table `game`.
pub fn facts(kit: &Kit, settings: &Settings) -> Result<Vec<(String, Fact)>, ProjectError> {
    let level_actors = kit.levels().iter().map(|level| {
        level.actors().map(|found| actor(found, kit, settings)).collect::<Result<_, _>>().map(Fact::Array)
    });
    let place = |(name, entrance)| (name, integer(entrance));
    let facts = [
        ("hero", hero(kit.hero())),
        ("kit_lines", integer(kit.text_lines())),
        ("most_entrances", integer(kit.levels().iter().map(|level| level.entrances()).max().unwrap_or(1))),
        ("kept_keys", integer(if kit.remembers() { kit.hero().keys.len() } else { 0 })),
        ("lasting_bits", integer(kit.lasting_bits())),
        ("gravity", integer(kit.gravity())),
        ("highest_jump", integer(HIGHEST_JUMP)),
        (
            "classes",
            Fact::Array(
                (0..settings.script.classes.len()).map(|number| class(number, kit, settings)).collect(),
            ),
        ),
        ("level_actors", Fact::Array(level_actors.collect::<Result<_, _>>()?)),
        (
            "level_places",
            Fact::Array(kit.levels().iter().map(|level| record(level.places().map(place))).collect()),
        ),
    ];
    Ok(facts.into_iter().map(|(name, fact)| (name.into(), fact)).collect())
}

fn hero(hero: HeroFacts) -> Fact {
    record([
        ("width", integer(hero.size.0)),
        ("height", integer(hero.size.1)),
        ("health", integer(hero.health)),
        ("fastest", integer(hero.fastest)),
        ("jump_with", integer(hero.jump_with)),
        ("has_gun", Fact::Bool(hero.has_gun)),
        ("powers", record(hero.powers.into_iter().map(|(name, bit)| (name, integer(bit))))),
        ("fire_weapons", integer(hero.fire_weapons)),
        ("has_weight", Fact::Bool(hero.has_weight)),
        ("animations", record(hero.animations.into_iter().map(|(name, number)| (name, integer(number))))),
        ("keys", record(hero.keys.into_iter().zip((0..).map(Fact::Integer)))),
    ])
}

pub fn sizes(kit: &Kit, settings: &Settings, most_drawn: usize) -> KitFacts {
    let is_placed = |number: usize| {
        kit.levels().iter().flat_map(|level| level.actors()).any(|actor| actor.class == number)
    };
    let is_unused = |(number, class): &(usize, &ScriptClass)| !class.is_spawned() && !is_placed(*number);
    KitFacts {
        actors: kit.actor_count(),
        most_drawn,
        levels: kit.levels().len(),
        class_levels: (0..settings.script.classes.len()).map(|class| kit.levels_of(class)).collect(),
        kinds: settings.enemies.keys().chain(settings.objects.keys()).cloned().collect(),
        unused_classes: settings
            .script
            .classes
            .iter()
            .enumerate()
            .filter(is_unused)
            .map(|(_, class)| class.name.clone())
            .collect(),
    }
}

/// The kit's fields that `on_build` can read.
fn kit_fields(actor: &Actor, kit: &Kit) -> Fact {
    record(kit.measures(actor).map(|(name, value)| (name, super::script::number(value))))
}

fn class(number: usize, kit: &Kit, settings: &Settings) -> Fact {
    let (class, scripted) = (&kit.classes()[number], &settings.script.classes[number]);
    let numbered = |names: &[String], first| record(names.iter().zip((first..).map(Fact::Integer)));
    record([
        ("name", Fact::Text(scripted.name.clone())),
        ("animations", numbered(&class.animations, 1)),
        ("fields", kit_fields(&kit.spawned(number), kit)),
        ("colours", numbered(&class.colours, 0)),
    ])
}

/// Refuses a property that neither the kit nor the script reads, since it is probably misspelt.
fn actor(actor: &Actor, kit: &Kit, settings: &Settings) -> Result<Fact, ProjectError> {
    let script = &settings.script;
    let mut variables = Vec::from_iter(
        Some(actor.name.trim())
            .filter(|name| !name.is_empty())
            .map(|name| ("name".into(), Fact::Text(name.into()))),
    );
    let Some(class) = script.classes.get(actor.class) else { return Ok(record([("class", integer(0))])) };
    if !actor.points.is_empty() {
        let point = |&(x, y): &(i32, i32)| record([("x", integer(x)), ("y", integer(y))]);
        variables.push(("points".into(), Fact::Array(actor.points.iter().map(point).collect())));
    }
    let vocabulary = Vocabulary::of(settings);
    let of_the_kit = vocabulary
        .objects
        .iter()
        .find(|(name, _)| *name == folded(&class.name))
        .map_or(&[][..], |(_, names)| names);
    for (name, value) in fields(&actor.properties) {
        let as_written = script
            .strings
            .get(&name)
            .or_else(|| script.strings.iter().find(|known| folded(known) == folded(&name)));
        match as_written {
            Some(name) => variables.push((name.clone(), value)),
            None if is_private(&name) || of_the_kit.contains(&folded(&name).as_str()) => {}
            None => {
                let known: Vec<&str> = script.strings.iter().map(String::as_str).collect();
                let advice = beamsmith_files::nearest(&name, &known)
                    .map_or(format!("read it as `self.{name}`, or start its name with `_`"), |meant| {
                        format!("did you mean `{meant}`?")
                    });
                return Err(ProjectError::advised(
                    format!("{}: the script never reads its property `{name}`", actor.place),
                    advice,
                ));
            }
        }
    }
    Ok(record([
        ("class", integer(actor.class + 1)),
        ("variables", Fact::Record(variables)),
        ("fields", kit_fields(actor, kit)),
        ("place", Fact::Text(actor.place.to_string())),
    ]))
}
