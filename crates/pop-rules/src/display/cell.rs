//! The pieces of one cell of the screen, which shows parts of three tiles.

use super::{
    look::{GLINT, Look, PLAIN, UNSEEN},
    piece::{Area, Layer, Set, Sink, Style, slot},
    tables::{BACKDROPS, CHOMPERS, LEDGES, LOOSE_FLOORS, PARTS, Parts, SPIKES},
};
use crate::{Tile, chomper::BLOOD, frame};

/// Heights within a cell count from its bottom row.
pub const BOTTOM: i8 = 0;
/// The row just above the floor's front edge.
pub const FLOOR: i8 = -3;

const FLOOR_SIDE: u8 = 42;
const FLAMES: u8 = 9;
/// Mods mark a balcony as a teleport, which has its own images.
const TELEPORT_IMAGES: u8 = 4;

const CUT: Style = Style::CUT;
const SOLID: Style = Style::SOLID;
const FRONT: Style = Style::CUT.at(Layer::Front);

/// A cell of the shown room, with all that its pieces depend on.
pub struct Cell {
    /// 0 to 2, or -1 for the strip of the room above.
    pub row: i8,
    pub column: u8,
    pub x: i16,
    pub bottom: u8,
    pub own: Look,
    pub left: Look,
    pub below_left: Look,
    pub palace: bool,
    pub room: u8,
    /// Chooses a wall's pattern.
    pub seed: u8,
    /// Whether an exit door here is the way in.
    pub in_start_room: bool,
    /// Whether the prince stands in the gate on the left.
    pub hero_in_gate: bool,
    pub clip: Area,
}

fn parts(look: Look) -> &'static Parts {
    &PARTS[look.tile as usize]
}

fn teleport_shift(look: Look) -> u8 {
    match look {
        Look { tile: Tile::BalconyLeft, value: 1.. } | Look { tile: Tile::BalconyRight, value: 1 } => {
            TELEPORT_IMAGES
        }
        _ => 0,
    }
}

impl Cell {
    pub fn is_ceiling(&self) -> bool {
        self.row < 0
    }

    /// Everything that the room round draws here.
    pub fn all(&self, sink: &mut impl Sink) {
        // What stands in front is listed last, so it is mostly right in the back layer too, where nothing waits.
        let front_layer = if self.hero_in_gate { Layer::Front } else { Layer::Back };
        // The bricks of a palace wall hide all else in its cell. Only a door reaches beyond.
        if self.palace && self.own.tile == Tile::Wall && self.left.tile != Tile::DoorLeft {
            return self.front(front_layer, sink);
        }
        self.corner(sink);
        self.gate_top(sink);
        self.side(Layer::Back, sink);
        if self.is_ceiling() {
            self.edge(Layer::Back, sink);
        } else {
            self.moving_side(sink);
            self.edge(Layer::Back, sink);
            self.body(Layer::Back, sink);
            self.moving_body(Layer::Back, sink);
        }
        self.front(front_layer, sink);
    }

    /// The floor again, in front of whoever hangs or falls beside it.
    pub fn cover(&self, sink: &mut impl Sink) {
        self.side(Layer::Middle, sink);
        self.moving_side(sink);
        self.body(Layer::Middle, sink);
        self.moving_body(Layer::Middle, sink);
        self.edge(Layer::Middle, sink);
    }

    /// The part of the floor that hides the prince as he climbs. False if only a cover will do.
    pub fn ledge(&self, hero_frame: u8, sink: &mut impl Sink) -> bool {
        if !matches!(self.own.tile, Tile::Floor | Tile::Pillar | Tile::JammedPlate | Tile::Torch) {
            return false;
        }
        if let Some(&image) = LEDGES.get(usize::from(hero_frame.wrapping_sub(frame::CLIMB_3))) {
            self.put(
                CUT.at(Layer::Middle),
                image,
                0,
                FLOOR + i8::from(self.own.tile == Tile::JammedPlate),
                sink,
            );
        }
        self.edge(Layer::Middle, sink);
        true
    }

    /// A ceiling cell again, in front of whoever reaches up into it.
    pub fn ceiling_cover(&self, sink: &mut impl Sink) {
        self.fill(Style::fill(slot::BLACK, Layer::Underfill), 0, BOTTOM, 32, 3, sink);
        self.corner(sink);
        self.gate_top(sink);
        self.side(Layer::Back, sink);
        self.edge(Layer::Front, sink);
        self.front(Layer::Front, sink);
    }

    fn corner(&self, sink: &mut impl Sink) {
        if self.shows_cap() {
            self.cap(sink);
            if parts(self.left).casts_shadow {
                self.put(Style::stencil(slot::BLACK), FLOOR_SIDE, 0, FLOOR + 2, sink);
            }
        }
    }

    pub fn shows_cap(&self) -> bool {
        matches!(self.own.tile, Tile::Empty | Tile::TallPillarTop | Tile::Panel | Tile::ArchSupport)
    }

