//! Finding room in the three fast banks for the sprites.
//!
//! What every level has in the same form is loaded once and stays. The rest of the room is each level's in turn.

use std::collections::{BTreeMap, HashMap};

use beamsmith_z80::prelude::*;
use rayon::prelude::*;

use super::shelves::Shelves;
use crate::art::Art;
use crate::design::Design;
use crate::memory::FAST_BANKS;
use crate::plan::Plan;
use crate::runtime::specks::set_operands;
use crate::sprites::code::Chunk;
use crate::sprites::data::Strip;
use crate::sprites::data::routines::{
    DESCRIPTORS, LAST_PAINTER, RESOLVER, SEAT_BYTES, Shape, TO_RESOLVER, Walk, last_painter,
};
use crate::sprites::data::tables::Palette;
use crate::sprites::specks::{self, SpeckRoutines};
use crate::sprites::{Form, Slicing};

/// The name of each level's descriptors.
pub const DESCRIPTORS_NAME: &str = "sprites' descriptors";

/// The name of all that the specks take.
pub const SPECKS_NAME: &str = "shots and particles";

/// Where a picture's two routines are.
#[derive(Clone, Copy, Debug)]
pub struct Routines {
    pub bank: Bank,
    pub addresses: [Address; 2],
}

/// Where a strip is, with all that draws it.
#[derive(Clone, Copy, Debug)]
pub struct PlacedStrip {
    pub bank: Bank,
    pub frames: Address,
    pub tables: Address,
    /// For its poses as drawn, and for the mirrored ones.
    pub painters: [Address; 2],
}

/// Something that a strip needs in its bank, and that others there can share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Tables { alphabet: usize, palette: Palette },
    Sheet(usize),
    Painter(Shape, Walk),
}

/// Sprites with their places.
#[derive(Clone, Debug, Default)]
pub struct PlacedSprites {
    pub shelves: Shelves,
    /// The sections that are new since the placing that this one began from.
    pub sections: Vec<Section>,
    /// For each reel that is code, where each of its pictures is.
    pub code: HashMap<usize, Vec<Routines>>,
    /// For each reel that is data, where the strips of each of its parts are.
    pub data: HashMap<usize, Vec<Vec<PlacedStrip>>>,
    /// Where the specks' routines and their groups are, in the first bank.
    pub specks: Option<[Address; 2]>,
    pub seams: Option<(Bank, Address)>,
    pub animations: Option<(Bank, Address)>,
    met: BTreeMap<(Need, u8), Address>,
}

impl PlacedSprites {
    /// Whether any lies outside the first fast bank.
    pub fn spills(&self) -> bool {
        let code = self.code.values().flatten().map(|routines| routines.bank);
        let data = self.data.values().flatten().flatten().map(|strip| strip.bank);
        let tiles = self.seams.into_iter().chain(self.animations).map(|(bank, _)| bank);
        code.chain(data).chain(tiles).any(|bank| bank != FAST_BANKS[0])
    }

    /// The same with no sections yet, for what goes above all that is here.
    pub fn sealed(&self) -> Self {
        let Self { code, data, specks, met, .. } = self;
        let (code, data, met) = (code.clone(), data.clone(), met.clone());
        Self { shelves: self.shelves.sealed(), code, data, specks: *specks, met, ..Self::default() }
    }

    fn place(&mut self, name: &str, code: Code) -> (Bank, Address) {
        let (bank, address) = self.shelves.take(name, code.size(), 1);
        self.sections.push(Section::fixed(name, bank, address, code));
        (bank, address)
    }
}

/// A plan's sprites as code and bytes, ready to be placed.
pub struct Stock<'a> {
    art: &'a Art<'a>,
    plan: &'a Plan,
    slicing: Slicing,
    /// For each reel, its routines, if any level has it as code.
    chunks: Vec<Vec<Chunk>>,
    /// The size of all that any strip needs.
    sizes: BTreeMap<Need, usize>,
}

