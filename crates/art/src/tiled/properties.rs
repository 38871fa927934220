//! Reading custom properties and colours.

use super::element::{Element, Fault, invalid};
use crate::{Colour, Pixel, Properties, Value};

pub(super) fn read(owner: &Element) -> Result<Properties, Fault> {
    let named = |property: &Element| {
        let name = property.string("name");
        let value = value(property).map_err(|fault| fault.within(format_args!("property {name:?}")))?;
        Ok((name, value))
    };
    owner
        .all("properties")
        .flat_map(|list| list.all("property"))
        .map(named)
        .collect::<Result<_, _>>()
        .map(Properties)
}

pub(super) fn value(property: &Element) -> Result<Value, Fault> {
    let text = property.get("value").unwrap_or(&property.text);
    Ok(match property.get("type").unwrap_or_default() {
        "bool" => Value::Bool(property.flag("value").unwrap_or_default()),
        "int" => Value::Int(property.number("value")?.unwrap_or_default()),
        "float" => Value::Float(property.number("value")?.unwrap_or_default()),
        "object" => Value::Object(property.number("value")?.unwrap_or_default()),
        "file" => Value::File(text.into()),
        "class" => Value::Class(read(property)?),
        "list" => Value::List(property.all("item").map(value).collect::<Result<_, _>>()?),
        _ => Value::Text(text.into()),
    })
}

/// An attribute that is `#rrggbb` or `#aarrggbb`.
pub(super) fn colour(element: &Element, key: &str) -> Result<Option<Pixel>, Fault> {
    let Some(text) = element.get(key).filter(|text| !text.is_empty()) else { return Ok(None) };
    let digits = text.trim_start_matches('#');
    match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
        Ok([alpha, r, g, b]) if digits.len() == 8 => Ok(Some([r, g, b, alpha])),
        _ => Ok(Some(text.parse::<Colour>().map_err(invalid)?.opaque())),
    }
}
