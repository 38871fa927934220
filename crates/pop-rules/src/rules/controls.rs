//! What the keys do to a character whose sword is sheathed.

use super::actor::Way;
use crate::{
    Activity, Facing, Keys, Kind, Latch, Latches, Place, Sequence, Sight, Sound, State, Tile, door,
    frame::*,
    geometry::{base_of, column_of},
    input::Pad,
};

/// A gate lower than this stops anyone climbing past it.
const GATE_CRAWL_HEIGHT: u8 = 24;

/// The careful steps, from 1 unit long to 14.
static STEPS: [Sequence; 14] = {
    use Sequence::*;
    [
        Tiptoe1, Tiptoe2, Tiptoe3, Tiptoe4, Tiptoe5, Tiptoe6, Tiptoe7, Tiptoe8, Tiptoe9, Tiptoe10, Tiptoe11,
        Tiptoe12, Tiptoe13, Tiptoe14,
    ]
};

impl State {
    /// Updates the hero's latches from the held keys, and applies the controls to him.
    pub(super) fn control_hero(&mut self, keys: Keys) {
        let left_held = keys.has(Keys::LEFT);
        let right_held = keys.has(Keys::RIGHT) && !left_held;
        let up_held = keys.has(Keys::UP);
        let down_held = keys.has(Keys::DOWN) && !up_held;
        let action_held = keys.has(Keys::ACTION);
        let (left, right) = (self.latches.left.updated(left_held), self.latches.right.updated(right_held));
        let faces_left = self.actor.faces_left();
        self.pad = Pad {
            forward: if faces_left { left } else { right },
            back: if faces_left { right } else { left },
            up: self.latches.up.updated(up_held),
            down: self.latches.down.updated(down_held),
            action: self.latches.action.updated(action_held),
            forward_held: if faces_left { left_held } else { right_held },
            back_held: if faces_left { right_held } else { left_held },
            up_held,
            down_held,
            action_held,
        };
        self.control();
        let Pad { forward, back, up, down, action, .. } = self.pad;
        let (left, right) = if faces_left { (forward, back) } else { (back, forward) };
        self.latches = Latches { left, right, up, down, action };
    }

    pub(super) fn control(&mut self) {
        if !self.actor.is_alive() {
            if matches!(self.actor.frame, STAND | STANCE_1 | AT_EASE | STANCE_3) {
                self.start(Sequence::Collapse);
            }
        } else if matches!(self.actor.activity, Activity::Falling | Activity::Locked) {
            self.pad.clear_arrows();
        } else if self.actor.armed {
            self.control_sword();
        } else if matches!(self.actor.kind, Kind::Guard | Kind::Skeleton) {
            self.control_guard_at_ease();
        } else {
            match self.actor.frame {
                STAND | TURN_6..=TURN_8 => self.control_standing(),
                TURN_4 => self.control_turning(),
                HIDDEN..=RUN_START_3 if self.pad.up_held && self.pad.forward_held => self.standing_leap(),
                RUN_START_4..=RUN_8 => self.control_running(),
                JUMP_UP_1..=JUMP_UP_3 if self.pad.forward_held || self.pad.forward.is_fresh() => {
                    self.standing_leap();
                }
                HANG_1..=HANG_13 => self.control_hanging(),
                CROUCH => self.control_crouching(),
                _ => {}
            }
        }
    }

    fn control_guard_at_ease(&mut self) {
        if self.actor.frame != AT_EASE || !self.pad.down.is_fresh() {
            return;
        }
        if self.pad.forward.is_fresh() {
            self.draw_sword();
        } else {
            self.pad.down = Latch::Spent;
            self.start(Sequence::GuardAboutFace);
        }
    }

    fn control_turning(&mut self) {
        if self.pad.forward_held && !self.pad.action_held && !self.pad.up_held {
            self.start(Sequence::RunFromTurn);
        }
        if self.options.joystick {
            // A stick brushes other directions on its way round.
            let forget =
                |latch: Latch, held: bool| if latch.is_fresh() && !held { Latch::Idle } else { latch };
            let pad = &mut self.pad;
            pad.up = forget(pad.up, pad.up_held);
            pad.down = forget(pad.down, pad.down_held);
            pad.back = forget(pad.back, pad.back_held || pad.forward_held);
        }
    }

    fn control_standing(&mut self) {
        if self.pad.action_held && self.pad.action.is_fresh() && self.pick_up() {
            return;
        }
        let forward = self.pad.forward.is_fresh();
        if self.actor.kind != Kind::Hero && self.pad.down.is_fresh() && forward {
            return self.draw_sword();
        }
        if self.owns_sword && (!self.stood_down || self.pad.action_held) && self.face_enemy() {
            return;
        }
        if forward && !self.pad.action_held {
            if self.pad.up.is_fresh() && !self.options.joystick {
                self.standing_leap();
            } else {
                self.go_forward();
            }
        } else if self.pad.back.is_fresh() {
            self.turn_round();
        } else if self.pad.up.is_fresh() {
            self.go_up();
        } else if self.pad.down.is_fresh() {
            self.go_down();
        } else if self.pad.forward_held && !self.pad.action_held {
            self.go_forward();
        } else if self.pad.forward_held && forward {
            self.careful_step();
        }
    }

