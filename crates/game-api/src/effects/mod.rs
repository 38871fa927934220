//! Screen effects: what happens to the view after its tiles and sprites are drawn.
//!
//! A [`Treatment`] lifts the view and passes its colours through a tint and then a fade. Game code starts an
//! [`Effect`], and the treatments of the following pictures come from that: [`Timeline`] works them out on the
//! host, and [`runtime`] on either machine. Text, the panel and stills are left as they are.

pub mod runtime;
mod treatment;

use beamsmith_art::Colour;
use beamsmith_z80::Label;

use crate::entry::{FADE_IN, FADE_OUT, NO_TINT, SET_TINT, SHAKE};
pub use treatment::{FULL_STRENGTH, MOST_LIFT, Treatment};

/// The effects that a game can show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScreenEffects {
    /// Its tints, in the order that numbers them.
    pub tints: Vec<Tint>,
    /// The levels that are entered under a tint, and the number of each one's.
    pub level_tints: Vec<(usize, u8)>,
    /// Whether anything tints or fades.
    pub has_filters: bool,
    /// Whether anything shakes.
    pub has_shake: bool,
}

/// A lasting change of all colours, as for night or water.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tint {
    /// Its name in the manifest.
    pub name: String,
    /// What each [`Hue`](beamsmith_art::Hue) becomes. They are the corners of a cube that holds every colour.
    pub corners: [Colour; 8],
}

/// A call that starts an effect. [`entry`](crate::entry) describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each mirrors the entry of the same name")]
pub enum Effect {
    SetTint(u8),
    FadeOut { pictures: u8, colour: u8 },
    FadeIn { pictures: u8, colour: u8 },
    Shake { pictures: u8 },
}

impl Default for ScreenEffects {
    /// None is used, and the tints are those that every game can name.
    fn default() -> Self {
        let tint = |name: &str, corners: [u32; 8]| {
            let colour = |rgb: u32| Colour::new((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8);
            Tint { name: name.into(), corners: corners.map(colour) }
        };
        let tints = vec![
            tint("night", [0, 0x000058, 0x481870, 0x602090, 0x005870, 0x107098, 0x607888, 0x7890C0]),
            tint("water", [0x001870, 0x0030C0, 0x902880, 0x9038D0, 0x00B068, 0x00C8E8, 0x68D078, 0x98D8E8]),
        ];
        Self { tints, level_tints: Vec::new(), has_filters: false, has_shake: false }
    }
}

impl ScreenEffects {
    /// Whether the game has any.
    pub fn are_used(&self) -> bool {
        self.has_filters || self.has_shake
    }

    /// Whether the game carries one of [`Effect::ENTRIES`].
    pub fn has(&self, entry: Label) -> bool {
        if entry == SHAKE { self.has_shake } else { self.has_filters }
    }

    /// The tint under which a level is entered, or [`NO_TINT`].
    pub fn tint_of(&self, level: usize) -> u8 {
        self.level_tints.iter().find(|tinted| tinted.0 == level).map_or(NO_TINT, |tinted| tinted.1)
    }

    /// The number of the tint with this name, or else a complaint that lists them.
    pub fn tint_named(&self, name: &str) -> Result<u8, String> {
        let names = || self.tints.iter().map(|tint| tint.name.as_str());
        let number = names().position(|known| known.to_lowercase() == name.to_lowercase());
        let unknown =
            || format!("there is no tint {name:?}, only: {}", names().collect::<Vec<_>>().join(", "));
        number.map(|number| number as u8).ok_or_else(unknown)
    }
}

impl Effect {
    /// The routines that start effects.
    pub const ENTRIES: [Label; 4] = [SET_TINT, FADE_OUT, FADE_IN, SHAKE];

