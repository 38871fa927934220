//! Sprites as data: one byte for two pixels, which serves both parities of x and both directions.
//!
//! Frames are kept in [`Strip`]s. A byte's meaning comes from the strip's [`Alphabet`], of which a game has
//! as many as its art needs. A sprite that is another in other colours has only tables of its own.

mod recolouring;
pub mod routines;
pub mod tables;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use beamsmith_art::Picture;
use beamsmith_game_api::Game;

use super::{Part, Reel, Routine};
use crate::colour::Tone;
use routines::{Shape, Walk};
use tables::{Alphabet, Entry, Palette};

/// The most frames in a strip, which is what a handle's low byte can count.
pub const STRIP_FRAMES: usize = 32;

/// One part of up to [`STRIP_FRAMES`] frames, without the margins that all of a reel's frames leave clear.
#[derive(Clone, Debug)]
pub struct Strip {
    /// What is kept of the part, counted from its top left.
    pub crop: Part,
    pub palette: Palette,
    /// Its place in [`DataSprites::sheets`].
    pub sheet: usize,
}

/// A strip's bytes, which its recolourings share.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub bytes: Vec<u8>,
    /// Its place in [`DataSprites::alphabets`].
    pub alphabet: usize,
    /// Where the frames for an odd x start: at 0, unless the art is so varied that it is smaller kept twice.
    pub odd_frames: usize,
    /// Whether any of its poses is mirrored.
    pub mirrors: bool,
}

/// Every reel of a game as data.
#[derive(Clone, Debug)]
pub struct DataSprites {
    /// For each reel and each of its parts, the strips that hold its frames.
    pub strips: Vec<Vec<Vec<Strip>>>,
    pub sheets: Vec<Sheet>,
    pub alphabets: Vec<Alphabet>,
    painters: BTreeMap<(Shape, Walk), Routine>,
}

impl Strip {
    /// An odd width fills as many bytes at either parity, and an even one needs a byte more at odd x.
    pub fn shape(&self) -> Shape {
        Shape { columns: self.crop.width / 2 + 1, rows: self.crop.height }
    }
}

impl DataSprites {
    pub fn new(game: &Game, reels: &[Reel]) -> Self {
        let (mut drafts, mut known) = (Vec::<(Vec<Entry>, bool)>::new(), HashMap::new());
        let mut strips = Vec::new();
        for (reel, (source, palette)) in reels.iter().zip(recolouring::sources(game, reels)) {
            let frames: Vec<&Picture> =
                reel.frames.iter().map(|&frame| &game.sprites[source].frames[frame]).collect();
            let mut of_part = |part: Part| -> Vec<Strip> {
                let crop = crop(&frames, part);
                let whole = Part { x: part.x + crop.x, y: part.y + crop.y, ..crop };
                let strip = |frames: &[&Picture]| {
                    let entries: Vec<Entry> = frames.iter().flat_map(|frame| entries(frame, whole)).collect();
                    let sheet = *known.entry(entries).or_insert_with_key(|entries| {
                        drafts.push((entries.clone(), false));
                        drafts.len() - 1
                    });
                    drafts[sheet].1 |= reel.mirrors();
                    Strip { crop, palette, sheet }
                };
                frames.chunks(STRIP_FRAMES).map(strip).collect()
            };
            strips.push(reel.parts.iter().map(|&part| of_part(part)).collect::<Vec<_>>());
        }
        let shapes: BTreeSet<Shape> = strips.iter().flatten().flatten().map(Strip::shape).collect();
        let ways = shapes
            .into_iter()
            .flat_map(|shape| [Walk::Right, Walk::Left, Walk::Either].map(|walk| (shape, walk)));
        let painters = ways.map(|(shape, walk)| ((shape, walk), routines::painter(shape, walk))).collect();
        let (sheets, alphabets) = spell(&drafts);
        Self { strips, sheets, alphabets, painters }
    }

    pub fn painter(&self, shape: Shape, walk: Walk) -> &Routine {
        &self.painters[&(shape, walk)]
    }

    /// The bytes of a reel's frames.
    pub fn bytes(&self, reel: usize) -> usize {
        self.strips[reel].iter().flatten().map(|strip| self.sheets[strip.sheet].bytes.len()).sum()
    }
}