    /// Turns or draws the sword if an enemy is near, and says whether it did.
    fn face_enemy(&mut self) -> bool {
        if self.sight != Sight::Clear {
            self.stood_down = false;
            return false;
        }
        let gap = self.gap();
        if !(-10..90).contains(&gap) {
            return false;
        }
        self.in_a_fight = true;
        let other = self.other();
        let is_landing = other.activity == Activity::Dropping || matches!(other.frame, DUCK_1..=RISE_8);
        if (-6..0).contains(&gap) {
            self.turn_round();
        } else if other.kind == Kind::Shadow && is_landing {
            self.stood_down = false;
            return false;
        } else {
            self.draw_sword();
        }
        true
    }

    fn standing_leap(&mut self) {
        (self.pad.up, self.pad.forward) = (Latch::Spent, Latch::Spent);
        self.start(Sequence::LeapStanding);
    }

    fn turn_round(&mut self) {
        self.pad.clear_arrows();
        self.pad.back = Latch::Spent;
        if self.owns_sword && self.sight == Sight::Clear && self.gap() <= 0 && self.edge_distance() >= 2 {
            self.actor.armed = true;
            self.stood_down = false;
            self.start(Sequence::AboutFaceUnsheathe);
        } else {
            self.start(Sequence::AboutFace);
        }
    }

    fn go_forward(&mut self) {
        let ahead = self.look_ahead();
        if ahead.way != Way::Barrier || ahead.tile == Tile::Chomper || ahead.clearance >= 8 {
            self.start(Sequence::RunStart);
        } else if self.pad.forward.is_fresh() {
            self.careful_step();
        }
    }

    fn careful_step(&mut self) {
        (self.pad.action, self.pad.forward) = (Latch::Spent, Latch::Spent);
        let ahead = self.look_ahead();
        let sequence = if ahead.clearance != 0 {
            self.actor.cautious = true;
            STEPS.get((ahead.clearance - 1) as usize).copied().unwrap_or(Sequence::Tiptoe11)
        } else if ahead.way != Way::Barrier && self.actor.cautious {
            self.actor.cautious = false;
            Sequence::ProbeEdge
        } else {
            Sequence::Tiptoe11
        };
        self.start(sequence);
    }

    pub(super) fn crouch(&mut self) {
        self.start(Sequence::Duck);
        self.pad.clear_arrows();
        self.pad.down = Latch::Spent;
    }

    /// Whether a gate at `place` is too low for the actor to climb past.
    fn gate_bars_climb(&self, place: Place) -> bool {
        self.actor.faces_left()
            && self.level.tile(place) == Tile::Gate
            && self.level.value(place) < GATE_CRAWL_HEIGHT
    }

    fn go_down(&mut self) {
        self.pad.down = Latch::Spent;
        let edge = self.edge_distance();
        if !self.front_tile().is_floor() && edge < 3 {
            self.actor.move_forward(5);
            self.refoot();
        } else if edge >= 8 && self.can_catch(0, 0) && !self.gate_bars_climb(self.own_place()) {
            self.actor.move_forward(edge - 9);
            self.start(Sequence::LowerDown);
        } else {
            self.crouch();
        }
    }

    fn go_up(&mut self) {
        if let Some(door) = self.open_exit() {
            self.actor.x = base_of(door.column() as i8).wrapping_add(10);
            self.actor.facing = Facing::Left;
            self.start(Sequence::ExitStairs);
        } else if self.pad.forward_held {
            self.standing_leap();
        } else {
            self.jump_up();
        }
    }

    fn open_exit(&self) -> Option<Place> {
        let door_at =
            |ahead| Some(self.place_near(ahead, 0)).filter(|&at| self.level.tile(at) == Tile::DoorLeft);
        let door = door_at(0).or_else(|| door_at(-1)).or_else(|| door_at(1))?;
        let is_open = match self.options.exit_fully_open {
            // The door of the mirror's level stops one short.
            true => self.level.value(door) >= door::OPEN - 1,
            false => self.exit_progress != 0,
        };
        (is_open && self.shown_room != self.level.start.room).then_some(door)
    }

