//! The custom properties of maps, layers, tiles and objects.

use std::collections::BTreeMap;

/// Custom properties, by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(pub BTreeMap<String, Value>);

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A tick box.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// Any number.
    Float(f64),
    /// Text, or a colour as `#aarrggbb`.
    Text(String),
    /// A path from the file that holds the property.
    File(String),
    /// An object's ID, or 0 for none.
    Object(u32),
    /// The members of a custom class that differ from their defaults.
    Class(Properties),
    /// A list.
    List(Vec<Value>),
}

impl Properties {
    /// Every string among them, at any depth.
    pub fn texts(&self) -> Vec<&str> {
        fn texts(value: &Value) -> Vec<&str> {
            match value {
                Value::Text(text) => vec![text],
                Value::Class(members) => members.texts(),
                Value::List(values) => values.iter().flat_map(texts).collect(),
                _ => Vec::new(),
            }
        }
        self.0.values().flat_map(texts).collect()
    }

    /// The property of this name, in any letter case.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let loosely = || self.0.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name));
        self.0.get(name).or_else(|| loosely().map(|(_, value)| value))
    }
}

impl Value {
    /// Yes or no, from a tick box, a number or a word. A property with no value means yes.
    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(value) => Some(*value),
            Self::Text(text) => match text.trim().to_lowercase().as_str() {
                "" | "true" | "yes" | "on" => Some(true),
                "false" | "no" | "off" => Some(false),
                _ => self.as_number().map(|number| number != 0.0),
            },
            _ => self.as_number().map(|number| number != 0.0),
        }
    }

    /// A number, even if it was typed as text.
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Int(value) => Some(*value as f64),
            Self::Float(value) => Some(*value),
            Self::Text(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            _ => None,
        }
    }

    /// The text, or the path.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::File(text) => Some(text),
            _ => None,
        }
    }
}
