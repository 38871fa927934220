//! Finding the sprites that are others in other colours, so that they can share their frames.

use beamsmith_game_api::{Game, Sprite};

use super::tables::{self, AS_DRAWN, Palette};
use crate::colour::Tone;
use crate::sprites::Reel;

/// For each tone that a sprite has, the one that another has in its place.
type Exchange = [Option<u8>; Tone::COUNT];

/// For each reel, the sprite whose frames it is made from, and the palette that they are shown in.
///
/// A palette takes tables of its own, so it is used only if the frames that it saves would take more.
pub fn sources(game: &Game, reels: &[Reel]) -> Vec<(usize, Palette)> {
    let mut exchanges = Vec::<(Exchange, usize)>::new();
    let mut find = |reel: &Reel| {
        let mut same_frames =
            reels.iter().filter(|other| other.sprite < reel.sprite && other.frames == reel.frames);
        let (source, exchange) = same_frames.find_map(|other| {
            Some((
                other.sprite,
                exchange([other, reel].map(|reel| &game.sprites[reel.sprite]), &reel.frames)?,
            ))
        })?;
        let joined = exchanges
            .iter()
            .enumerate()
            .find_map(|(place, (known, _))| Some((place, join(known, &exchange)?)));
        let (place, exchange) = joined.unwrap_or((exchanges.len(), exchange));
        exchanges.resize(exchanges.len().max(place + 1), Default::default());
        let saved = reel.frames.len() * ((reel.size.0 / 2 + 1) * reel.size.1) as usize;
        exchanges[place] = (exchange, exchanges[place].1 + saved);
        Some((source, place))
    };
    let found: Vec<Option<(usize, usize)>> = reels.iter().map(&mut find).collect();
    let choose = |(reel, found): (&Reel, Option<(usize, usize)>)| match found {
        Some((source, place)) if exchanges[place].1 >= tables::BYTES => {
            (source, AS_DRAWN.map(|tone| exchanges[place].0[usize::from(tone)].unwrap_or(tone)))
        }
        _ => (reel.sprite, AS_DRAWN),
    };
    reels.iter().zip(found).map(choose).collect()
}

/// What turns these frames of one sprite into the same frames of another, if anything does.
fn exchange([from, to]: [&Sprite; 2], frames: &[usize]) -> Option<Exchange> {
    (from.size() == to.size()).then_some(())?;
    let mut exchange = Exchange::default();
    for (&old, &new) in
        frames.iter().flat_map(|&frame| from.frames[frame].pixels().iter().zip(to.frames[frame].pixels()))
    {
        match [old, new].map(|pixel| Tone::of_pixel(pixel).map(|tone| tone.0)) {
            [None, None] => {}
            [Some(old), Some(new)] if *exchange[usize::from(old)].get_or_insert(new) == new => {}
            _ => return None,
        }
    }
    Some(exchange)
}

/// One exchange that does the work of two, unless they disagree.
fn join(first: &Exchange, second: &Exchange) -> Option<Exchange> {
    let agree =
        first.iter().zip(second).all(|(&one, &other)| one.zip(other).is_none_or(|(one, other)| one == other));
    agree.then(|| std::array::from_fn(|tone| first[tone].or(second[tone])))
}