    /// What a call of `entry` starts, with these values in A and E.
    pub fn of_call(entry: Label, a: u8, e: u8) -> Option<Self> {
        let (pictures, colour) = (a, e);
        let all = [
            Self::SetTint(a),
            Self::FadeOut { pictures, colour },
            Self::FadeIn { pictures, colour },
            Self::Shake { pictures },
        ];
        all.into_iter().find(|effect| effect.call().0 == entry)
    }

    /// Its routine, and what that takes in A and E.
    pub fn call(self) -> (Label, u8, u8) {
        match self {
            Self::SetTint(tint) => (SET_TINT, tint, 0),
            Self::FadeOut { pictures, colour } => (FADE_OUT, pictures, colour),
            Self::FadeIn { pictures, colour } => (FADE_IN, pictures, colour),
            Self::Shake { pictures } => (SHAKE, pictures, 0),
        }
    }
}

/// The effects that are under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeline {
    tint: u8,
    fade: Option<Fade>,
    shakes_left: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fade {
    colour: u8,
    is_out: bool,
    pictures: u8,
    shown: u8,
}

impl Timeline {
    /// As it is when a level has been entered.
    pub fn entering(effects: &ScreenEffects, level: usize) -> Self {
        Self { tint: effects.tint_of(level), fade: None, shakes_left: 0 }
    }

    /// Starts an effect, in place of any of its kind.
    pub fn start(&mut self, effect: Effect, effects: &ScreenEffects) {
        match effect {
            Effect::SetTint(tint) if usize::from(tint) < effects.tints.len() => self.tint = tint,
            Effect::SetTint(_) => self.tint = NO_TINT,
            Effect::FadeOut { pictures, colour } | Effect::FadeIn { pictures, colour } => {
                let is_out = matches!(effect, Effect::FadeOut { .. });
                self.fade = Some(Fade { colour: colour & 7, is_out, pictures, shown: 0 });
            }
            Effect::Shake { pictures } => self.shakes_left = pictures,
        }
    }

    /// The next picture's treatment.
    pub fn step(&mut self) -> Treatment {
        let lift = self.shakes_left % 2 * MOST_LIFT.min(self.shakes_left / 4 + 1);
        self.shakes_left = self.shakes_left.saturating_sub(1);
        let mut treatment = Treatment { tint: self.tint, colour: 0, strength: 0, lift };
        if let Some(Fade { colour, is_out, pictures, shown }) = self.fade {
            let steps = (u16::from(FULL_STRENGTH) * u16::from(shown)).checked_div(pictures.into());
            let steps = steps.map_or(FULL_STRENGTH, |steps| steps as u8);
            (treatment.colour, treatment.strength) =
                (colour, if is_out { steps } else { FULL_STRENGTH - steps });
            let shown = pictures.min(shown.saturating_add(1));
            self.fade = (is_out || shown < pictures).then_some(Fade { colour, is_out, pictures, shown });
        }
        treatment
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(effect: Effect, part: impl Fn(Treatment) -> u8) -> [u8; 10] {
        let effects = ScreenEffects::default();
        let mut timeline = Timeline::entering(&effects, 0);
        timeline.start(effect, &effects);
        [0; 10].map(|_| part(timeline.step()))
    }

    #[test]
    fn a_fade_out_stays_and_the_others_end() {
        let strength = |treatment: Treatment| treatment.strength;
        assert_eq!(
            after(Effect::FadeOut { pictures: 5, colour: 0 }, strength),
            [0, 1, 3, 4, 6, 8, 8, 8, 8, 8]
        );
        assert_eq!(after(Effect::FadeOut { pictures: 0, colour: 0 }, strength), [8; 10]);
        assert_eq!(
            after(Effect::FadeIn { pictures: 4, colour: 7 }, strength),
            [8, 6, 4, 2, 0, 0, 0, 0, 0, 0]
        );
        assert_eq!(after(Effect::Shake { pictures: 9 }, |it| it.lift), [3, 0, 2, 0, 2, 0, 1, 0, 1, 0]);
    }
}
