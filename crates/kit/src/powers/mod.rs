//! The hero's powers and weapons, in the terms of the rules.

pub mod tables;
pub(crate) mod weapons;

use beamsmith_art::Sheet;
use beamsmith_kit_rules::controls::{FIRE, FIRE2, UP};
use beamsmith_kit_rules::mechanics::{MELEE, Mechanics, power};

use crate::error::{Place, Result, folded};
use crate::hero::{FASTEST, Leap};
use crate::settings::{HeroTable, JumpWith, Settings, Style};
use crate::stage::{Area, Stage};
use weapons::{Blade, HeroGun, check_chords, chord};

/// What a pickup can give, apart from the hero's other guns.
pub(crate) const BUILT_IN: [&str; 9] =
    ["life", "health", "double_jump", "dash", "wall_jump", "crouch", "swim", "melee", "shot"];

/// All that the hero can do beyond walking, jumping and climbing.
#[derive(Clone, Debug)]
pub(crate) struct Powers {
    /// The hero's part of them.
    pub mechanics: Mechanics,
    pub guns: Vec<HeroGun>,
    pub blade: Option<Blade>,
    /// The bits of the controls that jump.
    pub jump_with: u8,
}

impl Powers {
    /// `body` is the hero's box.
    pub fn new(
        settings: &Settings,
        (body, leap): (Area, Leap),
        stage: Stage,
        sheets: &[(&str, &Sheet)],
    ) -> Result<Self> {
        let (table, place) = (&settings.hero, Place::kit().key("hero"));
        let from_the_side = [
            ("double_jump", table.double_jump.is_some()),
            ("wall_jump", table.wall_jump.is_some()),
            ("crouch", table.crouch.is_some()),
        ];
        if let Some((key, _)) =
            from_the_side.iter().find(|(_, is_on)| *is_on && settings.style == Style::Topdown)
        {
            return Err(place.key(key).error("only a platformer's hero can do that", "remove it"));
        }
        let blade = |melee| Blade::new(&place.key("melee"), melee, (settings.style, body), stage, sheets);
        let mut powers = Self {
            mechanics: Mechanics { unit_shift: stage.unit().ilog2() as u8, ..Mechanics::default() },
            guns: weapons::guns(&place, table, stage, sheets)?,
            blade: table.melee.as_ref().map(blade).transpose()?,
            jump_with: 0,
        };
        powers.read_jumps(&place, table, leap, stage)?;
        powers.read_shoves(&place, table, stage)?;
        if let Some(crouch) = &table.crouch {
            let (place, whole) = (place.key("crouch").key("height"), body.height as u32);
            let height = place.within(crouch.height.unwrap_or(whole.div_ceil(2)), 1..=whole)?;
            powers.mechanics.crouch_depth = (whole - height) as u8;
            powers.mechanics.powers[0] |= power::CROUCH;
        }
        powers.mechanics.powers[0] |= if table.swim { power::SWIM } else { 0 };
        powers.read_controls(&place, table, settings.style)?;
        let locked: u16 = table
            .locked
            .iter()
            .try_fold(0, |all, name| Ok(all | powers.bit(&place.key("locked"), name, &[])?))?;
        let all = u16::from_le_bytes(powers.mechanics.powers);
        powers.mechanics.first_powers = (all & !locked).to_le_bytes();
        powers.mechanics.changing_powers = locked.to_le_bytes();
        Ok(powers)
    }

    fn read_jumps(&mut self, place: &Place, table: &HeroTable, leap: Leap, stage: Stage) -> Result<()> {
        let mechanics = &mut self.mechanics;
        if let Some(jump) = &table.double_jump {
            let (place, height) =
                (place.key("double_jump"), jump.height.unwrap_or((leap.height * 3).div_ceil(4)));
            mechanics.air_jump_speed = leap.speed_for(&place.key("height"), height)?;
            mechanics.air_jumps = place.key("times").within(jump.times.unwrap_or(1), 1..=255)? as u8;
            mechanics.powers[0] |= power::DOUBLE_JUMP;
        }
        if let Some(jump) = &table.wall_jump {
            let (place, speed) = (place.key("wall_jump"), jump.slide_speed.unwrap_or(0.75 * stage.pace()));
            mechanics.wall_speed = stage.speed(&place.key("slide_speed"), speed, FASTEST * stage.unit())?;
            mechanics.wall_jump_time = stage.time(&place.key("push_time"), jump.push_time.unwrap_or(0.2))?;
            mechanics.powers[0] |= power::WALL_JUMP;
        }
        Ok(())
    }