    pub fn cap(&self, sink: &mut impl Sink) {
        let below = self.below_left;
        let (style, image) = match below.tile {
            Tile::Wall => (CUT.of(Set::Masonry), parts(below).cap),
            Tile::Panel | Tile::PanelWithFloor if self.palace => {
                (CUT, BACKDROPS.get(usize::from(below.value)).map_or(0, |backdrop| backdrop.panel_cap))
            }
            _ => (CUT, parts(below).cap + teleport_shift(below)),
        };
        self.put(style, image, 0, BOTTOM, sink);
    }

    /// The left tile's spill, with a plain floor's in `floor_layer`.
    fn side(&self, floor_layer: Layer, sink: &mut impl Sink) {
        if self.own.tile == Tile::Wall {
            return;
        }
        let backdrop = BACKDROPS.get(usize::from(self.left.value));
        match (self.left.tile, backdrop) {
            (Tile::Empty, Some(backdrop)) => {
                self.put(CUT, backdrop.empty, 0, FLOOR + backdrop.empty_dy, sink)
            }
            (Tile::Floor, _) => {
                self.put(CUT.at(floor_layer), FLOOR_SIDE, 0, FLOOR + 2, sink);
                let variant = if backdrop.is_some() { self.left.value } else { 0 };
                if variant != u8::from(self.palace) {
                    self.put(SOLID, BACKDROPS[usize::from(variant)].floor, 0, FLOOR - 20, sink);
                }
            }
            (Tile::Panel | Tile::PanelWithFloor, Some(backdrop)) if self.palace => {
                self.put(CUT, backdrop.panel_side, 0, FLOOR + 2, sink);
            }
            (Tile::Wall, _) => {
                if self.palace && self.left.value & PLAIN == 0 {
                    self.put(SOLID, 84, 24, FLOOR - 27, sink);
                }
                self.put(CUT.of(Set::Masonry), parts(self.left).side, 0, FLOOR + 2, sink);
            }
            _ => self.ordinary_side(sink),
        }
    }

    fn ordinary_side(&self, sink: &mut impl Sink) {
        let left = parts(self.left);
        let ends_in_air = self.own.tile == Tile::JammedPlate || !self.own.tile.is_floor();
        let image = match self.left.tile {
            Tile::JammedPlate if ends_in_air => FLOOR_SIDE,
            _ => left.side + teleport_shift(self.left),
        };
        self.put(CUT, image, 0, FLOOR + left.side_dy, sink);
        if self.palace {
            self.put(CUT, left.band, 0, FLOOR - 27, sink);
        }
        if matches!(self.left.tile, Tile::Torch | Tile::TorchWithRubble) {
            self.put(SOLID, 146, 0, BOTTOM - 28, sink);
        }
    }

    fn moving_side(&self, sink: &mut impl Sink) {
        let phase = self.left.value;
        match self.left.tile {
            Tile::Gate => self.gate(sink),
            Tile::DoorLeft => self.door(sink),
            Tile::Spikes if let Some(spikes) = SPIKES.get(usize::from(phase)) => {
                self.put(CUT, spikes.side, 0, FLOOR - 7, sink);
            }
            Tile::LooseFloor if let Some(loose) = LOOSE_FLOORS.get(usize::from(phase)) => {
                self.put(CUT, loose.side, 0, BOTTOM - 1, sink);
            }
            Tile::Torch | Tile::TorchWithRubble if phase < FLAMES => {
                let style =
                    Style { detail: self.row.cast_unsigned() * 10 + self.column, ..SOLID.of(Set::Items) };
                self.put(style, phase + 1, 8, FLOOR - 40, sink);
            }
            _ => {}
        }
    }

    /// The floor's front face, with its image in `layer`.
    fn edge(&self, layer: Layer, sink: &mut impl Sink) {
        match self.own.tile {
            Tile::Wall => self.wall_edge(layer, sink),
            Tile::LooseFloor if let Some(loose) = LOOSE_FLOORS.get(usize::from(self.own.value)) => {
                self.edge_image(SOLID.at(Layer::Front), loose.edge, sink);
            }
            Tile::Panel => self.edge_image(CUT.at(layer), parts(self.own).edge, sink),
            _ => self.edge_image(SOLID.at(layer), parts(self.own).edge, sink),
        }
    }

    /// An edge in the front layer is in the back one too.
    pub fn edge_image(&self, style: Style, image: u8, sink: &mut impl Sink) {
        if style.layer == Layer::Front {
            self.put(style.at(Layer::Back), image, 0, BOTTOM, sink);
        }
        self.put(style, image, 0, BOTTOM, sink);
    }

    fn body(&self, layer: Layer, sink: &mut impl Sink) {
        let own = parts(self.own);
        let (image, dy) = match self.own.tile {
            Tile::OpeningPlate if !self.palace && self.left.tile == Tile::Empty => (148, FLOOR),
            Tile::Panel if self.left.tile == Tile::ArchSupport => (6, BOTTOM),
            Tile::LooseFloor if let Some(loose) = LOOSE_FLOORS.get(usize::from(self.own.value)) => {
                (loose.body, FLOOR)
            }
            _ => (own.body, FLOOR + own.body_dy),
        };
        self.put(CUT.at(layer), image, 0, dy, sink);
    }

