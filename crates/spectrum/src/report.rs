//! What a compiled game costs in time and memory, as data.

use beamsmith_z80::{Bank, Program, TStates};
use serde::Serialize;

use crate::art::Art;
use crate::budget::{Budget, Demand, Spending};
use crate::design::Design;
use crate::layout::Layout;
use crate::layout::art::Stock;
use crate::memory::{Family, LOW_BANK, SCREEN_BYTES, SHADOW_BANK};
use crate::plan::Plan;
use crate::renderer::Schedule;
use crate::runtime::roster::{Requests, Roster};
use crate::runtime::tiles;
use crate::sprites::Form;

/// A compiled game's costs. Times are in T-states and sizes in bytes.
#[derive(Clone, Debug, Serialize)]
pub struct SpectrumCosts {
    /// The unit in which sprites are timed.
    pub slice_tstates: u32,
    /// Whether sprites fill more than one bank, which costs each a little time.
    pub sprites_are_paged: bool,
    /// The sound player's worst tick, which comes out of the game's time in every frame.
    pub sound_tstates: Option<u32>,
    /// Each sprite that some level shows, once for each form that it has.
    pub sprites: Vec<SpriteCost>,
    /// Each level.
    pub levels: Vec<LevelCost>,
    /// Each bank, by the 128K's numbers.
    pub banks: Vec<BankUse>,
}

/// What a sprite costs.
#[derive(Clone, Debug, Serialize)]
pub struct SpriteCost {
    /// Its name.
    pub name: String,
    /// How it is kept.
    pub form: Form,
    /// The frames that are kept, with the mirrored ones.
    pub frames: usize,
    /// The work of drawing its dearest frame.
    pub work_tstates: u32,
    /// That in whole slices, which is what the budget counts.
    pub tstates: u32,
    /// What its frames take, apart from the tables and painters that all data shares.
    pub bytes: usize,
}

/// Where a sprite costs most in a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct DearestPose {
    /// What it costs, in whole slices.
    pub tstates: u32,
    /// The pose, counting the mirrored frames after the others.
    pub pose: usize,
    /// Whether it is dearest at an odd x.
    pub at_odd_x: bool,
}

/// What a level costs.
#[derive(Clone, Debug, Serialize)]
pub struct LevelCost {
    /// Its name.
    pub name: String,
    /// Its width and height in cells.
    pub cells: (u32, u32),
    /// The different things that a cell can be.
    pub tiles: usize,
    /// The pairs of those that can stand side by side.
    pub neighbour_pairs: usize,
    /// Whether the pairs were too many to join at build time, which takes time from the sprites.
    pub joins_tiles_in_play: bool,
    /// What its partly clear and foreground cells cost, if it has any.
    pub cutouts: Option<CutoutCost>,
    /// The name and the limit of each group of sprites in it.
    pub sprites: Vec<(String, u8)>,
    /// The greatest limits in the same proportions that there is time for.
    pub most_that_fits: Vec<(String, u8)>,
    /// The time promised to the game.
    pub logic_tstates: u32,
    /// What playing a scene beyond its allowance takes on top of that.
    pub upkeep_tstates: u32,
    /// The most that changing one tile takes of the game's time, if any can change.
    pub tile_change_tstates: Option<u32>,
    /// How each family's picture is spent with every sprite at its dearest.
    pub models: Vec<ModelTime>,
    /// Each of the game's sprites at its dearest here.
    #[serde(skip)]
    pub dearest: Vec<DearestPose>,
}

/// What the cells that are drawn like sprites take of the sprites' time.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct CutoutCost {
    /// Their time in the busiest view.
    pub tstates: u32,
    /// That view's top left.
    pub camera: (u32, u32),
}

/// A picture's time on one model.
#[derive(Clone, Debug, Serialize)]
pub struct ModelTime {
    /// The model's name.
    pub model: &'static str,
    /// The least that the game gets, after the upkeep.
    pub game_tstates: u32,
    /// Each frame's phases, in order.
    pub frames: Vec<Vec<Span>>,
}

/// A stretch of a frame.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Span {
    /// What it is spent on.
    pub phase: Phase,
    /// When it ends, from the frame's interrupt.
    pub end: u32,
}

/// What time is spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Copying the last picture to the screens.
    Copy,
    /// Drawing tiles.
    Tiles,
    /// Drawing sprites, and animating and joining tiles.
    Sprites,
    /// Only switching screens: room for more sprites.
    Spare,
    /// Game code and sound.
    Game,
}

