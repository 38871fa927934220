//! Every way of drawing, held against a plain painter.

use beamsmith_bake::{IndexedFrame, NO_PIXEL};
use beamsmith_machine::sprinter::Setup;
use beamsmith_sprinter::{
    blit::{BlitError, Blits, Direction, Options, Windows, driver::*, screen::*, tiles::*},
    exe::{Executable, runtime::*},
    hardware::{VIDEO_BACKGROUND, Window},
};
use beamsmith_z80::prelude::*;

use crate::{
    art::{self, Dice},
    mame, rig,
};

/// A program being written, and what it must leave in the screens and their shadows.
struct Scene {
    exe: Executable,
    code: Code,
    dice: Dice,
    screens: [Vec<u8>; 2],
    shadows: [Vec<u8>; 2],
    chosen: usize,
}

impl Scene {
    /// Starts with a different picture of noise on each screen.
    fn new(seed: u64, windows: Windows) -> Self {
        let (mut exe, mut code, mut dice) = (Executable::default(), Code::new(), Dice(seed));
        exe.windows = windows;
        exe.add_resident("picture", exe.driver().show_picture());
        let screens = [0, 1].map(|screen| {
            let picture: Vec<u8> = (0..320 * 256).map(|_| dice.roll(0x80..0xFF) as u8).collect();
            let first = exe.add_pages(&picture_pages(&picture));
            z80! { code; ld A, screen; call SELECT_SCREEN; ld HL, PAGE_TABLE + first; call SHOW_PICTURE; }
            picture
        });
        Self { exe, code, dice, shadows: screens.clone(), screens, chosen: 1 }
    }

    fn choose_screen(&mut self) {
        self.chosen = self.dice.roll(0..2) as usize;
        z80! { self.code; ld A, self.chosen; call SELECT_SCREEN; }
    }

    fn put(&mut self, x: i32, y: i32, byte: u8, background: bool) {
        self.screens[self.chosen][(y * 320 + x) as usize] = byte;
        if background {
            self.shadows[self.chosen][(y * 320 + x) as usize] = byte;
        }
    }

    fn sprites(&mut self, options: Options, routines: &[Label], count: usize) {
        let frames = art::menagerie(&mut self.dice);
        let atlas = art::atlas(&frames);
        let first = self.exe.add_pages(Blits::compile(&atlas, &options).unwrap().pages());
        z80! { self.code; ld HL, PAGE_TABLE + first; ld [ATLAS], HL; }
        let (mut columns, mut rows) = (0..320, 0..256);
        z80! { self.code; ld DE, 0; ld HL, 320; call CLIP_COLUMNS; ld DE, 0; ld HL, 256; call CLIP_ROWS; }
        for turn in 0..count {
            if turn % 12 == 11 {
                self.choose_screen();
                columns = self.dice.roll(-150..170)..self.dice.roll(130..500);
                rows = self.dice.roll(-150..140)..self.dice.roll(110..400);
                z80! { self.code;
                    ld DE, columns.start; ld HL, columns.end; call CLIP_COLUMNS;
                    ld DE, rows.start; ld HL, rows.end; call CLIP_ROWS;
                }
                (columns, rows) =
                    (columns.start.max(0)..columns.end.min(320), rows.start.max(0)..rows.end.min(256));
            }
            let (number, mirrored) = (turn % frames.len(), self.dice.roll(0..2) == 1);
            let routine = routines[self.dice.roll(0..routines.len() as i32) as usize];
            let IndexedFrame { width, height, ref bytes } = frames[number];
            let (left, top) = (self.position(&columns, width as i32), self.position(&rows, height as i32));
            // A stamp through a mask may wipe the sprites in its box, so they are erased first.
            let wipe = routine == STAMP && options.stamps;
            for routine in wipe.then_some(ERASE).into_iter().chain([routine]) {
                z80! { self.code; ld HL, pose(number, mirrored); ld DE, left; ld BC, top; call routine; }
            }
            let boxed = &atlas.frames()[number];
            for (at, &byte) in (0..).zip(bytes) {
                let (x, y) = (at % width as i32, at / width as i32);
                let in_box = x.wrapping_sub(boxed.origin_x.into()).cast_unsigned() < boxed.width.into()
                    && y.wrapping_sub(boxed.origin_y.into()).cast_unsigned() < boxed.height.into();
                let (x, y) = (left + if mirrored { width as i32 - 1 - x } else { x }, top + y);
                match routine {
                    _ if !columns.contains(&x) || !rows.contains(&y) => {}
                    DRAW | STAMP if byte != NO_PIXEL => self.put(x, y, byte, routine == STAMP),
                    _ if in_box && (wipe || routine == ERASE) => {
                        self.put(x, y, self.shadows[self.chosen][(y * 320 + x) as usize], false)
                    }
                    _ => {}
                }
            }
        }
    }

