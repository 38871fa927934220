//! Levels as packed pieces.
//!
//! A piece that several levels have is kept once. Levels that share tiles or enemies also have pieces that are
//! only alike: such a piece is packed after its **model**, which is unpacked first for it to copy from.

use beamsmith_z80::Program;
use beamsmith_z80::prelude::*;
use rustc_hash::FxHashMap;

use crate::art::SPRITE;
use crate::pack::{PIECE_BYTES, Packer};

/// Likeness is measured in runs of four bytes.
type Gram = u32;
/// The fewest of those that a model must have, to make up for its place in the directory.
const LEAST_SHARED: usize = 8;

/// Some bytes, packed.
pub struct Piece {
    /// What it is called in the memory report.
    pub name: String,
    pub packed: Vec<u8>,
    /// The piece that must be unpacked just before it.
    pub model: Option<usize>,
    /// The bytes that it unpacks to, with its model's.
    pub reach: usize,
}

/// A piece, and where a level wants it.
#[derive(Clone, Copy, Debug)]
pub struct Delivery {
    pub piece: usize,
    pub bank: Bank,
    pub address: Address,
}

/// A level to pack.
pub struct Packing<'a> {
    pub name: &'a str,
    pub program: &'a Program,
    /// How many of its sections belong to its tile set, and how many of the next to its backdrop.
    pub shared: [usize; 2],
}

/// What a level wants for its tile set, for its backdrop and for itself.
pub type Deliveries = [Vec<Delivery>; 3];

/// Each different piece of these levels, and what each level wants. A piece and its model fit in `room`.
pub fn pack(levels: &[Packing], room: usize, packer: &mut Packer) -> (Vec<Piece>, Vec<Deliveries>) {
    let (mut numbers, mut plain, mut names) = (FxHashMap::<&[u8], usize>::default(), Vec::new(), Vec::new());
    let mut deliveries = vec![Deliveries::default(); levels.len()];
    for (&Packing { name, program, shared }, deliveries) in levels.iter().zip(&mut deliveries) {
        for (place, section) in program.sections().iter().enumerate() {
            let list = usize::from(place >= shared[0]) + usize::from(place >= shared[0] + shared[1]);
            for (offset, bytes) in (0..).step_by(PIECE_BYTES).zip(section.bytes.chunks(PIECE_BYTES)) {
                let piece = *numbers.entry(bytes).or_insert_with(|| {
                    plain.push(bytes);
                    names.push(match section.name.starts_with(SPRITE) {
                        true => section.name.clone(),
                        false => format!("{}level {name}", ["tiles of ", "backdrop of ", ""][list]),
                    });
                    plain.len() - 1
                });
                deliveries[list].push(Delivery {
                    piece,
                    bank: section.bank,
                    address: section.address + offset,
                });
            }
        }
    }
    let models = models(&plain, room);
    let job = |(bytes, model): (&&[u8], &Option<usize>)| {
        (model.map_or(Vec::new(), |model| plain[model].to_vec()), bytes.to_vec())
    };
    let packed = packer.pack_after(&plain.iter().zip(&models).map(job).collect::<Vec<_>>());
    let piece = |(piece, (name, packed)): (usize, (String, Vec<u8>))| {
        let reach = plain[piece].len() + models[piece].map_or(0, |model| plain[model].len());
        Piece { name, packed, model: models[piece], reach }
    };
    (names.into_iter().zip(packed).enumerate().map(piece).collect(), deliveries)
}

/// For each piece, the model that is most like it. A piece that is like no earlier model becomes one, and has none.
fn models(pieces: &[&[u8]], room: usize) -> Vec<Option<usize>> {
    let grams: Vec<Vec<Gram>> = pieces.iter().map(|piece| grams(piece)).collect();
    let mut holders = FxHashMap::<Gram, Vec<usize>>::default();
    let likest = |holders: &FxHashMap<Gram, Vec<usize>>, piece: usize| {
        let mut shared = vec![0; pieces.len()];
        for &model in grams[piece].iter().filter_map(|gram| holders.get(gram)).flatten() {
            shared[model] += 1;
        }
        let fitting = (0..pieces.len()).filter(|&model| pieces[model].len() + pieces[piece].len() <= room);
        let is_alike =
            |&model: &usize| 5 * shared[model] > grams[piece].len() && shared[model] >= LEAST_SHARED;
        fitting.max_by_key(|&model| shared[model]).filter(is_alike)
    };
    let mut is_model = vec![false; pieces.len()];
    for piece in 0..pieces.len() {
        is_model[piece] = likest(&holders, piece).is_none();
        for &gram in grams[piece].iter().filter(|_| is_model[piece]) {
            holders.entry(gram).or_default().push(piece);
        }
    }
    // A later model may be more like it than the one that it was first found to be like.
    (0..pieces.len()).map(|piece| if is_model[piece] { None } else { likest(&holders, piece) }).collect()
}

/// Each different run in a piece.
fn grams(piece: &[u8]) -> Vec<Gram> {
    let mut grams: Vec<Gram> = piece.array_windows().map(|run| Gram::from_le_bytes(*run)).collect();
    grams.sort_unstable();
    grams.dedup();
    grams
}