impl<'a> Stock<'a> {
    pub fn new(art: &'a Art, plan: &'a Plan, slicing: Slicing) -> Self {
        let chunks = |reel: usize| match plan.is_ever(reel, Form::Code) {
            true => art.code[reel].chunks(
                &format!("{}_{}", art.name_of(reel).replace(' ', "_"), art.reels[reel].frames[0]),
                slicing,
            ),
            false => Vec::new(),
        };
        let chunks = (0..art.reels.len()).into_par_iter().map(chunks).collect();
        let mut stock = Self { art, plan, slicing, chunks, sizes: BTreeMap::new() };
        let as_data = (0..art.reels.len()).filter(|&reel| plan.is_ever(reel, Form::Data));
        for strip in as_data.flat_map(|reel| art.data.strips[reel].iter().flatten()) {
            for need in stock.needs_of(strip) {
                if !stock.sizes.contains_key(&need) {
                    stock.sizes.insert(need, stock.make(need).size());
                }
            }
        }
        stock
    }

    /// The bytes that a reel takes in one form, apart from what it shares with others.
    pub fn bytes(&self, reel: usize, form: Form) -> usize {
        match form {
            Form::Code => self.chunks[reel].iter().map(|(code, _)| code.size()).sum(),
            Form::Data => self.art.data.bytes(reel),
        }
    }

    fn needs_of(&self, strip: &Strip) -> [Need; 4] {
        let tables =
            Need::Tables { alphabet: self.art.data.sheets[strip.sheet].alphabet, palette: strip.palette };
        let [right, left] = self.plan.walks(self.art, strip).map(|walk| Need::Painter(strip.shape(), walk));
        [tables, Need::Sheet(strip.sheet), right, left]
    }

    /// Each copy is made afresh, so that its labels are its own.
    fn make(&self, need: Need) -> Code {
        let (data, mut code) = (&self.art.data, Code::new());
        match need {
            Need::Tables { alphabet, palette } => {
                let mirrors = data.sheets.iter().any(|sheet| sheet.alphabet == alphabet && sheet.mirrors);
                code.bytes(data.alphabets[alphabet].tables(palette, mirrors, self.art.bright));
            }
            Need::Sheet(sheet) => code.bytes(&data.sheets[sheet].bytes),
            Need::Painter(shape, walk) => {
                let painter = data.painter(shape, walk);
                code.comment(format!(
                    "{} rows of {} bytes, in {}",
                    shape.rows,
                    shape.columns,
                    painter.time()
                ));
                code.append(painter.code(self.slicing));
            }
        }
        code
    }

    /// Places the sprites that stay.
    pub fn place_resident(&self, shelves: Shelves, design: &Design) -> PlacedSprites {
        // The entry that ends a list has a seat too.
        let (mut resident, seats) =
            (PlacedSprites { shelves, ..PlacedSprites::default() }, design.requests.seats + 1);
        if design.requests.has_data {
            let [mut descriptors, mut resolver]: [Code; 2] = Default::default();
            descriptors.reserve(seats * SEAT_BYTES);
            assert_eq!(resident.place(DESCRIPTORS_NAME, descriptors), (FAST_BANKS[0], DESCRIPTORS));
            resolver.label(RESOLVER);
            resolver.items.extend((!design.is_banked).then_some(beamsmith_z80::Item::Label(TO_RESOLVER)));
            resolver.append(design.resolver().code(self.slicing));
            z80! { resolver; label LAST_PAINTER; append last_painter().code(self.slicing); }
            resident.place("sprites' painters", resolver);
        }
        resident.specks = self.art.specks.as_ref().map(|specks| self.place_specks(&mut resident, specks));
        self.add(&mut resident, 0, (0..self.art.reels.len()).filter(|&reel| self.stays(reel)));
        resident
    }

    fn stays(&self, reel: usize) -> bool {
        (0..self.art.maps.len()).all(|level| self.plan.form(level, reel) == self.plan.form(0, reel))
    }

