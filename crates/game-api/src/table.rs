//! CSV text as rows of cells, however a spreadsheet saved it.

/// A line number, and what is wrong there.
pub type Fault = (u64, String);

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// What parts the cells of a file that has this header.
pub fn separator_of(header: &str) -> u8 {
    header.chars().find(|character| SEPARATORS.contains(character)).unwrap_or(',') as u8
}

/// Each row that is not empty, with its line.
pub fn rows(text: &str, separator: u8) -> Result<Vec<(u64, csv::StringRecord)>, Fault> {
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut rows = Vec::new();
    for record in format.from_reader(text.as_bytes()).records() {
        let record =
            record.map_err(|error| (error.position().map_or(1, csv::Position::line), error.to_string()))?;
        if !record.iter().all(str::is_empty) {
            rows.push((record.position().map_or(1, |position| line_of(text, position)), record));
        }
    }
    Ok(rows)
}

/// A record's position comes before the line endings that lead up to it.
fn line_of(text: &str, position: &csv::Position) -> u64 {
    let endings =
        text.as_bytes()[position.byte() as usize..].iter().take_while(|byte| b"\r\n".contains(byte));
    position.line() + endings.filter(|&&byte| byte == b'\n').count() as u64
}
