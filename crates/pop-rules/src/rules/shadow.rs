//! The Shadow: his birth at the mirror, the theft, the ledge and the union.

use super::story::{TUNE_PLAYED, level};
use crate::{
    Activity, DEFAULT_SKILL, Facing, Flash, Health, Kind, Place, Sequence, Sight, Sound, State, Tile,
    frame::*, geometry::base_of,
};

pub(super) const MIRROR: Place = Place::at(4, 4, 0);
const STOLEN_POTION: Place = Place::at(24, 3, 0);
const THEFT_GATE: Place = Place::at(24, 1, 0);
pub(super) const LEDGE_ROOM: u8 = 1;
/// The sword that must have vanished before the Shadow comes to fight.
pub(super) const VANISHING_SWORD: Place = Place::at(15, 1, 0);

/// Where and how he appears.
struct Entrance {
    x: u8,
    y: u8,
    column: i8,
    row: i8,
    sequence: Sequence,
}

static THEFT_ENTRANCE: Entrance = Entrance { x: 55, y: 55, column: -1, row: 0, sequence: Sequence::Idle };
static LEDGE_ENTRANCE: Entrance = Entrance { x: 81, y: 118, column: 0, row: 1, sequence: Sequence::Idle };
/// His y wraps round to the top of the room as he falls.
static UNION_ENTRANCE: Entrance = Entrance { x: 81, y: 232, column: 0, row: 0, sequence: Sequence::Drop };

impl State {
    /// On room entry: places the Shadow if he is due, and says whether the room is his.
    pub(super) fn meet_shadow(&mut self) -> bool {
        match self.level_number {
            level::THEFT if self.shown_room == STOLEN_POTION.room => {
                if self.level.tile(STOLEN_POTION) == Tile::Potion {
                    self.place_shadow(&THEFT_ENTRANCE);
                }
            }
            level::LEDGE if self.shown_room == LEDGE_ROOM => {
                if self.exit_progress != TUNE_PLAYED {
                    self.play_suspense_tune();
                }
                self.place_shadow(&LEDGE_ENTRANCE);
            }
            level::UNION if self.shown_room == VANISHING_SWORD.room && self.union_counter == 0 => {
                if self.level.tile(VANISHING_SWORD) != Tile::Sword {
                    self.shadow_released = false;
                    self.place_shadow(&UNION_ENTRANCE);
                }
            }
            _ => return false,
        }
        true
    }

    fn place_shadow(&mut self, entrance: &Entrance) {
        let actor = &mut self.actor;
        (actor.x, actor.y, actor.column, actor.row) = (entrance.x, entrance.y, entrance.column, entrance.row);
        (actor.frame, actor.facing, actor.activity) = (STAND, Facing::Right, Activity::Still);
        (actor.kind, actor.room) = (Kind::Shadow, self.shown_room);
        self.start(entrance.sequence);
        self.store_actor();
        (self.script_clock, self.skill) = (0, DEFAULT_SKILL);
        self.opponent_health.fill(4);
    }

    /// The hero's reflection steps out of the mirror, and takes all but one of his hit points.
    #[inline(never)]
    pub(super) fn free_shadow_from_mirror(&mut self) {
        let glass = base_of(self.hero.column).wrapping_add(10);
        self.opponent = self.hero;
        self.opponent.kind = Kind::Shadow;
        self.opponent.facing = self.hero.facing.reversed();
        self.opponent.x = (glass << 1).wrapping_sub(self.hero.x);
        let maximum = self.hero_health.maximum;
        self.opponent_health = Health { points: maximum, maximum, ..self.opponent_health };
        self.hero_health.points = 1;
        (self.mirror_crossed, self.shadow_born) = (false, true);
        self.cue(Sound::MirrorBreak);
    }

    pub(super) fn think_as_shadow(&mut self) {
        let room = self.actor.room;
        match self.level_number {
            level::MIRROR if room == MIRROR.room && self.actor.x < 80 => self.remove_actor(),
            level::MIRROR if room == MIRROR.room => self.pad.press_forward(),
            level::THEFT if room == STOLEN_POTION.room => self.steal_potion(),
            level::LEDGE if room == LEDGE_ROOM && self.hero.frame == RUN_LEAP_10 && self.hero.x < 128 => {
                self.pad.press_action();
                self.pad.press_forward();
            }
            level::UNION => self.confront_hero(),
            _ => {}
        }
    }

    fn steal_potion(&mut self) {
        if self.script_clock == 0 && self.level.value(THEFT_GATE) < 80 {
            return;
        }
        if self.script_clock < 254 {
            self.script_clock += 1;
            match self.script_clock {
                2..14 | 49.. => self.pad.press_forward(),
                18..29 => self.pad.press_action(),
                45..49 => self.pad.press_back(),
                _ => {}
            }
        }
        if self.actor.x < 15 {
            self.remove_actor();
        }
    }

    fn confront_hero(&mut self) {
        if self.actor.room == VANISHING_SWORD.room && !self.shadow_released {
            if self.hero.x >= 150 {
                return self.place_shadow(&UNION_ENTRANCE);
            }
            self.shadow_released = true;
        }
        let sees_hero = self.sight == Sight::Clear;
        if self.actor.armed {
            if self.stood_down && self.recovery_timer != 0 {
                self.pad.press_down();
            } else {
                self.think_armed();
            }
        } else if self.hero.armed || !self.stood_down {
            if sees_hero && self.gap() < 90 && self.actor.frame == STAND {
                self.press_keys_to_draw_sword();
            }
        } else if self.gap() < 10 {
            self.unite();
        } else if sees_hero && matches!(self.hero.frame, RUN_START_3..=RUN_8 | STEP_7..=STEP_12) {
            self.pad.press_forward();
        }
    }

    fn unite(&mut self) {
        self.start_flash(Flash::White, 18);
        self.hero_health.grow();
        self.union_counter = 42;
        self.actor.kind = Kind::Hero;
        self.hero = self.actor;
        self.remove_actor();
    }

    /// Until the union, whatever befalls the Shadow befalls the hero, even when he is absent.
    pub(super) fn is_bound_to_shadow(&self) -> bool {
        self.level_number == level::UNION && self.opponent.kind == Kind::Shadow
    }

    pub(super) fn share_death(&mut self) {
        if self.is_bound_to_shadow()
            && self.actor.is_alive()
            && !self.other().is_alive()
            && !self.actor_is_immortal()
        {
            self.actor_health().kill();
            self.start_flash(Flash::White, 5);
        }
    }

    /// After the union, floor appears under whoever steps out over the last chasm.
    pub(super) fn step_on_hidden_bridge(&mut self) -> bool {
        if self.level_number != level::UNION || self.union_counter >= 0 || self.actor.row != 0 {
            return false;
        }
        let place = self.own_place();
        let is_bridge = self.actor.room == 2 || (self.actor.room == 13 && place.column() >= 6);
        if is_bridge {
            self.level.set_tile(place, Tile::Floor);
        }
        is_bridge
    }
}
