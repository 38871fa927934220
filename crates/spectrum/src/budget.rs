//! Whether a load fits, what time it leaves the game, and the length of slice that suits the art best.

use beamsmith_game_api::Overload;
use beamsmith_game_api::entry::NO_TINT;
use beamsmith_game_api::runtime::most_in_proportion;
use beamsmith_timing::spectrum::LINES;
use beamsmith_z80::TStates;
use rayon::prelude::*;

use crate::art::Art;
use crate::design::Design;
use crate::memory::Family;
use crate::plan::Plan;
use crate::renderer::finishing::Finishing;
use crate::renderer::{Schedule, interrupt, slices};
use crate::runtime::scene::SceneTime;
use crate::runtime::{longest_time, picture};
use crate::sprites::data::routines::last_painter;
use crate::sprites::{Form, Routine, Slicing};
use crate::tiles::CompiledMap;

/// Shorter slices would overflow B in the top border, and longer ones would not fit twice between switches.
const SLICE_LENGTHS: std::ops::RangeInclusive<u32> = 90..=860;
/// The last four lines are still being fetched on the way out: a `halt`'s rounding, two port writes that
/// wait for each of their four T-states, and a `ret` from slow memory.
const WAITS_ON_LEAVING: TStates = TStates(4 + 2 * 12 + 2 * 7);
/// The most that a pager waits in each of those lines, since the last switch puts the slices out of step.
const WAITS_OF_PAGERS: TStates = TStates(4 * 12);
/// What a frame must leave the game besides the sound's tick, so that it is never starved.
const LEAST_SLOT: i64 = 200;

/// What one level asks of the renderer.
#[derive(Clone, Debug)]
pub struct Demand {
    pub limits: Vec<u8>,
    /// The time promised to the game.
    pub logic: TStates,
    pub scene: SceneTime,
}

impl Demand {
    /// What playing a scene takes on top of the game's time.
    pub fn upkeep(&self) -> TStates {
        self.scene.excess.max(TStates(self.scene.slowest.0.saturating_sub(self.logic.0)))
    }
}

/// How one family's picture is spent with every sprite at its dearest.
#[derive(Clone, Copy, Debug)]
pub struct Spending {
    /// When the game gets the first of two frames back.
    pub first_slot: Option<TStates>,
    /// When it gets the last frame back, which may be past that frame's end if the load is too much.
    pub last_slot: TStates,
    /// The time in both slots.
    pub game: i64,
    /// The slices that there is time for before the last switch, and that no sprite needs.
    pub idle_slices: u32,
}

/// The costs that follow from one length of slice.
struct Candidate {
    slicing: Slicing,
    /// For each level and each group, the slices of its dearest sprite.
    groups: Vec<Vec<u32>>,
    /// For each level, the slices of its seams, animations and screen effects.
    maps: Vec<u32>,
    /// For each family, the slices before the picture's last switch.
    capacity: [u32; 3],
}

pub struct Budget<'a> {
    maps: &'a [CompiledMap],
    design: &'a Design,
    schedules: &'a [Schedule; 3],
    candidates: Vec<Candidate>,
    /// From the last switch's port cycle to the game: in a first frame, and in a last apart from its slices.
    ways_out: [TStates; 2],
}

impl<'a> Budget<'a> {
    /// A length of slice that any design can have, and that suits most art well enough to estimate its size.
    pub const USUAL_SLICE: TStates = TStates(216);

    /// Weighs every length of slice that suits the design.
    pub fn new(art: &'a Art, plan: &Plan, design: &'a Design, schedules: &'a [Schedule; 3]) -> Self {
        let slicings = SLICE_LENGTHS.filter_map(|slice| design.slicing(TStates(slice)));
        Self::with_slicings(art, plan, design, schedules, slicings)
    }

    pub fn with_slicings(
        art: &'a Art,
        plan: &Plan,
        design: &'a Design,
        schedules: &'a [Schedule; 3],
        slicings: impl IntoIterator<Item = Slicing>,
    ) -> Self {
        let (routines, finishing) = ([design.resolver(), last_painter()], Finishing::new(design));
        let slicings: Vec<Slicing> = slicings.into_iter().collect();
        let candidates = slicings
            .into_par_iter()
            .map(|slicing| Candidate::new(slicing, (art, plan), (design, &routines, &finishing), schedules));
        let waits = if design.is_banked { WAITS_OF_PAGERS } else { TStates(0) };
        let leaving = slices::AFTER_LAST_SWITCH
            + interrupt::leave(Family::Sinclair, design).tstates()
            + WAITS_ON_LEAVING
            + longest_time(&picture::waiting());
        let ways_out = [
            leaving + interrupt::suspend(design).tstates(),
            leaving + interrupt::finish(design).tstates() + waits + slices::list_end_test(design).tstates(),
        ];
        Self { maps: &art.maps, design, schedules, candidates: candidates.collect(), ways_out }
    }

