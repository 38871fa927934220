//! The hero's settings, in the terms of game code.

use std::collections::BTreeMap;

use beamsmith_art::Sheet;
use beamsmith_kit_rules::hero::animation::STEP_BYTES;
use beamsmith_kit_rules::mechanics::Mechanics;

use crate::animation::{Animation, PLAYED_ONCE, Wardrobe};
use crate::error::{Place, Result, folded};
use crate::kind::Gun;
use crate::level::ground;
use crate::powers::Powers;
use crate::settings::{HeroTable, Settings, Style};
use crate::stage::{Area, Stage};

/// The fastest that the hero can move, in pixels a picture for each of [`Stage::unit`].
pub(crate) const FASTEST: u32 = 8;
const MOST_HEALTH: u32 = 9;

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
    pub leap: Leap,
    pub jump_speed: u16,
    pub gravity: u16,
    pub fall_speed: u16,
    pub climb_speed: u16,
    pub edge_time: u8,
    pub early_jump_time: u8,
    pub health: u8,
    pub safe_time: u8,
    pub powers: Powers,
    /// How many shots can be in flight, whatever the gun.
    pub shots: u8,
    /// Every role has one, but for `die` and the stances.
    pub animations: BTreeMap<&'static str, Animation>,
    /// The stance for pushing, until a level turns out to have blocks.
    spare_push: Option<Animation>,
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
        let (mut animations, others) = animations(&place.key("animations"), settings, &wardrobe)?;
        let body = table.body.unwrap_or_else(|| usual_body(&wardrobe, &animations["idle"], style, stage));
        let (pace, fastest) = (stage.pace(), FASTEST * stage.unit());
        let speed =
            |key, given: Option<f64>, usual| stage.speed(&place.key(key), given.unwrap_or(usual), fastest);
        let time = |key, given: Option<f64>, usual| stage.time(&place.key(key), given.unwrap_or(usual));
        let (leap, body) = (Leap::new(&place, table, stage)?, wardrobe.body(&place.key("box"), body)?);
        let speeds = (speed("speed", table.speed, pace)?, speed("fall_speed", table.fall_speed, 3.0 * pace)?);
        let mut powers = Powers::new(settings, (body, leap), stage, sheets)?;
        powers.mechanics = ground::with_settings(powers.mechanics, &settings.tiles, speeds, stage)?;
        for (_, attack) in animations.iter_mut().filter(|(name, _)| name.starts_with("attack")) {
            *attack = attack.lasting(powers.mechanics.swing_time);
        }
        Ok(Self {
            sprite: wardrobe.sprite,
            body,
            speed: speeds.0,
            run_up: stage.pictures(place.key("run_up").within(table.run_up.unwrap_or(0.12), 0.0..=1.0)?),
            leap,
            jump_speed: leap.speed_for(&place.key("jump_time"), leap.height)?,
            gravity: leap.gravity as u16,
            fall_speed: speeds.1,
            climb_speed: speed("climb_speed", table.climb_speed, 0.75 * pace)?,
            edge_time: time("edge_time", table.edge_time, 0.1)?,
            early_jump_time: time("early_jump_time", table.early_jump_time, 0.12)?,
            health: place.key("health").within(table.health.unwrap_or(3), 1..=MOST_HEALTH)? as u8,
            safe_time: time("safe_time", table.safe_time, 1.5)?,
            shots: powers.guns.iter().map(|gun| gun.shots).max().unwrap_or(0),
            powers,
            spare_push: animations.remove("push"),
            animations,
            others,
        })
    }

    pub fn guns(&self) -> impl Iterator<Item = &Gun> + Clone {
        self.powers.guns.iter().map(|each| &each.gun)
    }

    pub fn has_gun(&self) -> bool {
        self.shots > 0
    }

    /// Gives it the stance for pushing, if it has one.
    pub fn meet_blocks(&mut self) {
        self.animations.extend(self.spare_push.take().map(|animation| ("push", animation)));
    }

    /// The size of all its animations' steps.
    pub fn steps_bytes(&self) -> u16 {
        let looks = self.looks().into_iter().filter(|look| look.is_first);
        looks.map(|look| look.animation.steps.len() as u16 * STEP_BYTES).sum()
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
        let Mechanics { air_jump_speed, dash_speed, wall_speed, knock_speed, .. } = self.powers.mechanics;
        let own = [self.speed, self.jump_speed, self.fall_speed, self.climb_speed];
        let fastest = own.into_iter().chain([air_jump_speed, dash_speed, wall_speed, knock_speed]).max();
        u32::from(fastest.unwrap_or(0)).div_ceil(256)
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
    let roles =
        &[if style == Style::Platformer { SIDE_ROLES } else { OVERHEAD_ROLES }, &stances(settings, wardrobe)]
            .concat();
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
    if let Some(crouch) = found.get("crouch").cloned() {
        found.entry("crawl").or_insert(crouch);
    }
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

/// The roles that come with the hero's powers.
fn stances(settings: &Settings, wardrobe: &Wardrobe) -> Vec<&'static [&'static str]> {
    let (hero, is_topdown) = (&settings.hero, settings.style == Style::Topdown);
    // No key says that a game has blocks, so the role is there only if it is filled, and no script's.
    let pushes =
        (hero.animations.contains_key("push") || wardrobe.has_tag("push")) && !settings.script.names("push");
    let all: [(&[&str], bool); _] = [
        (&["attack"], hero.melee.is_some()),
        (&["attack_up"], hero.melee.is_some() && is_topdown),
        (&["attack_down"], hero.melee.is_some() && is_topdown),
        (&["dash"], hero.dash.is_some()),
        (&["crouch"], hero.crouch.is_some()),
        (&["crawl"], hero.crouch.is_some()),
        (&["swim"], hero.swim),
        (&["wall"], hero.wall_jump.is_some()),
        (&["push"], pushes),
        (&["hurt"], hero.knock_back.is_some()),
    ];
    all.into_iter().filter(|&(_, is_wanted)| is_wanted).map(|(names, _)| names).collect()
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

/// The hero's usual jump, and the gravity that gives it its time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leap {
    /// In pixels.
    pub height: u32,
    gravity: u32,
    fastest: u32,
}

