//! What the scripts' text says of the game's objects, which the kit must know before it reads any map.

use std::collections::{BTreeMap, BTreeSet};

use beamsmith_kit::actor::Notice;
use beamsmith_kit::folded;
use beamsmith_kit::script::{Script, ScriptClass};

use crate::error::{Refusable, Span};
use crate::gather::Scripts;
use crate::read::{Base, ClassMention, Method, Names};
use crate::value::Text;

/// The methods that the game calls, each with the notice that the kit must give for it.
pub(crate) const HANDLERS: [(&str, Option<Notice>); 8] = [
    ("on_build", None),
    ("on_wake", None),
    ("run", Some(Notice::Wake)),
    ("on_timer", Some(Notice::Timer)),
    ("on_touch", Some(Notice::Touch)),
    ("on_talk", Some(Notice::Talk)),
    ("on_hit", Some(Notice::Hit)),
    ("on_death", Some(Notice::Death)),
];

impl Method {
    fn notice(&self) -> Option<Notice> {
        HANDLERS.iter().find(|(name, _)| **name == *self.name).and_then(|&(_, notice)| notice)
    }
}

impl Names {
    /// The globals that have methods and are never assigned, which makes them classes, and those that modules declare.
    pub fn classes(&self) -> BTreeSet<&str> {
        let methods = self.methods.iter().filter(|method| method.owner_is_global);
        let owners =
            methods.map(|method| &method.owner).filter(|&owner| !self.globals_written.contains_key(owner));
        let heirs = self.bases.iter().map(|base| &base.class);
        owners.chain(heirs).chain(&self.behaviours).map(|name| &**name).collect()
    }

    /// Whether a class may well have no objects of its own, since it is a module's or is built on.
    pub fn is_optional(&self, class: &str) -> bool {
        self.behaviours.contains(class) || self.bases.iter().any(|base| *base.base == *class)
    }

    /// A class, and then all that it builds on, nearest first.
    pub fn ancestry<'a>(&'a self, class: &'a str) -> Vec<&'a str> {
        let (mut found, mut next) = (vec![class], 0);
        while let Some(&heir) = found.get(next) {
            for base in self.bases.iter().filter(|base| *base.class == *heir) {
                if !found.contains(&&*base.base) {
                    found.push(&base.base);
                }
            }
            next += 1;
        }
        found
    }

    /// A class's name as the scripts spell it.
    pub fn spelling<'a>(&'a self, class: &'a str) -> &'a str {
        self.classes().into_iter().find(|known| folded(known) == folded(class)).unwrap_or(class)
    }

    /// Adds what the manifest says that classes build on, and checks all of that.
    pub fn add_lineage(&mut self, scripts: &Scripts, manifest: Span) -> Refusable<()> {
        for table in &scripts.tables {
            let class = Text::from(self.spelling(&table.name));
            self.bases.extend(table.bases.iter().map(|(base, place)| Base {
                class: class.clone(),
                base: base.as_str().into(),
                span: manifest.part(place),
            }));
        }
        let classes = self.classes();
        let runs =
            |class: &str| self.methods.iter().any(|method| *method.owner == *class && &*method.name == "run");
        for Base { class, base, span } in &self.bases {
            if !classes.contains(&**base) {
                let of_modules = scripts.catalogue.iter().flat_map(|module| &module.behaviours);
                let known: BTreeSet<&str> = of_modules.map(|class| &*class.name).chain(classes).collect();
                return Err(span.unknown("class to build on called", base, known));
            }
            if self.ancestry(base).contains(&&**class) {
                return span.refuse(format!("`{class}` cannot build on itself"), "");
            }
            let runners: Vec<&str> =
                self.ancestry(class).into_iter().skip(1).filter(|base| runs(base)).collect();
            let is_rival = |other: &&&str| !self.ancestry(runners[0]).contains(other);
            if let Some(rival) = runners.iter().find(is_rival).filter(|_| !runs(class)) {
                let problem =
                    format!("`{class}` builds on `{}` and `{rival}`, and each has a `run`", runners[0]);
                return span
                    .refuse(problem, "leave one out, or give it a `run` of its own that calls theirs");
            }
        }
        Ok(())
    }

    /// The class whose objects must be there for a call to be made, if there is one.
    fn owner_of(&self, mention: &ClassMention, classes: &BTreeSet<&str>) -> Option<&str> {
        let method = self.methods.iter().find(|method| method.span.contains(mention.span))?;
        // A method of the game's own can be called from another class's handler.
        let is_confined = HANDLERS.iter().any(|(name, _)| **name == *method.name)
            || self.behaviours.contains(&method.owner);
        (is_confined && classes.contains(&*method.owner)).then_some(&method.owner)
    }

