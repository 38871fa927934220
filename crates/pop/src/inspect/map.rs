//! A whole level in one picture, with its room numbers and which plate works which gate.

use std::collections::BTreeMap;

use beamsmith_art::{Colour, Picture};
use beamsmith_pop_rules::{
    FIGHTER_POSES, FIRST_FIGHTER_FRAME, Facing, HERO_POSES, Level, Place, Tile,
    display::{Area, Blit, Layer, PLAYFIELD_HEIGHT, Piece, SCREEN_WIDTH, Set},
    frame,
    geometry::floor_of,
};
use serde::Serialize;

use super::{
    SIDES, is_in_range,
    layout::{self, Spot},
    places, targets,
};
use crate::{
    DataError, GameData,
    data::ImageSet,
    paint::{Graphics, List, font},
};

const GAP: i32 = 4;
const ROOM_STEP: (i32, i32) = (SCREEN_WIDTH as i32 + GAP, PLAYFIELD_HEIGHT as i32 + GAP);
const BACKGROUND: Colour = Colour { r: 40, g: 40, b: 48 };
const WHITE: Colour = Colour { r: 255, g: 255, b: 255 };
const OPENS: Colour = Colour { r: 80, g: 255, b: 120 };
const CLOSES: Colour = Colour { r: 255, g: 90, b: 90 };
const TARGET: Colour = Colour { r: 255, g: 230, b: 80 };
const GLYPH_HEIGHT: i32 = 7;
/// A plate's label names no more targets than this.
const MOST_NAMED: usize = 6;

/// A plate, and one gate or door that it works.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Wire {
    pub plate_room: u8,
    pub plate_tile: u8,
    /// False for a closing plate.
    pub opens: bool,
    pub target_room: u8,
    pub target_tile: u8,
    /// The target's letter on the map.
    pub label: String,
}

/// A level's map.
#[derive(Debug, Clone, Serialize)]
pub struct LevelMap {
    /// The picture.
    #[serde(skip)]
    pub picture: Picture,
    /// Each room's column and row in it.
    pub rooms: BTreeMap<u8, (i32, i32)>,
    /// Which plate works which gate or door.
    pub wires: Vec<Wire>,
}

/// Draws the map of level `number`.
pub fn map(data: &GameData, number: u8) -> Result<LevelMap, DataError> {
    let mut graphics = Graphics::load(data, number)?;
    let level = graphics.level().clone();
    let rooms = layout::lay_out(&level);
    let (_, last) = layout::bounds(rooms.values());
    let (width, height) = ((last.0 + 1) * ROOM_STEP.0 + GAP, (last.1 + 1) * ROOM_STEP.1 + GAP);
    let picture = Picture::from_pixels(
        width as u32,
        height as u32,
        vec![BACKGROUND.opaque(); (width * height) as usize],
    );
    let mut sheet = Sheet { picture, rooms: &rooms, font: font::built_in() };
    for &room in rooms.keys() {
        sheet.room(room, &level, &mut graphics);
    }
    let wires = wires(&level, &rooms);
    sheet.wires(&wires);
    for &room in rooms.keys() {
        sheet.room_labels(room, &level);
    }
    Ok(LevelMap { picture: sheet.picture, rooms, wires })
}

fn wires(level: &Level, rooms: &BTreeMap<u8, Spot>) -> Vec<Wire> {
    let (mut wires, mut labels) = (Vec::new(), BTreeMap::new());
    let works = |target: &Place| {
        is_in_range(*target)
            && rooms.contains_key(&target.room)
            && matches!(level.tile(*target), Tile::Gate | Tile::DoorLeft)
    };
    for plate in rooms.keys().flat_map(|&room| places(room)).filter(|&place| level.tile(place).is_plate()) {
        for target in targets(level, plate).0.into_iter().filter(works) {
            let next = labels.len();
            wires.push(Wire {
                plate_room: plate.room,
                plate_tile: plate.position,
                opens: level.tile(plate) == Tile::OpeningPlate,
                target_room: target.room,
                target_tile: target.position,
                label: labels.entry(target).or_insert_with(|| letters(next)).clone(),
            });
        }
    }
    wires
}

/// A to Z, then A1 to Z1, and so on.
fn letters(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("{letter}{}", index / 26) }
}

fn standing(set: Set, image: u8, place: Place, facing: Facing) -> Piece {
    let mirrored = facing == Facing::Right;
    Piece {
        x: i16::from(place.column()) * 32 + if mirrored { 36 } else { 20 },
        y: floor_of(place.row().cast_signed()),
        clip: Area::PLAYFIELD,
        set,
        image,
        blit: Blit::Cut,
        detail: 0,
        layer: Layer::Middle,
        mirrored,
    }
}

struct Sheet<'a> {
    picture: Picture,
    rooms: &'a BTreeMap<u8, Spot>,
    font: ImageSet,
}