    /// Mostly inside the clip, often within a pixel of an edge, and sometimes far away.
    fn position(&mut self, clip: &std::ops::Range<i32>, size: i32) -> i32 {
        let edges = [clip.start - size, clip.start, clip.end - size, clip.end, -32_767, 32_766];
        match self.dice.roll(0..16) as usize {
            edge @ 0..6 => edges[edge] + self.dice.roll(-1..2),
            _ => self.dice.roll(clip.start - size / 2..clip.end.max(clip.start + 1)),
        }
    }

    fn tiles(&mut self, size: TileSize) {
        let (side, [whole, part]) = (size as i32, ["whole", "part"].map(Label::local));
        let tiles: Vec<Vec<u8>> =
            (0..300).map(|_| (0..side * side).map(|_| self.dice.roll(0..256) as u8).collect()).collect();
        let (first, mut routines) = (self.exe.add_pages(&size.pages(&tiles)), Code::new());
        z80! { routines; label whole; append size.draw(); label part; append draw_part(); }
        self.exe.add_resident("tiles", routines);
        for number in (0..300).step_by(13) {
            let ((page, offset), windows) = (size.place(number), self.exe.windows);
            let (left, top) = (self.dice.roll(0..321 - side), self.dice.roll(0..257 - side));
            let cut = number % 2 == 1;
            let [width, height] = [(); 2].map(|()| if cut { self.dice.roll(1..side) } else { side });
            z80! { self.code;
                di; append map(windows.pages, Bank(first.0 + page as u8));
                ld A, VIDEO_BACKGROUND; out [windows.video.port()], A;
                ld HL, [SCREEN]; ld DE, left; add HL, DE; ex DE, HL;
                ld HL, windows.pages.base() + offset; ld A, top; ld BC, height << 8 | width;
                call if cut { part } else { whole }; ei;
            }
            for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
                self.put(left + x, top + y, tiles[number][(y * side + x) as usize], true);
            }
        }
    }

    fn copies(&mut self) {
        self.exe.add_resident("copy", self.exe.driver().copy_screen());
        for (dx, dy) in [(0, 0), (3, 252), (-4, 1), (319, 0), (-288, 100), (64, 7)] {
            self.choose_screen();
            z80! { self.code; ld DE, dx; ld A, dy; call COPY_SCREEN; }
            for (x, y) in (0..256).flat_map(|y| (0..320).map(move |x| (x, y))) {
                if (0..320).contains(&(x + dx)) {
                    self.put(
                        x,
                        y,
                        self.shadows[1 - self.chosen][((y + dy) % 256 * 320 + x + dx) as usize],
                        true,
                    );
                }
            }
        }
    }

    /// Checks the model's screens and shadows. Returns the program, which ends by showing the screens in
    /// turn, and the checksums of the two pictures.
    fn check(mut self) -> (Vec<u8>, [u32; 2]) {
        let again = self.code.here("again");
        z80! { self.code; ld A, 1; call FLIP; jr again; }
        let exe = rig::link_showing(self.exe, self.code).bytes;
        let (mut sprinter, _) = rig::run(&exe, Setup::default(), 100);
        for screen in [0, 1] {
            let wrong = |found: Vec<u8>, wanted: &[u8]| found.iter().zip(wanted).position(|(a, b)| a != b);
            assert_eq!(wrong(sprinter.screen(screen), &self.screens[screen]), None, "screen {screen}");
            assert_eq!(wrong(sprinter.shadow(screen), &self.shadows[screen]), None, "shadow {screen}");
        }
        let pictures = self
            .screens
            .map(|bytes| crc32fast::hash(&bytes.into_iter().flat_map(rig::colour).collect::<Vec<_>>()));
        for _ in 0..2 {
            sprinter.run_frame().unwrap();
            assert_eq!(crc32fast::hash(&sprinter.picture()), pictures[1 - sprinter.shown_screen()]);
        }
        (exe, pictures)
    }
}

