//! What own code can reach of the kit's objects and settings, and its place beside a script.

use beamsmith_game_api::own_code::Constant::{Measure, Number};
use beamsmith_game_api::own_code::{Constant, OBJECT_ROUTINES, SETTING, Variable};
use beamsmith_game_api::{Event, Home, Module, needed};
use beamsmith_kit::actor::{self, Notice};
use beamsmith_kit::state::{self, GameState, HeroState};
use beamsmith_kit::{Kit, Settings};
use beamsmith_z80::Item;
use beamsmith_z80::prelude::*;

const GAME_STATES: [(&str, GameState); 8] = [
    ("title", GameState::Title),
    ("playing", GameState::Playing),
    ("paused", GameState::Paused),
    ("dying", GameState::Dying),
    ("level done", GameState::LevelDone),
    ("game over", GameState::GameOver),
    ("ending", GameState::Ending),
    ("leaving", GameState::Leaving),
];
const HERO_STATES: [(&str, HeroState); 4] = [
    ("ground", HeroState::Ground),
    ("air", HeroState::Air),
    ("ladder", HeroState::Ladder),
    ("riding", HeroState::Riding),
];

/// Gives each of own code's hooks another label, so that the script's can call it first. Returns those labels.
pub fn make_way_for_script(modules: &mut [Module]) -> Vec<(Event, Label)> {
    let mut hooks = Vec::new();
    for item in modules.iter_mut().flat_map(|module| &mut module.code.items) {
        if let Item::Label(label) = item
            && let Some(&event) = Event::ALL.iter().find(|event| Label::named(event.hook()) == *label)
        {
            *label = Label::global(format!("code_{}", event.hook()));
            hooks.push((event, *label));
        }
    }
    hooks
}

/// The routines for objects and settings that `modules` use. The kit's own may change IY, and these do not.
pub fn routines(modules: &[Module], kit: &Kit, settings: &[String]) -> Vec<Module> {
    let [spawn, next, remove, hurt, set_timer] = OBJECT_ROUTINES;
    let [step, look, table] = ["step", "look", "settings"].map(Label::local);
    let (mut objects, mut tuning) = (Code::new(), Code::new());
    for (label, routine) in [(remove, actor::REMOVE), (hurt, actor::HURT), (set_timer, actor::SET_TIMER)] {
        z80! { objects;
            label label;
            ld A, C;
            push IY; call routine; pop IY;
            ret;
        }
    }
    z80! { objects;
        label spawn;
        ld H, B; ld L, C;
        push IY; call actor::SPAWN; pop IY;
        ret;

        label next;
        ld A, H; or L; jr NZ, step;
        ld HL, actor::ACTORS;
        label look;
        push HL; ld DE, actor::CLASS; add HL, DE; ld A, [HL]; pop HL;
        cp C; ret Z;
        label step;
        push HL; ld DE, actor::IDENTITY + 1; add HL, DE; ld A, [HL]; pop HL;
        and actor::NUMBER_BITS; cp kit.actor_count();         // Carry, unless this is the last record.
        ld A, [Label::named("script_record_bytes")]; ld E, A; ld D, 0;
        push AF; add HL, DE; pop AF;
        jr C, look;
        ld H, D; ld L, D;
        ret;
    }
    z80! { tuning;
        label SETTING;
        ld HL, table; ld B, 0; add HL, BC; add HL, BC;
        ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
        ret;
        label table;
    }
    settings.iter().for_each(|name| tuning.dw(state::setting(name)));
    needed(modules, [objects, tuning].map(|code| Module::new("own code's glue", Home::Game, code)).into())
}

/// The names that the headers give to the kit's states, and to the classes and settings that the code has asked for.
pub fn constants(kit: &Settings, objects: &[String], settings: &[String]) -> Vec<Constant> {
    let named = |what: &str, name: &str, number: usize| Number(format!("{what} {name}"), number as u32);
    let mut all = Vec::new();
    all.extend(GAME_STATES.map(|(name, state)| named("state", name, state as usize)));
    all.extend(HERO_STATES.map(|(name, state)| named("hero", name, state as usize)));
    all.extend(settings.iter().enumerate().map(|(number, name)| named("setting", name, number)));
    if objects.is_empty() {
        return all;
    }
    all.extend(classes(kit, objects).map(|(name, number)| named("class", name, number)));
    let notices = [Notice::Wake, Notice::Timer, Notice::Touch, Notice::Talk, Notice::Hit, Notice::Death];
    all.extend(notices.map(|notice| named("on", &format!("{notice:?}"), notice as usize)));
    all.extend(actor::BITS.iter().map(|&(name, bit)| Measure(name.into(), 1 << bit)));
    all.extend([
        Measure("once".into(), actor::ONCE.into()),
        Measure("at ledge".into(), actor::AT_LEDGE.into()),
    ]);
    all
}

/// The classes that the code has asked for, with their numbers.
pub fn classes<'a>(kit: &'a Settings, objects: &[String]) -> impl Iterator<Item = (&'a str, usize)> {
    let classes = kit.script.classes.iter().zip(1..).filter(|(class, _)| objects.contains(&class.name));
    classes.map(|(class, number)| (class.name.as_str(), number))
}

/// An object's record.
pub fn fields() -> Vec<Variable> {
    let describe = |field: &actor::Field| Variable {
        name: field.name,
        bytes: field.bytes.into(),
        meaning: field.meaning,
    };
    actor::FIELDS.iter().map(describe).collect()
}
