//! One palette for a whole game.

use std::collections::{BTreeSet, HashMap};
use std::num::NonZeroU8;

use beamsmith_art::{Colour, Picture};
use beamsmith_bake::{IndexedFrame, NO_PIXEL, Palette, Slot, Strategy, reduce, solid_colour};
use beamsmith_game_api::{Game, Level, TileFrame};
use serde::Serialize;

use super::GameError;

const MOST_COLOURS: usize = NO_PIXEL as usize;

/// What it cost to fit art that had too many colours.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Reduction {
    /// How many colours it had.
    pub source_colours: usize,
    /// The part of its pixels that the eye could tell from what they were, from 0 to 1.
    pub visibly_changed: f64,
}

/// The palette starts with these: black, and the rest of the text's colours if there is text.
fn reserved(game: &Game) -> &[Colour] {
    &game.display.text_colours[..if game.font.is_some() { 8 } else { 1 }]
}

/// The art's colours, apart from the reserved ones.
fn other_colours(game: &Game) -> BTreeSet<Colour> {
    let tiles = game.levels.iter().flat_map(|level| &level.map.kinds).flat_map(|kind| &kind.frames);
    let backdrops = game.levels.iter().flat_map(|level| &level.backdrop).map(|backdrop| &backdrop.picture);
    let sprites = game.sprites.iter().flat_map(|sprite| &sprite.frames);
    let pictures = tiles.map(|frame| &frame.picture).chain(backdrops).chain(sprites);
    let runs = pictures.flat_map(|picture| picture.pixels().chunk_by(PartialEq::eq));
    runs.filter_map(|run| solid_colour(run[0])).filter(|colour| !reserved(game).contains(colour)).collect()
}

/// Brings a game's tiles and sprites down to the colours that the palette holds, if they have more.
pub fn fit_colours(game: &mut Game) -> Option<Reduction> {
    let (source_colours, room) = (other_colours(game).len(), MOST_COLOURS - reserved(game).len());
    let room = NonZeroU8::new(room as u8).filter(|_| source_colours > room)?;
    let mut pictures: Vec<&mut Picture> =
        game.sprites.iter_mut().flat_map(|sprite| &mut sprite.frames).collect();
    for Level { map, backdrop, .. } in &mut game.levels {
        pictures
            .extend(map.kinds.iter_mut().flat_map(|kind| &mut kind.frames).map(|frame| &mut frame.picture));
        pictures.extend(backdrop.iter_mut().map(|backdrop| &mut backdrop.picture));
    }
    let copies: Vec<Picture> = pictures.iter().map(|picture| (**picture).clone()).collect();
    let reduced = reduce(&copies, room, Strategy::default()).expect("the colours end before NO_PIXEL");
    for (picture, frame) in pictures.into_iter().zip(&reduced.frames) {
        *picture = frame.to_picture(&reduced.palette);
    }
    let kinds = game.levels.iter_mut().flat_map(|level| &mut level.map.kinds);
    for TileFrame { picture, front, .. } in kinds.flat_map(|kind| &mut kind.frames) {
        let fronts = front.iter_mut().flat_map(|front| front.pixels_mut()).zip(picture.pixels());
        fronts
            .filter(|(pixel, _)| solid_colour(**pixel).is_some())
            .for_each(|(pixel, reduced)| *pixel = *reduced);
    }
    Some(Reduction {
        source_colours,
        visibly_changed: reduced.errors.visible as f64 / reduced.errors.pixels as f64,
    })
}

/// The palette, and each colour's entry.
pub struct Colours {
    pub palette: Palette,
    entries: HashMap<Colour, u8>,
}

impl Colours {
    pub fn of(game: &Game) -> Result<Self, GameError> {
        let colours: Vec<Colour> = reserved(game).iter().copied().chain(other_colours(game)).collect();
        let (count, entries) = (colours.len(), colours.iter().copied().zip(0..=u8::MAX).collect());
        let palette = Slot::new(0).and_then(|slot| Palette::new(slot, colours));
        Ok(Self { palette: palette.map_err(|_| GameError::TooManyColours(count))?, entries })
    }

    pub fn indexed(&self, picture: &Picture) -> IndexedFrame {
        let entry = |&pixel| solid_colour(pixel).map_or(NO_PIXEL, |colour| self.entries[&colour]);
        IndexedFrame {
            width: picture.width(),
            height: picture.height(),
            bytes: picture.pixels().iter().map(entry).collect(),
        }
    }
}
