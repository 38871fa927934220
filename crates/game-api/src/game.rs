//! A game's art and maps, in the colours that its machine will show.

use std::collections::BTreeSet;

use beamsmith_art::Picture;
use beamsmith_z80::{Label, TStates, Value};

use crate::effects::ScreenEffects;
use crate::{Backdrop, Cards, Display, Font, Scene, TileMap};

/// Everything that a target compiles, apart from game code.
#[derive(Clone, Debug)]
pub struct Game {
    /// What the renderer shows.
    pub display: Display,
    /// Every sprite, in the order that numbers them.
    pub sprites: Vec<Sprite>,
    /// The names of the groups of sprites that share a limit. A sprite on its own has a group of its own.
    pub groups: Vec<String>,
    /// At least one level.
    pub levels: Vec<Level>,
    /// The font, if the game shows text.
    pub font: Option<Font>,
    /// The panel and the stills.
    pub cards: Cards,
    /// Its tints, and whether it fades or shakes.
    pub screen_effects: ScreenEffects,
    /// How many shots and particles the renderer moves.
    pub specks: crate::Specks,
    /// The scene, if there is one.
    pub scene: Option<Scene>,
}

/// A sheet of frames of one size.
#[derive(Clone, Debug)]
pub struct Sprite {
    /// Its name in the manifest.
    pub name: String,
    /// From 1 to 128 frames, each pixel opaque or clear.
    pub frames: Vec<Picture>,
    /// Whether it may be drawn mirrored.
    pub mirrors: bool,
    /// Its place in [`Game::groups`].
    pub group: usize,
}

/// One map, with the load that it must bear.
#[derive(Clone, Debug)]
pub struct Level {
    /// Its name in reports.
    pub name: String,
    /// The layer that is played in: its cells and tiles.
    pub map: TileMap,
    /// What shows through the map's clear pixels. Without one, the map has none.
    pub backdrop: Option<Backdrop>,
    /// For each sprite, whether it can appear here.
    pub sprites: Vec<bool>,
    /// The poses of those sprites that it can show.
    pub poses: BTreeSet<Pose>,
    /// For each group, how many of its sprites can be shown at once.
    pub limits: Vec<u8>,
    /// The time promised to game code and sound in each picture.
    pub logic: TStates,
}

/// One way that a sprite can look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pose {
    /// Its place in [`Game::sprites`].
    pub sprite: usize,
    /// Its place in [`Sprite::frames`].
    pub frame: usize,
    /// Whether left and right are exchanged.
    pub mirrored: bool,
}

impl Sprite {
    /// The width and height of each frame.
    pub fn size(&self) -> (u32, u32) {
        (self.frames[0].width(), self.frames[0].height())
    }

    /// How many poses it has: its frames, and then their mirror images if it has them.
    pub fn pose_count(&self) -> usize {
        self.frames.len() * (1 + usize::from(self.mirrors))
    }
}

impl Game {
    /// Every pose: each sprite's frames, and then their mirror images.
    pub fn poses(&self) -> impl Iterator<Item = Pose> {
        self.sprites.iter().enumerate().flat_map(|(sprite, art)| {
            let frames = art.frames.len();
            (0..art.pose_count()).map(move |n| Pose { sprite, frame: n % frames, mirrored: n >= frames })
        })
    }

    /// What [`DRAW_FRAME`](crate::entry::DRAW_FRAME) takes to draw a pose, in a level that has it.
    ///
    /// Each target has handles of its own kind, so nothing can be computed from one.
    pub fn handle(&self, pose: Pose) -> Value {
        self.handle_label(pose).into()
    }

    /// The label that a target defines as a pose's handle.
    pub fn handle_label(&self, pose: Pose) -> Label {
        Label::global(format!(
            "pose_{}_{}{}",
            pose.sprite,
            pose.frame,
            if pose.mirrored { "_mirrored" } else { "" }
        ))
    }

    /// A pose's pixels.
    pub fn picture(&self, pose: Pose) -> Picture {
        let frame = &self.sprites[pose.sprite].frames[pose.frame];
        if pose.mirrored { frame.mirrored() } else { frame.clone() }
    }

    /// Whether any of a sprite's rectangle is on screen when its top left is at (x, y).
    pub fn is_on_screen(&self, sprite: usize, x: i32, y: i32) -> bool {
        let (width, height) = self.sprites[sprite].size();
        (1 - width as i32..self.display.view.width as i32).contains(&x)
            && (1 - height as i32..self.display.view.height as i32).contains(&y)
    }

    /// Whether any level has a backdrop or a foreground.
    pub fn has_layers(&self) -> bool {
        self.levels.iter().any(|level| level.backdrop.is_some() || level.map.has_foreground())
    }

    /// The camera's greatest x and y in a level.
    pub fn camera_limits(&self, level: usize) -> (u32, u32) {
        let map = &self.levels[level].map;
        (
            map.width * map.tile_size - self.display.view.width,
            map.height * map.tile_size - self.display.view.height,
        )
    }

    /// How many columns and lines of text it can show.
    pub fn text_grid(&self) -> (u32, u32) {
        self.font.as_ref().map_or((0, 0), |_| self.display.text_grid())
    }
}
