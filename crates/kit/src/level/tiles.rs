//! What a map's tiles mean, from their properties.
//!
//! A cell's meaning is a byte: four flags, and the number of its level's action that touching it sets off.

use std::collections::{BTreeMap, BTreeSet};

use crate::limits;
use beamsmith_art::{Layer, Map, TileId};

use super::properties::{Known, is_private};
use crate::error::{Place, Result, folded};

pub const SOLID: u8 = 0x80;
pub const ONE_WAY: u8 = 0x40;
pub const LADDER: u8 = 0x20;
pub const HAZARD: u8 = 0x10;
/// The bits that number the action, from 1.
pub const ACTION: u8 = 0x0F;
/// The action of a hazard that cannot be entered, and so hurts on contact.
pub const HURTS: u8 = ACTION;

/// The properties that can also be a tile's class.
pub const CLASSES: [&str; 10] =
    ["solid", "one_way", "ladder", "hazard", "pickup", "key", "door", "checkpoint", "exit", "gate"];
pub const DETAILS: [&str; 5] = ["becomes", "score", "gives", "to_level", "touch"];
/// The meanings that are flags, which a whole layer can have too.
pub const FLAGS: [(&str, u8); 4] =
    [("solid", SOLID), ("one_way", ONE_WAY), ("ladder", LADDER), ("hazard", HAZARD)];
const USUAL_SCORE: u32 = 10;

/// What touching a tile does. Tile numbers are what the cell becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Pickup { score: u16, gift: Option<Gift>, becomes: u16 },
    Key { key: usize, becomes: u16 },
    Door { key: usize },
    Checkpoint { becomes: Option<u16> },
    Exit { to_level: Option<u8> },
    Touch(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    Life,
    Health,
}

/// What a tile turns into.
#[derive(Clone, Copy, Debug)]
pub struct Becomes {
    /// Nothing, if it vanishes.
    pub tile: Option<TileId>,
    pub number: u16,
}

#[derive(Clone, Copy, Debug, Default)]
struct Rule {
    meaning: u8,
    becomes: Option<Becomes>,
}

/// What a tile's properties can refer to.
pub struct Surroundings<'a> {
    /// The names of the game's keys, which grows.
    pub keys: &'a mut Vec<String>,
    pub levels: usize,
    /// The properties and classes that other parts of beamsmith read.
    pub foreign: &'a [&'a str],
    /// The number by which game code knows a tile, or no tile.
    pub number: &'a dyn Fn(Option<TileId>) -> u16,
}

/// The rules of every tile that a level has, or can come to have.
#[derive(Clone, Debug, Default)]
pub struct TileRules {
    rules: BTreeMap<TileId, Rule>,
    /// The flags that each layer gives to all of its tiles.
    layers: Vec<u8>,
    pub actions: Vec<Action>,
}

impl TileRules {
    pub fn read(map: &Map, around: &mut Surroundings) -> Result<Self> {
        let grids = map.layers.iter().filter_map(|layer| layer.grid());
        let mut waiting: BTreeSet<TileId> =
            grids.flat_map(|grid| grid.tiles()).map(|cell| cell.tile).collect();
        let mut read = Self { layers: map.layers.iter().map(layer_flags).collect(), ..Self::default() };
        while let Some(tile) = waiting.pop_first() {
            let rule = read.rule(map, tile, around)?;
            read.rules.insert(tile, rule);
            let successor = rule.becomes.and_then(|becomes| becomes.tile);
            waiting.extend(successor.filter(|tile| !read.rules.contains_key(tile)));
        }
        Ok(read)
    }

    /// The meaning of a cell that has these tiles, each with its layer, from the bottom up.
    pub fn meaning(&self, tiles: impl IntoIterator<Item = (usize, TileId)>, piece: (u32, u32)) -> u8 {
        // Of a one-way tile that is cut into several cells, only the top can be stood on.
        let kept = if piece.1 == 0 { !0 } else { !ONE_WAY };
        let own = |tile| self.rules.get(&tile).map_or(0, |rule| rule.meaning);
        let meanings = tiles.into_iter().map(|(layer, tile)| (self.layers[layer] | own(tile)) & kept);
        let over =
            |below: u8, above: u8| if above & ACTION == 0 { below | above } else { below & !ACTION | above };
        match meanings.fold(0, over) {
            meaning if meaning & (SOLID | HAZARD | ACTION) == SOLID | HAZARD => meaning & !HAZARD | HURTS,
            meaning => meaning,
        }
    }

