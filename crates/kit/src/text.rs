//! Laying out the title, the status bar, signs and other text.

use beamsmith_game_api::Alphabet;
use beamsmith_kit_rules::text::Field;

use crate::error::{Place, Result};
use crate::limits;

/// What can stand in braces: each [`Field`] in turn, and then a gap.
const NAMES: [&str; Field::ALL.len() + 1] = ["health", "lives", "keys", "score", "pickups", "level", "gap"];

/// One cell of a line, or several that cannot be parted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Piece {
    Letter(u8),
    Field(Field),
    /// As many spaces as fill the line.
    Gap,
}

const SPACE: Piece = Piece::Letter(b' ');

/// A line of text, from column 0, with spaces where its fields go. It is empty if the map should show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    pub codes: Vec<u8>,
    /// Each field, with its first column.
    pub fields: Vec<(Field, u8)>,
}

impl Line {
    /// Its text without the spaces at either end or in any wider gap, each part with its first column.
    pub fn phrases(&self) -> Vec<(u8, &[u8])> {
        let is_letter = |column: usize| self.codes.get(column).is_some_and(|&code| code != b' ');
        let is_shown =
            |column: usize| is_letter(column) || column > 0 && is_letter(column - 1) && is_letter(column + 1);
        let columns: Vec<usize> = (0..self.codes.len()).filter(|&column| is_shown(column)).collect();
        columns
            .chunk_by(|a, b| a + 1 == *b)
            .map(|run| (run[0] as u8, &self.codes[run[0]..][..run.len()]))
            .collect()
    }
}

/// Lays text out for one screen.
pub(crate) struct Typesetter<'a> {
    pub alphabet: &'a Alphabet,
    pub columns: usize,
    /// Each field's width. Text that cannot have fields has none, and its braces are letters.
    pub widths: Option<[usize; 6]>,
}

impl Typesetter<'_> {
    /// At most `most` centred lines. A line that is too long is broken between words, and empty lines
    /// go if there is no room for them.
    pub fn centred(&self, place: &Place, text: &str, most: usize) -> Result<Vec<Line>> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            for pieces in self.wrapped(&self.pieces(place, paragraph.trim())?) {
                let margin = if pieces.contains(&Piece::Gap) { 0 } else { self.spare(pieces) / 2 };
                lines.push(if pieces.is_empty() { Line::default() } else { self.line(margin, pieces) });
            }
            // A panel has few lines, and empty ones are only spacing.
            while lines.len() > most
                && let Some(empty) = lines.iter().rposition(|line| line.codes.is_empty())
            {
                lines.remove(empty);
            }
            if lines.len() > most {
                let problem = format!("the text is longer than {most} lines of {} characters", self.columns);
                return Err(place.error(problem, "shorten it"));
            }
        }
        Ok(lines)
    }

    /// One line that starts at the left edge.
    pub fn bar(&self, place: &Place, text: &str) -> Result<Line> {
        let pieces = self.pieces(place, text)?;
        match self.width(&pieces) {
            width if width > self.columns => Err(place.error(
                format!("it is {width} characters wide, and a line has {}", self.columns),
                "shorten it",
            )),
            _ => Ok(self.line(0, &pieces)),
        }
    }

    fn pieces(&self, place: &Place, mut text: &str) -> Result<Vec<Piece>> {
        if text.len() > limits::TEXT_BYTES {
            return Err(place.error("the text is far longer than the screen", "shorten it"));
        }
        let letters = |text: &str| {
            let codes = self.alphabet.encode(&text.replace(['\t', '\n', '\r', '\u{a0}', '\u{202f}'], " "));
            let codes = codes.map_err(|error| place.error(error.to_string(), error.advice()))?;
            Ok(codes.into_iter().map(Piece::Letter))
        };
        let mut pieces = Vec::new();
        while let Some((before, rest)) = text.split_once('{').filter(|_| self.widths.is_some())
            && let Some((name, after)) = rest.split_once('}')
        {
            let known = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
            let field = known.ok_or_else(|| place.unknown("field", name, &NAMES))?;
            pieces.extend(letters(before)?);
            pieces.push(Field::ALL.get(field).map_or(Piece::Gap, |&field| Piece::Field(field)));
            text = after;
        }
        pieces.extend(letters(text)?);
        Ok(pieces)
    }

    fn width(&self, pieces: &[Piece]) -> usize {
        let width = |piece: &Piece| match *piece {
            Piece::Letter(_) => 1,
            Piece::Field(field) => self.widths.unwrap_or_default()[field as usize],
            Piece::Gap => 0,
        };
        pieces.iter().map(width).sum()
    }

    fn spare(&self, pieces: &[Piece]) -> usize {
        self.columns.saturating_sub(self.width(pieces))
    }

    fn wrapped<'a>(&self, mut pieces: &'a [Piece]) -> Vec<&'a [Piece]> {
        let mut lines = Vec::new();
        while let Some(over) = (1..pieces.len()).find(|&last| self.width(&pieces[..=last]) > self.columns) {
            let space = pieces[..=over].iter().rposition(|&piece| piece == SPACE).filter(|&space| space > 0);
            lines.push(&pieces[..space.unwrap_or(over)]);
            pieces = &pieces[space.map_or(over, |space| space + 1)..];
        }
        lines.push(pieces);
        lines
    }

    fn line(&self, margin: usize, pieces: &[Piece]) -> Line {
        let mut line = Line { codes: vec![b' '; margin], fields: Vec::new() };
        let (mut spare, mut gaps) =
            (self.spare(pieces), pieces.iter().filter(|&&piece| piece == Piece::Gap).count());
        for &piece in pieces {
            let (code, count) = match piece {
                Piece::Letter(code) => (code, 1),
                Piece::Field(field) => {
                    let width = self.width(&[piece]);
                    line.fields.extend((width > 0).then_some((field, line.codes.len() as u8)));
                    (b' ', width)
                }
                Piece::Gap => {
                    let share = spare / gaps;
                    (spare, gaps) = (spare - share, gaps - 1);
                    (b' ', share)
                }
            };
            line.codes.extend(std::iter::repeat_n(code, count));
        }
        line.codes.resize(self.columns, b' ');
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn setter() -> Typesetter<'static> {
        let alphabet = Alphabet::new(beamsmith_game_api::Typeface::small(), Default::default());
        Typesetter { alphabet: Box::leak(alphabet.into()), columns: 12, widths: Some([3, 1, 0, 5, 2, 1]) }
    }

    fn set(text: &str) -> Vec<String> {
        let lines = setter().centred(&Place::kit(), text, 4).unwrap();
        lines.into_iter().map(|line| String::from_utf8(line.codes).unwrap()).collect()
    }

    #[test]
    fn lines_are_broken_between_words_and_centred() {
        assert_eq!(set("MIND THE GAP NOW\r\n\r\nOK"), ["MIND THE GAP", "    NOW     ", "", "     OK     "]);
        assert_eq!(set("ABCDEFGHIJKLMN"), ["ABCDEFGHIJKL", "     MN     "]);
        assert_eq!(
            set("A\n\n\n\n\nB\nC").iter().map(|line| line.trim()).collect::<Vec<_>>(),
            ["A", "", "B", "C"]
        );
    }

    #[test]
    fn a_gap_pushes_fields_to_the_right() {
        let line = setter().bar(&Place::kit(), "x{lives}{keys}{gap}{Score}").unwrap();
        assert_eq!(line.fields, [(Field::Lives, 1), (Field::Score, 7)]);
        assert_eq!(setter().bar(&Place::kit(), "{scroe}").unwrap_err().advice, "did you mean `score`?");
    }
}
