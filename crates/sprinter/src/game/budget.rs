//! What a picture can cost at worst, computed from the code that draws it.

use beamsmith_game_api::effects::{self, FULL_STRENGTH};
use beamsmith_game_api::runtime::{most_in_proportion, start_picture};
use beamsmith_game_api::{Game, Overload, Pose};
use beamsmith_timing::sprinter::FRAME;
use beamsmith_z80::prelude::*;

use super::art::Sprites;
use super::report::{LevelCost, SpriteCost};
use super::runtime::cells::{FIND_FRAME, find_frame};
use super::runtime::foreground::Covering;
use super::runtime::levels::Survey;
use super::runtime::{self, palette, picture, shake, sprites};
use super::{GameError, Renderer, Scenery, Settings};
use crate::blit::driver::DRAW;
use crate::cost::{self, Memory};
use crate::exe::Executable;
use crate::exe::runtime::{HIDDEN_SCREEN, PAGE_TABLE};

/// The renderer has interrupts off, so a picture pays only for those that wait for it to turn them on. The rest
/// fall in the game's time.
const INTERRUPTS: u32 = 3;

/// The small routines that every picture calls a second time, and the driver's choice of a screen.
const SECOND_CALLS: u32 = 600;

/// The clocks in which the accelerator copies a pixel.
pub const PIXEL: u32 = 6;

/// An upper bound for the renderer's code that has no loop and moves no block.
pub fn longest(code: &Code) -> u32 {
    // The renderer's own variables are in fast RAM with it.
    let data = |instr: Instr| match instr.value().and_then(|value| value.as_label()) {
        Some((label, _)) if ![PAGE_TABLE, HIDDEN_SCREEN, runtime::OFFER].contains(&label) => Memory::Fast,
        _ => Memory::Main,
    };
    let for_still_tile =
        |&instr: &Instr| if instr == instr!(call M, FIND_FRAME) { instr!(jp M, FIND_FRAME) } else { instr };
    cost::longest_by(&code.instrs().map(for_still_tile).collect(), Memory::Fast, data, 1)
}

/// What looking up an animated cell takes beyond a still one.
fn finding_frame() -> u32 {
    longest(&find_frame()) + longest(&Code::from_iter([instr!(call FIND_FRAME)]))
}

/// An upper bound for the renderer's code that copies one block, apart from its pixels.
pub fn block_overhead(code: &Code) -> u32 {
    // The waits repeat with every two pixels, from the third on.
    let with =
        |pixels: u16| cost::longest(code, Memory::Fast, Memory::Fast, pixels) - PIXEL * u32::from(pixels);
    (1..=4).map(with).max().unwrap_or_default()
}

/// The most cells of this side that so many pixels can touch along one axis.
pub fn span(pixels: u32, side: u32) -> u32 {
    (pixels + side - 1).div_ceil(side)
}

/// The times of what many routines call.
#[derive(Clone, Copy)]
pub struct Clocks {
    pub poll: u32,
    /// The driver's way out, with its poll.
    pub leave: u32,
}

/// Working out a picture's effects, and setting its colours. A picture that shakes is not promised its time.
fn filtering(game: &Game, exe: &Executable, clocks: Clocks) -> u32 {
    let shaking = [shake::module(), effects::runtime::module(game)].map(|module| longest(&module.code));
    let shaking = u32::from(game.screen_effects.has_shake) * shaking.iter().sum::<u32>();
    if !game.screen_effects.has_filters {
        return shaking;
    }
    // A fade of one picture takes all its steps at once.
    let stepping = u32::from(FULL_STRENGTH) * longest(&effects::runtime::module(game).code) / 2;
    let [setting, _] = palette::modules(&[], exe.driver());
    shaking + stepping + longest(&palette::use_filtered(Bank(0)).code) + longest(&setting.code) + clocks.leave
}

/// One pose's share of a [`SpriteCost`].
#[derive(Default)]
struct PoseCost {
    blit: u32,
    draw: u32,
    erase: u32,
}

pub struct Budget<'a> {
    game: &'a Game,
    renderer: &'a Renderer,
    clocks: Clocks,
    /// What every picture costs.
    upkeep: u32,
    /// Going from one entry of a list of sprites to the next.
    walking: u32,
    art: &'a Sprites,
    pub sprites: Vec<SpriteCost>,
}