/// What a bank holds.
#[derive(Clone, Debug, Serialize)]
pub struct BankUse {
    /// Its number.
    pub bank: u8,
    /// The bytes that nothing takes.
    pub free: usize,
    /// Each thing's name and size, largest first.
    pub contents: Vec<(String, usize)>,
}

impl SpectrumCosts {
    pub(crate) fn new(
        roster: &Roster,
        layout: &Layout,
        stock: &Stock,
        load: (&Budget, &[Demand]),
        program: &Program,
    ) -> Self {
        let (art, design) = (roster.art, layout.design);
        let forms = (0..art.game.sprites.len())
            .flat_map(|sprite| [Form::Code, Form::Data].map(|form| (sprite, form)));
        let as_code = design_for_code(art, layout);
        // Sorting the cells takes longer if sprites are paged.
        let own =
            as_code.as_ref().filter(|_| design.layers.are_sorted()).map(|(_, design)| design.schedules());
        let schedules = own.as_ref().unwrap_or(layout.schedules);
        let as_code = as_code.as_ref().map(|(plan, design)| Budget::new(art, plan, design, schedules));
        Self {
            slice_tstates: layout.slice.0,
            sprites_are_paged: design.is_banked,
            sound_tstates: design.sound_time().map(|tick| tick.0),
            sprites: forms
                .filter_map(|(sprite, form)| SpriteCost::new(roster, layout, stock, sprite, form))
                .collect(),
            levels: (0..art.maps.len())
                .map(|level| LevelCost::new(roster, layout, load, as_code.as_ref(), level))
                .collect(),
            banks: (0..8).map(|bank| BankUse::new(program, Bank(bank))).collect(),
        }
    }
}

/// What a game that has data would be built as if it asked for more sprites, if all of them as code surely fit.
fn design_for_code(art: &Art, layout: &Layout) -> Option<(Plan, Design)> {
    /// Beside its sprites, the first bank has a level's animations and seams.
    const ROOM_IN_ONE_BANK: usize = Bank::SIZE - 3_072;
    let least: usize = art.code.iter().map(|code| code.least_bytes()).sum();
    (layout.design.requests.has_data && least <= Bank::SIZE).then_some(())?;
    let plan = Plan::all(art, Form::Code);
    let stock = Stock::new(art, &plan, layout.design.slicing(layout.slice)?);
    let bytes = |level: usize| art.reels_in(level).map(|reel| stock.bytes(reel, Form::Code)).sum::<usize>();
    let slicing = layout.design.slicing(layout.slice)?;
    let cutouts = |level: usize| {
        art.maps[level].set.cutouts.as_ref().map_or(0, |cutouts| cutouts.code(slicing).0.size())
    };
    let most = (0..art.maps.len()).map(|level| bytes(level) + cutouts(level)).max()?;
    let requests = Requests { has_code: true, has_data: false, ..layout.design.requests };
    let design = Design { is_banked: most > ROOM_IN_ONE_BANK, requests, ..*layout.design };
    (most <= 2 * Bank::SIZE).then_some((plan, design))
}

impl SpriteCost {
    fn new(
        &Roster { art, plan, .. }: &Roster,
        layout: &Layout,
        stock: &Stock,
        sprite: usize,
        form: Form,
    ) -> Option<Self> {
        let (slicing, resolver) = (layout.design.slicing(layout.slice)?, layout.design.resolver());
        let reels = || {
            (0..art.reels.len()).filter(|&reel| art.reels[reel].sprite == sprite && plan.is_ever(reel, form))
        };
        let slices = reels()
            .map(|reel| plan.dearest(art, reel, form, &resolver, |routine| routine.slices(slicing)).cost);
        let work =
            reels().map(|reel| plan.dearest(art, reel, form, &resolver, |routine| routine.time().0).cost);
        Some(Self {
            name: art.game.sprites[sprite].name.clone(),
            form,
            frames: reels().map(|reel| art.reels[reel].poses.len()).sum(),
            work_tstates: work.max()?,
            tstates: slices.max()? * layout.slice.0,
            bytes: reels().map(|reel| stock.bytes(reel, form)).sum(),
        })
    }
}

