//! The texts that scripts show, in the language that the game is built for.
//!
//! `"You have " .. coins .. "."` is the one message `You have {1}.`, whether the game or the build joins it.

use std::collections::HashMap;

use beamsmith_game_api::Phrasebook;

use crate::error::Span;
use crate::flow::Operand;
use crate::value::{Text, Value};

/// Starts a string that is a part of a message, and so is in the game's language already.
const WORDED: char = '\u{ffff}';
/// A loop can join strings without end, and none that is longer is likely to be a message.
const LONGEST_REMEMBERED: usize = 1024;
const MOST_REMEMBERED: usize = 20_000;

/// What is known of the joins in the scripts.
#[derive(Clone, Default)]
pub(crate) struct Wording {
    /// For each `..` and those that follow it, which pieces are written there in quotes.
    pub literals: HashMap<Span, Vec<bool>>,
    /// How the build came by each string that it has joined.
    joined: HashMap<Text, (Span, Vec<Operand>)>,
}

/// A joined text: words with numbered places, and what goes in them.
pub(crate) struct Message {
    words: String,
    values: Vec<Operand>,
}

impl Wording {
    pub fn remember(&mut self, result: &Value, span: Span, pieces: impl IntoIterator<Item = Operand>) {
        if let Value::Text(text) = result
            && text.len() <= LONGEST_REMEMBERED
            && self.joined.len() < MOST_REMEMBERED
        {
            self.joined.entry(text.clone()).or_insert_with(|| (span, pieces.into_iter().collect()));
        }
    }

    pub fn message(&self, span: Span, pieces: &[Operand]) -> Message {
        let (mut words, mut values) = (String::new(), Vec::new());
        let literals = self.literals.get(&span).into_iter().flatten().chain(std::iter::repeat(&false));
        for (piece, &is_literal) in pieces.iter().zip(literals) {
            // Braces of the script's own must not be taken for places.
            match piece.constant().and_then(Value::as_text).filter(|text| is_literal && !text.contains('{')) {
                Some(text) => words += text,
                None => {
                    values.push(piece.clone());
                    words += &format!("{{{}}}", values.len());
                }
            }
        }
        Message { words, values }
    }

    /// What the machine shows for a string.
    pub fn shown(&self, text: &str, book: &Phrasebook) -> String {
        if let Some(worded) = text.strip_prefix(WORDED) {
            return worded.into();
        }
        let is_whole =
            |piece: &Operand| piece.constant().and_then(Value::as_text).is_some_and(|piece| **piece == *text);
        let Some((span, pieces)) = self.joined.get(text).filter(|(_, pieces)| !pieces.iter().any(is_whole))
        else {
            return book.translate(text);
        };
        let shown =
            |piece: &Value| piece.as_text().map_or_else(|| piece.to_string(), |text| self.shown(text, book));
        self.message(*span, pieces).translated(book).iter().filter_map(Operand::constant).map(shown).collect()
    }
}

impl Message {
    /// Its pieces, in the order that the language has them.
    pub fn translated(&self, book: &Phrasebook) -> Vec<Operand> {
        let worded =
            |words: &str| (!words.is_empty()).then(|| Value::text(&format!("{WORDED}{words}")).into());
        let (whole, mut pieces) = (book.translate(&self.words), Vec::new());
        let mut rest = whole.as_str();
        while let Some((before, after)) = rest.split_once('{')
            && let Some((number, after)) = after.split_once('}')
            && let Some(value) =
                number.trim().parse().ok().and_then(|number: usize| self.values.get(number.checked_sub(1)?))
        {
            pieces.extend(worded(before).into_iter().chain([value.clone()]));
            rest = after;
        }
        pieces.extend(worded(rest));
        pieces
    }
}
