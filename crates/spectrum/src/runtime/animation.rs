//! Animating tiles by rewriting the table that finds their images.
//!
//! Indices that change at the same moments make one animation: a countdown and the address of its next step.
//! A step is its duration, the table's page, a count, that many indices with their new pages, and the
//! address of the step after it.

use std::collections::BTreeMap;

use beamsmith_game_api::Module;
use beamsmith_game_api::entry::{PAGE_BANK, PAGED_BANK};
use beamsmith_z80::prelude::*;

use super::{always, longest_time, paging};
use crate::labels::{IMAGE_PAGES, level};
use crate::tiles::CompiledMap;

/// Moves every animation on by one picture.
pub const ANIMATE: Label = Label::named("animate_tiles");
const LONGEST_STEP: u32 = 255;

/// The routine, in the pieces that run once, for each animation, and for each index.
struct Routine {
    once: [Code; 2],
    each_animation: [Code; 2],
    each_index: Code,
}

impl Routine {
    fn new() -> Self {
        let [next, write, rest, done] = ["next_animation", "write", "rest", "done"].map(Label::local);
        let [mut start, mut before, mut each_index, mut after, mut end]: [Code; 5] = Default::default();
        z80! { start;
            label ANIMATE; ld A, [PAGED_BANK]; push AF; ld A, [level::TABLES_BANK]; call PAGE_BANK;
            ld HL, [level::ANIMATIONS];
        }
        z80! { before;
            label next; ld A, [HL]; or A; jr Z, done; dec [HL]; jr NZ, rest;
            push HL; inc HL; ld A, [HL]; inc HL; ld H, [HL]; ld L, A;
            ld C, [HL]; inc HL; ld D, [HL]; inc HL; ld B, [HL]; inc HL;
        }
        z80! { each_index; label write; ld E, [HL]; inc HL; ld A, [HL]; inc HL; ld [DE], A; djnz write; }
        z80! { after;
            ld E, [HL]; inc HL; ld D, [HL]; pop HL;
            ld [HL], C; inc HL; ld [HL], E; inc HL; ld [HL], D; dec HL; dec HL;
            label rest; inc HL; inc HL; inc HL; jr next;
        }
        z80! { end; label done; pop AF; jp PAGE_BANK; }
        Self { once: [start, end], each_animation: [before, after], each_index }
    }
}

pub fn routine() -> Module {
    let Routine { once: [start, end], each_animation: [before, after], each_index } = Routine::new();
    always(
        "animate tiles",
        [start, before, each_index, after, end].into_iter().flat_map(|code| code.items).collect(),
    )
}

/// A level's animations: for each plane and series of durations, the indices and their pages at each step.
pub struct Animations(BTreeMap<(usize, Vec<u32>), Vec<(u8, Vec<usize>)>>);

impl Animations {
    pub fn of(map: &CompiledMap) -> Self {
        let mut animations = BTreeMap::<_, Vec<_>>::new();
        for (plane, images) in map.planes.iter().map(|plane| &plane.images).enumerate() {
            for (&index, steps) in images.steps.iter().filter(|(_, steps)| steps.len() > 1) {
                let (pages, durations) = steps.iter().flat_map(|&step| within_a_byte(step)).unzip();
                animations.entry((plane, durations)).or_default().push((index, pages));
            }
        }
        Self(animations)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The time that a picture loses when every animation steps at once.
    pub fn longest_time(&self) -> TStates {
        let routine = Routine::new();
        let time = |pieces: &[Code]| pieces.iter().map(longest_time).sum::<TStates>();
        let indices: usize = self.0.values().map(Vec::len).sum();
        time(&routine.once)
            + longest_time(&paging().code) * 2
            + time(&routine.each_animation) * (self.0.len() as u32 + 1)
            + longest_time(&routine.each_index) * indices as u32
    }

    /// Their countdowns and their steps, for planes whose images start at `images`.
    pub fn data(&self, images: [Value; 2]) -> Code {
        let (mut countdowns, mut script) = (Code::new(), Code::new());
        for ((plane, durations), indices) in &self.0 {
            let steps: Vec<Label> = durations.iter().map(|_| Label::local("step")).collect();
            z80! { countdowns; db durations[0]; dw steps[1]; }
            for (step, duration) in durations.iter().enumerate() {
                z80! { script; label steps[step]; db *duration, IMAGE_PAGES.high() + *plane, indices.len() as u8; }
                for (index, pages) in indices {
                    z80! { script; db *index, images[*plane].high() + pages[step]; }
                }
                script.dw(steps[(step + 1) % steps.len()]);
            }
        }
        z80! { countdowns; db 0; append script; }
        countdowns
    }
}

/// A step as several, none longer than a countdown can count.
fn within_a_byte((page, duration): (usize, u32)) -> impl Iterator<Item = (usize, u32)> {
    (0..duration).step_by(LONGEST_STEP as usize).map(move |spent| (page, LONGEST_STEP.min(duration - spent)))
}
