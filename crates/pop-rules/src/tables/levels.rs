//! What the program, and not the level file, says about each level and each skill of guard.

/// Which scenery a level has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Tileset {
    Dungeon,
    Palace,
}

/// The pictures that a level's opponents have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum OpponentArt {
    None,
    Guard,
    FatGuard,
    Skeleton,
    Vizier,
    Shadow,
}

/// How the hero comes into a level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Arrival {
    Turn,
    Fall,
    Run,
}

/// The fixed facts of one level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LevelFacts {
    /// Its scenery.
    pub tileset: Tileset,
    /// Its opponents' pictures.
    pub opponent_art: OpponentArt,
    /// The hit points of its guards, before their skill's bonus.
    pub guard_hit_points: u8,
    /// Its recolouring of the scenery, 0 for none.
    pub palette_variant: u8,
    /// How the hero comes in.
    pub arrival: Arrival,
}

/// How many levels there are: the demo (0), the game (1 to 14) and the potion quiz (15).
pub const LEVEL_COUNT: u8 = 16;

impl LevelFacts {
    /// The facts of a level from 0 to 15.
    pub fn of(level: u8) -> &'static Self {
        &LEVELS[usize::from(level % LEVEL_COUNT)]
    }
}

static LEVELS: [LevelFacts; LEVEL_COUNT as usize] = {
    use {Arrival::*, OpponentArt::*, Tileset::*};
    const fn level(
        tileset: Tileset,
        art: OpponentArt,
        points: u8,
        variant: u8,
        arrival: Arrival,
    ) -> LevelFacts {
        LevelFacts { tileset, opponent_art: art, guard_hit_points: points, palette_variant: variant, arrival }
    }
    [
        level(Dungeon, Guard, 4, 0, Turn),    // 0
        level(Dungeon, Guard, 3, 0, Fall),    // 1
        level(Dungeon, Guard, 3, 0, Turn),    // 2
        level(Dungeon, Skeleton, 3, 1, Turn), // 3
        level(Palace, Guard, 3, 0, Turn),     // 4
        level(Palace, Guard, 4, 0, Turn),     // 5
        level(Palace, FatGuard, 5, 0, Turn),  // 6
        level(Dungeon, Guard, 4, 1, Turn),    // 7
        level(Dungeon, Guard, 4, 2, Turn),    // 8
        level(Dungeon, Guard, 5, 2, Turn),    // 9
        level(Palace, Guard, 5, 0, Turn),     // 10
        level(Palace, Guard, 5, 0, Turn),     // 11
        level(Dungeon, Shadow, 4, 3, Turn),   // 12
        level(Dungeon, Vizier, 6, 3, Run),    // 13
        level(Palace, None, 0, 4, Turn),      // 14
        level(Dungeon, None, 0, 0, Turn),     // 15
    ]
};

/// How a guard fights. The chances are out of 256.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Skill {
    /// The chance to strike.
    pub strike: u8,
    /// The chance to strike out of a parry.
    pub counter_strike: u8,
    /// The chance to parry.
    pub parry: u8,
    /// The chance to parry just after being parried.
    pub parry_when_shaken: u8,
    /// The chance to step in.
    pub advance: u8,
    /// How many ticks he holds back after a wound.
    pub recovery_ticks: u8,
    /// Hit points beyond the level's.
    pub bonus_hit_points: u8,
}

/// How many skills there are.
pub const SKILL_COUNT: u8 = 12;
/// The skill of the Shadow, and of a guard whose own is out of range.
pub const DEFAULT_SKILL: u8 = 3;

impl Skill {
    /// The figures for a skill from 0 to 11.
    pub fn of(skill: u8) -> &'static Self {
        SKILLS.get(usize::from(skill)).unwrap_or(&SKILLS[DEFAULT_SKILL as usize])
    }
}

static SKILLS: [Skill; SKILL_COUNT as usize] = {
    const fn skill(chances: [u8; 5], recovery_ticks: u8, bonus_hit_points: u8) -> Skill {
        let [strike, counter_strike, parry, parry_when_shaken, advance] = chances;
        Skill { strike, counter_strike, parry, parry_when_shaken, advance, recovery_ticks, bonus_hit_points }
    }
    [
        skill([61, 0, 0, 0, 255], 16, 0),
        skill([100, 0, 150, 61, 200], 16, 0),
        skill([61, 0, 150, 61, 200], 16, 0),
        skill([61, 5, 200, 100, 200], 16, 0),
        skill([61, 5, 200, 100, 255], 8, 1),
        skill([40, 175, 255, 145, 255], 8, 0),
        skill([100, 16, 200, 100, 200], 8, 0),
        skill([220, 8, 250, 250, 0], 8, 0),
        skill([0, 0, 0, 0, 0], 0, 0),
        skill([48, 255, 255, 145, 255], 8, 0),
        skill([32, 255, 255, 255, 100], 0, 0),
        skill([48, 150, 255, 175, 100], 0, 0),
    ]
};
