//! Taking hold of a ladder, and climbing it.

use super::footing::{NEARLY_A_PIXEL, descend, jump, lose_floor, stand};
use super::health::leap;
use super::motion::{is_ladder, line_at, room_ahead, step};
use super::{animation, slopes};
use crate::controls::{DOWN, FIRE, LEFT, RIGHT, SIDEWAYS, UP, UPRIGHT, one_of};
use crate::grid::{Y, advance};
use crate::{HeroState, Role, World};

/// The row of the box's lowest pixel.
#[inline(never)]
fn row_of_feet(world: &impl World) -> u8 {
    line_at(world, Y, world.settings().height - 1)
}

/// Up or down is held. With left or right as well, the player means to pass by.
#[inline(always)]
pub(super) fn grab(world: &mut impl World) {
    if world.controls_held & SIDEWAYS != 0 || world.hero_state == HeroState::Ladder {
        return;
    }
    let row = if world.controls_held & UP != 0 {
        // A jump off a ladder rises before it can catch hold again.
        if world.controls_held & (world.settings().jump_with & FIRE) != 0 && world.hero_vy < 0 {
            return;
        }
        row_of_feet(world)
    } else if world.hero_state == HeroState::Ground
        && !(slopes::is_near(world) && row_of_feet(world) == world.last_line(Y))
    {
        row_of_feet(world) + 1
    } else {
        return;
    };
    if is_ladder(world, row) {
        leap(world, 0);
        (world.hero_pace, world.jump_wish, world.fraction_y) = (0, 0, NEARLY_A_PIXEL);
        world.hero_state = HeroState::Ladder;
    }
}

/// Ends a picture on a ladder.
#[inline(always)]
pub(super) fn climb(world: &mut impl World) {
    world.jump_wish = 0;
    if world.controls_pressed & (world.settings().jump_with & FIRE) != 0 {
        return jump(world);
    }
    if world.controls_held & SIDEWAYS == 0 {
        centre(world);
    }
    if one_of(UPRIGHT, world.controls_held) != 0 {
        let speed = world.settings().climb_speed;
        let pixels = advance(&mut world.fraction_y, speed);
        if world.controls_held & UP != 0 {
            step::<UP>(world, pixels);
        } else if descend(world, pixels) {
            return stand(world);
        }
    }
    if !is_ladder(world, row_of_feet(world)) {
        let_go(world);
    } else if world.controls_held & (SIDEWAYS | UPRIGHT) != 0 {
        animation::play(world, Role::Climb);
    }
}

/// Off the top, the hero stands on the ladder. Off anywhere else, the hero falls.
#[inline(always)]
fn let_go(world: &mut impl World) {
    let row = row_of_feet(world);
    if row == world.last_line(Y) || !is_ladder(world, row + 1) {
        return lose_floor(world);
    }
    step::<DOWN>(world, room_ahead(world, Y));
    world.hero_state = HeroState::Ground;
    stand(world);
}

/// Eases the hero toward the middle of the ladder.
#[inline(always)]
fn centre(world: &mut impl World) {
    let settings = world.settings();
    let place = settings.within_cell((world.hero_x as u8).wrapping_add(settings.width / 2));
    let (middle, nudge) = (settings.cell() / 2, settings.nudge());
    if place < middle {
        step::<RIGHT>(world, (middle - place).min(nudge));
    } else {
        step::<LEFT>(world, (place - middle).min(nudge));
    }
}
