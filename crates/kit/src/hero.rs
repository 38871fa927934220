//! The hero's settings, in the terms of game code.

use std::collections::BTreeMap;

use beamsmith_art::Sheet;
use beamsmith_game_api::input::Control;
use beamsmith_kit_rules::hero::animation::STEP_BYTES;

use crate::animation::{Animation, PLAYED_ONCE, Wardrobe};
use crate::error::{Place, Result, folded};
use crate::kind::Gun;
use crate::settings::{HeroTable, JumpWith, Settings, Style};
use crate::stage::{Area, Stage};

/// The fastest that the hero can move, in pixels a picture for each of [`Stage::unit`].
pub(crate) const FASTEST: u32 = 8;
const MOST_HEALTH: u32 = 9;
const MOST_SHOTS: u32 = 4;

const IDLE: &[&str] = &["idle", "stand"];
const WALK: &[&str] = &["walk", "run"];
const DIE: &[&str] = &["die", "death"];
const SIDE_ROLES: &[&[&str]] = &[IDLE, WALK, DIE, &["jump"], &["fall"], &["climb"]];
const OVERHEAD_ROLES: &[&[&str]] =
    &[IDLE, WALK, DIE, &["idle_up"], &["idle_down"], &["walk_up", "up"], &["walk_down", "down"]];

/// Speeds are 256ths of a pixel a picture, and times are pictures.
#[derive(Clone, Debug)]
pub(crate) struct Hero {
    pub sprite: usize,
    /// What collides, within the frame.
    pub body: Area,
    pub speed: u16,
    pub run_up: u8,
    pub jump_speed: u16,
    pub gravity: u16,
    pub fall_speed: u16,
    pub climb_speed: u16,
    pub edge_time: u8,
    pub early_jump_time: u8,
    /// The bits of the controls that jump.
    pub jump_with: u8,
    pub health: u8,
    pub safe_time: u8,
    pub gun: Option<Gun>,
    /// How many shots can be in flight.
    pub shots: u8,
    /// Every role has one, but for `die`.
    pub animations: BTreeMap<&'static str, Animation>,
    /// Those that only a script plays.
    pub others: BTreeMap<String, Animation>,
}

/// One of the hero's animations, as the rules find it.
pub(crate) struct Look<'a> {
    pub name: &'a str,
    pub animation: &'a Animation,
    pub plays_once: bool,
    /// The offset of its first step.
    pub start: u16,
    /// Those that look alike share the first one's steps, and so do not restart one another.
    pub is_first: bool,
}

impl Hero {
    pub fn new(settings: &Settings, stage: Stage, sheets: &[(&str, &Sheet)]) -> Result<Self> {
        let (table, style) = (&settings.hero, settings.style);
        let place = Place::kit().key("hero");
        let wardrobe = Wardrobe::open(sheets, stage, &place, table.sprite.as_deref().unwrap_or("hero"))?;
        let (animations, others) = animations(&place.key("animations"), settings, &wardrobe)?;
        let body = table.body.unwrap_or_else(|| usual_body(&wardrobe, &animations["idle"], style, stage));
        let (pace, fastest) = (stage.pace(), FASTEST * stage.unit());
        let speed =
            |key, given: Option<f64>, usual| stage.speed(&place.key(key), given.unwrap_or(usual), fastest);
        let time = |key, given: Option<f64>, usual| stage.time(&place.key(key), given.unwrap_or(usual));
        let (jump_speed, gravity) = jump(&place, table, stage)?;
        let (gun, shots) = gun(&place.key("shot"), table, stage, sheets)?;
        let (up, fire) = (Control::Up.mask(), Control::Fire.mask());
        Ok(Self {
            sprite: wardrobe.sprite,
            body: wardrobe.body(&place.key("box"), body)?,
            speed: speed("speed", table.speed, pace)?,
            run_up: stage.pictures(place.key("run_up").within(table.run_up.unwrap_or(0.12), 0.0..=1.0)?),
            jump_speed,
            gravity,
            fall_speed: speed("fall_speed", table.fall_speed, 3.0 * pace)?,
            climb_speed: speed("climb_speed", table.climb_speed, 0.75 * pace)?,
            edge_time: time("edge_time", table.edge_time, 0.1)?,
            early_jump_time: time("early_jump_time", table.early_jump_time, 0.12)?,
            jump_with: match table.jump_with {
                Some(JumpWith::Up) => up,
                Some(JumpWith::Fire) => fire,
                None if gun.is_some() => up,
                Some(JumpWith::Both) | None => up | fire,
            },
            health: place.key("health").within(table.health.unwrap_or(3), 1..=MOST_HEALTH)? as u8,
            safe_time: time("safe_time", table.safe_time, 1.5)?,
            gun,
            shots,
            animations,
            others,
        })
    }