    /// Each goes exactly its distance, so its speed is fitted to a whole number of pictures.
    fn read_shoves(&mut self, place: &Place, table: &HeroTable, stage: Stage) -> Result<()> {
        let (mechanics, fastest) = (&mut self.mechanics, FASTEST * stage.unit());
        let distance = |place: &Place, given: Option<u32>, units: u32| {
            place.key("distance").within(given.unwrap_or(units * stage.unit()), 1..=stage.screen.0)
        };
        let fitted = |distance: u32, pictures: u32| {
            let pictures = pictures.clamp(distance.div_ceil(fastest), u8::MAX.into());
            ((256 * distance).div_ceil(pictures) as u16, pictures as u8)
        };
        if let Some(dash) = &table.dash {
            let place = place.key("dash");
            let speed =
                stage.speed(&place.key("speed"), dash.speed.unwrap_or(3.0 * stage.pace()), fastest)?;
            let distance = distance(&place, dash.distance, 18)?;
            let pictures = (256.0 * f64::from(distance) / f64::from(speed)).round() as u32;
            (mechanics.dash_speed, mechanics.dash_time) = fitted(distance, pictures);
            mechanics.dash_every = stage.time(&place.key("every"), dash.every.unwrap_or(0.6))?;
            mechanics.dash_is_safe = dash.safe;
            mechanics.powers[0] |= power::DASH;
        }
        if let Some(knock) = &table.knock_back {
            let place = place.key("knock_back");
            let pictures = stage.time(&place.key("time"), knock.time.unwrap_or(0.25))?;
            (mechanics.knock_speed, mechanics.knock_time) =
                fitted(distance(&place, knock.distance, 8)?, pictures.into());
        }
        Ok(())
    }

    fn read_controls(&mut self, place: &Place, table: &HeroTable, style: Style) -> Result<()> {
        let read = |key: &str, given: Option<&str>, usual| chord(&place.key(key), given.unwrap_or(usual));
        let (mechanics, guns) = (&mut self.mechanics, ((1 << self.guns.len()) - 1) << 1);
        mechanics.powers[1] = guns;
        if let Some(dash) = &table.dash {
            mechanics.dash_with = read("dash.with", dash.with.as_deref(), "fire2")?;
        }
        if let Some((melee, blade)) = table.melee.as_ref().zip(self.blade.as_ref()) {
            mechanics.melee_with = read("melee.with", melee.with.as_deref(), "fire")?;
            (mechanics.swing_time, mechanics.swing_every) = (blade.time, blade.every);
            mechanics.blade_size = [blade.body.width as u8, blade.body.height as u8];
            mechanics.powers[1] |= MELEE;
        }
        mechanics.fire_weapons = guns | if mechanics.melee_with == FIRE { MELEE } else { 0 };
        if mechanics.fire_weapons.count_ones() > 1 {
            let has_spare_button =
                style == Style::Topdown && (mechanics.dash_with | mechanics.melee_with) & FIRE2 == 0;
            let usual = if has_spare_button { "fire2" } else { "down+fire" };
            mechanics.switch_with = read("switch_with", table.switch_with.as_deref(), usual)?;
        } else if table.switch_with.is_some() {
            let advice = "give the hero a `melee`, a `shot` or more `weapons`";
            return Err(place.key("switch_with").error("fire has no two weapons to switch between", advice));
        }
        let is_fire_taken = mechanics.fire_weapons != 0 || mechanics.dash_with == FIRE;
        self.jump_with = match table.jump_with {
            Some(JumpWith::Up) => UP,
            Some(JumpWith::Fire) => FIRE,
            Some(JumpWith::Fire2) => FIRE2,
            None if is_fire_taken => UP,
            Some(JumpWith::Both) | None => UP | FIRE,
        };
        let (fire, own_melee) =
            (if mechanics.fire_weapons == 0 { 0 } else { FIRE }, mechanics.melee_with != FIRE);
        let chords = [
            ("switch_with", mechanics.switch_with),
            ("dash", mechanics.dash_with),
            ("melee", if own_melee { mechanics.melee_with } else { 0 }),
            (if guns == 0 { "melee" } else { "shot" }, fire),
        ];
        check_chords(place, &chords)?;
        let jump =
            if style == Style::Platformer && self.jump_with.is_power_of_two() { self.jump_with } else { 0 };
        chords[..3].iter().try_for_each(|&chord| check_chords(place, &[chord, ("jump_with", jump)]))
    }

    /// The name of each power and weapon that the hero can have, with its bit of `hero_powers` as a word.
    pub fn names(&self) -> Vec<(&str, u16)> {
        let weapons = ["melee"].into_iter().chain(self.guns.iter().map(|gun| gun.name.as_str()));
        let numbered = power::NAMES.into_iter().zip(0..).chain(weapons.zip(8..));
        let all = u16::from_le_bytes(self.mechanics.powers);
        numbered.map(|(name, bit)| (name, 1 << bit)).filter(|(_, bit)| all & bit != 0).collect()
    }

    /// The bit of one of those. `others` are what else could have been meant.
    pub fn bit(&self, place: &Place, name: &str, others: &[&str]) -> Result<u16> {
        let (names, name) = (self.names(), folded(name));
        names.iter().find(|(known, _)| *known == name).map(|&(_, bit)| bit).ok_or_else(|| {
            if BUILT_IN[2..].contains(&name.as_str()) {
                return place
                    .error(format!("the hero has no `{name}`"), format!("give `[kit.hero]` a `{name}`"));
            }
            let known: Vec<&str> =
                others.iter().copied().chain(names.iter().map(|&(known, _)| known)).collect();
            place.unknown("choice", &name, &known)
        })
    }
}
