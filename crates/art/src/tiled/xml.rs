//! Tiled's XML, to elements and back.

use std::fmt::Write;

use quick_xml::{
    Reader, XmlVersion,
    escape::{escape, unescape},
    events::{BytesStart, Event},
};

use super::element::{Attribute, Budget, COMMENT, Element, Fault, check_depth, invalid};

pub(super) fn parse(text: &str) -> Result<Element, Fault> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    read_root(&mut reader).map_err(|fault| {
        let before = text.bytes().take(reader.buffer_position() as usize);
        fault.within(format_args!("line {}", before.filter(|&byte| byte == b'\n').count() + 1))
    })
}

fn read_root(reader: &mut Reader<&[u8]>) -> Result<Element, Fault> {
    let mut open: Vec<Element> = Vec::new();
    let mut budget = Budget::elements();
    loop {
        match (reader.read_event().map_err(invalid)?, open.last_mut()) {
            (Event::Start(start), Some(parent)) if is_cell(&start, parent) => {
                // An element for each cell would cost far more memory than the same numbers as CSV.
                let gid = start.try_get_attribute("gid").map_err(invalid)?;
                parent.text.extend([gid.as_ref().map_or("0", |gid| &gid.value), ","]);
                reader.read_to_end(start.name()).map_err(invalid)?;
            }
            (Event::Start(start), _) => {
                open.push(read_start(&start, &mut budget)?);
                check_depth(open.len())?;
            }
            (Event::End(_), _) => {
                let element = finish(open.pop().ok_or_else(|| invalid("an element ends twice"))?);
                match open.last_mut() {
                    Some(parent) => parent.children.push(element),
                    None => return Ok(element),
                }
            }
            (Event::Text(text), Some(parent)) => parent.text += &text.xml10_content(),
            (Event::CData(text), Some(parent)) => parent.text += &text.xml10_content(),
            (Event::GeneralRef(name), Some(parent)) => {
                parent.text += &unescape(&format!("&{};", &*name)).map_err(invalid)?;
            }
            (Event::Comment(text), Some(parent)) => {
                parent.children.push(Element { text: text.xml10_content().into(), ..Element::new(COMMENT) });
                budget.spend(1)?;
            }
            (Event::Eof, _) => return Err(invalid("it is cut short")),
            _ => {}
        }
    }
}

fn is_cell(start: &BytesStart, parent: &Element) -> bool {
    start.name().0 == "tile" && matches!(parent.name.as_str(), "data" | "chunk")
}

fn read_start(start: &BytesStart, budget: &mut Budget) -> Result<Element, Fault> {
    budget.spend(1)?;
    let mut element = Element::new(start.name().0);
    for attribute in start.attributes() {
        budget.spend(1)?;
        let attribute = attribute.map_err(invalid)?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(invalid)?.into();
        element.attributes.push(Attribute { key: attribute.key.0.into(), value, literal: false });
    }
    Ok(element)
}

/// Drops the space that only lays the file out, and names the encoding of cells that were elements.
fn finish(mut element: Element) -> Element {
    let holds_cells = matches!(element.name.as_str(), "data" | "chunk");
    if element.text.trim().is_empty() && (holds_cells || !element.children.is_empty()) {
        element.text.clear();
    }
    if holds_cells && element.text.trim_end().ends_with(',') {
        element.text = element.text.split_whitespace().collect();
        element.text.pop();
    }
    if element.name == "data" && element.get("encoding").is_none() {
        element.set("encoding", "csv");
    }
    element
}

pub(super) fn write(root: &Element) -> String {
    let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    write_element(root, 0, &mut text).expect("a string takes any write");
    text
}

fn write_element(element: &Element, depth: usize, out: &mut String) -> std::fmt::Result {
    let (indent, name) = (" ".repeat(depth), &element.name);
    if name == COMMENT {
        return writeln!(out, "{indent}<!--{}-->", element.text);
    }
    write!(out, "{indent}<{name}")?;
    for Attribute { key, value, literal } in &element.attributes {
        let value = match value.as_str() {
            // JSON's keys can be anything, and its unknown structures have no form in XML.
            _ if !is_name(key) || (*literal && (value == "null" || value.starts_with(['{', '[']))) => {
                continue;
            }
            "true" if *literal && key != "value" => "1",
            "false" if *literal && key != "value" => "0",
            value => value,
        };
        write!(out, " {key}=\"{}\"", escape(value).replace('\n', "&#10;").replace('\t', "&#9;"))?;
    }
    if element.children.is_empty() && element.text.is_empty() {
        return writeln!(out, "/>");
    }
    write!(out, ">{}", escape(&element.text))?;
    if !element.children.is_empty() {
        writeln!(out)?;
        element.children.iter().try_for_each(|child| write_element(child, depth + 1, out))?;
        out.push_str(&indent);
    }
    writeln!(out, "</{name}>")
}

fn is_name(key: &str) -> bool {
    key.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && key.chars().all(|c| c.is_alphanumeric() || "_-.:".contains(c))
}
