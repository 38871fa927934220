//! Everything that a game's rules depend on.

use std::collections::{BTreeMap, HashSet};

use beamsmith_game_api::effects::Effect;
use beamsmith_game_api::{Cues, Event, Game};
use beamsmith_z80::prelude::*;

use crate::level::LevelPlan;
use crate::screens::Screens;
use crate::script::ActorVariables;
use crate::settings::Settings;
use crate::setup::Setup;
use crate::state::{Member, TUNABLE, setting};

/// What the rest of a game offers the kit.
#[derive(Clone, Debug, Default)]
pub struct Links {
    /// The game's name, for the usual title.
    pub name: String,
    /// The routine that starts tune A, if there is sound: 0 for the title, then one for each level.
    pub play_music: Option<Label>,
    /// The routine that blanks the screen, as entering level A does, if a tune is slow to start under a picture.
    pub blank_for_tune: Option<Label>,
    /// The tunes for a finished level, game over and the ending.
    pub cues: Cues,
    /// For each level, the first number that plays its tune.
    pub level_tunes: Vec<u8>,
    /// The routine that starts effect A, if there is sound.
    pub play_effect: Option<Label>,
    /// The number of each effect, by its name.
    pub effects: BTreeMap<String, u8>,
    /// The screen effects that events start, in order.
    pub screen_effects: Vec<(Event, Effect)>,
    /// The labels that other code defines. The kit calls those that are an [`Event::hook`].
    pub defined: HashSet<Label>,
    /// The labels that other code uses. The kit keeps its routines among them.
    pub used: Vec<Label>,
    /// The script's part of each actor's record.
    pub actor_variables: ActorVariables,
}

impl Links {
    /// The routine and the number of an event's sound, if it has one.
    pub(super) fn effect(&self, event: Event) -> Option<(Label, u8)> {
        let own = self.effects.get(event.name()).copied().filter(|_| event.sounds_like() != event);
        self.play_effect.zip(own.or(event.sounds_like().effect()))
    }

    /// Starts an event's screen effects. Changes AF and HL.
    pub(super) fn start_screen_effects(&self, event: Event) -> Code {
        let mut code = Code::new();
        for (routine, a, e) in self.screen_effects.iter().filter(|it| it.0 == event).map(|it| it.1.call()) {
            z80! { code; push BC; push DE; ld A, a; ld E, e; call routine; pop DE; pop BC; }
        }
        code
    }

    pub(super) fn has_hook(&self, event: Event) -> bool {
        self.defined.contains(&Label::named(event.hook()))
    }

    /// The settings that other code changes in play.
    pub(super) fn tuned(&self) -> impl Iterator<Item = &'static Member> {
        let is_used =
            |member: &&Member| TUNABLE.contains(&member.name) && self.used.contains(&setting(member.name));
        beamsmith_kit_rules::Settings::MEMBERS.iter().filter(is_used)
    }

    /// Whether a sound or other code listens for an event.
    pub(super) fn hears(&self, event: Event) -> bool {
        self.effect(event).is_some()
            || self.has_hook(event)
            || self.screen_effects.iter().any(|started| started.0 == event)
    }
}

pub struct Context<'a> {
    pub setup: Setup<'a>,
    pub manifest: &'a Settings,
    pub lives: u8,
    pub look_ahead: u8,
    pub fade_time: u8,
    /// Whether levels stay as they were left.
    pub remembers: bool,
    /// The names of the sorts of key.
    pub keys: &'a [String],
    pub levels: &'a [LevelPlan],
    pub screens: Screens,
    pub game: &'a Game,
    pub links: &'a Links,
}