impl Sheet<'_> {
    fn corner(&self, room: u8) -> (i32, i32) {
        let (column, row) = self.rooms[&room];
        (GAP + column * ROOM_STEP.0, GAP + row * ROOM_STEP.1)
    }

    /// A point of a tile, `rise` above the bottom of its cell.
    fn point(&self, room: u8, position: u8, rise: i32) -> (i32, i32) {
        let ((left, top), place) = (self.corner(room), Place { room, position });
        (left + 32 * i32::from(place.column()) + 24, top + 63 * i32::from(place.row()) + 65 - rise)
    }

    fn room(&mut self, room: u8, level: &Level, graphics: &mut Graphics) {
        let (mut canvas, mut people) = (graphics.room_canvas(room), List::default());
        if let Some(guard) = level.guard(room) {
            let image = FIGHTER_POSES[usize::from(frame::STANCE_3 - FIRST_FIGHTER_FRAME)].image;
            people.0.push(standing(
                Set::Opponent,
                image,
                Place { room, position: guard.position },
                guard.facing,
            ));
            graphics.set_guard_palette(guard.colour);
        }
        if room == level.start.room {
            let image = HERO_POSES[usize::from(frame::STAND)].image;
            people.0.push(standing(Set::Prince, image, level.start, level.start_facing));
        }
        canvas.paint(&mut people, graphics, room);
        let ((left, top), stride) = (self.corner(room), self.picture.width() as usize);
        let rows = self.picture.pixels_mut().chunks_exact_mut(stride).skip(top as usize);
        for (row, source) in
            rows.zip(canvas.pixels().chunks_exact(SCREEN_WIDTH as usize)).take(PLAYFIELD_HEIGHT.into())
        {
            row[left as usize..][..source.len()].copy_from_slice(source);
        }
    }

    fn room_labels(&mut self, room: u8, level: &Level) {
        let (left, top) = self.corner(room);
        let mut x = left + self.label(&room.to_string(), (left, top), WHITE, 2);
        for (side, name) in SIDES.into_iter().zip(["LEFT", "RIGHT", "UP", "DOWN"]) {
            let other = level.neighbour(room, side);
            if other != 0 && self.rooms.get(&other) != Some(&layout::step(self.rooms[&room], side)) {
                x += self.label(&format!("{name}: {other}"), (x, top), TARGET, 1);
            }
        }
        let guard = level.guard(room).map(|guard| (guard.position, format!("SKILL {}", guard.skill)));
        let start = (room == level.start.room).then(|| (level.start.position, "START".to_string()));
        for (position, text) in guard.into_iter().chain(start) {
            let (x, y) = self.point(room, position, 62);
            self.label(&text, (x - 14, y), WHITE, 1);
        }
    }

    fn wires(&mut self, wires: &[Wire]) {
        let colour = |wire: &Wire| if wire.opens { OPENS } else { CLOSES };
        for wire in wires {
            let ends = (
                self.point(wire.plate_room, wire.plate_tile, 10),
                self.point(wire.target_room, wire.target_tile, 34),
            );
            self.line(ends.0, ends.1, colour(wire));
        }
        for wire in wires {
            let (x, y) = self.point(wire.target_room, wire.target_tile, 34);
            self.label(&wire.label, (x - 7, y - 9), TARGET, 2);
        }
        for plate in wires.chunk_by(|a, b| (a.plate_room, a.plate_tile) == (b.plate_room, b.plate_tile)) {
            let names: Vec<&str> = plate.iter().take(MOST_NAMED).map(|wire| wire.label.as_str()).collect();
            let more = if plate.len() > MOST_NAMED { "..." } else { "" };
            let text = format!("{}{}{more}", if plate[0].opens { '+' } else { '-' }, names.join(","));
            let (x, y) = self.point(plate[0].plate_room, plate[0].plate_tile, 10);
            self.label(&text, (x - 12, y - 4), colour(&plate[0]), 1);
        }
    }

    fn line(&mut self, from: (i32, i32), to: (i32, i32), colour: Colour) {
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
        for step in 0..=steps {
            self.block(
                from.0 + (to.0 - from.0) * step / steps,
                from.1 + (to.1 - from.1) * step / steps,
                1,
                1,
                colour,
            );
        }
    }

    /// Writes `text` on black, and gives the width that it took.
    fn label(&mut self, text: &str, (left, top): (i32, i32), colour: Colour, scale: i32) -> i32 {
        let glyphs: Vec<_> = text.bytes().filter_map(|code| self.font.get(code).cloned()).collect();
        let width = scale * (1 + glyphs.iter().map(|glyph| i32::from(glyph.width) + 1).sum::<i32>());
        self.block(left, top, width, scale * (GLYPH_HEIGHT + 2), Colour::BLACK);
        let mut x = 1;
        for glyph in glyphs {
            let across = i32::from(glyph.width);
            for (dot, _) in (0..).zip(glyph.indices).filter(|&(_, index)| index != 0) {
                self.block(
                    left + scale * (x + dot % across),
                    top + scale * (1 + dot / across),
                    scale,
                    scale,
                    colour,
                );
            }
            x += across + 1;
        }
        width
    }

    fn block(&mut self, left: i32, top: i32, width: i32, height: i32, colour: Colour) {
        for y in top.max(0)..(top + height).min(self.picture.height() as i32) {
            for x in left.max(0)..(left + width).min(self.picture.width() as i32) {
                self.picture.set(x as u32, y as u32, colour.opaque());
            }
        }
    }
}
