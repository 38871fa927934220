//! Reading the manifest's enemies, objects and platforms into [`Kind`]s.

use std::collections::BTreeMap;

use beamsmith_art::{Hue, Sheet};

use crate::actor::Notice;
use crate::animation::Wardrobe;
use crate::error::{Place, Result, folded};
use crate::kind::{Enemy, Gun, Kind, speed};
use crate::level::vocabulary::built_in_classes;
use crate::settings::{Aim, EnemyTable, Moves, PlatformTable, Settings, Style};
use crate::stage::{Area, LONGEST_PATH, Stage};

const ROLES: &[&[&str]] =
    &[&["walk", "run", "fly", "move", "idle"], &["walk_up", "up"], &["walk_down", "down"], &["die", "death"]];

/// A sprite that the kit needs and the manifest lacks: another's figures, all in one colour. Flashes are
/// numbered on from the manifest's sprites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flash {
    /// The sprite that has the figures.
    pub sprite: usize,
    /// The colour.
    pub hue: Hue,
}

/// What the kinds are read from, and the flashes that those so far need.
struct Casting<'a> {
    settings: &'a Settings,
    stage: Stage,
    sheets: &'a [(&'a str, &'a Sheet)],
    flashes: Vec<Flash>,
}

/// Every kind that the manifest describes, platforms first, and their flashes.
pub(crate) fn kinds(
    settings: &Settings,
    stage: Stage,
    sheets: &[(&str, &Sheet)],
) -> Result<(Vec<Kind>, Vec<Flash>)> {
    let (mut casting, mut kinds) = (Casting { settings, stage, sheets, flashes: Vec::new() }, Vec::new());
    let mut taken: Vec<String> = built_in_classes().map(String::from).into();
    let mut claim = |table: &str, name: &str| {
        let place = Place::kit().key(table).key(name);
        if taken.contains(&folded(name)) {
            return Err(place.error("another class of object has this name", "rename it"));
        }
        taken.push(folded(name));
        Ok(place)
    };
    for (name, table) in &settings.platforms {
        kinds.push(casting.platform(name, table, &claim("platforms", name)?)?);
    }
    for (name, table) in &settings.enemies {
        kinds.push(casting.figure(name, table, &claim("enemies", name)?, true)?);
    }
    for (name, table) in &settings.objects {
        let place = claim("objects", name)?;
        // A script's class may have a table only to be kept or spawned.
        let has_sprite = sheets.iter().any(|(sprite, _)| sprite.to_lowercase() == name.to_lowercase());
        if has_sprite || !table.says_nothing_of_a_figure() || settings.script.class(name).is_none() {
            kinds.push(casting.figure(name, table, &place, false)?);
        }
    }
    Ok((kinds, casting.flashes))
}

