//! A game's texts in other languages: the CSV file that has them, and looking one up.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use unicode_normalization::UnicodeNormalization;

use crate::table::{self, Fault};

/// The heading of the column that has the texts as the game's files do.
const ORIGINAL: &str = "original";

/// The translations into one language, and every text that has been looked up.
#[derive(Clone, Debug, Default)]
pub struct Phrasebook {
    /// By [`key`], each with its line in the file.
    translations: HashMap<String, (String, u64)>,
    asked: Arc<Mutex<Vec<String>>>,
}

/// A file of translations.
#[derive(Clone, Debug)]
pub struct PhraseFile<'a> {
    text: &'a str,
    separator: u8,
    /// The cells of the header, in lower case.
    columns: Vec<String>,
    original: usize,
    rows: Vec<(u64, csv::StringRecord)>,
}

/// A text as the file knows it, whatever a spreadsheet has done to its ends and its line breaks.
fn key(text: &str) -> String {
    let text = text.replace("\\n", "\n").replace("\r\n", "\n").replace(['\r'], "\n").replace('\u{a0}', " ");
    text.trim().nfc().collect()
}

/// What stands in braces in a text, such as `1` or `score`. A `gap` is only spacing.
fn places(text: &str) -> BTreeSet<String> {
    let names =
        text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.trim().to_lowercase()));
    names.filter(|name| name != "gap").collect()
}

/// Whether a text has anything to translate: a letter outside its braces, and more than that.
fn has_words(text: &str) -> bool {
    let outside = text.split('{').flat_map(|part| part.rsplit('}').next());
    text.chars().nth(1).is_some() && outside.flat_map(str::chars).any(char::is_alphabetic)
}

impl Phrasebook {
    /// A text in this language, or else as it is. The spaces at its ends stay.
    pub fn translate(&self, text: &str) -> String {
        let (key, start, end) = (key(text), text.len() - text.trim_start().len(), text.trim_end().len());
        let found =
            self.translations.get(&key).map(|(words, _)| [&text[..start], words, &text[end..]].concat());
        if has_words(&key) {
            self.asked.lock().expect("nothing panics with it").push(key);
        }
        found.unwrap_or_else(|| text.into())
    }

    /// Every text with words in it that has been looked up, once each.
    pub fn texts(&self) -> Vec<String> {
        let mut seen = BTreeSet::new();
        self.asked
            .lock()
            .expect("nothing panics with it")
            .iter()
            .filter(|&text| seen.insert(text))
            .cloned()
            .collect()
    }

    /// Those of them that it lacks.
    pub fn missing(&self) -> Vec<String> {
        self.texts().into_iter().filter(|text| !self.translations.contains_key(text)).collect()
    }

    /// Each translation, with its line.
    pub fn translations(&self) -> impl Iterator<Item = (u64, &str)> {
        self.translations.values().map(|(words, line)| (*line, words.as_str()))
    }
}

impl<'a> PhraseFile<'a> {
    /// What a new file starts as.
    pub const EMPTY: &'static str = "original,notes\n";

    /// Reads a file's text. Whatever stands above its header is passed over.
    pub fn parse(text: &'a str) -> Result<Self, Fault> {
        let is_original = |cell: &str| cell.eq_ignore_ascii_case(ORIGINAL);
        let has_heading = |line: &&str| line.split(|c: char| !c.is_alphabetic()).any(is_original);
        let separator = table::separator_of(text.lines().find(has_heading).unwrap_or_default());
        let mut rows =
            table::rows(text, separator)?.into_iter().skip_while(|(_, row)| !row.iter().any(is_original));
        let no_header =
            || (1, format!("there is no column `{ORIGINAL}`: the header is such as {ORIGINAL},es,ru"));
        let (line, header) = rows.next().ok_or_else(no_header)?;
        let columns: Vec<String> = header.iter().map(str::to_lowercase).collect();
        let mut seen = BTreeSet::new();
        if let Some(twice) = columns.iter().find(|name| !name.is_empty() && !seen.insert(*name)) {
            return Err((line, format!("there are two columns `{twice}`")));
        }
        let original = header.iter().position(is_original).ok_or_else(no_header)?;
        let rows: Vec<_> = rows.collect();
        let is_too_long =
            |row: &csv::StringRecord| row.iter().skip(columns.len()).any(|cell| !cell.is_empty());
        if let Some((line, _)) = rows.iter().find(|(_, row)| is_too_long(row)) {
            let separator = char::from(separator);
            return Err((
                *line,
                format!(
                    "it has more cells than the header: put quotes round a text with {separator:?} in it"
                ),
            ));
        }
        Ok(Self { text, separator, columns, original, rows })
    }

