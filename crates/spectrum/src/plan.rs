//! Which sprites are kept as code and which as data, in each level.
//!
//! Data is a tenth of the size and is cheaper for game code to ask for, but takes three times as long to draw.
//! So a plan starts with all as data, and turns a level's crowds into code until there is time for them.

use std::collections::BTreeSet;

use beamsmith_z80::Code;

use crate::art::{Art, ROOM};
use crate::sprites::data::Strip;
use crate::sprites::data::routines::Walk;
use crate::sprites::{Dearest, Form, Routine, Slicing};

/// The form of every reel in every level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// For each level, the form of each reel that it shows.
    forms: Vec<Vec<Option<Form>>>,
    /// Whether data has a painter for each direction, which is quicker than one for both.
    pub splits_painters: bool,
}

impl Plan {
    /// Every sprite in one form.
    pub fn all(art: &Art, form: Form) -> Self {
        let of_level =
            |level: usize| art.reels.iter().map(|reel| reel.levels[level].then_some(form)).collect();
        Self { forms: (0..art.maps.len()).map(of_level).collect(), splits_painters: false }
    }

    pub fn form(&self, level: usize, reel: usize) -> Option<Form> {
        self.forms[level][reel]
    }

    /// For each level, whether a reel has this form there.
    pub fn levels_with(&self, reel: usize, form: Form) -> Vec<bool> {
        self.forms.iter().map(|forms| forms[reel] == Some(form)).collect()
    }

    /// Whether a reel has this form in any level.
    pub fn is_ever(&self, reel: usize, form: Form) -> bool {
        self.forms.iter().any(|forms| forms[reel] == Some(form))
    }

    /// Whether any reel has this form.
    pub fn has(&self, form: Form) -> bool {
        self.forms.iter().flatten().any(|&other| other == Some(form))
    }

    /// Turns groups into code until no level `is_late`, or the late ones have no more that memory could hold.
    ///
    /// With `everywhere`, a reel that one level needs as code is code in all.
    pub fn hastened(
        mut self,
        art: &Art,
        slicing: Slicing,
        everywhere: bool,
        is_late: impl Fn(&Self, usize) -> bool,
    ) -> Self {
        for (level, spec) in art.game.levels.iter().enumerate() {
            let mut groups: BTreeSet<usize> = art.reels_in(level).map(|reel| art.group_of(reel)).collect();
            while !groups.is_empty() && is_late(&self, level) {
                let reels =
                    |group: usize| art.reels_in(level).filter(move |&reel| art.group_of(reel) == group);
                let costs = art.dearest_by_group(level, |reel| match self.form(level, reel) {
                    Some(Form::Data) => self.data_cost(art, reel, |routine| routine.time().0),
                    _ => 0,
                });
                let time_for_bytes = |&group: &usize| {
                    let bytes: usize = reels(group).map(|reel| art.code[reel].least_bytes()).sum();
                    1024 * u64::from(costs[group]) * u64::from(spec.limits[group]) / (bytes as u64 + 1)
                };
                let group = groups.iter().copied().max_by_key(time_for_bytes).expect("there is one");
                groups.remove(&group);
                let mut quicker = self.clone();
                for (_, forms) in
                    quicker.forms.iter_mut().enumerate().filter(|&(other, _)| everywhere || other == level)
                {
                    reels(group).for_each(|reel| forms[reel] = forms[reel].and(Some(Form::Code)));
                }
                if quicker.could_fit(art, level, slicing) {
                    self = quicker;
                }
            }
        }
        self.splits_painters &= self.has(Form::Data);
        self
    }

    /// Whether a level's frames and map alone fit. Nothing is compiled if it is plain that they do not.
    pub fn could_fit(&self, art: &Art, level: usize, slicing: Slicing) -> bool {
        let fits = |code_bytes: &dyn Fn(usize) -> usize| {
            let reels = || art.reels_in(level).map(|reel| (reel, self.form(level, reel) == Some(Form::Code)));
            let strips = reels()
                .filter(|&(_, is_code)| !is_code)
                .flat_map(|(reel, _)| art.data.strips[reel].iter().flatten());
            let sheets: BTreeSet<usize> = strips.map(|strip| strip.sheet).collect();
            let data = sheets.into_iter().map(|sheet| art.data.sheets[sheet].bytes.len());
            let code = reels().filter(|&(_, is_code)| is_code).map(|(reel, _)| code_bytes(reel));
            data.chain(code).chain([art.maps[level].bytes()]).sum::<usize>() <= ROOM
        };
        fits(&|reel| art.code[reel].least_bytes())
            && fits(&|reel| art.code[reel].chunks("", slicing).iter().map(|(code, _)| Code::size(code)).sum())
    }

    /// The painters for a strip's poses as drawn, and for its mirrored ones.
    pub fn walks(&self, art: &Art, strip: &Strip) -> [Walk; 2] {
        match (art.data.sheets[strip.sheet].mirrors, self.splits_painters) {
            (false, _) => [Walk::Right; 2],
            (true, true) => [Walk::Right, Walk::Left],
            (true, false) => [Walk::Either; 2],
        }
    }

    /// The `cost` of the painters for a pose of a reel.
    fn data_cost(&self, art: &Art, reel: usize, cost: impl Fn(&Routine) -> u32) -> u32 {
        let of_strip = |strip: &Strip| cost(art.data.painter(strip.shape(), self.walks(art, strip)[0]));
        art.data.strips[reel].iter().filter_map(|strips| strips.iter().map(of_strip).max()).sum()
    }

    /// Where the `cost` of a reel's routines adds up to most, in one form.
    pub fn dearest(
        &self,
        art: &Art,
        reel: usize,
        form: Form,
        resolver: &Routine,
        cost: impl Fn(&Routine) -> u32,
    ) -> Dearest {
        match form {
            Form::Code => art.code[reel].dearest(&art.reels[reel], cost),
            Form::Data => Dearest {
                cost: self.data_cost(art, reel, |painter| cost(resolver) + cost(painter)),
                ..Dearest::default()
            },
        }
    }
}