    fn jump_up(&mut self) {
        self.pad.clear_arrows();
        self.pad.up = Latch::Spent;
        let edge = self.edge_distance();
        if self.can_catch(1, -1) {
            self.reach_forward();
        } else if edge < 6 || !self.can_catch(0, -1) {
            self.hop();
        } else if self.tile_behind().is_floor() {
            self.actor.move_forward(edge - 14);
            self.refoot();
            self.reach_forward();
        } else {
            self.actor.move_forward(edge - 10);
            self.start(Sequence::ReachLedgeBackward);
        }
    }

    fn reach_forward(&mut self) {
        let edge = self.edge_distance();
        let ahead = self.look_ahead();
        if edge < 4 && ahead.clearance < 4 && ahead.way != Way::Barrier {
            self.actor.move_forward(edge);
            self.start(Sequence::ReachLedge);
        } else {
            self.actor.move_forward(edge - 4);
            self.start(Sequence::ReachLedgeForward);
        }
    }

    fn hop(&mut self) {
        let ahead = self.look_ahead();
        if ahead.way == Way::Barrier && ahead.clearance < 4 {
            self.actor.move_forward(ahead.clearance - 3);
        }
        let column = column_of(self.foot_point() + 1);
        let above =
            self.level.tile(self.level.locate(self.actor.room, column, self.actor.row.wrapping_sub(1)));
        let has_ceiling = above == Tile::Wall || above.is_floor();
        self.start(if has_ceiling { Sequence::HopToCeiling } else { Sequence::HopOpenAir });
    }

    fn control_running(&mut self) {
        if !self.pad.forward_held && !self.pad.back_held && matches!(self.actor.frame, RUN_1 | RUN_5) {
            self.pad.clear_arrows();
            self.pad.forward = Latch::Spent;
            self.start(Sequence::SkidHalt);
        } else if self.pad.back_held {
            self.pad.clear_arrows();
            self.pad.back = Latch::Spent;
            self.start(Sequence::SkidReverse);
        } else if self.pad.up_held && self.pad.up.is_fresh() {
            self.try_running_leap();
        } else if self.pad.down.is_fresh() {
            self.pad.down = Latch::Spent;
            self.start(Sequence::DuckRunning);
        }
    }

    /// Leaps, unless a hazard is near and waiting would put the take-off on its very edge.
    fn try_running_leap(&mut self) {
        if self.actor.frame < RUN_1 {
            return;
        }
        let point = self.actor.point_ahead(4);
        let is_hazard = |column: i16| {
            let tile = self.level.tile(self.level.locate(self.actor.room, column, self.actor.row));
            tile == Tile::Spikes || !tile.is_floor()
        };
        let step = i16::from(self.actor.direction());
        let first = column_of(point) + step;
        if is_hazard(first) {
            let edge = self.edge_distance_of(point);
            if !(6..=13).contains(&edge) {
                return;
            }
            self.actor.move_forward(edge - 10);
        } else if is_hazard(first + step) {
            return;
        }
        self.pad.clear_arrows();
        self.pad.up = Latch::Spent;
        self.start(Sequence::LeapRunning);
    }

    fn control_hanging(&mut self) {
        if self.pad.up_held && self.grab_delay == 0 {
            self.climb();
        } else if !self.pad.action_held {
            self.let_go();
        } else if self.actor.activity != Activity::HangingFlat && self.hangs_against_something() {
            self.start(Sequence::DangleFlat);
            if self.grab_delay == 0 {
                self.cue(Sound::WallBump);
            }
        } else if !self.tile_above().is_floor() {
            self.let_go();
        }
    }

    fn hangs_against_something(&self) -> bool {
        let tile = self.own_tile();
        tile == Tile::Wall || (tile.is_panel() && self.actor.faces_left())
    }

    fn climb(&mut self) {
        self.pad.clear_arrows();
        (self.pad.up, self.pad.action) = (Latch::Spent, Latch::Spent);
        let above = self.place_near(0, -1);
        let is_blocked = match self.level.tile(above) {
            Tile::Mirror | Tile::Chomper => !self.actor.faces_left(),
            _ => self.gate_bars_climb(above),
        };
        self.start(if is_blocked { Sequence::PullUpBlocked } else { Sequence::PullUp });
    }

    fn let_go(&mut self) {
        self.pad.clear_arrows();
        self.pad.down = Latch::Spent;
        if !self.own_tile().is_floor() && !self.tile_behind().is_floor() {
            return self.start(Sequence::LetGoDrop);
        }
        if self.hangs_against_something() {
            self.actor.move_back(7);
        }
        self.start(Sequence::LetGoLand);
    }

    fn control_crouching(&mut self) {
        if self.sit_out_opening_pause() || (self.pad.action.is_fresh() && self.pick_up()) {
            return;
        }
        if !self.pad.down_held {
            self.start(Sequence::Rise);
        } else if self.pad.forward.is_fresh() {
            self.pad.forward = Latch::Spent;
            self.start(Sequence::DuckHop);
        }
    }
}