impl Leap {
    fn new(place: &Place, table: &HeroTable, stage: Stage) -> Result<Self> {
        let usual = if stage.is_wide() { 56 } else { 20 };
        let height =
            place.key("jump_height").within(table.jump_height.unwrap_or(usual), 1..=stage.screen.1)?;
        let pictures = place.key("jump_time").within(table.jump_time.unwrap_or(0.4), 0.1..=2.0)? * stage.rate;
        let gravity = (512.0 * f64::from(height) / pictures.powi(2)).round().max(1.0) as u32;
        Ok(Self { height, gravity, fastest: 256 * FASTEST * stage.unit() })
    }

    /// The pixels that a take-off rises by. The hero's are rounded upward, so half a pixel short is the middle
    /// of the range.
    fn rise(self, speed: u32) -> u32 {
        let pictures = speed / self.gravity;
        (pictures * speed - pictures * (pictures + 1) / 2 * self.gravity + 128) / 256
    }

    /// The most that anything can throw the hero.
    pub fn highest(self) -> u32 {
        self.rise(self.fastest)
    }

    /// The speed of take-off that reaches exactly some height.
    pub fn speed_for(self, place: &Place, height: u32) -> Result<u16> {
        let speed = (self.gravity..=self.fastest).find(|&speed| self.rise(speed) >= height.max(1));
        speed.map(|speed| speed as u16).ok_or_else(|| {
            let fastest = self.fastest / 256;
            let problem = format!(
                "a jump of {height} pixels in that time would start faster than {fastest} pixels a picture"
            );
            place.error(problem, "give the hero a longer `jump_time`, or lower the height")
        })
    }
}
