//! What the scripts' text says of the game's objects, which the kit must know before any map is read.

use std::collections::{BTreeMap, BTreeSet};

use beamsmith_kit::actor::Notice;
use beamsmith_kit::script::{Script, ScriptClass};

use crate::read::Names;

/// The method that each notice runs.
pub(crate) const HANDLERS: [(&str, Notice); 5] = [
    ("run", Notice::Wake),
    ("on_touch", Notice::Touch),
    ("on_talk", Notice::Talk),
    ("on_hit", Notice::Hit),
    ("on_death", Notice::Death),
];

impl Names {
    /// The globals that have methods and are never assigned, which makes them classes.
    pub fn classes(&self) -> impl Iterator<Item = &str> {
        let owners = self
            .methods
            .iter()
            .filter(|method| method.owner_is_global && !self.globals_written.contains_key(&method.owner));
        owners.map(|method| &*method.owner).collect::<BTreeSet<_>>().into_iter()
    }

    /// `kinds` are the classes that the manifest has tables for.
    pub fn outline(&self, kinds: &[&str]) -> Script {
        let with_methods: Vec<&str> = self.classes().collect();
        let mut classes: BTreeMap<&str, ScriptClass> =
            with_methods.iter().map(|&name| (name, ScriptClass::default())).collect();
        for method in self.methods.iter().filter(|method| with_methods.contains(&&*method.owner)) {
            let notice = HANDLERS.iter().find(|(name, _)| **name == *method.name).map(|&(_, notice)| notice);
            classes.entry(&method.owner).or_default().hears.extend(notice);
        }
        for mention in &self.class_mentions {
            // A name that is not written in the call can be any that is written somewhere.
            let is_meant = |name: &&str| {
                mention.class.as_deref().map_or(self.strings.contains_key(*name), |class| class == *name)
            };
            let within = self.methods.iter().find(|method| method.span.contains(mention.span));
            // A method of the script's own can be called from another class's handler.
            let spawner = within.filter(|method| {
                with_methods.contains(&&*method.owner)
                    && HANDLERS.iter().any(|(name, _)| **name == *method.name)
            });
            for name in with_methods.iter().chain(kinds).copied().filter(is_meant) {
                let class = classes.entry(name).or_default();
                class.is_spawned_anywhere |= mention.spawns && spawner.is_none();
                class
                    .spawners
                    .extend(spawner.filter(|_| mention.spawns).map(|method| method.owner.to_string()));
            }
        }
        Script {
            classes: classes
                .into_iter()
                .map(|(name, class)| ScriptClass { name: name.into(), ..class })
                .collect(),
            strings: self
                .strings
                .keys()
                .chain(self.fields_read.keys())
                .map(|name| name.to_string())
                .collect(),
        }
    }
}