    /// The strings that a name can come from when it is not written in its call.
    fn loose_strings<'a>(&'a self, scripts: &'a Scripts) -> BTreeSet<&'a str> {
        let is_loose = |(text, span): &&(Text, Span)| {
            !self
                .class_mentions
                .iter()
                .any(|call| call.class.as_ref() == Some(text) && call.span.contains(*span))
                && !self.bases.iter().any(|base| base.span.contains(*span))
        };
        let in_settings = scripts.settings.iter().flat_map(|(_, value)| value.texts());
        self.string_uses.iter().filter(is_loose).map(|(text, _)| &**text).chain(in_settings).collect()
    }

    pub fn outline(&self, scripts: &Scripts) -> Script {
        let (declared, loose) = (self.classes(), self.loose_strings(scripts));
        let tabled: BTreeSet<&str> = scripts.tables.iter().map(|table| self.spelling(&table.name)).collect();
        let is_used = |class: &&str| {
            !self.is_optional(class) || tabled.contains(class) || scripts.placed.contains_key(&folded(class))
        };
        let mut classes: BTreeMap<&str, ScriptClass> =
            declared.iter().copied().filter(is_used).map(|name| (name, ScriptClass::default())).collect();
        let known: BTreeSet<&str> = declared.union(&tabled).copied().collect();
        for name in &scripts.classes_of_code {
            let class = classes.entry(name).or_default();
            (class.is_spawned_anywhere, class.is_spawned_by_name) = (true, true);
        }
        // A class that is spawned can spawn others in its turn.
        let mut count = usize::MAX;
        while std::mem::replace(&mut count, classes.len()) != classes.len() {
            for mention in &self.class_mentions {
                let heirs = |owner| classes.keys().filter(move |class| self.ancestry(class).contains(&owner));
                let callers: Option<Vec<String>> = self
                    .owner_of(mention, &declared)
                    .map(|owner| heirs(owner).map(|&name| name.into()).collect());
                if callers.as_ref().is_some_and(Vec::is_empty) {
                    continue;
                }
                for &name in &known {
                    if mention.class.as_deref().map_or(loose.contains(name), |class| class == name) {
                        let class = classes.entry(name).or_default();
                        class.is_spawned_by_name |=
                            mention.spawns && !self.module_files.contains(&mention.span.file);
                        class.is_spawned_anywhere |= mention.spawns && callers.is_none();
                        class.spawners.extend(callers.iter().flatten().filter(|_| mention.spawns).cloned());
                    }
                    if mention.class.is_none() {
                        add_if_named(name, mention.spawns, scripts, &mut classes);
                    }
                }
            }
        }
        for (name, class) in &mut classes {
            let ancestry = self.ancestry(name);
            let methods = self.methods.iter().filter(|method| ancestry.contains(&&*method.owner));
            class.hears = methods
                .filter(|method| declared.contains(&*method.owner))
                .filter_map(Method::notice)
                .collect();
            if scripts.classes_of_code.iter().any(|class| class == name) {
                let is_enemy = scripts.tables.iter().any(|table| table.is_enemy && table.name == *name);
                class.hears.extend([Notice::Timer, Notice::Touch]);
                class.hears.extend(if is_enemy {
                    &[Notice::Hit, Notice::Death][..]
                } else {
                    &[Notice::Talk]
                });
            }
            class.name = (*name).into();
        }
        let of_tables =
            scripts.tables.iter().flat_map(|table| &table.fields).flat_map(|(_, value)| value.texts());
        let of_maps =
            scripts.placed.iter().filter(|(class, _)| classes.keys().any(|name| folded(name) == **class));
        let data = of_maps.flat_map(|(_, strings)| strings).map(String::as_str).chain(of_tables).chain(loose);
        let modules = scripts.catalogue.iter().flat_map(|module| &module.tile_names);
        let data =
            data.chain(modules.filter(|name| scripts.tile_names.contains(&folded(name))).map(String::as_str));
        let written = self.strings.keys().chain(self.fields_read.keys()).map(|name| &**name);
        Script {
            strings: written.chain(data).map(String::from).collect(),
            classes: classes.into_values().collect(),
        }
    }
}

/// A class whose name is in a property can be spawned wherever the object that has the property is.
fn add_if_named<'a>(
    name: &'a str,
    spawns: bool,
    scripts: &Scripts,
    classes: &mut BTreeMap<&'a str, ScriptClass>,
) {
    let names_it =
        |table: &&crate::ClassTable| table.fields.iter().any(|(_, value)| value.texts().contains(&name));
    let tables: Vec<String> =
        scripts.tables.iter().filter(names_it).map(|table| table.name.clone()).collect();
    let is_in_a_map = scripts.placed.values().any(|strings| strings.contains(name));
    if is_in_a_map || !tables.is_empty() {
        let class = classes.entry(name).or_default();
        class.is_spawned_by_property |= spawns && is_in_a_map;
        class.spawners.extend(tables.into_iter().filter(|_| spawns));
    }
}
