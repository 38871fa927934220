//! One palette for a whole game, and one for each still.

use std::collections::{BTreeSet, HashMap};
use std::num::NonZeroU8;

use beamsmith_art::{Colour, Picture};
use beamsmith_bake::{IndexedFrame, NO_PIXEL, Palette, Slot, Strategy, reduce, solid_colour};
use beamsmith_game_api::{Game, Level, Still, TileFrame};
use serde::Serialize;

use super::GameError;

const MOST_COLOURS: usize = NO_PIXEL as usize;

/// The most colours of a panel that cannot share the view's, since tints and fades change those.
const PANEL_COLOURS: usize = 64;

/// What it cost to fit art that had too many colours.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Reduction {
    /// How many colours it had: the most that were asked of one palette.
    pub source_colours: usize,
    /// The part of its pixels that the eye could tell from what they were, from 0 to 1.
    pub visibly_changed: f64,
}

/// The palette starts with these: black, and the rest of the text's colours if text or specks have them.
fn reserved(game: &Game) -> &[Colour] {
    &game.display.text_colours[..if game.font.is_some() || game.specks.any() { 8 } else { 1 }]
}

/// The colours that the view has besides those of its art.
fn of_specks(game: &Game) -> &[Colour] {
    &game.display.text_colours[..if game.specks.any() { 8 } else { 0 }]
}

/// The colours of some pictures, apart from the reserved ones.
fn other_colours<'a>(
    pictures: impl IntoIterator<Item = &'a Picture>,
    reserved: &[Colour],
) -> BTreeSet<Colour> {
    let runs = pictures.into_iter().flat_map(|picture| picture.pixels().chunk_by(PartialEq::eq));
    runs.filter_map(|run| solid_colour(run[0])).filter(|colour| !reserved.contains(colour)).collect()
}

/// Brings pictures down to so many colours beside the reserved ones, if they have more. Returns how many they had, the
/// pixels that changed visibly, and all their pixels.
fn fit(pictures: Vec<&mut Picture>, reserved: &[Colour], room: usize) -> Option<(usize, f64, f64)> {
    let source_colours = other_colours(pictures.iter().map(|picture| &**picture), reserved).len();
    let room = NonZeroU8::new(room as u8).filter(|room| source_colours > room.get().into())?;
    let copies: Vec<Picture> = pictures.iter().map(|picture| (**picture).clone()).collect();
    let reduced = reduce(&copies, room, Strategy::default()).expect("the colours end before NO_PIXEL");
    for (picture, frame) in pictures.into_iter().zip(&reduced.frames) {
        *picture = frame.to_picture(&reduced.palette);
    }
    Some((source_colours, reduced.errors.visible as f64, reduced.errors.pixels as f64))
}

/// Brings a game's art, and each of its stills, down to the colours that a palette holds.
pub fn fit_colours(game: &mut Game) -> Option<Reduction> {
    let (reserved, of_specks) = (reserved(game).to_vec(), of_specks(game).to_vec());
    let mut pictures: Vec<&mut Picture> =
        game.sprites.iter_mut().flat_map(|sprite| &mut sprite.frames).collect();
    for Level { map, backdrop, .. } in &mut game.levels {
        pictures
            .extend(map.kinds.iter_mut().flat_map(|kind| &mut kind.frames).map(|frame| &mut frame.picture));
        pictures.extend(backdrop.iter_mut().map(|backdrop| &mut backdrop.picture));
    }
    let (room, panel) = (MOST_COLOURS - reserved.len(), &mut game.cards.panel);
    let mut costs: Vec<_> =
        game.cards.stills.iter_mut().map(|still| fit(vec![&mut still.picture], &reserved, room)).collect();
    if game.screen_effects.has_filters {
        costs.push(fit(panel.iter_mut().collect(), &reserved, PANEL_COLOURS));
        costs.push(fit(
            pictures,
            &of_specks,
            room - of_specks.len() - other_colours(&*panel, &reserved).len(),
        ));
    } else {
        pictures.extend(panel);
        costs.push(fit(pictures, &reserved, room));
    }
    let (source_colours, changed, pixels) = costs
        .into_iter()
        .flatten()
        .reduce(|sum, next| (sum.0.max(next.0), sum.1 + next.1, sum.2 + next.2))?;
    let kinds = game.levels.iter_mut().flat_map(|level| &mut level.map.kinds);
    for TileFrame { picture, front, .. } in kinds.flat_map(|kind| &mut kind.frames) {
        let fronts = front.iter_mut().flat_map(|front| front.pixels_mut()).zip(picture.pixels());
        fronts
            .filter(|(pixel, _)| solid_colour(**pixel).is_some())
            .for_each(|(pixel, reduced)| *pixel = *reduced);
    }
    Some(Reduction { source_colours, visibly_changed: changed / pixels })
}

/// The palette, and each colour's entry.
pub struct Colours {
    pub palette: Palette,
    /// How many entries come before those that tints and fades change.
    pub fixed: usize,
    /// Each colour's last entry, which is for the view, and its first.
    entries: [HashMap<Colour, u8>; 2],
}

impl Colours {
    pub fn of(game: &Game) -> Result<Self, GameError> {
        let tiles = game.levels.iter().flat_map(|level| &level.map.kinds).flat_map(|kind| &kind.frames);
        let backdrops =
            game.levels.iter().flat_map(|level| &level.backdrop).map(|backdrop| &backdrop.picture);
        let sprites = game.sprites.iter().flat_map(|sprite| &sprite.frames);
        let pictures = tiles.map(|frame| &frame.picture).chain(backdrops).chain(sprites);
        let (reserved, panel) = (reserved(game), &game.cards.panel);
        if !game.screen_effects.has_filters {
            return Self::new(reserved, other_colours(pictures.chain(panel), reserved));
        }
        let fixed: Vec<Colour> = reserved.iter().copied().chain(other_colours(panel, reserved)).collect();
        Self::new(&fixed, other_colours(pictures, &[]).into_iter().chain(of_specks(game).to_vec()).collect())
    }

    pub fn of_still(game: &Game, still: &Still) -> Result<Self, GameError> {
        Self::new(reserved(game), other_colours([&still.picture], reserved(game)))
    }

    fn new(fixed: &[Colour], others: BTreeSet<Colour>) -> Result<Self, GameError> {
        let colours: Vec<Colour> = fixed.iter().copied().chain(others).collect();
        let numbered = colours.iter().copied().zip(0..=u8::MAX);
        let (count, entries) = (colours.len(), [numbered.clone().collect(), numbered.rev().collect()]);
        let palette = Slot::new(0).and_then(|slot| Palette::new(slot, colours));
        Ok(Self {
            palette: palette.map_err(|_| GameError::TooManyColours(count))?,
            fixed: fixed.len(),
            entries,
        })
    }

    /// The entry of one of the view's colours.
    pub fn in_view(&self, colour: Colour) -> u8 {
        self.entries[0][&colour]
    }

    /// A picture in the view.
    pub fn indexed(&self, picture: &Picture) -> IndexedFrame {
        indexed(picture, &self.entries[0])
    }

    /// The panel or a still.
    pub fn of_card(&self, picture: &Picture) -> IndexedFrame {
        indexed(picture, &self.entries[1])
    }
}

fn indexed(picture: &Picture, entries: &HashMap<Colour, u8>) -> IndexedFrame {
    let entry = |&pixel| solid_colour(pixel).map_or(NO_PIXEL, |colour| entries[&colour]);
    IndexedFrame {
        width: picture.width(),
        height: picture.height(),
        bytes: picture.pixels().iter().map(entry).collect(),
    }
}
