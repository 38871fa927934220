//! Levels as packed pieces.
//!
//! A piece that several levels have is kept once. Levels that share tiles or enemies also have pieces that are
//! only alike: such a piece is packed after its **model**, which is unpacked first for it to copy from.
//! A model may have one of its own, and then the piece can copy from both.

use beamsmith_z80::Program;
use rustc_hash::FxHashMap;

use crate::art::SPRITE;
use crate::pack::{PIECE_BYTES, Packer};
use crate::runtime::deriving;
use crate::runtime::directory::{Lists, Step};

/// Likeness is measured in runs of four bytes.
type Gram = u32;
/// The runs that a model must bring to pay for its link in the directory.
const LINK_RUNS: usize = 3;
/// The bytes that are worth the time of unpacking for the sake of one run.
const BYTES_FOR_A_RUN: usize = 32;
/// Each of a piece's models takes some of the stack.
const MOST_MODELS: usize = 4;

/// Some bytes, packed.
pub struct Piece {
    /// What it is called in the memory report.
    pub name: String,
    pub packed: Vec<u8>,
    /// The piece that must be unpacked just before it.
    pub model: Option<usize>,
    /// The bytes that it unpacks to, with its models'.
    pub reach: usize,
}

/// A level to pack.
pub struct Packing<'a> {
    pub name: &'a str,
    pub program: &'a Program,
    /// How many of its sections belong to its tile set, and how many of the next to its backdrop.
    pub shared: [usize; 2],
}

/// Each different piece of these levels, and what each level wants. A piece and its models fit in `room`.
pub fn pack(levels: &[Packing], room: usize, packer: &mut Packer) -> (Vec<Piece>, Vec<Lists>) {
    let (mut numbers, mut plain, mut names) = (FxHashMap::<&[u8], usize>::default(), Vec::new(), Vec::new());
    let (mut deliveries, mut rooms) = (vec![Lists::default(); levels.len()], Vec::new());
    for (&Packing { name, program, shared }, deliveries) in levels.iter().zip(&mut deliveries) {
        for (place, section) in program.sections().iter().enumerate() {
            let list = usize::from(place >= shared[0]) + usize::from(place >= shared[0] + shared[1]);
            for (offset, bytes) in (0..).step_by(PIECE_BYTES).zip(section.bytes.chunks(PIECE_BYTES)) {
                let piece = *numbers.entry(bytes).or_insert_with(|| {
                    plain.push(bytes);
                    rooms.push(if section.address == deriving::BACKDROP {
                        PIECE_BYTES + bytes.len()
                    } else {
                        room
                    });
                    names.push(match section.name.starts_with(SPRITE) {
                        true => section.name.clone(),
                        false => format!("{}level {name}", ["tiles of ", "backdrop of ", ""][list]),
                    });
                    plain.len() - 1
                });
                deliveries[list].push(Step { piece, bank: section.bank, address: section.address + offset });
            }
        }
    }
    let models = models(&plain, &rooms);
    let before =
        |piece: usize| lineage(&models, piece).into_iter().flat_map(|model| plain[model]).copied().collect();
    let jobs: Vec<(Vec<u8>, Vec<u8>)> =
        (0..plain.len()).map(|piece| (before(piece), plain[piece].to_vec())).collect();
    let packed = packer.pack_after(&jobs);
    let piece = |(piece, (name, packed)): (usize, (String, Vec<u8>))| {
        let reach = jobs[piece].0.len() + plain[piece].len();
        Piece { name, packed, model: models[piece], reach }
    };
    (names.into_iter().zip(packed).enumerate().map(piece).collect(), deliveries)
}

/// A piece's model, after that one's own models.
fn lineage(models: &[Option<usize>], piece: usize) -> Vec<usize> {
    let mut lineage: Vec<usize> = std::iter::successors(models[piece], |&model| models[model]).collect();
    lineage.reverse();
    lineage
}

/// For each piece, the earlier one that is worth most as its model. The piece and its models fit in its room.
fn models(pieces: &[&[u8]], rooms: &[usize]) -> Vec<Option<usize>> {
    let (mut models, mut holders) = (Vec::new(), FxHashMap::<Gram, Vec<u32>>::default());
    // For each piece with its models: how many they are, their bytes and their runs.
    let mut families: Vec<(usize, usize, Vec<Gram>)> = Vec::new();
    for (piece, bytes) in pieces.iter().enumerate() {
        let (mut runs, mut shared) = (grams(bytes), vec![0_usize; piece]);
        for &model in runs.iter().filter_map(|gram| holders.get(gram)).flatten() {
            shared[model as usize] += 1;
        }
        let worth = |model: usize| {
            let (count, size, _) = families[model];
            let worth = shared[model].checked_sub(LINK_RUNS + size / BYTES_FOR_A_RUN)?;
            (count <= MOST_MODELS && size + bytes.len() <= rooms[piece]).then_some((worth, model))
        };
        let model = (0..piece).filter_map(worth).max().map(|(_, model)| model);
        let (count, size) = model.map_or((0, 0), |model| (families[model].0, families[model].1));
        runs.extend(model.iter().flat_map(|&model| &families[model].2));
        runs.sort();
        runs.dedup();
        runs.iter().for_each(|&gram| holders.entry(gram).or_default().push(piece as u32));
        families.push((count + 1, size + bytes.len(), runs));
        models.push(model);
    }
    models
}

/// Each different run in a piece.
fn grams(piece: &[u8]) -> Vec<Gram> {
    let mut grams: Vec<Gram> = piece.array_windows().map(|run| Gram::from_le_bytes(*run)).collect();
    grams.sort_unstable();
    grams.dedup();
    grams
}
