//! What a picture can cost at worst, computed from the code that draws it.

use beamsmith_game_api::runtime::{most_in_proportion, start_picture};
use beamsmith_game_api::{Game, Overload, Pose};
use beamsmith_timing::sprinter::FRAME;
use beamsmith_z80::prelude::*;

use super::art::Sprites;
use super::report::{LevelCost, SpriteCost};
use super::runtime::changes::Animations;
use super::runtime::{self, picture, sprites};
use super::{GameError, Renderer, Scenery, Settings};
use crate::blit::driver::DRAW;
use crate::cost::{self, Memory};
use crate::exe::Executable;

/// The renderer has interrupts off, so a picture pays only for those that wait for it to turn them on. The rest
/// fall in the game's time.
const INTERRUPTS: u32 = 3;

/// An upper bound for code in fast RAM that has no loop and moves no block.
pub fn longest(code: &Code) -> u32 {
    cost::longest(code, Memory::Fast, Memory::Main, 1)
}

/// The times of what many routines call.
#[derive(Clone, Copy)]
pub struct Clocks {
    pub poll: u32,
    /// The driver's way out, with its poll.
    pub leave: u32,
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
    pub sprites: Vec<SpriteCost>,
}

impl<'a> Budget<'a> {
    pub fn new(game: &'a Game, exe: &Executable, renderer: &'a Renderer, art: &Sprites) -> Self {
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
        let upkeep = 2 * once.iter().map(|module| longest(&module.code)).sum::<u32>()
            + clocks.leave
            + 2 * poll
            + INTERRUPTS * interrupt
            + each_frame * u32::from(game.display.frames_per_picture);

        let (listing, walking) =
            (longest(&sprites::draw_frame().code), longest(&sprites::each_entry(DRAW)) + poll);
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
        Self { game, renderer, clocks, upkeep, sprites: (0..game.sprites.len()).map(sprite_cost).collect() }
    }

    /// A level's costs, or why they are too much.
    pub fn level(&self, number: usize, settings: Settings) -> Result<LevelCost, GameError> {
        let (game, level) = (self.game, &self.game.levels[number]);
        let Renderer { background, mending, lines } = self.renderer;
        let times = background.times(level.map.tile_size, self.clocks);
        let (screen, (last_x, last_y)) = (game.display.view, game.camera_limits(number));
        let (view, animations) =
            ((times.span(screen.width), times.span(screen.height)), Animations::of(&level.map));
        let scroll = (settings.scroll.min(last_x), settings.scroll.min(last_y));
        let scrolling = (scroll != (0, 0)).then(|| times.scroll(scroll));
        let animation = mending.time(&animations, view, times.one_cell(), self.clocks);
        let (no_text, line) = lines.as_ref().map_or((0, 0), |lines| lines.times(self.clocks));
        let text = line * settings.text_lines;

        let draws: Vec<u32> = self.sprites.iter().map(|sprite| sprite.draw_tstates).collect();
        let erases: Vec<u32> = self.sprites.iter().map(|sprite| sprite.erase_tstates).collect();
        let always = self.upkeep + animation + no_text + text;
        let drawing = |limits: &[u8]| {
            let still = game.load_cost(number, &erases, limits).saturating_add(text);
            let scenery = always.saturating_add(still.max(scrolling.unwrap_or_default()));
            scenery.saturating_add(game.load_cost(number, &draws, limits))
        };
        let picture = FRAME as u32 * u32::from(game.display.frames_per_picture);
        let spare = |limits: &[u8]| picture.checked_sub(drawing(limits)).map(TStates);
        let animated_cells = animations.most_in_view(view).1;
        let scenery = Scenery { level: number, picture, scrolling, animation, animated_cells, text };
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

        Ok(LevelCost {
            name: level.name.clone(),
            cells: (level.map.width, level.map.height),
            tile_size: level.map.tile_size,
            tiles: level.map.kinds.len(),
            scroll: scroll.0.max(scroll.1),
            scroll_tstates: scrolling,
            cut_tstates: always
                + times.area(screen.width, screen.height)
                + game.load_cost(number, &draws, &level.limits),
            animated_cells,
            animation_tstates: animation,
            text_line_tstates: lines.as_ref().map(|_| line),
            tile_change_tstates: level
                .map
                .can_change()
                .then(|| mending.change_time(game, &level.map, times.one_cell())),
            sprites: game.named_limits(&level.limits),
            most_that_fits: game.named_limits(most.as_deref().unwrap_or(&level.limits)),
            drawing_tstates: drawing(&level.limits),
            logic_tstates: level.logic.0,
            game_tstates: game_time.0,
        })
    }
}