fn everything() -> Scene {
    let mut scene = Scene::new(7, Windows::default());
    scene.copies();
    scene.tiles(TileSize::Small);
    scene.tiles(TileSize::Large);
    scene.sprites(Options { stamps: true, ..Options::default() }, &[STAMP, STAMP, DRAW, ERASE], 200);
    scene.sprites(Options::default(), &[DRAW, DRAW, DRAW, ERASE], 300);
    scene
}

/// What MAME 0.276 showed for [`everything`].
const MAME_PICTURES: [u32; 2] = [4_253_822_406, 1_722_227_704];

#[test]
fn all_routines_together_draw_what_mame_drew() {
    assert_eq!(everything().check().1, MAME_PICTURES);
}

#[test]
#[ignore = "needs MAME"]
fn mame_draws_the_same() {
    let (exe, pictures) = everything().check();
    let mut shown = mame::judge(&exe, 60, 2, &[]).pictures();
    shown.sort_by_key(|&picture| picture != pictures[0]);
    assert_eq!(shown, pictures);
}

#[test]
fn every_option_and_pair_of_windows_draws_the_same() {
    use Window::*;
    let usual = Options::default();
    let options = [
        usual,
        Options { stamps: true, ..usual },
        Options { compiled: false, ..usual },
        Options { compiled: false, stamps: true, ..usual },
        Options { mirrored: false, ..usual },
        Options { most_pages: 2, ..usual },
    ];
    let windows = [(W1, W3), (W3, W1), (W0, W3), (W1, W0), (W0, W1), (W3, W0)];
    for (seed, (options, (pages, video))) in (0..).zip(options.into_iter().zip(windows)) {
        let windows = Windows { pages, video };
        let mut scene = Scene::new(seed, windows);
        scene.sprites(Options { windows, ..options }, &[DRAW, DRAW, STAMP, ERASE], 500);
        scene.check();
    }
}

#[test]
fn the_search_picks_the_direction() {
    let blits = Blits::compile(&art::atlas(&art::menagerie(&mut Dice(0))), &Options::default()).unwrap();
    let directions = [0, 4, 10].map(|frame| blits.blit(frame, true).direction);
    assert_eq!(directions, [Some(Direction::Columns), Some(Direction::Rows), None]);
}

#[test]
fn a_page_limit_drops_code_and_then_refuses() {
    let mut dice = Dice(3);
    let frames: Vec<_> =
        (0..700).map(|_| art::frame(8, 12, |x, y| (x < y).then(|| dice.roll(0x10..0x50) as u8))).collect();
    let atlas = art::atlas(&frames);
    let within = |most_pages| Blits::compile(&atlas, &Options { most_pages, ..Options::default() });
    let compiled = |blits: &Blits| (0..700).filter(|&frame| blits.blit(frame, false).entry.is_some()).count();
    let (all, some) = (within(205).unwrap(), within(8).unwrap());
    assert!(all.pages().len() > 8 && compiled(&all) == 700);
    assert!(some.pages().len() == 8 && (1..700).contains(&compiled(&some)));
    assert_eq!(within(5).unwrap_err(), BlitError::TooManyPages { needed: 6, allowed: 5 });

    // The last frame's row is in the table's second page.
    let (mut exe, mut code) = (Executable::default(), Code::new());
    let first = exe.add_pages(some.pages());
    z80! { code; ld HL, PAGE_TABLE + first; ld [ATLAS], HL; ld HL, pose(699, false); ld DE, 0; ld B, D; ld C, E; call DRAW; }
    let screen = rig::run(&rig::link_showing(exe, code).bytes, Setup::default(), 20).0.screen(1);
    assert_eq!(screen[11 * 320..][..8], frames[699].bytes[11 * 8..]);
}
