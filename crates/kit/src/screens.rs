//! The kit's own texts, laid out on the screen's lines.

use beamsmith_game_api::entry::NO_STILL;
use beamsmith_game_api::{Alphabet, Game};
use beamsmith_kit_rules::text::Field;

use crate::error::{Place, Result, folded};
use crate::level::LevelPlan;
use crate::rules::Links;
use crate::settings::Settings;
use crate::setup::Setup;
use crate::stage::Stage;
use crate::state::PRINT_TITLE;
use crate::text::{Line, Typesetter};

const SCORE_DIGITS: usize = Field::SCORE_DIGITS as usize;
const PRESS_FIRE: &str = "PRESS FIRE";
/// The status bar has the line above.
pub(crate) const FIRST_SIGN_LINE: u8 = 1;

pub(crate) struct Page {
    /// Each line, with its number on the screen.
    pub lines: Vec<(u8, Line)>,
    /// Whether a still or the panel's picture must show round the letters.
    pub is_on_a_picture: bool,
    /// The still behind it, or [`NO_STILL`].
    pub still: u8,
}

pub(crate) struct Screens {
    pub title: Page,
    pub paused: Page,
    pub game_over: Page,
    pub ending: Page,
    /// The top line, or nothing.
    pub status: Page,
    /// For each level, the still that comes before it, or [`NO_STILL`].
    pub stories: Vec<u8>,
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
        game: &Game,
        links: &Links,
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
        let translate = |text: &str| alphabet.phrases.translate(text);
        let has_panel = setup.stage.has_panel;
        // On a panel of one line, each page must cover the status.
        let is_on_a_picture = has_panel && lines > 1;
        let status = match settings.status.as_deref().unwrap_or(usual_status) {
            "" => Vec::new(),
            text => vec![(0, setter.bar(&Place::kit().key("status"), &translate(text))?)],
        };
        let below_status = if is_on_a_picture { status.len() } else { 0 };
        let numbered = |first: usize, text: Vec<Line>| {
            (first as u8..).zip(text).filter(|(_, line)| !line.codes.is_empty()).collect()
        };
        let has_menu = links.used.contains(&PRINT_TITLE);
        let name = shown_name(&links.name, alphabet, setup.stage);
        // Text is in the middle of the lines from `top`, or at the foot of its still. A title stands above its menu.
        let page = |key, given: &Option<String>, usual: &dyn Fn() -> String, top: usize| -> Result<Page> {
            let given = given.as_deref().map(|text| translate(text).replace("{name}", &name));
            let (place, still) = (Place::kit().key(key), still_named(game, key));
            let is_over_a_menu = has_menu && key == "title";
            if still == NO_STILL {
                let usual = || if lines - top > 1 { usual() } else { usual().replace('\n', " ") };
                let text = setter.centred(&place, &given.unwrap_or_else(usual), lines - top)?;
                return Ok(Page {
                    lines: numbered(if is_over_a_menu { 0 } else { (top + lines - text.len()) / 2 }, text),
                    is_on_a_picture,
                    still,
                });
            }
            let (columns, lines) = game.display.still_grid();
            let usual = || match key {
                _ if is_over_a_menu => String::new(),
                "title" => translate(PRESS_FIRE),
                _ => usual(),
            };
            let setter = Typesetter { columns: columns as usize, ..setter };
            let text = setter.centred(&place, &given.unwrap_or_else(usual), lines as usize)?;
            let first = (lines as usize - 1).saturating_sub(text.len()).min(if is_over_a_menu {
                1
            } else {
                usize::MAX
            });
            Ok(Page { lines: numbered(first, text), is_on_a_picture: true, still })
        };
        // Over the view, it stays clear of the signs' lines.
        let pause_top = if has_panel { below_status } else { lines / 2 };
        let paused = &translate(settings.paused.as_deref().unwrap_or("PAUSED"));
        let paused = setter.centred(&Place::kit().key("paused"), paused, lines - pause_top)?;
        Ok(Self {
            title: page(
                "title",
                &settings.title,
                &|| usual_title(name.clone(), alphabet, setup.stage, has_menu),
                0,
            )?,
            paused: Page { lines: numbered(pause_top, paused), is_on_a_picture, still: NO_STILL },
            game_over: page("game_over", &settings.game_over, &|| translate("GAME OVER"), below_status)?,
            ending: page("ending", &settings.ending, &|| translate("WELL DONE!\n{score}"), 0)?,
            status: Page { lines: status, is_on_a_picture: has_panel, still: NO_STILL },
            stories: game.levels.iter().map(|level| still_named(game, &level.name)).collect(),
            widths,
            counts_hearts,
            signs: ["♥", "♡", "⚷"].map(|sign| alphabet.encode(sign).expect("every font has the signs")[0]),
        })
    }

    /// For a game in which only the kit can show a still.
    pub fn refuse_unseen_stills(&self, game: &Game) -> Result<()> {
        let shown =
            [&[self.title.still, self.game_over.still, self.ending.still], &self.stories[..]].concat();
        let Some((_, still)) = (0..).zip(&game.cards.stills).find(|(number, _)| !shown.contains(number))
        else {
            return Ok(());
        };
        let levels = game.levels.iter().map(|level| level.name.as_str());
        let names: Vec<&str> = ["title", "game_over", "ending"].into_iter().chain(levels).collect();
        let advice = format!("name it after what it is for: {}", names.join(", "));
        Err(Place::Key(format!("stills.{}", still.name)).error("the kit never shows this still", advice))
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

fn still_named(game: &Game, name: &str) -> u8 {
    game.cards
        .stills
        .iter()
        .position(|still| folded(&still.name) == folded(name))
        .map_or(NO_STILL, |place| place as u8)
}

/// The game's name as a title shows it.
fn shown_name(name: &str, alphabet: &Alphabet, stage: Stage) -> String {
    const LONGEST: usize = 32;
    let shown = |character: char| match character {
        '_' | '-' => ' ',
        _ if alphabet.has(character) => character,
        _ => '?',
    };
    let longest = if stage.has_panel { LONGEST.min(stage.text.0 as usize) } else { LONGEST };
    alphabet.phrases.translate(name).to_uppercase().chars().take(longest).map(shown).collect()
}

fn usual_title(name: String, alphabet: &Alphabet, stage: Stage, has_menu: bool) -> String {
    let press_fire = || alphabet.phrases.translate(PRESS_FIRE);
    match (stage.has_panel, stage.text.1) {
        _ if has_menu => name,
        (false, _) => format!("{name}\n\n\n\n{}", press_fire()),
        (true, 1) => press_fire(),
        (true, _) => format!("{name}\n{}", press_fire()),
    }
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