    pub fn action(&self, meaning: u8) -> Option<Action> {
        self.actions.get(usize::from(meaning & ACTION).checked_sub(1)?).copied()
    }

    pub fn becomes(&self, tile: TileId) -> Option<Becomes> {
        self.rules.get(&tile)?.becomes
    }

    /// Each tile that can change, and what it becomes.
    pub fn changes(&self) -> impl Iterator<Item = (TileId, Option<TileId>)> {
        self.rules.iter().filter_map(|(&tile, rule)| Some((tile, rule.becomes?.tile)))
    }

    /// The flags that any tile has.
    pub fn flags(&self) -> u8 {
        let meanings = self.rules.values().map(|rule| rule.meaning).chain(self.layers.iter().copied());
        meanings.fold(0, |flags, meaning| flags | meaning & !ACTION)
    }

    fn rule(&mut self, map: &Map, id: TileId, around: &mut Surroundings) -> Result<Rule> {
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
        let becomes = Becomes { tile: successor, number: (around.number)(successor) };
        let action = action(&known, becomes, around)?;
        let mut meaning = action.map_or(Ok(0), |action| self.number(&known.place, action))?;
        for (name, flag) in FLAGS {
            meaning |= if known.flag(name)? { flag } else { 0 };
        }
        let is_barrier = matches!(action, Some(Action::Door { .. })) || known.flag("gate")?;
        let vanishes = is_barrier || matches!(action, Some(Action::Pickup { .. } | Action::Key { .. }));
        meaning |= if is_barrier && known.get("solid").is_none() { SOLID } else { 0 };
        Ok(Rule { meaning, becomes: (vanishes || successor.is_some()).then_some(becomes) })
    }

    fn number(&mut self, place: &Place, action: Action) -> Result<u8> {
        if !self.actions.contains(&action) {
            self.actions.push(action);
        }
        match self.actions.iter().position(|&known| known == action) {
            Some(index) if index < limits::TILE_ACTIONS => Ok(index as u8 + 1),
            _ => Err(place.error(
                format!(
                    "a level has at most {} sorts of pickup, key, door, checkpoint and exit",
                    limits::TILE_ACTIONS
                ),
                "tiles that have the same properties count as one",
            )),
        }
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

fn action(known: &Known, becomes: Becomes, around: &mut Surroundings) -> Result<Option<Action>> {
    let mut actions = Vec::new();
    let gift = known.choice("gives", &["life", "health"])?.map(|gift| [Gift::Life, Gift::Health][gift]);
    let score = known.whole("score", 0..=u16::MAX.into())?;
    if known.flag("pickup")? || known.get("pickup").is_none() && (gift.is_some() || score.is_some()) {
        let score = score.unwrap_or(if gift.is_some() { 0 } else { USUAL_SCORE }) as u16;
        actions.push(Action::Pickup { score, gift, becomes: becomes.number });
    }
    if let Some(name) = known.name("key")? {
        actions
            .push(Action::Key { key: key_number(&known.place, name, around.keys)?, becomes: becomes.number });
    }
    if let Some(name) = known.name("door")? {
        actions.push(Action::Door { key: key_number(&known.place, name, around.keys)? });
    }
    if known.flag("checkpoint")? {
        actions.push(Action::Checkpoint { becomes: becomes.tile.map(|_| becomes.number) });
    }
    let to_level = known.whole("to_level", 1..=around.levels as u32)?.map(|level| (level - 1) as u8);
    if known.flag("exit")? || to_level.is_some() {
        actions.push(Action::Exit { to_level });
    }
    actions.extend(known.whole("touch", 1..=255)?.map(|number| Action::Touch(number as u8)));
    match actions[..] {
        [_, _, ..] => {
            Err(known.place.error("a tile is only one of pickup, key, door, checkpoint, exit and touch", ""))
        }
        _ => Ok(actions.pop()),
    }
}

fn key_number(place: &Place, name: String, keys: &mut Vec<String>) -> Result<usize> {
    if let Some(known) = keys.iter().position(|known| *known == name) {
        return Ok(known);
    }
    if keys.len() == limits::KEYS {
        let problem = format!("a game has at most {} sorts of key, and `{name}` is one more", limits::KEYS);
        return Err(place.error(problem, format!("the others are: {}", keys.join(", "))));
    }
    keys.push(name);
    Ok(keys.len() - 1)
}