impl Casting<'_> {
    fn platform(&self, name: &str, table: &PlatformTable, place: &Place) -> Result<Kind> {
        let wardrobe =
            Wardrobe::open(self.sheets, self.stage, place, table.sprite.as_deref().unwrap_or(name))?;
        if self.settings.style != Style::Platformer {
            return Err(place.error("only a platformer has moving platforms", ""));
        }
        let walk = wardrobe.only(place, table.animation.as_ref())?;
        Ok(Kind {
            name: name.into(),
            frame: wardrobe.size(),
            outline: wardrobe.outline(&walk),
            body: wardrobe.outline(&walk),
            moves: Moves::Patrol,
            flies: true,
            speed: speed(place, self.stage, table.speed.unwrap_or(self.stage.pace() / 2.0))?,
            range: 0,
            bob: Vec::new(),
            walk,
            walk_up: None,
            walk_down: None,
            others: BTreeMap::new(),
            recolourings: Vec::new(),
            enemy: None,
        })
    }

    /// An enemy, or one of `[kit.objects]`, which has gentler defaults.
    fn figure(&mut self, name: &str, table: &EnemyTable, place: &Place, is_foe: bool) -> Result<Kind> {
        let (stage, script) = (self.stage, &self.settings.script);
        let wardrobe = Wardrobe::open(self.sheets, stage, place, table.sprite.as_deref().unwrap_or(name))?;
        let class = script.class(name);
        let hears = |notice| class.is_some_and(|class| class.hears.contains(&notice));
        // Without a script, a name that is no role can only be a mistake.
        let is_role =
            |name: &String| class.is_none() || ROLES.iter().any(|names| names.contains(&name.as_str()));
        let (roles, others) = table.animations.clone().into_iter().partition(|(name, _)| is_role(name));
        let mut animations = wardrobe.animations(&place.key("animations"), &roles, ROLES)?;
        let mut others = class
            .map_or(Ok(BTreeMap::new()), |_| wardrobe.others(&place.key("animations"), &others, script))?;
        others.retain(|name, _| !ROLES.iter().any(|names| names[0] == name));
        let walk = animations
            .remove("walk")
            .unwrap_or_else(|| wardrobe.all_but(animations.values().chain(others.values())));
        let outline = wardrobe.outline(&walk);
        // A near miss should be a miss.
        let (side, top) = ((outline.width + 2) / 8, (outline.height + 2) / 8);
        let trimmed = Area {
            width: outline.width - 2 * side,
            height: outline.height - top,
            ..outline.moved((side, top))
        };
        let moves =
            table.moves.unwrap_or(if is_foe && !hears(Notice::Wake) { Moves::Patrol } else { Moves::Still });
        let is_recolouring = |&sprite: &usize| {
            let (name, sheet) = self.sheets[sprite];
            class.is_some() && sprite != wardrobe.sprite && script.names(name) && wardrobe.has_shape_of(sheet)
        };
        let recolourings = (0..self.sheets.len()).filter(is_recolouring).collect();
        let is_target = is_foe || table.health.is_some() || hears(Notice::Death);
        let longest_range = LONGEST_PATH / 2 * stage.unit();
        Ok(Kind {
            name: name.into(),
            frame: wardrobe.size(),
            outline,
            body: table.body.map_or(Ok(trimmed), |size| wardrobe.body(&place.key("box"), size))?,
            moves,
            flies: table.flying || moves == Moves::Fly,
            speed: speed(place, stage, table.speed.unwrap_or(stage.pace() / 2.0))?,
            range: place.key("range").within(table.range.unwrap_or(32 * stage.unit()), 1..=longest_range)?,
            bob: bob(table, place, stage)?,
            walk,
            walk_up: animations.remove("walk_up"),
            walk_down: animations.remove("walk_down"),
            others,
            recolourings,
            enemy: Some(Enemy {
                health: place.key("health").within(table.health.unwrap_or(1), 1..=255)? as u8,
                score: table.score.unwrap_or(if is_foe { 50 } else { 0 }),
                is_stompable: self.settings.style == Style::Platformer && table.stompable.unwrap_or(is_foe),
                is_shootable: table.shootable.unwrap_or(is_target || hears(Notice::Hit)),
                is_harmful: table.harmful.unwrap_or(is_foe),
                is_mortal: is_target || !hears(Notice::Hit),
                shoots_by_itself: !hears(Notice::Wake)
                    || table.shot.as_ref().is_some_and(|shot| shot.every.is_some()),
                flash: table.flash.map(|hue| self.flash(Flash { sprite: wardrobe.sprite, hue })),
                die: animations.remove("die"),
                gun: self.gun(table, &place.key("shot"))?,
            }),
        })
    }

    /// A flash's number as a sprite.
    fn flash(&mut self, flash: Flash) -> usize {
        if !self.flashes.contains(&flash) {
            self.flashes.push(flash);
        }
        self.sheets.len() + self.flashes.iter().position(|&known| known == flash).expect("it is there now")
    }

    fn gun(&self, table: &EnemyTable, place: &Place) -> Result<Option<(Gun, Aim)>> {
        let Some(shot) = &table.shot else { return Ok(None) };
        let wardrobe = Wardrobe::open(self.sheets, self.stage, place, &shot.sprite)?;
        let (speed, every) = (shot.speed.unwrap_or(self.stage.pace()), shot.every.unwrap_or(2.0));
        Ok(Some((Gun::new(place, self.stage, &wardrobe, shot.animation.as_ref(), speed, every)?, shot.aim)))
    }
}

fn bob(table: &EnemyTable, place: &Place, stage: Stage) -> Result<Vec<i32>> {
    let usual = if table.moves == Some(Moves::Fly) { 2 * stage.unit() } else { 0 };
    let height = place.key("bob").within(table.bob.unwrap_or(usual), 0..=16 * stage.unit())?;
    let pictures = stage.pictures(place.key("bob_time").within(table.bob_time.unwrap_or(1.2), 0.2..=4.0)?);
    let offset = |picture: u8| {
        let angle = std::f64::consts::TAU * f64::from(picture) / f64::from(pictures);
        (f64::from(height) * angle.sin()).round() as i32
    };
    Ok(if height == 0 { Vec::new() } else { (0..pictures).map(offset).collect() })
}
