//! What a map's tiles mean, from their properties.

use std::collections::{BTreeMap, BTreeSet};

use beamsmith_art::{Layer, Map, TileId};
use beamsmith_kit_rules::grid::{ACTS, GROUND, WATER, YIELDS, is_slope};
pub use beamsmith_kit_rules::grid::{HAZARD, LADDER, ONE_WAY, SOLID};
use beamsmith_kit_rules::tiles::{Action, Sort};

use super::deeds::{action, plain};
use super::ground;
use super::properties::{Known, is_private};
use crate::error::{Place, Result, folded};
use crate::limits;
use crate::setup::Setup;

/// The properties that can also be a tile's class.
pub const CLASSES: [&str; 16] = [
    "solid",
    "one_way",
    "ladder",
    "hazard",
    "pickup",
    "key",
    "door",
    "checkpoint",
    "exit",
    "gate",
    "water",
    "ice",
    "spring",
    "breakable",
    "crumbles",
    "block",
];
pub const DETAILS: [&str; 7] = ["becomes", "score", "gives", "to_level", "touch", "slope", "conveyor"];
/// The meanings that are flags, which a whole layer can have too.
pub const FLAGS: [(&str, u8); 4] =
    [("solid", SOLID), ("one_way", ONE_WAY), ("ladder", LADDER), ("hazard", HAZARD)];

/// What the rules know a cell by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellMeaning {
    /// Its flags.
    pub flags: u8,
    /// The number of its level's action, from 1, or 0.
    pub action: u8,
    /// Its `touch` property, or 0.
    pub touch: u8,
}

#[derive(Clone, Copy, Debug, Default)]
struct Rule {
    number: u16,
    flags: u8,
    /// What it makes of the [ground](ground::shape).
    shape: u8,
    /// Whether it hides the meanings of the tiles beneath it.
    covers: bool,
    touch: u8,
    action: Option<Action>,
    /// If it changes: the tile that it turns into, unless it vanishes.
    becomes: Option<Option<TileId>>,
}

/// What a tile's properties can refer to.
pub struct Surroundings<'a> {
    pub setup: Setup<'a>,
    /// The names of the sprites.
    pub sprites: &'a [String],
    /// The names of the game's keys, which grows.
    pub keys: &'a mut Vec<String>,
    pub levels: usize,
    /// The properties and classes that other parts of beamsmith read.
    pub foreign: &'a [&'a str],
    /// The number by which game code knows a tile, or no tile.
    pub number: &'a dyn Fn(Option<TileId>) -> u16,
    /// The tiles that other code may put in the map.
    pub placed_by_code: &'a [TileId],
}

/// The rules of every tile that a level has, or can come to have.
#[derive(Clone, Debug, Default)]
pub struct TileRules {
    rules: BTreeMap<TileId, Rule>,
    /// The flags that each layer gives to all of its tiles.
    layers: Vec<u8>,
    /// How many cells a tile covers along a side.
    side: u32,
    pub actions: Vec<Action>,
}

impl TileRules {
    pub fn read(map: &Map, around: &mut Surroundings) -> Result<Self> {
        let grids = map.layers.iter().filter_map(|layer| layer.grid());
        let painted = grids.flat_map(|grid| grid.tiles()).map(|cell| cell.tile);
        let mut read = Self {
            layers: map.layers.iter().map(layer_flags).collect(),
            side: map.pieces.across,
            ..Self::default()
        };
        // The painted tiles go first, since that is the order which numbers the sorts of key.
        for mut waiting in [painted.collect(), BTreeSet::from_iter(around.placed_by_code.iter().copied())] {
            while let Some(tile) = waiting.pop_first() {
                let rule = Self::rule(map, tile, around)?;
                read.rules.insert(tile, rule);
                waiting.extend(rule.becomes.flatten().filter(|tile| !read.rules.contains_key(tile)));
            }
        }
        for tile in read.rules.keys().copied().collect::<Vec<_>>() {
            read.settle_action(map, tile)?;
            read.settle_cracks(tile);
        }
        Ok(read)
    }

    /// The meaning of a cell that has these tiles, each with its layer, from the bottom up.
    pub fn meaning(
        &self,
        tiles: impl IntoIterator<Item = (usize, TileId)>,
        piece: (u32, u32),
    ) -> CellMeaning {
        let (mut flags, mut rules) = (0, Vec::<Rule>::new());
        for (layer, tile) in tiles {
            let rule = self.rules.get(&tile).copied().unwrap_or_default();
            if rule.covers {
                (flags, rules) = (0, Vec::new());
            }
            flags |= self.layers[layer] | rule.flags;
            rules.push(rule);
        }
        // A pickup, a door or a wall that a switch removes hides any other action until it has gone.
        let rank = |rule: &&Rule| match rule.action {
            None => 0,
            Some(Action { sort: Sort::Gate, .. }) if rule.flags & SOLID == 0 => 1,
            Some(Action { becomes: None, .. }) => 2,
            Some(_) => 3,
        };
        let action = rules.iter().max_by_key(rank).and_then(|rule| rule.action);
        let touch = rules.iter().map(|rule| rule.touch).rfind(|&touch| touch != 0).unwrap_or(0);
        let acts = touch != 0
            || action
                .is_some_and(|action| !matches!(action.sort, Sort::Gate | Sort::Breakable | Sort::Block));
        // Of a one-way tile that is cut into several cells, only the top can be stood on.
        flags &= if piece.1 == 0 && flags & SOLID == 0 { !0 } else { !ONE_WAY };
        let shapes =
            rules.iter().map(|rule| rule.shape).filter(|&shape| shape != WATER || flags & SOLID == 0);
        // A slope comes before what yields, that before other ground, and water last.
        flags |= shapes
            .max_by_key(|&shape| (is_slope(shape), shape == YIELDS, shape != 0, shape != WATER))
            .unwrap_or(0);
        if is_slope(flags) {
            flags = ground::piece_of_slope(flags, piece, self.side);
        }
        CellMeaning { flags: flags | if acts { ACTS } else { 0 }, action: self.number_of(action), touch }
    }