/// The least of a part that holds every pixel of these frames, counted from the part's top left.
fn crop(frames: &[&Picture], part: Part) -> Part {
    let is_used =
        |&(x, y): &(u32, u32)| frames.iter().any(|frame| frame.pixel(part.x + x, part.y + y)[3] != 0);
    let pixels = (0..part.height).flat_map(|y| (0..part.width).map(move |x| (x, y)));
    let (columns, rows): (BTreeSet<u32>, BTreeSet<u32>) = pixels.filter(is_used).unzip();
    let span = |used: BTreeSet<u32>| {
        used.first().zip(used.last()).map_or((0, 1), |(&first, &last)| (first, last - first + 1))
    };
    let ((x, width), (y, height)) = (span(columns), span(rows));
    Part { x, y, width, height }
}

/// What each byte of a frame stands for, in rows from the top.
fn entries(frame: &Picture, area: Part) -> impl Iterator<Item = Entry> {
    let hue = move |x: u32, y: u32| {
        let pixel = (x < area.width).then(|| frame.pixel(area.x + x, area.y + y));
        pixel.and_then(Tone::of_pixel).map(|tone| tone.0)
    };
    (0..area.height).flat_map(move |y| {
        (0..=area.width).step_by(2).map(move |x| {
            let [before, left, right] = [x.wrapping_sub(1), x, x + 1].map(|x| hue(x, y));
            [[left, right], [before, left]]
        })
    })
}

/// Gives each draft an alphabet. One that would need tables larger than itself is kept twice instead, as plain
/// pairs, of which there are only 81.
fn spell(drafts: &[(Vec<Entry>, bool)]) -> (Vec<Sheet>, Vec<Alphabet>) {
    let mut trial = Vec::new();
    let homes: Vec<Option<usize>> =
        drafts.iter().map(|(entries, _)| add(&mut trial, entries).map(|(home, _)| home)).collect();
    let bytes_with = |home: usize| -> usize {
        drafts
            .iter()
            .zip(&homes)
            .filter(|(_, other)| **other == Some(home))
            .map(|((entries, _), _)| entries.len())
            .sum()
    };
    let pays: Vec<bool> =
        (0..trial.len()).map(|home| home == 0 || bytes_with(home) >= tables::BYTES).collect();
    let is_doubled = |draft: usize| !homes[draft].is_some_and(|home| pays[home]);
    let mut order: Vec<usize> = (0..drafts.len()).collect();
    order.sort_by_key(|&draft| is_doubled(draft));
    let (mut alphabets, mut sheets) = (Vec::new(), BTreeMap::new());
    for draft in order {
        let (entries, mirrors) = &drafts[draft];
        let once = (!is_doubled(draft)).then(|| add(&mut alphabets, entries)).flatten();
        let odd_frames = if once.is_some() { 0 } else { entries.len() };
        let (alphabet, bytes) = once.unwrap_or_else(|| {
            let pairs = [0, 1].into_iter().flat_map(|half| entries.iter().map(move |entry| [entry[half]; 2]));
            add(&mut alphabets, &pairs.collect::<Vec<_>>()).expect("an alphabet holds every pair")
        });
        sheets.insert(draft, Sheet { bytes, alphabet, odd_frames, mirrors: *mirrors });
    }
    let renumbered: Vec<_> = alphabets.iter_mut().map(Alphabet::sort).collect();
    for Sheet { bytes, alphabet, .. } in sheets.values_mut() {
        bytes.iter_mut().for_each(|byte| *byte = renumbered[*alphabet][usize::from(*byte)]);
    }
    (sheets.into_values().collect(), alphabets)
}

/// Adds entries to the alphabet that lacks fewest, or to a new one. Returns its place, and their bytes.
fn add(alphabets: &mut Vec<Alphabet>, entries: &[Entry]) -> Option<(usize, Vec<u8>)> {
    let distinct: BTreeSet<Entry> = entries.iter().copied().collect();
    Alphabet::default().lacks(&distinct)?;
    let fits = alphabets
        .iter()
        .enumerate()
        .filter_map(|(place, alphabet)| Some((alphabet.lacks(&distinct)?, place)));
    let place = fits.min().map_or(alphabets.len(), |(_, place)| place);
    alphabets.resize_with(alphabets.len().max(place + 1), Alphabet::default);
    Some((place, entries.iter().map(|&entry| alphabets[place].byte(entry)).collect()))
}