    /// Every animation, the roles first.
    pub fn looks(&self) -> Vec<Look<'_>> {
        let roles = self.animations.iter().map(|(&name, animation)| (name, animation));
        let (mut looks, mut end): (Vec<Look>, u16) = (Vec::new(), 0);
        for (name, animation) in roles.chain(self.others.iter().map(|(name, other)| (name.as_str(), other))) {
            let plays_once = PLAYED_ONCE.contains(&name);
            let same = looks.iter().find(|look| (look.animation, look.plays_once) == (animation, plays_once));
            let (start, is_first) = (same.map_or(end, |same| same.start), same.is_none());
            end += if is_first { animation.steps.len() as u16 * STEP_BYTES } else { 0 };
            looks.push(Look { name, animation, plays_once, start, is_first });
        }
        looks
    }

    /// The most pixels that one picture can move the hero along an axis.
    pub fn longest_step(&self) -> u32 {
        u32::from(self.speed.max(self.jump_speed).max(self.fall_speed).max(self.climb_speed)).div_ceil(256)
    }
}

type Animations<Name> = BTreeMap<Name, Animation>;

/// The animations of the roles, and the others that a script names.
fn animations(
    place: &Place,
    settings: &Settings,
    wardrobe: &Wardrobe,
) -> Result<(Animations<&'static str>, Animations<String>)> {
    let (style, script) = (settings.style, &settings.script);
    let roles = if style == Style::Platformer { SIDE_ROLES } else { OVERHEAD_ROLES };
    let is_role = |name: &String| roles.iter().any(|names| names.contains(&folded(name).as_str()));
    // A name that is no role, and that no script plays, can only be a mistake.
    let (given, extra) = settings
        .hero
        .animations
        .clone()
        .into_iter()
        .partition(|(name, _)| is_role(name) || !script.names(name));
    let mut found = wardrobe.animations(place, &given, roles)?;
    let mut others = wardrobe.others(place, &extra, script)?;
    others.retain(|name, _| !is_role(name));
    let walk =
        found.get("walk").cloned().unwrap_or_else(|| wardrobe.all_but(found.values().chain(others.values())));
    found.entry("idle").or_insert(walk.first_frame());
    found.insert("walk", walk.clone());
    if style == Style::Platformer {
        let jump = found.entry("jump").or_insert(walk.first_frame()).clone();
        found.entry("fall").or_insert(jump);
        found.entry("climb").or_insert(walk);
        return Ok((found, others));
    }
    for (idle, walking) in [("idle_up", "walk_up"), ("idle_down", "walk_down")] {
        let standing = found.get(walking).map_or(found["idle"].clone(), Animation::first_frame);
        found.entry(idle).or_insert(standing);
        found.entry(walking).or_insert(walk.clone());
    }
    Ok((found, others))
}

/// A little less than the figure, and narrow enough for a gap of one cell if the figure nearly is.
fn usual_body(wardrobe: &Wardrobe, idle: &Animation, style: Style, stage: Stage) -> (u32, u32) {
    let (outline, frame) = (wardrobe.outline(idle), wardrobe.size());
    let (width, height) = (outline.width as u32, frame.1 - outline.y as u32);
    let through_gap = |whole: u32, trimmed: u32| match whole <= stage.tile * 3 / 2 {
        true => trimmed.min(stage.tile * 7 / 8),
        false => trimmed,
    };
    let narrow = through_gap(width, width - width / 6 * 2);
    // The same margin on both sides keeps the figure in place when it turns.
    let narrow = (narrow - (frame.0 - narrow) % 2).max(1);
    let short = height - height / 8;
    (narrow, if style == Style::Topdown { through_gap(height, short) } else { short })
}

/// The speed of take-off and the gravity that reach exactly the jump's height in about its time.
fn jump(place: &Place, table: &HeroTable, stage: Stage) -> Result<(u16, u16)> {
    let usual = if stage.is_wide() { 56 } else { 20 };
    let height = place.key("jump_height").within(table.jump_height.unwrap_or(usual), 1..=stage.screen.1)?;
    let pictures = place.key("jump_time").within(table.jump_time.unwrap_or(0.4), 0.1..=2.0)? * stage.rate;
    let gravity = (512.0 * f64::from(height) / pictures.powi(2)).round().max(1.0) as u32;
    let rise = |speed: u32| (1..=speed / gravity).map(|picture| speed - picture * gravity).sum::<u32>();
    let fastest = 256 * FASTEST * stage.unit();
    // The hero's whole pixels are rounded upward, so half a pixel short is the middle of the range.
    match (gravity..=fastest).find(|&speed| rise(speed) >= 256 * height - 128) {
        Some(speed) => Ok((speed as u16, gravity as u16)),
        None => Err(place.key("jump_time").error(
            format!(
                "a jump of {height} pixels in that time would start faster than {} pixels a picture",
                fastest / 256
            ),
            "give it longer, or lower `jump_height`",
        )),
    }
}

fn gun(
    place: &Place,
    table: &HeroTable,
    stage: Stage,
    sheets: &[(&str, &Sheet)],
) -> Result<(Option<Gun>, u8)> {
    let Some(shot) = &table.shot else { return Ok((None, 0)) };
    let wardrobe = Wardrobe::open(sheets, stage, place, &shot.sprite)?;
    let usual_speed = (3.0 * stage.pace()).min(f64::from(stage.tile) * stage.rate);
    let (speed, every) = (shot.speed.unwrap_or(usual_speed), shot.every.unwrap_or(0.25));
    let gun = Gun::new(place, stage, &wardrobe, shot.animation.as_ref(), speed, every)?;
    Ok((Some(gun), place.key("max").within(shot.max.unwrap_or(2), 1..=MOST_SHOTS)? as u8))
}
