//! Levels that scroll by themselves, and keep the hero in view.

use crate::grid::{Axis, X, Y};
use crate::mechanics::ground;
use crate::{GameState, HeroState, World, hero};

/// Once the camera has moved: the view's edges push the hero, who is lost if the map holds on.
#[inline(always)]
pub(crate) fn keep_hero_in_view(world: &mut impl World) {
    if !world.mechanics().has(ground::SCROLLING)
        || world.settings().steers_camera && world.camera_is_away != 0
    {
        return;
    }
    if world.moves().scroll_speeds[0] != 0 {
        keep_within::<X>(world);
    }
    if world.moves().scroll_speeds[1] != 0 {
        keep_within::<Y>(world);
    }
}

/// How far the hero must go along an axis to be wholly in view.
#[inline(never)]
fn way_back<const AXIS: Axis>(world: &impl World) -> i16 {
    let room = world.mechanics().view[usize::from(AXIS)] - u16::from(world.settings().size(AXIS));
    let place = world.hero(AXIS).wrapping_sub(world.camera(AXIS)).cast_signed();
    if place < 0 { -place } else { (room.cast_signed() - place).min(0) }
}

#[inline(never)]
fn keep_within<const AXIS: Axis>(world: &mut impl World) {
    let way = way_back::<AXIS>(world);
    if way == 0 {
        return;
    }
    if AXIS == Y && world.settings().is_platformer {
        // The view is no floor, and a jump can leave it for a moment.
        if way > 0 && world.hero_state == HeroState::Air {
            return;
        }
    } else {
        hero::push::<AXIS>(world, way.clamp(-127, 127) as i8);
    }
    if way_back::<AXIS>(world).unsigned_abs() > world.settings().size(AXIS).into() && world.is_playing() {
        (world.game_state, world.has_fallen) = (GameState::Dying, AXIS == Y && way < 0);
    }
}