    /// The length of slice that leaves the tightest level the most to spare.
    pub fn choose(&self, demands: &[Demand]) -> Result<TStates, Overload> {
        let tightest = |candidate: &Candidate| {
            let spares = demands
                .iter()
                .enumerate()
                .map(|(level, demand)| (self.spare(candidate, level, demand), level));
            spares.min().expect("a game has a level")
        };
        let best =
            self.candidates.iter().max_by_key(|candidate| tightest(candidate).0).expect("there are lengths");
        match tightest(best) {
            ((true, _), _) => Ok(best.slicing.slice),
            (_, level) => Err(self.overload(demands, level)),
        }
    }

    /// Whether a level's load fits with this length of slice, and if asked, before the last switch.
    pub fn fits(&self, slice: TStates, level: usize, demand: &Demand, before_last_switch: bool) -> bool {
        let has_idle_time = |family| self.spending(slice, level, demand, family).idle_slices > 0;
        self.spare(self.candidate(slice), level, demand).0
            && (!before_last_switch || Family::PROMISED.into_iter().all(has_idle_time))
    }

    /// How a level's picture is spent with this length of slice.
    pub fn spending(&self, slice: TStates, level: usize, demand: &Demand, family: Family) -> Spending {
        self.spend(self.candidate(slice), level, demand, family)
    }

    fn candidate(&self, slice: TStates) -> &Candidate {
        self.candidates.iter().find(|candidate| candidate.slicing.slice == slice).expect("it was chosen here")
    }

    /// The greatest limits in a level's proportions that fit. Other levels count as they are, if they fit.
    pub fn most_that_fits(&self, demands: &[Demand], level: usize) -> Option<Vec<u8>> {
        let (demand, allowed) = (&demands[level], self.allowed_by_others(demands, level));
        most_in_proportion(&demand.limits, |limits| {
            let demand = Demand { limits: limits.into(), ..demand.clone() };
            allowed.iter().any(|candidate| self.spare(candidate, level, &demand).0)
        })
    }

    fn allowed_by_others(&self, demands: &[Demand], level: usize) -> Vec<&Candidate> {
        let mut allowed: Vec<&Candidate> = self.candidates.iter().collect();
        for (other, demand) in demands.iter().enumerate().filter(|&(other, _)| other != level) {
            let suits = |candidate: &&Candidate| self.spare(candidate, other, demand).0;
            if allowed.iter().any(suits) {
                allowed.retain(suits);
            }
        }
        allowed
    }

    fn overload(&self, demands: &[Demand], level: usize) -> Overload {
        let (demand, allowed) = (&demands[level], self.allowed_by_others(demands, level));
        // Less is not always easier: a scene's upkeep grows as the game's time shrinks.
        let most_logic = |limits: &[u8]| {
            (0..=450).rev().map(|hundreds| TStates(hundreds * 100)).find(|&logic| {
                let demand = Demand { limits: limits.to_vec(), logic, ..demand.clone() };
                allowed.iter().any(|candidate| self.spare(candidate, level, &demand).0)
            })
        };
        Overload {
            level,
            limits: self.most_that_fits(demands, level),
            logic: most_logic(&demand.limits),
            most_logic: most_logic(&vec![0; demand.limits.len()]),
            unjoined_pairs: self.maps[level].seams.as_ref().map(|_| self.maps[level].pairs),
        }
    }

    /// Whether the load fits on every family, and the least time that any has to spare.
    fn spare(&self, candidate: &Candidate, level: usize, demand: &Demand) -> (bool, i64) {
        let (logic, upkeep) = (i64::from(demand.logic.0), i64::from(demand.upkeep().0));
        Family::PROMISED.into_iter().fold((true, i64::MAX), |(fits, least), family| {
            // The Pentagon's slots are shorter, so it is promised nothing, but its share guides the choice.
            let (needed, wished) =
                if family == Family::Pentagon { (logic / 2, logic * 11 / 12) } else { (logic, logic) };
            let spending = self.spend(candidate, level, demand, family);
            let idle = i64::from(spending.idle_slices * candidate.slicing.slice.0);
            (
                fits && spending.game >= needed + upkeep
                    && self.ends_within(spending, family.model().timing().frame),
                least.min(spending.game + idle - wished - upkeep),
            )
        })
    }

    /// Whether a family that is promised nothing can still draw every level's sprites within `frame`.
    pub fn keeps_up(&self, schedule: &Schedule, frame: TStates, slice: TStates, demands: &[Demand]) -> bool {
        let candidate = self.candidate(slice);
        let capacity = schedule.capacity(self.design, slice);
        (demands.iter().enumerate()).all(|(level, demand)| {
            self.ends_within(self.spend_on(candidate, level, demand, schedule, capacity), frame)
        })
    }