fn dearest_poses(&Roster { art, plan, .. }: &Roster, layout: &Layout, level: usize) -> Vec<DearestPose> {
    let (slicing, resolver) =
        (layout.design.slicing(layout.slice).expect("it was chosen to suit"), layout.design.resolver());
    let mut sprites = vec![DearestPose::default(); art.game.sprites.len()];
    for reel in art.reels_in(level) {
        let form = plan.form(level, reel).expect("it is in the level");
        let dearest = plan.dearest(art, reel, form, &resolver, |routine| routine.slices(slicing));
        let pose = art.reels[reel].poses[dearest.pose];
        let place = pose.frame + usize::from(pose.mirrored) * art.game.sprites[pose.sprite].frames.len();
        let here =
            DearestPose { tstates: dearest.cost * layout.slice.0, pose: place, at_odd_x: dearest.at_odd_x };
        sprites[pose.sprite] = sprites[pose.sprite].max(here);
    }
    sprites
}

impl LevelCost {
    fn new(
        roster: &Roster,
        layout: &Layout,
        (budget, demands): (&Budget, &[Demand]),
        as_code: Option<&Budget>,
        level: usize,
    ) -> Self {
        let art = roster.art;
        let (spec, map, demand) = (&art.game.levels[level], &art.maps[level], &demands[level]);
        let most = [budget]
            .into_iter()
            .chain(as_code)
            .filter_map(|budget| budget.most_that_fits(demands, level))
            .max();
        let model = |family: Family| {
            let spending = budget.spending(layout.slice, level, demand, family);
            ModelTime {
                model: family.model().name(),
                game_tstates: (spending.game as u32).saturating_sub(demand.upkeep().0),
                frames: phases(&layout.schedules[family as usize], layout.design, spending, layout.slice),
            }
        };
        Self {
            name: spec.name.clone(),
            cells: (spec.map.width, spec.map.height),
            tiles: spec.map.kinds.len(),
            neighbour_pairs: map.pairs,
            joins_tiles_in_play: map.seams.is_some(),
            cutouts: map.cutouts.as_ref().zip(layout.design.slicing(layout.slice)).map(
                |(cutouts, slicing)| CutoutCost {
                    tstates: cutouts.slices(slicing) * layout.slice.0,
                    camera: cutouts.busiest_camera,
                },
            ),
            sprites: art.game.named_limits(&spec.limits),
            most_that_fits: art.game.named_limits(&most.unwrap_or_default()),
            logic_tstates: spec.logic.0,
            upkeep_tstates: demand.upkeep().0,
            tile_change_tstates: spec
                .map
                .can_change()
                .then(|| tiles::change_time(art.game, layout.design, &spec.map).0),
            models: Family::PROMISED.map(model).into(),
            dearest: dearest_poses(roster, layout, level),
        }
    }
}

/// The switches are counted with the work around them, so the edge between sprites and spare is approximate.
fn phases(schedule: &Schedule, design: &Design, spending: Spending, slice: TStates) -> Vec<Vec<Span>> {
    let span = |phase: Phase, end: TStates| Span { phase, end: end.0 };
    let slots: Vec<TStates> = spending.first_slot.into_iter().chain([spending.last_slot]).collect();
    let game = span(Phase::Game, schedule.family.model().timing().frame);
    let (mut idle, mut frames) = (spending.idle_slices, Vec::new());
    for (&slot, handover) in slots.iter().rev().zip(schedule.handovers(design).rev()) {
        let capacity = handover.capacity(slice).max(1);
        let idle_here = idle.min(capacity);
        idle -= idle_here;
        let sprites_end = slot - TStates((slot - handover.start()).0 * idle_here / capacity);
        frames.insert(0, vec![span(Phase::Sprites, sprites_end), span(Phase::Spare, slot), game]);
    }
    frames[0].insert(0, span(Phase::Tiles, schedule.first_frame.start()));
    if schedule.paused_at().is_some() {
        frames.insert(0, vec![span(Phase::Tiles, slots[0]), game]);
    }
    frames[0].insert(0, span(Phase::Copy, schedule.copy_end));
    frames
}

impl BankUse {
    fn new(program: &Program, bank: Bank) -> Self {
        let sections = program.sections().iter().filter(|section| section.bank == bank && section.size > 0);
        let screen =
            [LOW_BANK, SHADOW_BANK].contains(&bank).then(|| ("screen".to_owned(), SCREEN_BYTES.into()));
        let contents = beamsmith_game_api::runtime::totals(
            sections.map(|section| (section.name.clone(), section.size)).chain(screen),
        );
        Self {
            bank: bank.0,
            free: Bank::SIZE - contents.iter().map(|(_, size)| size).sum::<usize>(),
            contents,
        }
    }
}
