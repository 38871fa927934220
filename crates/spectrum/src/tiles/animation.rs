//! Animating tiles, by rewriting the table that finds their images.
//!
//! This is sliced code that ends the sprite list, so it takes nothing from the game. Indices that change at
//! the same moments make one animation. Each animation counts down, and then either rests or takes a step;
//! both lead on to the next animation by pushing its address.

use std::collections::{BTreeMap, BTreeSet};

use beamsmith_game_api::runtime::within_a_byte;
use beamsmith_z80::prelude::*;

use super::PLANE_IMAGES;
use super::images::{Entry, ImageSet};
use crate::labels::{IMAGE_PAGES, LIST_END};
use crate::sprites::{Routine, Slicing};

/// A level's animations.
#[derive(Clone, Debug)]
pub struct Animations {
    /// What the list's last entry runs.
    start: Routine,
    animations: Vec<Animation>,
}

#[derive(Clone, Debug)]
struct Animation {
    /// The countdown, which jumps to the next step when it runs out.
    tick: Code,
    rest: Routine,
    steps: Vec<(Label, Routine)>,
    counter: Code,
}

/// An index, and its entries at each step.
type Track = (u8, Vec<[Entry; 2]>);

impl Animations {
    /// The animations of the indices that a map has `shown` in each plane, if there are any.
    pub fn of(planes: &[ImageSet; 2], shown: &[BTreeSet<u8>; 2]) -> Option<Self> {
        let mut groups = BTreeMap::<Vec<u32>, [Vec<Track>; 2]>::new();
        for (plane, images) in planes.iter().enumerate() {
            let looks = shown[plane].iter().filter_map(|index| images.steps.get_key_value(index));
            for (&index, steps) in looks.filter(|(_, steps)| steps.len() > 1) {
                let (pages, durations) = steps.iter().flat_map(|&step| within_a_byte(step)).unzip();
                groups.entry(durations).or_default()[plane].push((index, pages));
            }
        }
        let ticks: Vec<Label> = groups.keys().map(|_| Label::local("animation")).chain([LIST_END]).collect();
        let animations: Vec<Animation> = (groups.iter().zip(ticks.windows(2)))
            .map(|((durations, tracks), ticks)| Animation::new(durations, tracks, ticks[0], ticks[1]))
            .collect();
        (!animations.is_empty()).then(|| Self { start: Routine::from_list(then(ticks[0])), animations })
    }

    /// The slices that they take when all step at once.
    pub fn slices(&self, slicing: Slicing) -> u32 {
        let longest =
            |animation: &Animation| animation.steps.iter().map(|(_, step)| step.slices(slicing)).max();
        self.start.slices(slicing) + self.animations.iter().filter_map(longest).sum::<u32>()
    }

    /// Their code, which starts with the list's entry.
    pub fn code(&self, slicing: Slicing) -> Code {
        let mut code = self.start.code(slicing);
        for animation in &self.animations {
            z80! { code; append &animation.tick; append animation.rest.code(slicing); }
            for (name, step) in &animation.steps {
                z80! { code; label *name; append step.code(slicing); }
            }
            code.append(&animation.counter);
        }
        code
    }
}

impl Animation {
    fn new(durations: &[u32], tracks: &[Vec<Track>; 2], name: Label, next: Label) -> Self {
        let [count, jump] = ["countdown", "next_step"].map(Label::local);
        let names: Vec<Label> = durations.iter().map(|_| Label::local("step")).collect();
        let (mut tick, mut counter) = (Code::new(), Code::new());
        z80! { tick; label name; ld HL, count; dec [HL]; label jump; jp Z, names[1]; }
        z80! { counter; label count; db durations[0]; }
        let step = |step: usize| {
            let mut code = Code::new();
            z80! { code; ld [HL], durations[step]; ld HL, names[(step + 1) % names.len()]; ld [jump + 1], HL; }
            z80! { code; append writes(tracks, step); append then(next); }
            (names[step], Routine::chained(tick.tstates(), code))
        };
        let (rest, steps) =
            (Routine::chained(tick.tstates(), then(next)), (0..names.len()).map(step).collect());
        Self { tick, rest, steps, counter }
    }
}

/// Writes the entries that differ from the step before.
fn writes(tracks: &[Vec<Track>; 2], step: usize) -> Code {
    let mut by_entry = BTreeMap::<(usize, usize, Entry), Vec<u8>>::new();
    for (plane, tracks) in tracks.iter().enumerate() {
        for (index, entries) in tracks {
            let (now, before) = (entries[step], entries[(step + entries.len() - 1) % entries.len()]);
            for pass in (0..2).filter(|&pass| now[pass] != before[pass]) {
                by_entry.entry((pass, plane, now[pass])).or_default().push(*index);
            }
        }
    }
    let mut code = Code::new();
    for ((pass, plane, entry), indices) in by_entry {
        z80! { code; ld H, IMAGE_PAGES.high() + (2 * pass + plane); ld A, entry.byte(PLANE_IMAGES[plane]); }
        indices.into_iter().for_each(|index| z80! { code; ld L, index; ld [HL], A; });
    }
    code
}

/// Makes the routine's `ret` lead to `next`.
fn then(next: Label) -> Code {
    let mut code = Code::new();
    z80! { code; ld HL, next; push HL; }
    code
}