    /// The number by which the rules know an action, from 1, or 0 for none.
    pub fn number_of(&self, action: Option<Action>) -> u8 {
        self.actions.iter().position(|&known| Some(known) == action).map_or(0, |place| place as u8 + 1)
    }

    /// Whether a tile changes in play.
    pub fn can_change(&self, tile: TileId) -> bool {
        self.rules.get(&tile).is_some_and(|rule| rule.becomes.is_some())
    }

    /// A tile, and then each that it becomes in turn. That can go round without end.
    fn line_of(&self, first: TileId) -> impl Iterator<Item = TileId> {
        std::iter::successors(Some(first), |tile| {
            let rule = self.rules.get(tile)?;
            rule.action?.becomes.and(rule.becomes?)
        })
    }

    /// What a tile does, and then what each tile that it becomes does, if so many switches change it.
    /// A round that has no end is followed far enough to meet all of it.
    pub fn futures(&self, first: TileId, mut switches: usize) -> impl Iterator<Item = Action> {
        let steps = self.rules.len() * (switches + 1);
        let mut is_stuck = false;
        self.line_of(first).take(steps).map_while(move |tile| {
            let action = self.rules.get(&tile)?.action.filter(|_| !is_stuck)?;
            if action.sort == Sort::Gate {
                (is_stuck, switches) = (switches == 0, switches.saturating_sub(1));
            }
            Some(action)
        })
    }

    /// Each tile that can change, and what it becomes.
    pub fn changes(&self) -> impl Iterator<Item = (TileId, Option<TileId>)> {
        let crumbled = self.crumbling().flat_map(|tile| self.line_of(tile).take(2)).map(|tile| (tile, None));
        self.rules.iter().filter_map(|(&tile, rule)| Some((tile, rule.becomes?))).chain(crumbled)
    }

    fn is(&self, tile: TileId, sort: Sort) -> bool {
        self.rules.get(&tile).and_then(|rule| rule.action).is_some_and(|action| action.sort == sort)
    }

    /// The tiles that crumble.
    pub fn crumbling(&self) -> impl Iterator<Item = TileId> {
        self.rules.keys().copied().filter(|&tile| self.is(tile, Sort::Crumbling))
    }

    /// The block that a tile is, or can become.
    pub fn block_among_futures(&self, first: TileId) -> Option<TileId> {
        self.line_of(first).take(self.rules.len()).find(|&tile| self.is(tile, Sort::Block))
    }

    /// The sprites that its blocks slide as.
    pub fn block_sprites(&self) -> impl Iterator<Item = usize> {
        self.actions.iter().filter(|action| action.sort == Sort::Block).map(|action| action.value.into())
    }

    /// What a tile becomes, unless it goes.
    pub fn successor(&self, tile: TileId) -> Option<TileId> {
        self.rules[&tile].becomes.flatten()
    }

    /// The number by which game code knows a tile.
    pub fn number(&self, tile: TileId) -> u16 {
        self.rules[&tile].number
    }

    /// What each tile makes of the ground.
    pub fn shapes(&self) -> impl Iterator<Item = u8> {
        self.rules.values().map(|rule| rule.shape)
    }

    /// The flags that any cell can have.
    pub fn flags(&self) -> u8 {
        let own = self.rules.keys().map(|&tile| self.meaning([(0, tile)], (0, 0)).flags);
        own.chain(self.layers.iter().copied()).fold(0, |all, flags| all | flags)
    }

    /// Makes the cracked look of a tile that crumbles as good a floor as the tile.
    fn settle_cracks(&mut self, tile: TileId) {
        let (whole, cracked) =
            (self.rules[&tile], self.successor(tile).filter(|_| self.is(tile, Sort::Crumbling)));
        if let Some(cracked) = cracked.and_then(|cracked| self.rules.get_mut(&cracked)) {
            (cracked.flags, cracked.covers) = (cracked.flags | whole.flags, whole.covers);
        }
    }

