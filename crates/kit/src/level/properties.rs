//! Reading the custom properties of a tile or an object.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use beamsmith_art::{Properties, Value};

use crate::error::{Place, Result, folded};

/// Properties whose names have all been recognised.
pub struct Known<'a> {
    pub place: Place,
    values: BTreeMap<String, &'a Value>,
}

/// Whether a name is the user's own, which the kit passes over.
pub fn is_private(name: &str) -> bool {
    name.trim().starts_with('_')
}

impl<'a> Known<'a> {
    pub fn new(place: Place, properties: &'a Properties, known: &[&str]) -> Result<Self> {
        let mut values = BTreeMap::new();
        for (name, value) in properties.0.iter().filter(|(name, _)| !is_private(name)) {
            if !known.contains(&folded(name).as_str()) {
                let mut error = place.unknown("property", name, known);
                error.advice += " (start a name of your own with `_`)";
                return Err(error);
            }
            values.insert(folded(name), value);
        }
        Ok(Self { place, values })
    }

    /// Ticks the property `name`, unless it is set.
    pub fn assume(&mut self, name: String) {
        self.values.entry(name).or_insert(&Value::Bool(true));
    }

    pub fn get(&self, name: &str) -> Option<&'a Value> {
        self.values.get(name).copied()
    }

    fn read<T>(&self, name: &str, wanted: &str, read: impl Fn(&'a Value) -> Option<T>) -> Result<Option<T>> {
        let wrong = || self.place.key(name).error(format!("it must be {wanted}"), "");
        self.get(name).map(|value| read(value).ok_or_else(wrong)).transpose()
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        Ok(self.read(name, "true or false", Value::as_bool)?.unwrap_or(false))
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>> {
        self.read(name, "a number", Value::as_number)
    }

    pub fn whole(&self, name: &str, range: RangeInclusive<u32>) -> Result<Option<u32>> {
        let whole = |value: &Value| value.as_number().filter(|number| number.fract() == 0.0);
        let range = f64::from(*range.start())..=f64::from(*range.end());
        let number = self.read(name, "a whole number", whole)?;
        number.map(|number| Ok(self.place.key(name).within(number, range)? as u32)).transpose()
    }

    pub fn text(&self, name: &str) -> Result<Option<&'a str>> {
        self.read(name, "a string", Value::as_text)
    }

    /// The place among `words` of the one that is chosen.
    pub fn choice(&self, name: &str, words: &[&str]) -> Result<Option<usize>> {
        let find = |word: &str| {
            let found = words.iter().position(|known| *known == folded(word));
            found.ok_or_else(|| self.place.key(name).unknown("choice", word, words))
        };
        self.text(name)?.map(find).transpose()
    }

    /// A name, or an empty one for a property that is merely ticked.
    pub fn name(&self, name: &str) -> Result<Option<String>> {
        let read = |value: &Value| match value {
            Value::Int(number) => Some(Some(number.to_string())),
            Value::Text(text) if text.trim().parse::<i64>().is_ok() => Some(Some(folded(text))),
            _ => value
                .as_bool()
                .map(|ticked| ticked.then(String::new))
                .or(value.as_text().map(|text| Some(folded(text)))),
        };
        Ok(self.read(name, "true, or a name", read)?.flatten())
    }
}