impl<'a> Budget<'a> {
    pub fn new(game: &'a Game, exe: &Executable, renderer: &'a Renderer, art: &'a Sprites) -> Self {
        let (poll, interrupt) = exe.interrupt_clocks();
        let times = exe.driver().times(Memory::Fast);
        let clocks = Clocks { poll, leave: times.leave() + poll };
        let [lists, _] = sprites::lists(0);
        let once = [
            start_picture(),
            picture::aim_camera(game),
            picture::show_picture(game, exe.driver(), true),
            lists,
        ];
        let each_frame = cost::longest(&runtime::each_frame(game, true), Memory::Main, Memory::Main, 1);
        let upkeep = once.iter().map(|module| longest(&module.code)).sum::<u32>()
            + SECOND_CALLS
            + filtering(game, exe, clocks)
            + clocks.leave
            + 2 * poll
            + INTERRUPTS * interrupt
            + each_frame * u32::from(game.display.frames_per_picture);

        let (listing, walking) = (
            longest(&sprites::draw_frame(game.display.view).code),
            longest(&sprites::each_entry(DRAW)) + poll,
        );
        let pose_cost = |pose: Pose| {
            let mut cost = PoseCost::default();
            for part in art.parts(pose) {
                let (frame, compiled) = (&art.atlas.frames()[part], art.blits.blit(part, pose.mirrored));
                let (width, height) = (frame.width.max(1), frame.height.max(1));
                let whole = compiled.entry.map_or(0, |_| times.compiled_draw(compiled.clocks));
                cost.blit += compiled.clocks;
                cost.draw += listing + walking + whole.max(times.clipped_draw(width, height));
                cost.erase += walking + times.erase(width, height);
            }
            cost
        };
        let sprite_cost = |sprite: usize| {
            let costs: Vec<_> = game.poses().filter(|pose| pose.sprite == sprite).map(pose_cost).collect();
            let dearest_pose = (0..costs.len()).max_by_key(|&pose| costs[pose].draw).unwrap_or_default();
            SpriteCost {
                name: game.sprites[sprite].name.clone(),
                frames: game.sprites[sprite].frames.len(),
                blit_tstates: costs.iter().map(|cost| cost.blit).collect(),
                draw_tstates: costs[dearest_pose].draw,
                erase_tstates: costs.iter().map(|cost| cost.erase).max().unwrap_or_default(),
                dearest_pose,
            }
        };
        Self {
            game,
            renderer,
            clocks,
            upkeep,
            walking,
            art,
            sprites: (0..game.sprites.len()).map(sprite_cost).collect(),
        }
    }

    /// The cheaper way to draw a level's foreground: what it costs in each picture, and for each sprite.
    fn covering(&self, number: usize, survey: &Survey, animated_cells: u32) -> (Covering, u32, Vec<u32>) {
        let (game, level, free) = (self.game, &self.game.levels[number], vec![0; self.sprites.len()]);
        if !level.map.has_foreground() {
            return (Covering::Never, 0, free);
        }
        let side = level.map.tile_size;
        let times = self.renderer.columns.times(side, self.clocks);
        let cover = |size: (u32, u32)| {
            let animated = animated_cells.min(span(size.0, side) * span(size.1, side));
            self.renderer.foreground.time(&survey.fronts, size, &times) + animated * finding_frame()
        };
        let cover_sprite = |sprite: usize| {
            let poses = || game.poses().filter(|pose| pose.sprite == sprite && level.sprites[sprite]);
            let boxes =
                || poses().flat_map(|pose| self.art.parts(pose)).map(|part| &self.art.atlas.frames()[part]);
            let size = boxes()
                .fold((1, 1), |(width, height), frame| (frame.width.max(width), frame.height.max(height)));
            let parts = poses().next().map_or(0, |pose| self.art.parts(pose).len() as u32);
            if parts == 0 { 0 } else { parts * (self.walking + cover((size.0.into(), size.1.into()))) }
        };
        let (whole, each): (u32, Vec<u32>) =
            (cover(game.display.view.size()), (0..free.len()).map(cover_sprite).collect());
        match game.load_cost(number, &each, &level.limits) < whole && !game.specks.any() {
            true => (Covering::Sprites, 0, each),
            false => (Covering::View, whole, free),
        }
    }

