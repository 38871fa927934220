//! The hero's guns and blade, and the controls that use them and the dash.

use beamsmith_art::Sheet;
use beamsmith_kit_rules::controls::*;

use super::tables::MeleeTable;
use crate::animation::{Animation, Wardrobe};
use crate::error::{Place, Result, folded};
use crate::kind::Gun;
use crate::settings::{HeroShotTable, HeroTable, Style};
use crate::stage::{Area, Stage};

const MOST_SHOTS: u32 = 4;
/// With the blade's, their bits must leave a byte's highest free.
const MOST_GUNS: usize = 6;
/// The longest reach of a blade, in units.
const LONGEST_REACH: u32 = 30;
const CONTROLS: [(&str, u8); 6] =
    [("left", LEFT), ("right", RIGHT), ("up", UP), ("down", DOWN), ("fire", FIRE), ("fire2", FIRE2)];

/// One of the hero's guns.
#[derive(Clone, Debug)]
pub(crate) struct HeroGun {
    pub name: String,
    pub gun: Gun,
    /// How many of its shots can be in flight.
    pub shots: u8,
    pub damage: u8,
}

/// The hero's melee attack. Times are pictures.
#[derive(Clone, Debug)]
pub(crate) struct Blade {
    /// What it strikes, from its own top left.
    pub body: Area,
    pub time: u8,
    pub every: u8,
    pub damage: u8,
    /// If it has a sprite: the size of a frame, and a swing to the side, down and up.
    pub looks: Option<((u32, u32), [Animation; 3])>,
}

/// The `shot`, and then the other `weapons`.
pub(super) fn guns(
    place: &Place,
    table: &HeroTable,
    stage: Stage,
    sheets: &[(&str, &Sheet)],
) -> Result<Vec<HeroGun>> {
    let read = |name: &str, place: Place, shot: &HeroShotTable| {
        let wardrobe = Wardrobe::open(sheets, stage, &place, &shot.sprite)?;
        let usual_speed = (3.0 * stage.pace()).min(f64::from(stage.tile) * stage.rate);
        let (speed, every) = (shot.speed.unwrap_or(usual_speed), shot.every.unwrap_or(0.25));
        let gun = Gun::new(&place, stage, &wardrobe, shot.animation.as_ref(), speed, every)?;
        let shots = place.key("max").within(shot.max.unwrap_or(2), 1..=MOST_SHOTS)? as u8;
        Ok(HeroGun { name: folded(name), gun, shots, damage: damage(&place, shot.damage)? })
    };
    let mut guns =
        Vec::from_iter(table.shot.as_ref().map(|shot| read("shot", place.key("shot"), shot)).transpose()?);
    for (name, shot) in &table.weapons {
        let place = place.key("weapons").key(name);
        if super::BUILT_IN.contains(&folded(name).as_str()) || guns.iter().any(|gun| gun.name == folded(name))
        {
            return Err(place.error("that name has another meaning", "choose another"));
        }
        if guns.len() == MOST_GUNS {
            return Err(place.error(format!("the hero has at most {MOST_GUNS} guns"), ""));
        }
        guns.push(read(name, place, shot)?);
    }
    Ok(guns)
}

/// The health that a weapon's hit takes.
fn damage(place: &Place, given: Option<u32>) -> Result<u8> {
    Ok(place.key("damage").within(given.unwrap_or(1), 1..=255)? as u8)
}

impl Blade {
    pub(super) fn new(
        place: &Place,
        table: &MeleeTable,
        (style, hero): (Style, Area),
        stage: Stage,
        sheets: &[(&str, &Sheet)],
    ) -> Result<Self> {
        let time = stage.time(&place.key("time"), table.time.unwrap_or(0.2))?.min(u8::MAX - 1);
        let looks = match &table.sprite {
            Some(sprite) => Some(looks(place, table, &Wardrobe::open(sheets, stage, place, sprite)?, time)?),
            None if table.animations.is_empty() => None,
            None => {
                return Err(place.key("animations").error("the blade has no sprite", "give it a `sprite`"));
            }
        };
        let longest = LONGEST_REACH * stage.unit();
        let usual_reach = looks.as_ref().map_or(6 * stage.unit(), |(frame, _)| frame.0.min(longest));
        let reach = place.key("reach").within(table.reach.unwrap_or(usual_reach), 1..=longest)?;
        Ok(Self {
            body: Area::at(
                (0, 0),
                (reach, if style == Style::Platformer { hero.height as u32 } else { reach }),
            ),
            time,
            // A picture between two swings starts the animation afresh.
            every: stage.time(&place.key("every"), table.every.unwrap_or(0.35))?.max(time + 1),
            damage: damage(place, table.damage)?,
            looks,
        })
    }

    /// Its swings, each with whether it is also drawn mirrored.
    pub fn animations(&self) -> impl Iterator<Item = (&Animation, bool)> {
        self.looks.iter().flat_map(|(_, swings)| swings.iter().zip([true, false, false]))
    }
}

fn looks(
    place: &Place,
    table: &MeleeTable,
    wardrobe: &Wardrobe,
    time: u8,
) -> Result<((u32, u32), [Animation; 3])> {
    let found =
        wardrobe.animations(&place.key("animations"), &table.animations, &[&["side"], &["down"], &["up"]])?;
    let side = found.get("side").cloned().unwrap_or_else(|| wardrobe.all_but(found.values()));
    Ok((wardrobe.size(), ["side", "down", "up"].map(|name| found.get(name).unwrap_or(&side).lasting(time))))
}

/// The bits of controls that are written as `down+fire`.
pub(super) fn chord(place: &Place, text: &str) -> Result<u8> {
    let bit = |name: &str| {
        let found = CONTROLS.iter().find(|(known, _)| *known == folded(name)).map(|&(_, bit)| bit);
        found.ok_or_else(|| place.unknown("control", name.trim(), &CONTROLS.map(|(known, _)| known)))
    };
    text.split('+').try_fold(0, |chord, name| Ok(chord | bit(name)?))
}

/// Refuses a chord that would keep a later one from ever being seen, or be the same. Each has its key's name.
pub(super) fn check_chords(place: &Place, chords: &[(&str, u8)]) -> Result<()> {
    let chords: Vec<_> = chords.iter().filter(|&&(_, chord)| chord != 0).collect();
    for (number, &&(key, chord)) in chords.iter().enumerate() {
        if let Some((other, _)) = chords[number + 1..].iter().find(|&&&(_, later)| later & chord == chord) {
            let advice = "give one of them other controls, such as \"fire2\" or \"down+fire\"";
            return Err(place.key(key).error(format!("the controls of `{other}` would do this too"), advice));
        }
    }
    Ok(())
}