    /// Adds a level's own sprites, and the rest of its sliced code.
    pub fn place_level(&self, mut placed: PlacedSprites, level: usize) -> PlacedSprites {
        let map = &self.art.maps[level];
        self.add(&mut placed, level, (0..self.art.reels.len()).filter(|&reel| !self.stays(reel)));
        placed.seams = map.seams.as_ref().map(|seams| placed.place("tile seams", seams.code(self.slicing)));
        placed.animations =
            map.animations.as_ref().map(|all| placed.place("tile animation", all.code(self.slicing)));
        placed
    }

    /// Places the specks' routines and room for their groups, before the sprites can fill the first bank.
    fn place_specks(&self, resident: &mut PlacedSprites, routines: &SpeckRoutines) -> [Address; 2] {
        let ((mut code, operands), mut tables) = (routines.code(self.slicing), specks::steps());
        code.append(set_operands(&operands));
        let (_, start) = resident.place(SPECKS_NAME, code);
        let steps_bytes = tables.size() as u16;
        z80! { tables; label specks::POOL; ds routines.pool().size(); }
        let address = resident.shelves.take_from(FAST_BANKS[0], SPECKS_NAME, tables.size(), 256);
        resident.sections.push(Section::fixed(SPECKS_NAME, FAST_BANKS[0], address, tables));
        [start, address + steps_bytes]
    }

    /// Adds those of the reels that a level has.
    fn add(&self, placed: &mut PlacedSprites, level: usize, reels: impl Iterator<Item = usize>) {
        for reel in reels {
            let name = self.art.name_of(reel);
            match self.plan.form(level, reel) {
                None => {}
                Some(Form::Code) => {
                    let mut routines = Vec::new();
                    for (code, offsets) in &self.chunks[reel] {
                        let (bank, start) = placed.place(&name, code.clone());
                        routines.extend(
                            offsets
                                .iter()
                                .map(|two| Routines { bank, addresses: two.map(|offset| start + offset) }),
                        );
                    }
                    placed.code.insert(reel, routines);
                }
                Some(Form::Data) => {
                    let mut of_part = |strips: &Vec<Strip>| {
                        strips.iter().map(|strip| self.add_strip(placed, &name, strip)).collect()
                    };
                    let parts = self.art.data.strips[reel].iter().map(&mut of_part).collect();
                    placed.data.insert(reel, parts);
                }
            }
        }
    }

    /// Puts a strip in the bank that lacks least of what it needs.
    fn add_strip(&self, placed: &mut PlacedSprites, name: &str, strip: &Strip) -> PlacedStrip {
        let needs = self.needs_of(strip);
        let shape =
            |need: &Need| (self.sizes[need], if matches!(need, Need::Tables { .. }) { 256 } else { 1 });
        let lacking = |bank: Bank| {
            let mut lacking: Vec<Need> =
                needs.into_iter().filter(|&need| !placed.met.contains_key(&(need, bank.0))).collect();
            lacking.dedup();
            lacking
        };
        let cost = |&bank: &Bank| {
            let shapes = lacking(bank).iter().map(shape).collect::<Vec<_>>();
            (
                !placed.shelves.has_room(bank, shapes.clone()),
                shapes.iter().map(|(size, _)| size).sum::<usize>(),
            )
        };
        let bank = FAST_BANKS.into_iter().min_by_key(cost).expect("there are banks");
        for need in lacking(bank) {
            let name = match need {
                Need::Tables { .. } => "sprites' colour tables",
                Need::Sheet(_) => name,
                Need::Painter(..) => "sprites' painters",
            };
            let (size, alignment) = shape(&need);
            let address = placed.shelves.take_from(bank, name, size, alignment);
            placed.sections.push(Section::fixed(name, bank, address, self.make(need)));
            placed.met.insert((need, bank.0), address);
        }
        let [tables, frames, right, left] = needs.map(|need| placed.met[&(need, bank.0)]);
        PlacedStrip { bank, frames, tables, painters: [right, left] }
    }
}