    /// A level's costs and the way to draw its foreground, or why they are too much.
    ///
    /// `slab_rows` are those of its backdrop, if it has one.
    pub fn level(
        &self,
        number: usize,
        (survey, slab_rows): (&Survey, u32),
        settings: Settings,
    ) -> Result<(LevelCost, Covering), GameError> {
        let (game, level, clocks) = (self.game, &self.game.levels[number], self.clocks);
        let Renderer { background, columns, scrolling, layers, mending, specks, lines, .. } = self.renderer;
        let (side, animations) = (level.map.tile_size, &survey.animations);
        let (times, by_columns) = (background.times(side, clocks), columns.times(side, clocks));
        let (screen, (last_x, last_y)) = (game.display.view, game.camera_limits(number));
        let view = (span(screen.width, side), span(screen.height, side));
        let (animated_cells, find_frame) = (animations.most_in_view(view).1, finding_frame());
        let backdrop =
            level.backdrop.as_ref().map(|_| layers.time(&survey.layers, slab_rows, &times, clocks));
        let scroll = (settings.scroll.min(last_x), settings.scroll.min(last_y));
        let scrolling = (scroll != (0, 0) && backdrop.is_none())
            .then(|| scrolling.time(scroll, &times, &by_columns, clocks));
        let animation = match backdrop {
            Some(_) => mending.stepping_time(animations, clocks) + animated_cells * find_frame,
            None => {
                // A cell can be in both new strips, and be redrawn too.
                let strips = span(scroll.0, side) * view.1 + span(scroll.1, side) * view.0;
                let in_strips = scrolling.map_or(0, |_| strips.min(2 * animated_cells));
                mending.time(animations, view, times.one_cell() + find_frame, clocks) + in_strips * find_frame
            }
        };
        let (no_text, line) = lines.as_ref().map_or((0, 0), |lines| lines.times(clocks));
        let text = line * settings.text_lines;

        let (covering, foreground, covers) = self.covering(number, survey, animated_cells);
        let draws: Vec<u32> =
            self.sprites.iter().zip(&covers).map(|(sprite, cover)| sprite.draw_tstates + cover).collect();
        let erases: Vec<u32> = self.sprites.iter().map(|sprite| sprite.erase_tstates).collect();
        let (specks, erasing_specks) = specks.as_ref().map_or((0, 0), |specks| specks.times(clocks));
        let always = self.upkeep + animation + foreground + specks + no_text + text;
        let drawing = |limits: &[u8]| {
            let still = game.load_cost(number, &erases, limits).saturating_add(text + erasing_specks);
            let scenery = always.saturating_add(backdrop.unwrap_or(still.max(scrolling.unwrap_or_default())));
            scenery.saturating_add(game.load_cost(number, &draws, limits))
        };
        let picture = FRAME as u32 * u32::from(game.display.frames_per_picture);
        let spare = |limits: &[u8]| picture.checked_sub(drawing(limits)).map(TStates);
        let scenery = Scenery {
            level: number,
            picture,
            scrolling,
            backdrop,
            foreground,
            animation,
            animated_cells,
            specks,
            text,
        };
        let most_logic = spare(&vec![0; level.limits.len()]).ok_or(GameError::Scenery(scenery))?;
        let most = most_in_proportion(&level.limits, |limits| {
            spare(limits).is_some_and(|spare| spare >= level.logic)
        });
        let game_time = match spare(&level.limits) {
            Some(spare) if spare >= level.logic => spare,
            spare => {
                let in_hundreds = |time: TStates| TStates(time.0 / 100 * 100);
                let (logic, most_logic) = (spare.map(in_hundreds), Some(in_hundreds(most_logic)));
                return Err(GameError::Overload(
                    Overload { level: number, limits: most, logic, most_logic, unjoined_pairs: None },
                    scenery,
                ));
            }
        };

        let cost = LevelCost {
            name: level.name.clone(),
            cells: (level.map.width, level.map.height),
            tile_size: level.map.tile_size,
            tiles: level.map.kinds.len(),
            scroll: backdrop.map_or(scroll.0.max(scroll.1), |_| last_x.max(last_y)),
            scroll_tstates: scrolling,
            backdrop_tstates: backdrop,
            foreground_tstates: (covering != Covering::Never)
                .then(|| foreground + game.load_cost(number, &covers, &level.limits)),
            cut_tstates: always
                + backdrop.unwrap_or(times.area(screen.width, screen.height))
                + game.load_cost(number, &draws, &level.limits),
            animated_cells,
            animation_tstates: animation,
            speck_tstates: game.specks.any().then_some(specks),
            text_line_tstates: lines.as_ref().map(|_| line),
            tile_change_tstates: level
                .map
                .can_change()
                .then(|| mending.change_time(game, &level.map, times.one_cell() + find_frame)),
            sprites: game.named_limits(&level.limits),
            most_that_fits: game.named_limits(most.as_deref().unwrap_or(&level.limits)),
            drawing_tstates: drawing(&level.limits),
            logic_tstates: level.logic.0,
            game_tstates: game_time.0,
        };
        Ok((cost, covering))
    }
}