    /// After the last switch, slices drift against the panel's lines, and so their paging may be held up.
    fn paging_waits(&self, family: Family, late_slices: u32) -> TStates {
        const LONGEST_WAIT: TStates = TStates(12);
        /// More than fit under the tallest panel.
        const MOST_SLICES: u32 = 40;
        let can_wait = self.design.has_panel && self.design.is_banked && family == Family::Sinclair;
        LONGEST_WAIT * if can_wait { late_slices.min(MOST_SLICES) } else { 0 }
    }

    /// What game code in a slow bank loses to the panel's lines, if it starts at `start`.
    fn waits_under_panel(&self, family: Family, start: TStates) -> i64 {
        /// The kit takes 1.44 times as long under the beam, on our machine.
        const LOST_PERCENT: i64 = 31;
        let timing = family.model().timing();
        let lines = i64::from(timing.window(LINES).start().0.saturating_sub(start.0));
        if self.design.has_panel && !timing.slow_banks.is_empty() { lines * LOST_PERCENT / 100 } else { 0 }
    }

    fn ends_within(&self, spending: Spending, frame: TStates) -> bool {
        i64::from(frame.0) - i64::from(spending.last_slot.0)
            >= LEAST_SLOT + i64::from(self.design.sound_time().unwrap_or_default().0)
    }

    fn spend(&self, candidate: &Candidate, level: usize, demand: &Demand, family: Family) -> Spending {
        let (schedule, capacity) = (&self.schedules[family as usize], candidate.capacity[family as usize]);
        self.spend_on(candidate, level, demand, schedule, capacity)
    }

    fn spend_on(
        &self,
        candidate: &Candidate,
        level: usize,
        demand: &Demand,
        schedule: &Schedule,
        capacity: u32,
    ) -> Spending {
        let sprites = candidate.groups[level]
            .iter()
            .zip(&demand.limits)
            .map(|(slices, &limit)| slices * u32::from(limit));
        let slices = sprites.sum::<u32>() + candidate.maps[level];
        let has_two = self.design.frames_per_picture == 2;
        let last_frame = schedule.handovers(self.design).next_back().expect("some frame has sprites");
        let first_slot = has_two
            .then(|| schedule.paused_at().unwrap_or(schedule.first_frame.last_switch()) + self.ways_out[0]);
        let last_slot = last_frame.last_switch()
            + self.ways_out[1]
            + candidate.slicing.tail.max(slices::JUMP)
            + candidate.slicing.slice * slices.saturating_sub(capacity)
            + self.paging_waits(schedule.family, slices.saturating_sub(capacity));
        let length =
            |start: TStates| i64::from(schedule.family.model().timing().frame.0) - i64::from(start.0);
        let work = |start: TStates| length(start) - self.waits_under_panel(schedule.family, start);
        let game = first_slot.map_or(0, work) + work(last_slot);
        Spending { first_slot, last_slot, game, idle_slices: capacity.saturating_sub(slices) }
    }
}

impl Candidate {
    fn new(
        slicing: Slicing,
        (art, plan): (&Art, &Plan),
        (design, [resolver, last_painter], finishing): (&Design, &[Routine; 2], &Finishing),
        schedules: &[Schedule; 3],
    ) -> Self {
        let costs = [Form::Code, Form::Data].map(|form| {
            let slices =
                |reel: usize| plan.dearest(art, reel, form, resolver, |routine| routine.slices(slicing)).cost;
            (0..art.reels.len())
                .map(|reel| if plan.is_ever(reel, form) { slices(reel) } else { 0 })
                .collect::<Vec<_>>()
        });
        let cost =
            |level: usize, reel: usize| plan.form(level, reel).map_or(0, |form| costs[form as usize][reel]);
        // The last entry of a list of data passes through the resolver too.
        let end = if design.requests.is_all_data() {
            resolver.slices(slicing) + last_painter.slices(slicing)
        } else {
            0
        };
        let of_effects = |level| finishing.slices(slicing, art.game.screen_effects.tint_of(level) != NO_TINT);
        let end = end + art.specks.as_ref().map_or(0, |specks| specks.slices(slicing));
        Self {
            slicing,
            groups: (0..art.maps.len())
                .map(|level| art.dearest_by_group(level, |reel| cost(level, reel)))
                .collect(),
            maps: (art.maps.iter().enumerate())
                .map(|(level, map)| map.slices(slicing) + end + of_effects(level))
                .collect(),
            capacity: schedules.each_ref().map(|schedule| schedule.capacity(design, slicing.slice)),
        }
    }
}