    /// Completes a tile's action with what depends on the tiles that it becomes, and numbers it.
    fn settle_action(&mut self, map: &Map, tile: TileId) -> Result<()> {
        let rule = self.rules[&tile];
        let Some(mut action) = rule.action else { return Ok(()) };
        let is_solid = |tile| (self.rules[&tile].flags | self.rules[&tile].shape) & SOLID != 0;
        action.hardens = !is_solid(tile) && rule.becomes.flatten().is_some_and(is_solid);
        let needs_no_switch =
            |tile: &TileId| self.rules[tile].action.is_none_or(|next| next.sort != Sort::Gate);
        let comes_back = self
            .line_of(tile)
            .skip(1)
            .take(self.rules.len())
            .take_while(needs_no_switch)
            .any(|next| next == tile);
        if action.sort == Sort::Pickup && comes_back {
            action.sort = Sort::Bonus;
        }
        self.rules.insert(tile, Rule { action: Some(action), ..rule });
        if !self.actions.contains(&action) {
            self.actions.push(action);
        }
        if self.actions.len() <= limits::TILE_ACTIONS {
            return Ok(());
        }
        let problem =
            format!("a level has at most {} sorts of tile that act or change", limits::TILE_ACTIONS);
        let place = Place::File { path: map.path.clone(), part: format!("tile {}", map.tile(tile).id) };
        Err(place.error(problem, "tiles that have the same properties count as one"))
    }

    fn rule(map: &Map, id: TileId, around: &mut Surroundings) -> Result<Rule> {
        let tile = map.tile(id);
        let Some(tileset) = tile.tileset.map(|tileset| &map.tilesets[tileset]) else {
            return Ok(Rule::default());
        };
        let place = Place::File { path: tileset.path.clone(), part: format!("tile {}", tile.id) };
        let mut known =
            Known::new(place, &tile.properties, &[&CLASSES, &DETAILS[..], around.foreign].concat())?;
        match folded(&tile.class) {
            class if CLASSES.contains(&class.as_str()) => known.assume(class),
            class if class.is_empty() || is_private(&class) || around.foreign.contains(&class.as_str()) => {}
            _ => return Err(known.place.unknown("class of tile", &tile.class, &CLASSES)),
        }
        let successor = known.whole("becomes", 0..=u32::MAX)?.map(|wanted| {
            let missing =
                || known.place.key("becomes").error(format!("the tileset has no tile {wanted}"), "");
            match tileset.tiles.get(&wanted) {
                Some(&same) if same == id => Err(known.place.key("becomes").error("that is this tile", "")),
                found => found.copied().ok_or_else(missing),
            }
        });
        let successor = successor.transpose()?;
        let mut action = action(&known, around)?;
        let sort = action.map(|action| action.sort);
        let (is_platformer, mut shape) = (around.setup.is_platformer(), ground::shape(&known, around.setup)?);
        let yields = matches!(sort, Some(Sort::Breakable | Sort::Block));
        let is_trodden = matches!(sort, Some(Sort::Spring | Sort::Crumbling));
        if yields && std::mem::replace(&mut shape, YIELDS) != 0 || is_slope(shape) && is_trodden {
            return Err(known
                .place
                .error("a tile that moves, breaks or throws has no other ground", "keep one of them"));
        }
        if is_slope(shape) && map.pieces.across != map.pieces.down {
            return Err(known.place.key("slope").error("a slope's tile is square", ""));
        }
        let is_barrier = sort == Some(Sort::Door) || known.flag("gate")?;
        let is_floor = is_platformer
            && (is_trodden || !matches!(shape & GROUND, 0 | WATER))
            && !known.flag("one_way")?;
        let is_solid = (is_barrier || yields || is_floor) && known.get("solid").is_none();
        let mut flags = if is_solid || sort == Some(Sort::Block) { SOLID } else { 0 };
        for (name, flag) in FLAGS {
            flags |= if known.flag(name)? { flag } else { 0 };
        }
        let vanishes =
            is_barrier || !matches!(sort, None | Some(Sort::Checkpoint | Sort::Exit | Sort::Spring));
        let becomes = (vanishes || successor.is_some()).then_some(successor);
        if let Some(action) = action.as_mut().filter(|_| is_trodden) {
            action.detail = u8::from(!is_platformer || flags & (SOLID | ONE_WAY) == 0);
            action.becomes = successor.map(|cracked| (around.number)(Some(cracked)));
        } else if becomes.is_some() && sort != Some(Sort::Exit) {
            action.get_or_insert(plain(Sort::Gate, 0)).becomes = Some((around.number)(successor));
        }
        let touch = known.whole("touch", 1..=255)?.unwrap_or(0) as u8;
        let covers = sort == Some(Sort::Block) || sort == Some(Sort::Crumbling) && !is_platformer;
        Ok(Rule { number: (around.number)(Some(id)), flags, shape, covers, touch, action, becomes })
    }
}

fn layer_flags(layer: &Layer) -> u8 {
    let ticked = layer.properties.0.iter().filter(|(_, value)| value.as_bool() == Some(true));
    let names: Vec<String> =
        ticked.map(|(name, _)| name).chain([&layer.class]).map(|name| folded(name)).collect();
    FLAGS
        .iter()
        .filter(|(name, _)| names.iter().any(|said| said == name))
        .fold(0, |flags, (_, flag)| flags | flag)
}