    /// The headings of the columns that have translations.
    pub fn languages(&self) -> Vec<&str> {
        self.columns
            .iter()
            .map(String::as_str)
            .filter(|name| !["", ORIGINAL, "notes"].contains(name))
            .collect()
    }

    /// The translations into one of its [`languages`](Self::languages).
    pub fn phrasebook(&self, language: &str) -> Result<Phrasebook, Fault> {
        let (column, mut book) =
            (self.columns.iter().position(|name| name == language), Phrasebook::default());
        for (line, row) in &self.rows {
            let [original, words] = [Some(self.original), column]
                .map(|at| key(at.and_then(|at| row.get(at)).unwrap_or_default()));
            if original.is_empty() || words.is_empty() {
                continue;
            }
            if let Some(place) = places(&original).symmetric_difference(&places(&words)).next() {
                return Err((
                    *line,
                    format!("only one of the original and its `{language}` has {{{place}}}"),
                ));
            }
            let (earlier, first) = book.translations.entry(original).or_insert((words.clone(), *line));
            if *earlier != words {
                return Err((*line, format!("line {first} has this text too, with another `{language}`")));
            }
        }
        Ok(book)
    }

    /// The texts that it has rows for.
    pub fn originals(&self) -> BTreeSet<String> {
        self.rows
            .iter()
            .filter_map(|(_, row)| row.get(self.original))
            .map(key)
            .filter(|key| !key.is_empty())
            .collect()
    }

    /// Its text, and after that a row for each of some more texts.
    pub fn with_rows(&self, texts: &[String]) -> String {
        let ending =
            if self.text.contains("\r\n") { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.separator).terminator(ending).from_writer(Vec::new());
        for text in texts {
            let mut row = vec![String::new(); self.columns.len()];
            // A space keeps a spreadsheet from taking it for a formula.
            let guard = if text.starts_with(['=', '+', '-', '@']) { " " } else { "" };
            row[self.original] = format!("{guard}{}", text.replace('\n', "\\n"));
            writer.write_record(row).expect("memory takes any row");
        }
        let rows = writer.into_inner().expect("memory takes any row");
        let gap = if self.text.ends_with(['\n', '\r']) { "" } else { "\n" };
        [self.text, gap, &String::from_utf8_lossy(&rows)].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spanish(text: &str) -> Result<Phrasebook, Fault> {
        PhraseFile::parse(text)?.phrasebook("es")
    }

    #[test]
    fn a_file_reads_alike_however_it_is_saved() {
        for text in [
            "original,es\n\"Hi, you\\nthere\",\"Hola, tú\"\n",
            "My game\r\n\r\nES;notes;Original\r\n Hola, tu\u{301} ;;\"Hi, you\r\nthere\"\r\n;;",
            "original\tes\nHi, you\\nthere\tHola, tú",
        ] {
            assert_eq!(spanish(text).unwrap().translate(" Hi, you\nthere"), " Hola, tú", "{text}");
        }
    }

    #[test]
    fn what_is_ambiguous_is_refused_at_its_line() {
        for (text, line, words) in [
            ("original,es\nHi, you,Hola", 2, "more cells"),
            ("original,es\nHi,Hola\n\nHi,Buenas", 4, "line 2 has this text too"),
            ("original,es\n{1} coins,{2} monedas", 2, "{1}"),
            ("english,es", 1, "no column `original`"),
        ] {
            let fault = spanish(text).unwrap_err();
            assert!(fault.0 == line && fault.1.contains(words), "{fault:?}");
        }
    }

    #[test]
    fn new_rows_follow_the_old_in_their_form() {
        let (book, file) = (Phrasebook::default(), PhraseFile::parse("es;original\r\nSí;Yes\r\n").unwrap());
        ["+1; go\non", "{1}/{2}", "x", "+1; go\non"].into_iter().for_each(|text| _ = book.translate(text));
        assert_eq!(file.with_rows(&book.missing()), "es;original\r\nSí;Yes\r\n;\" +1; go\\non\"\r\n");
    }
}
