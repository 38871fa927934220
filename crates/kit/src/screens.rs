//! The kit's own texts, laid out on the screen's lines.

use beamsmith_game_api::Alphabet;

use crate::Kit;
use crate::error::{Place, Result};
use crate::text::{Line, Typesetter};

const SCORE_DIGITS: usize = 5;

/// Lines of text, each with its number on the screen.
pub(crate) type Page = Vec<(u8, Line)>;

pub(crate) struct Screens {
    pub title: Page,
    pub paused: Page,
    pub game_over: Page,
    pub ending: Page,
    /// The top line, or nothing.
    pub status: Page,
    /// Each field's width in characters.
    pub widths: [usize; 6],
}

impl Screens {
    pub fn new(kit: &Kit, name: &str, alphabet: &Alphabet) -> Result<Self> {
        let (settings, lines) = (&kit.settings, kit.stage.text.1 as usize);
        let digits = |number: usize| number.to_string().len();
        let most_pickups = kit.levels.iter().map(|level| level.pickups).max().unwrap_or(0);
        let widths = [
            kit.hero.health.into(),
            1,
            kit.keys.len(),
            SCORE_DIGITS,
            digits(most_pickups),
            digits(kit.levels.len()),
        ];
        let setter = Typesetter { alphabet, columns: kit.stage.text.0 as usize, widths: Some(widths) };
        let set = |key, given: &Option<String>, usual: &str, most| {
            setter.centred(&Place::kit().key(key), given.as_deref().unwrap_or(usual), most)
        };
        let from = |first: usize, text: Vec<Line>| -> Page {
            (first as u8..).zip(text).filter(|(_, line)| !line.codes.is_empty()).collect()
        };
        let in_the_middle = |text: Vec<Line>| from((lines - text.len()) / 2, text);
        let status = match settings.status.clone().unwrap_or_else(|| usual_status(kit, setter.columns)) {
            text if text.is_empty() => Vec::new(),
            text => vec![(0, setter.bar(&Place::kit().key("status"), &text)?)],
        };
        Ok(Self {
            title: in_the_middle(set("title", &settings.title, &usual_title(name, alphabet), lines)?),
            // It stays clear of the signs' lines.
            paused: from(lines / 2, set("paused", &settings.paused, "PAUSED", lines / 2)?),
            game_over: in_the_middle(set("game_over", &settings.game_over, "GAME OVER", lines)?),
            ending: in_the_middle(set("ending", &settings.ending, "WELL DONE!\n{score}", lines)?),
            status,
            widths,
        })
    }
}

fn usual_title(name: &str, alphabet: &Alphabet) -> String {
    const LONGEST: usize = 32;
    let shown = |character: char| match character {
        '_' | '-' => ' ',
        _ if alphabet.has(character) => character,
        _ => '?',
    };
    format!("{}\n\n\n\nPRESS FIRE", name.to_uppercase().chars().take(LONGEST).map(shown).collect::<String>())
}

/// As much as fits of lives, health, keys and score.
fn usual_status(kit: &Kit, columns: usize) -> String {
    let wanted = usize::from(kit.hero.health) + kit.keys.len() + SCORE_DIGITS;
    match (kit.hero.health, columns.checked_sub(wanted)) {
        (1, _) => "♥{lives} {keys}{gap}{score}",
        (_, Some(4..)) => "☺{lives} {health} {keys}{gap}{score}",
        (_, Some(2..)) => "☺{lives}{health}{keys}{gap}{score}",
        _ => "☺{lives} {health}{gap}{keys}",
    }
    .into()
}
