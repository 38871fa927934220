//! The kit's own texts, laid out on the screen's lines.

use beamsmith_game_api::Alphabet;
use beamsmith_kit_rules::text::Field;

use crate::error::{Place, Result};
use crate::level::LevelPlan;
use crate::settings::Settings;
use crate::setup::Setup;
use crate::text::{Line, Typesetter};

const SCORE_DIGITS: usize = Field::SCORE_DIGITS as usize;
/// The status bar has the line above.
pub(crate) const FIRST_SIGN_LINE: u8 = 1;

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
    pub widths: [usize; Field::ALL.len()],
    /// Whether health is one heart and a digit, since a heart for each hit leaves no room for the rest.
    pub counts_hearts: bool,
    /// The codes of a heart, an empty heart and a key.
    pub signs: [u8; 3],
}

impl Screens {
    pub fn new(
        settings: &Settings,
        setup: Setup,
        levels: &[LevelPlan],
        keys: usize,
        name: &str,
        alphabet: &Alphabet,
    ) -> Result<Self> {
        let (columns, lines) = (setup.stage.text.0 as usize, setup.stage.text.1 as usize);
        let (health, digits) = (setup.hero.health.into(), |number: usize| number.to_string().len());
        let (usual_status, is_crowded) = usual_status(health, keys, columns);
        let counts_hearts = is_crowded && settings.status.is_none();
        let most_pickups = levels.iter().map(|level| level.actions.pickups).max().unwrap_or(0);
        let hearts = if counts_hearts { 2 } else { health };
        let widths = [hearts, 1, keys, SCORE_DIGITS, digits(most_pickups), digits(levels.len())];
        let setter = Typesetter { alphabet, columns, widths: Some(widths) };
        let set = |key, given: &Option<String>, usual: &str, most| {
            setter.centred(&Place::kit().key(key), given.as_deref().unwrap_or(usual), most)
        };
        let from = |first: usize, text: Vec<Line>| -> Page {
            (first as u8..).zip(text).filter(|(_, line)| !line.codes.is_empty()).collect()
        };
        let in_the_middle = |text: Vec<Line>| from((lines - text.len()) / 2, text);
        let status = match settings.status.as_deref().unwrap_or(usual_status) {
            "" => Vec::new(),
            text => vec![(0, setter.bar(&Place::kit().key("status"), text)?)],
        };
        Ok(Self {
            title: in_the_middle(set("title", &settings.title, &usual_title(name, alphabet), lines)?),
            // It stays clear of the signs' lines.
            paused: from(lines / 2, set("paused", &settings.paused, "PAUSED", lines / 2)?),
            game_over: in_the_middle(set("game_over", &settings.game_over, "GAME OVER", lines)?),
            ending: in_the_middle(set("ending", &settings.ending, "WELL DONE!\n{score}", lines)?),
            status,
            widths,
            counts_hearts,
            signs: ["♥", "♡", "⚷"].map(|sign| alphabet.encode(sign).expect("every font has the signs")[0]),
        })
    }

    /// Each page, with its name.
    pub fn pages(&self) -> [(&'static str, &Page); 5] {
        let Self { title, paused, game_over, ending, status, .. } = self;
        [
            ("title", title),
            ("paused", paused),
            ("game_over", game_over),
            ("ending", ending),
            ("status", status),
        ]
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

/// Lives, health, keys and score, and whether they fit only if the hearts are counted.
fn usual_status(health: usize, keys: usize, columns: usize) -> (&'static str, bool) {
    const SPACED: &str = "☺{lives} {health} {keys}{gap}{score}";
    match (health, columns.checked_sub(health + keys + SCORE_DIGITS)) {
        (1, _) => ("♥{lives} {keys}{gap}{score}", false),
        (_, Some(4..)) => (SPACED, false),
        (_, Some(2..)) => ("☺{lives}{health}{keys}{gap}{score}", false),
        _ => (SPACED, true),
    }
}
