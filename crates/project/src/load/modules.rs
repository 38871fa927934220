//! The parts of the manifest that are for Lua modules, which are taken out before the rest is read.

use beamsmith_kit::EnemyTable;
use beamsmith_script::{Behaviour, ClassTable, Fact, Scripts, modules_of};
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use crate::error::{ManifestText, ProjectError};

/// The key by which a class builds on others.
const LIKE: &str = "like";

/// Takes the modules' keys out of the manifest.
pub fn take_settings(text: &ManifestText, document: &mut DeTable) -> Result<Scripts, ProjectError> {
    let (catalogue, mut settings, mut tables) = (modules_of(text.folder())?, Vec::new(), Vec::new());
    for path in catalogue.iter().flat_map(|module| &module.manifest_keys) {
        let (owner, key) = path.rsplit_once('.').unwrap_or(("", path));
        if let Some((key, value)) = table_at(document, owner).and_then(|owner| owner.remove_entry(key)) {
            settings.push((path.clone(), Fact::Written(key.span(), fact(value.get_ref()).into())));
        }
    }
    let behaviours: Vec<&Behaviour> = catalogue.iter().flat_map(|module| &module.behaviours).collect();
    for (path, is_enemy) in [("kit.enemies", true), ("kit.objects", false)] {
        for (name, value) in table_at(document, path).into_iter().flatten() {
            let mut class =
                ClassTable { name: name.get_ref().to_string(), is_enemy, ..ClassTable::default() };
            if let DeValue::Table(table) = value.get_mut() {
                take_class(text, table, &behaviours, &mut class)?;
            }
            tables.push(class);
        }
    }
    let manifest = (text.path.clone(), text.text.clone());
    Ok(Scripts { catalogue, manifest, settings, tables, ..Scripts::default() })
}

/// What to say of a key that is nearly one of the modules'.
pub fn advice_on(key: &str, scripts: &Scripts) -> String {
    let of_manifest = scripts.catalogue.iter().flat_map(|module| &module.manifest_keys);
    let behaviours = || scripts.catalogue.iter().flat_map(|module| &module.behaviours);
    let of_classes = behaviours().flat_map(|class| &class.fields).map(|(name, _)| name.as_str());
    let values = behaviours().flat_map(|class| &class.triggers).filter_map(|(_, value)| value.as_deref());
    let known = of_manifest.filter_map(|path| path.rsplit('.').next()).chain(of_classes).chain(values);
    let key = key.trim_matches(['"', '\'']);
    match beamsmith_files::nearest(key, &known.chain([LIKE]).collect::<Vec<_>>()) {
        Some(meant) if meant != key => format!("did you mean `{meant}`?"),
        _ => behaviours()
            .find(|class| class.fields.iter().any(|(name, _)| name == key))
            .map_or(String::new(), |class| {
                format!("it is a key of classes that build on `{0}`: add {LIKE} = \"{0}\"", class.name)
            }),
    }
}

fn table_at<'a, 'text>(document: &'a mut DeTable<'text>, path: &str) -> Option<&'a mut DeTable<'text>> {
    path.split('.').filter(|name| !name.is_empty()).try_fold(document, |table, name| {
        if let DeValue::Table(inner) = table.get_mut(name)?.get_mut() { Some(inner) } else { None }
    })
}

/// Takes from a class's table what it builds on, and the values of those classes' fields.
fn take_class(
    text: &ManifestText,
    table: &mut DeTable,
    behaviours: &[&Behaviour],
    class: &mut ClassTable,
) -> Result<(), ProjectError> {
    if let Some(like) = table.remove(LIKE) {
        for base in like.get_ref().as_array().map_or(vec![&like], |list| list.iter().collect()) {
            let wrong =
                || text.error(base.span(), format!("`{LIKE}` is the name of a class, or a list of them"), "");
            class.bases.push((base.get_ref().as_str().ok_or_else(wrong)?.into(), base.span()));
        }
    }
    let mut triggers = Vec::new();
    for behaviour in behaviours {
        for (key, wanted) in &behaviour.triggers {
            let is_wanted =
                |value: &&Spanned<DeValue>| wanted.is_none() || wanted.as_deref() == value.get_ref().as_str();
            if let Some(value) = table.get(key.as_str()).filter(is_wanted) {
                triggers.push(key.as_str());
                class
                    .bases
                    .extend((behaviour.name != class.name).then(|| (behaviour.name.clone(), value.span())));
            }
        }
    }
    let is_base = |name: &str| name == class.name || class.bases.iter().any(|(base, _)| base == name);
    let fields: Vec<_> =
        behaviours.iter().filter(|base| is_base(&base.name)).flat_map(|base| &base.fields).collect();
    for (key, value) in table.clone() {
        let name: &str = key.get_ref();
        let sort = fields.iter().find(|(field, _)| field == name).map(|(_, sort)| sort.as_str());
        let alone = Spanned::new(key.span(), DeTable::from_iter([(key.clone(), value.clone())]));
        if sort.is_none() && !triggers.contains(&name)
            || EnemyTable::deserialize(Deserializer::from(alone)).is_ok()
        {
            continue;
        }
        let given = fact(value.get_ref());
        let wanted = match (sort, &given) {
            (Some("integer"), Fact::Integer(_)) | (Some("number"), Fact::Integer(_) | Fact::Fraction(_)) => {
                None
            }
            (Some("string"), Fact::Text(_)) | (Some("boolean"), Fact::Bool(_)) => None,
            (Some("integer"), _) => Some("a whole number"),
            (Some("number"), _) => Some("a number"),
            (Some("string"), _) => Some("a string"),
            (Some("boolean"), _) => Some("true or false"),
            _ => None,
        };
        if let Some(wanted) = wanted {
            return Err(text.error(value.span(), format!("`{name}` must be {wanted}"), ""));
        }
        table.remove(name);
        class.fields.extend(sort.map(|_| (name.into(), Fact::Written(key.span(), given.into()))));
    }
    Ok(())
}

fn fact(value: &DeValue) -> Fact {
    let written = |place, value: &Spanned<DeValue>| Fact::Written(place, fact(value.get_ref()).into());
    match value {
        DeValue::Boolean(truth) => Fact::Bool(*truth),
        DeValue::Integer(number) => {
            Fact::Integer(i64::from_str_radix(number.as_str(), number.radix()).unwrap_or(i64::MAX))
        }
        DeValue::Float(number) => super::script::number(number.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::String(text) => Fact::Text(text.to_string()),
        DeValue::Datetime(time) => Fact::Text(time.to_string()),
        DeValue::Array(values) => {
            Fact::Array(values.iter().map(|value| written(value.span(), value)).collect())
        }
        DeValue::Table(table) => Fact::Record(
            table
                .iter()
                .map(|(key, value)| (key.get_ref().to_string(), written(key.span(), value)))
                .collect(),
        ),
    }
}
