//! A scene's CSV text as rows of numbers and names, however a spreadsheet saved it.

use beamsmith_files::limits;

use crate::table;
pub use crate::table::Fault;

const REQUIRED: [&str; 4] = ["picture", "what", "x", "y"];
const OPTIONAL: [&str; 2] = ["frame", "mirror"];

/// One row that is not empty.
#[derive(Debug)]
pub struct Row {
    pub line: u64,
    pub picture: usize,
    /// In lower case.
    pub what: String,
    pub x: i32,
    pub y: i32,
    pub frame: i32,
    pub mirror: bool,
    /// What a `text` row prints, or the name of a still or a tint.
    pub text: String,
    /// A `text` row's ink and paper, as they are written.
    pub colours: [String; 2],
    /// A shot's or a particle's `speed_x` and `speed_y`, as they are written.
    pub speed: [String; 2],
}

/// Reads every row, in the file's order.
pub fn read(text: &str) -> Result<Vec<Row>, Fault> {
    let header = text.lines().find(|line| line.contains(char::is_alphabetic)).unwrap_or_default();
    let mut rows = table::rows(text, table::separator_of(header))?.into_iter();
    let Some((line, header)) = rows.next() else { return Ok(Vec::new()) };
    let columns = read_header(&header).map_err(|problem| (line, problem))?;
    rows.map(|(line, record)| read_row(&columns, &record, line).map_err(|problem| (line, problem))).collect()
}

/// Spreadsheets and scripts also write a whole number as `3.0`.
pub fn whole_number(text: &str) -> Option<i32> {
    text.parse::<f64>().ok().filter(|&number| f64::from(number as i32) == number).map(|number| number as i32)
}

fn read_header(record: &csv::StringRecord) -> Result<Vec<String>, String> {
    const MOST_COLUMNS: usize = 256;
    if record.iter().skip(MOST_COLUMNS).any(|name| !name.is_empty()) {
        return Err(format!("a scene has at most {MOST_COLUMNS} columns"));
    }
    let columns: Vec<String> = record.iter().take(MOST_COLUMNS).map(str::to_lowercase).collect();
    let advice = "the header row is picture,what,x,y,frame, with mirror if it is needed";
    if let Some(missing) = REQUIRED.iter().find(|name| !columns.iter().any(|column| column == *name)) {
        return Err(format!("there is no column `{missing}`: {advice}"));
    }
    for (place, name) in columns.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
        // A column of remarks is passed over, unless it could be one of ours misspelt.
        let could_be =
            |ours: &&str| !columns.iter().any(|column| column == ours) && name.starts_with(&ours[..1]);
        if !REQUIRED.contains(&name.as_str()) && (OPTIONAL.iter().any(could_be) || name.starts_with("flip")) {
            return Err(format!("column {name:?} is unknown: {advice}"));
        }
        if columns[..place].contains(name) {
            return Err(format!("column `{name}` appears twice"));
        }
    }
    Ok(columns)
}

fn read_row(columns: &[String], record: &csv::StringRecord, line: u64) -> Result<Row, String> {
    let is_named = |place: usize| columns.get(place).is_some_and(|name| !name.is_empty());
    if let Some((_, stray)) =
        record.iter().enumerate().find(|&(place, text)| !text.is_empty() && !is_named(place))
    {
        return Err(format!("{stray:?} is under no column"));
    }
    let field = |name: &str| {
        columns
            .iter()
            .position(|column| column == name)
            .and_then(|place| record.get(place))
            .unwrap_or_default()
    };
    let what = field("what").to_lowercase();
    let is_placeless = ["level", "still"].iter().chain(&super::effects::KEYWORDS).any(|&word| word == what);
    let number = |name: &str| match field(name) {
        "" if name == "frame" || (is_placeless && name != "picture") => Ok(0),
        text => {
            whole_number(text).ok_or_else(|| format!("`{name}` is {text:?}, which is not a whole number"))
        }
    };
    let picture =
        usize::try_from(number("picture")?).ok().filter(|&picture| picture < limits::SCENE_PICTURES);
    Ok(Row {
        line,
        picture: picture.ok_or(format!("`picture` must be from 0 to {}", limits::SCENE_PICTURES - 1))?,
        x: number("x")?,
        y: number("y")?,
        frame: number("frame")?,
        mirror: match field("mirror").to_lowercase().as_str() {
            "" | "0" | "0.0" | "no" | "false" => false,
            "1" | "1.0" | "yes" | "true" => true,
            other => return Err(format!("`mirror` is {other:?}: write 1 or 0")),
        },
        text: field("text").into(),
        colours: ["ink", "paper"].map(|name| field(name).to_lowercase()),
        speed: ["speed_x", "speed_y"].map(|name| field(name).into()),
        what,
    })
}
