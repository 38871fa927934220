//! What the Sprinter's screen should show, by the host's painter, and what it does show.

use std::{fs, process::Command};

use beamsmith_art::Picture;
use beamsmith_machine::sprinter::Sprinter;
use beamsmith_pop::{
    GameData,
    paint::{Canvas, Graphics, List, Painter},
};
use beamsmith_pop_pack::{Artwork, PICTURE_TOP, Packed};
use beamsmith_pop_rules::{
    State,
    display::{Area, Blit, FIXED_COLOURS, Piece, Room, Set, Sprites},
};
use serde_json::Value;

use crate::shared;

pub const WIDTH: usize = 320;
/// A fixed colour that nothing is drawn in.
const MARKER: u8 = 13;

/// The 200 rows of the game's picture.
pub type Pixels = Vec<[u8; 3]>;

pub fn rgb(pixels: &[[u8; 4]]) -> Pixels {
    pixels.iter().map(|&[r, g, b, _]| [r, g, b]).collect()
}

/// The shown screen in its present colours.
pub fn shown(sprinter: &Sprinter) -> Pixels {
    let (screen, palette) =
        (sprinter.screen(sprinter.shown_screen()), sprinter.palette(sprinter.shown_screen()));
    screen[PICTURE_TOP * WIDTH..][..200 * WIDTH].iter().map(|&byte| palette[usize::from(byte)]).collect()
}

/// The first pixel that differs.
pub fn difference(ours: &[[u8; 3]], wanted: &[[u8; 3]]) -> Option<String> {
    let at = (ours != wanted).then(|| ours.iter().zip(wanted).position(|(a, b)| a != b))??;
    Some(format!("({}, {}) is {:?} and not {:?}", at % WIDTH, at / WIDTH, ours[at], wanted[at]))
}

/// The pictures that MAME shows, from `skip` frames after the graphics start.
pub fn in_mame(program: &Packed, skip: usize, frames: usize, presses: &[String]) -> Vec<Pixels> {
    let presses: Vec<String> = presses.iter().map(|keys| format!("--press={keys}")).collect();
    judge(program, skip, frames, &presses).1
}

/// The same with any of the referee's options, and with its report.
pub fn judge(program: &Packed, skip: usize, frames: usize, options: &[String]) -> (Value, Vec<Pixels>) {
    let out = tempfile::tempdir().unwrap();
    let report =
        report(program, skip, frames, &[options, &[format!("--out={}", out.path().display())]].concat());
    let mut files: Vec<_> = fs::read_dir(&out).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    let read = |file| rgb(&Picture::read(file).unwrap().pixels()[PICTURE_TOP * WIDTH..][..200 * WIDTH]);
    (report, files.iter().map(|file| read(file)).collect())
}

/// The referee's report alone.
pub fn report(program: &Packed, skip: usize, frames: usize, options: &[String]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let exe = folder.path().join("TEST.EXE");
    fs::write(&exe, &program.linked.bytes).unwrap();
    let mut judge = Command::new(shared("sprinter/judge"));
    judge.arg(exe).args([format!("--skip={skip}"), format!("--frames={frames}")]);
    let output = judge.arg("--patience=90").args(options).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The host's painter, with the baked Shadow in place of the true one.
pub struct Oracle<'a> {
    data: &'a GameData,
    artwork: &'a Artwork,
    painter: Painter<'a>,
    graphics: Option<Graphics>,
    room: Room,
    sprites: Sprites,
}

impl<'a> Oracle<'a> {
    pub fn new(data: &'a GameData, artwork: &'a Artwork) -> Self {
        let painter = Painter::new(data);
        Self { data, artwork, painter, graphics: None, room: Room::BLANK, sprites: Sprites::BLANK }
    }

    pub fn follow(&mut self, state: &State) {
        self.painter.follow(state);
        self.room.load_shown(state);
        self.sprites.load(state, &self.room);
    }

    /// The picture of the state that was last followed, and whether the Shadow is in it.
    pub fn picture(&mut self, state: &State) -> (Pixels, bool) {
        let mut pixels = rgb(self.painter.repaint(state, None).unwrap().pixels());
        let mut list = List::default();
        self.sprites.list(state, &self.room, &mut list);
        let has_shadow = !state.outcome.ends_game() && list.0.iter().any(|piece| piece.blit == Blit::Shadow);
        if has_shadow {
            let playfield = self.with_baked_shadow(state, &list.0);
            for (y, row) in playfield.chunks(WIDTH).take(192).enumerate() {
                pixels[if state.upside_down { 191 - y } else { y } * WIDTH..][..WIDTH].copy_from_slice(row);
            }
        }
        (pixels, has_shadow)
    }

    /// Paints his shape in the marker's colour, and then gives what is left of it the baked pixels.
    fn with_baked_shadow(&mut self, state: &State, pieces: &[Piece]) -> Pixels {
        self.graphics.take_if(|graphics| graphics.level_number() != state.level_number);
        let graphics =
            self.graphics.get_or_insert_with(|| Graphics::load(self.data, state.level_number).unwrap());
        graphics.set_guard_palette(state.guard_palette);
        let (mut canvas, mut list) = (Canvas::default(), List::default());
        self.room.list(Area::PLAYFIELD, &mut list);
        canvas.paint(&mut list, graphics, state.shown_room);
        for piece in pieces {
            let shape = |by| Piece { x: piece.x + by, blit: Blit::Stencil, detail: MARKER, ..*piece };
            list.0.extend(if piece.blit == Blit::Shadow { vec![shape(0), shape(1)] } else { vec![*piece] });
        }
        canvas.paint(&mut list, graphics, state.shown_room);
        let (marked, mut pixels) = (rgb(canvas.pixels()), rgb(canvas.pixels()));
        for piece in pieces.iter().filter(|piece| piece.blit == Blit::Shadow) {
            let frame = usize::from(piece.image) - 1 + if piece.set == Set::Opponent { 219 } else { 0 };
            for (at, colour) in shadow_pixels(self.artwork, frame, piece.x, piece.y, piece.mirrored) {
                if marked[at] == FIXED_COLOURS[usize::from(MARKER)] {
                    pixels[at] = colour;
                }
            }
        }
        pixels
    }
}

/// The places and colours of a frame of the Shadow's atlas, placed as a piece is.
pub fn shadow_pixels(
    artwork: &Artwork,
    frame: usize,
    x: i16,
    y: i16,
    mirrored: bool,
) -> Vec<(usize, [u8; 3])> {
    let atlas = &artwork.shadow().atlas;
    if frame >= atlas.frames().len() {
        return Vec::new();
    }
    let frame = atlas.untrimmed(frame);
    let (width, height) = (frame.width as i16, frame.height as i16);
    let pixels = (0..).zip(frame.bytes).filter_map(|(index, byte): (i16, u8)| {
        let (across, down, colour) = (index % width, index / width, atlas.palette().colour(byte)?);
        let (x, y) = (if mirrored { x - across } else { x + across }, y + 1 - height + down);
        let is_seen = (0..320).contains(&x) && (0..192).contains(&y);
        is_seen.then(|| (y as usize * WIDTH + x as usize, [colour.r, colour.g, colour.b]))
    });
    pixels.collect()
}
