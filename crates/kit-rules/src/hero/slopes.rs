//! Moving the hero's box over slopes.
//!
//! The box rests on a slope by its uphill corner, so it is never in anything solid, and only its lowest row of
//! cells can have a slope. The figure is drawn lower, with its middle on the ground.

use super::motion::{Moved, enter_line, line_at, room, room_ahead, shift, span, step};
use crate::World;
use crate::controls::{DOWN, RIGHT, UP};
use crate::grid::{Cell, LADDER, ONE_WAY, SOLID, X, Y, is_slope, slope};
use crate::mechanics::ground;

/// Whether the box may be in or on a slope's cell.
#[inline(always)]
pub(super) fn is_near(world: &impl World) -> bool {
    world.mechanics().has(ground::SLOPES) && world.moves().is_by_slope
}

#[inline(never)]
fn row_of_feet(world: &impl World) -> u8 {
    line_at(world, Y, world.settings().height - 1)
}

/// How many pixels of the box are in that row.
#[inline(never)]
fn depth_of_feet(world: &impl World) -> u8 {
    world.settings().cell() - room_ahead(world, Y)
}

/// How far below the top of its cell a slope is, `x` pixels across it.
#[inline(never)]
fn depth_of_slope(world: &impl World, meaning: u8, x: u8) -> u8 {
    let cell = world.settings().cell();
    let from_top = if meaning & slope::RISES == 0 { x } else { cell - 1 - x };
    match meaning & slope::LOW_HALF {
        slope::STEEP => from_top,
        slope::HIGH_HALF => from_top / 2,
        _ => from_top / 2 + cell / 2,
    }
}

/// How far below the top of a row the ground under the box is at its highest, or a whole cell if there is
/// none. Besides slopes, only cells that have one of the flags in `floors` count.
#[inline(never)]
fn surface(world: &impl World, row: u8, floors: u8) -> u8 {
    let (settings, (mut column, mut count)) = (world.settings(), span(world, X, 0));
    let (mut left, mut highest) = (settings.within_cell(world.hero_x as u8), settings.cell());
    loop {
        let meaning = world.meaning(Cell { column, row });
        count -= 1;
        if is_slope(meaning) {
            let right =
                if count == 0 { settings.cell() - 1 - room_ahead(world, X) } else { settings.cell() - 1 };
            let x = if meaning & slope::RISES == 0 { left } else { right };
            highest = highest.min(depth_of_slope(world, meaning, x));
        } else if meaning & floors != 0 {
            return 0;
        }
        if count == 0 {
            return highest;
        }
        (column, left) = (column + 1, 0);
    }
}

/// A step of at most a cell to the right or the left.
#[inline(always)]
pub(super) fn step_across<const WAY: u8>(world: &mut impl World, mut pixels: u8) -> Moved {
    let room = room::<WAY>(world);
    if pixels > room {
        if !shift_and_climb::<WAY>(world, room) {
            return Moved::Wedged;
        }
        let moved = enter_line::<WAY>(world);
        if moved != Moved::AllTheWay && !(moved == Moved::UpToACell && opens_on_slope(world, WAY == RIGHT)) {
            return moved;
        }
        pixels -= room;
    }
    if shift_and_climb::<WAY>(world, pixels) { Moved::AllTheWay } else { Moved::Wedged }
}

/// Says whether there was headroom. If not, the box stays where it was.
#[inline(always)]
fn shift_and_climb<const WAY: u8>(world: &mut impl World, pixels: u8) -> bool {
    let x = world.hero_x;
    shift::<WAY>(world, pixels);
    !world.moves().is_by_slope || pixels == 0 || climb(world, x)
}

#[inline(never)]
fn climb(world: &mut impl World, x_before: u16) -> bool {
    let (y_before, ground) = (world.hero_y, surface(world, row_of_feet(world), 0));
    let Some(rise @ 1..) = depth_of_feet(world).checked_sub(ground) else { return true };
    let has_room = step::<UP>(world, rise) == Moved::AllTheWay;
    if !has_room {
        (world.hero_x, world.hero_y) = (x_before, y_before);
    }
    has_room
}

/// Whether all that is solid in the column ahead is a slope that starts at the feet, or below them.
#[inline(never)]
fn opens_on_slope(world: &mut impl World, is_rightward: bool) -> bool {
    let (column, (row, count)) = (world.line_ahead, span(world, Y, 0));
    let meaning = world.meaning(Cell { column, row: row + (count - 1) });
    let near_side = if is_rightward { 0 } else { world.settings().cell() - 1 };
    let is_open = is_slope(meaning)
        && depth_of_slope(world, meaning, near_side) + 1 >= depth_of_feet(world)
        && (count == 1 || world.meanings(Y, Cell { column, row }, count - 1) & SOLID == 0);
    world.moves_mut().is_by_slope |= is_open;
    is_open
}

/// A step of at most a cell downward.
#[inline(always)]
pub(super) fn step_down(world: &mut impl World, pixels: u8) -> Moved {
    if world.moves().is_by_slope {
        let ground = surface(world, row_of_feet(world), 0);
        if ground != world.settings().cell() {
            return sink_to(world, pixels, ground.saturating_sub(depth_of_feet(world)));
        }
        world.moves_mut().is_by_slope = false;
    }
    if pixels > room_ahead(world, Y) {
        let moved = enter_line::<DOWN>(world);
        if moved == Moved::UpToACell && world.moves().is_by_slope {
            let ground = surface(world, world.line_ahead, SOLID | ONE_WAY | LADDER);
            return sink_to(world, pixels, room_ahead(world, Y) + ground);
        }
        if moved != Moved::AllTheWay {
            shift::<DOWN>(world, room_ahead(world, Y));
            return moved;
        }
    }
    shift::<DOWN>(world, pixels);
    Moved::AllTheWay
}

#[inline(never)]
fn sink_to(world: &mut impl World, pixels: u8, gap: u8) -> Moved {
    shift::<DOWN>(world, pixels.min(gap));
    if pixels > gap { Moved::UpToACell } else { Moved::AllTheWay }
}

/// How far a hero who walks down a slope can have left it in this picture, and a pixel more to feel it.
#[inline(always)]
pub(super) fn reach(world: &impl World) -> u8 {
    (world.hero_x as u8).wrapping_sub(world.moves().x_before).cast_signed().unsigned_abs() + 2
}

/// Ends a picture, with how far below the box the figure is drawn.
#[inline(always)]
pub(super) fn lower_figure(world: &mut impl World, is_standing: bool) {
    let sink = if is_standing && world.moves().is_by_slope {
        gap_under_middle(world)
    } else {
        world.moves().hero_sink / 2
    };
    world.moves_mut().hero_sink = sink;
}

/// It is nothing where the middle is over an edge.
#[inline(never)]
fn gap_under_middle(world: &impl World) -> u8 {
    let (settings, half) = (world.settings(), world.settings().width / 2);
    let mut cell = Cell { column: line_at(world, X, half), row: row_of_feet(world) };
    // From the feet down to the top of that cell.
    let mut gap = depth_of_feet(world).wrapping_neg();
    loop {
        let meaning = world.meaning(cell);
        if is_slope(meaning) {
            let x = settings.within_cell((world.hero_x as u8).wrapping_add(half));
            gap = gap.wrapping_add(depth_of_slope(world, meaning, x));
        }
        if meaning & SOLID != 0 || meaning & ONE_WAY != 0 && gap <= half {
            return if gap <= half { gap } else { 0 };
        }
        gap = gap.wrapping_add(settings.cell());
        if gap > half || cell.row == world.last_line(Y) {
            return 0;
        }
        cell.row += 1;
    }
}