    /// What moves on the own tile, with spikes in `spike_layer`.
    pub fn moving_body(&self, spike_layer: Layer, sink: &mut impl Sink) {
        let value = self.own.value;
        match self.own.tile {
            Tile::Spikes if let Some(spikes) = SPIKES.get(usize::from(value)) => {
                self.put(CUT.at(spike_layer), spikes.body, 0, FLOOR - 2, sink);
            }
            Tile::Chomper => {
                let chomper = &CHOMPERS[usize::from(value & !BLOOD)];
                self.put(CUT, chomper.lower, 0, FLOOR, sink);
                self.blood(Layer::Back, chomper.blood, sink);
                self.put(CUT, chomper.upper, 0, FLOOR + chomper.upper_dy, sink);
            }
            Tile::Potion => self.bubble(sink),
            Tile::Sword if value != UNSEEN => {
                let image = if value == GLINT { 11 } else { 10 };
                self.put(CUT.of(Set::Items).at(Layer::Middle), image, 0, FLOOR - 3, sink);
            }
            _ => {}
        }
    }

    fn blood(&self, layer: Layer, image: u8, sink: &mut impl Sink) {
        if self.own.value & BLOOD != 0 {
            self.put(Style::stencil(slot::BLOOD).at(layer), image, 12, FLOOR - 6, sink);
        }
    }

    fn has_tall_flask(&self) -> bool {
        matches!(self.own.value / 8, 2..=4)
    }

    fn bubble(&self, sink: &mut impl Sink) {
        const MASK: u8 = 23;
        const BEFORE_FIRST_BUBBLE: u8 = 15;
        let colour = match self.own.value / 8 {
            0 => return,
            3 | 4 => slot::GREEN,
            5 | 6 => slot::BLUE,
            _ => slot::BLOOD,
        };
        let (phase, dy) = (self.own.value % 8, if self.has_tall_flask() { FLOOR - 18 } else { FLOOR - 14 });
        self.put(Style::stencil(slot::BLACK).of(Set::Items), MASK, 25, dy, sink);
        if phase != 0 {
            let style = Style::stencil(colour).of(Set::Items).at(Layer::Front);
            self.put(style, BEFORE_FIRST_BUBBLE + phase, 25, dy, sink);
        }
    }

    /// What stands in front of anybody in this cell, with walls and all else that is still in `layer`.
    pub fn front(&self, layer: Layer, sink: &mut impl Sink) {
        if self.hero_in_gate {
            self.gate_front(sink);
        }
        let (own, value) = (parts(self.own), self.own.value);
        match self.own.tile {
            Tile::Wall => self.wall_front(layer, sink),
            Tile::Spikes if let Some(spikes) = SPIKES.get(usize::from(value)) => {
                self.put(FRONT, spikes.front, 0, FLOOR - 2, sink);
            }
            Tile::Chomper => {
                let chomper = &CHOMPERS[usize::from(value & !BLOOD)];
                self.put(FRONT, chomper.front, 0, FLOOR, sink);
                self.blood(Layer::Front, chomper.front_blood, sink);
            }
            Tile::Potion => {
                let flask = own.front + 2 * u8::from(self.palace) + u8::from(self.has_tall_flask());
                self.put(FRONT.of(Set::Items), flask, 22, FLOOR - 3, sink);
            }
            tile => {
                let solid = matches!(tile, Tile::ArchSmall | Tile::ArchLeft | Tile::ArchRight)
                    || tile == Tile::Pillar && !self.palace;
                self.put(
                    if solid { SOLID } else { CUT }.at(layer),
                    own.front,
                    own.front_dx,
                    FLOOR + own.front_dy,
                    sink,
                );
            }
        }
    }

    /// Lists an image, unless it is image 0 or lies above the clip.
    pub fn put(&self, style: Style, image: u8, dx: u8, dy: i8, sink: &mut impl Sink) {
        let y = self.y(dy);
        if image != 0 && y >= self.clip.top.into() {
            sink.add(&style.piece(image, self.x + i16::from(dx), y, self.clip));
        }
    }

    pub fn fill(&self, style: Style, dx: u8, dy: i8, width: u8, height: u8, sink: &mut impl Sink) {
        let (left, clip) = (self.x + i16::from(dx), &self.clip);
        // Bytes are quicker on the Z80. Nothing that is filled ends below its cell.
        let Some(bottom) = (self.bottom + 1).checked_sub(dy.unsigned_abs()) else { return };
        let area = Area {
            left: clip.left.max(left),
            right: clip.right.min(left + i16::from(width)),
            top: clip.top.max(bottom.saturating_sub(height)),
            bottom: clip.bottom.min(bottom),
        };
        if !area.is_empty() {
            sink.add(&style.piece(0, 0, 0, area));
        }
    }

    pub fn y(&self, dy: i8) -> i16 {
        i16::from(self.bottom) + i16::from(dy)
    }
}
