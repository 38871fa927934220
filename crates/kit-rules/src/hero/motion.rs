//! Moving the hero's box through the map.
//!
//! The box looks only at the line of cells that its leading edge is about to enter, and that is also when
//! the cells' actions happen. It never leaves the map, so no look needs a check of its own.

use super::health::hurt;
use super::{slopes, surfaces};
use crate::controls::{DOWN, LEFT, RIGHT, UP, UPRIGHT};
use crate::grid::{ACTS, Axis, Cell, GROUND, HAZARD, LADDER, ONE_WAY, SOLID, WATER, X, Y, along, is_slope};
use crate::mechanics::{ground, power};
use crate::{HeroState, World};

/// How a move ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moved {
    AllTheWay,
    UpToACell,
    UpToTheEdge,
    /// There was no headroom.
    Wedged,
}

const fn axis_of(way: u8) -> Axis {
    way & UPRIGHT != 0
}

/// The column or row that is `offset` pixels into the box.
#[inline(always)]
pub(super) fn line_at(world: &impl World, axis: Axis, offset: u8) -> u8 {
    world.settings().cell_of(world.hero(axis) + u16::from(offset))
}

/// The pixels by which the box starts later than the hero's x or y, which it does in a crouch.
#[inline(always)]
fn stoop(world: &impl World, axis: Axis) -> u8 {
    if axis == Y && world.mechanics().can_have(power::CROUCH) { world.moves().hero_stoop } else { 0 }
}

/// The first column or row of the box less `inset` at each end, and how many it covers.
#[inline(always)]
pub(super) fn span(world: &impl World, axis: Axis, inset: u8) -> (u8, u8) {
    let (settings, start) = (world.settings(), world.hero(axis) + u16::from(inset + stoop(world, axis)));
    let (within, last) =
        (settings.within_cell(start as u8), settings.size(axis) - 1 - 2 * inset - stoop(world, axis));
    let further = (within + settings.within_cell(last) >= settings.cell()) as u8;
    (settings.cell_of(start), (last >> settings.cell_shift) + 1 + further)
}

/// The pixels between the box's right or bottom edge and the end of that edge's cell.
#[inline(always)]
pub(super) fn room_ahead(world: &impl World, axis: Axis) -> u8 {
    let settings = world.settings();
    settings.within_cell(!(world.hero(axis) as u8).wrapping_add(settings.size(axis) - 1))
}

/// Moves the hero some pixels in a direction.
#[inline(always)]
pub(super) fn step<const WAY: u8>(world: &mut impl World, pixels: u8) -> Moved {
    if world.settings().takes_long_steps {
        long_step::<WAY>(world, pixels)
    } else {
        short_step::<WAY>(world, pixels)
    }
}

/// Moves the hero to the right or down, or the other way by a negative number.
#[inline(never)]
pub(super) fn step_along<const AXIS: Axis>(world: &mut impl World, pixels: i8) -> Moved {
    match (AXIS, pixels < 0) {
        (X, true) => step::<LEFT>(world, pixels.unsigned_abs()),
        (X, false) => step::<RIGHT>(world, pixels as u8),
        (Y, true) => step::<UP>(world, pixels.unsigned_abs()),
        (Y, false) => step::<DOWN>(world, pixels as u8),
    }
}

/// Moves the hero as other code or a conveyor has pushed, as far as the map allows.
#[inline(always)]
pub(super) fn give_way(world: &mut impl World) {
    let across = core::mem::take(&mut world.hero_push_x);
    step_along::<X>(world, across);
    let down = core::mem::take(&mut world.hero_push_y);
    step_along::<Y>(world, down);
}

#[inline(never)]
fn long_step<const WAY: u8>(world: &mut impl World, mut pixels: u8) -> Moved {
    while pixels > world.settings().cell() {
        pixels -= world.settings().cell();
        let moved = short_step::<WAY>(world, world.settings().cell());
        if moved != Moved::AllTheWay {
            return moved;
        }
    }
    short_step::<WAY>(world, pixels)
}

/// A step of at most a cell.
#[inline(never)]
fn short_step<const WAY: u8>(world: &mut impl World, pixels: u8) -> Moved {
    if WAY != UP && world.mechanics().has(ground::SLOPES) {
        return if WAY == DOWN {
            slopes::step_down(world, pixels)
        } else {
            slopes::step_across::<WAY>(world, pixels)
        };
    }
    // Even in a crouch, the whole box stays in the map.
    if WAY == UP && stoop(world, Y) != 0 && world.hero_y < pixels.into() {
        return Moved::Wedged;
    }
    if pixels > room::<WAY>(world) {
        let moved = enter_line::<WAY>(world);
        if moved != Moved::AllTheWay {
            shift::<WAY>(world, room::<WAY>(world));
            return moved;
        }
    }
    shift::<WAY>(world, pixels);
    Moved::AllTheWay
}

/// The pixels that the box can go without entering a cell.
#[inline(always)]
pub(super) fn room<const WAY: u8>(world: &impl World) -> u8 {
    match WAY {
        RIGHT | DOWN => room_ahead(world, axis_of(WAY)),
        _ => world
            .settings()
            .within_cell((world.hero(axis_of(WAY)) as u8).wrapping_add(stoop(world, axis_of(WAY)))),
    }
}

#[inline(always)]
pub(super) fn shift<const WAY: u8>(world: &mut impl World, pixels: u8) {
    let (place, pixels) = (world.hero(axis_of(WAY)), u16::from(pixels));
    world.set_hero(axis_of(WAY), if matches!(WAY, RIGHT | DOWN) { place + pixels } else { place - pixels });
}

/// Touches the next line of cells, and says whether the box can go on into it.
#[inline(always)]
pub(super) fn enter_line<const WAY: u8>(world: &mut impl World) -> Moved {
    let (axis, is_forward) = (axis_of(WAY), matches!(WAY, RIGHT | DOWN));
    let edge =
        line_at(world, axis, if is_forward { world.settings().size(axis) - 1 } else { stoop(world, axis) });
    if if is_forward { edge >= world.last_line(axis) } else { edge == 0 } {
        crate::travel::meet_edge(world, WAY);
        return Moved::UpToTheEdge;
    }
    let line = if is_forward { edge + 1 } else { edge - 1 };
    let is_blocked = match WAY {
        DOWN if world.settings().is_platformer => is_floor(world, line),
        DOWN | UP => look::<Y>(world, line) & SOLID != 0,
        _ => look::<X>(world, line) & SOLID != 0,
    };
    if is_blocked { Moved::UpToACell } else { Moved::AllTheWay }
}

/// Touches the cells beside the hero in a column (`X`) or a row (`Y`), and returns their joined meanings.
#[inline(never)]
pub(super) fn look<const AXIS: Axis>(world: &mut impl World, line: u8) -> u8 {
    world.line_ahead = line;
    let (first, count) = span(world, !AXIS, 0);
    let meanings = world.meanings(!AXIS, Cell::on_line(AXIS, line, first), count);
    if meanings & (world.settings().meanings & (ACTS | HAZARD)) == 0
        && !(meanings & WATER != 0 && surfaces::is_barred_from_water(world))
    {
        return meanings;
    }
    // Working the cells out again is quicker, for the usual look, than keeping them.
    let (first, count) = span(world, !AXIS, 0);
    touch_cells(world, Cell::on_line(AXIS, world.line_ahead, first), count, !AXIS)
}

#[inline(never)]
fn touch_cells(world: &mut impl World, mut cell: Cell, mut count: u8, along: Axis) -> u8 {
    let mut meanings = 0;
    while count != 0 {
        meanings |= touch(world, cell);
        count -= 1;
        if along == X {
            cell.column = cell.column.wrapping_add(1)
        } else {
            cell.row = cell.row.wrapping_add(1)
        }
    }
    meanings
}

/// Returns what the cell meant. One that the touch has made solid counts as solid already.
#[inline(never)]
fn touch(world: &mut impl World, cell: Cell) -> u8 {
    let meaning = world.meaning(cell);
    if meaning & (SOLID | GROUND) == WATER && surfaces::is_barred_from_water(world) {
        return SOLID;
    }
    if world.settings().has_cells(HAZARD) && meaning & HAZARD != 0 {
        if meaning & SOLID == 0 { world.is_clear_of_hazards = false } else { hurt(world) }
    }
    if !world.settings().has_cells(ACTS) || meaning & ACTS == 0 {
        return meaning;
    }
    world.act(cell);
    if world.mechanics().touch_hardens { meaning | world.meaning(cell) & SOLID } else { meaning }
}

/// Touches a row, and says whether it holds the hero up.
#[inline(never)]
pub(super) fn is_floor(world: &mut impl World, row: u8) -> bool {
    let meanings = look::<Y>(world, row);
    if world.mechanics().has(ground::ICE | ground::BELTS) {
        world.moves_mut().underfoot = meanings;
    }
    if world.mechanics().has(ground::SLOPES) && is_slope(meanings) {
        world.moves_mut().is_by_slope = true;
    }
    if !world.settings().has_cells(LADDER) || meanings & LADDER == 0 {
        return meanings & (SOLID | ONE_WAY) != 0;
    }
    // A ladder leads down through a one-way floor.
    if world.hero_state == HeroState::Ladder {
        return meanings & SOLID != 0;
    }
    // Otherwise its top is a floor.
    meanings & (SOLID | ONE_WAY) != 0
        || is_ladder(world, world.line_ahead) && !is_ladder(world, world.line_ahead - 1)
}

/// Whether a row has a ladder under the middle of the box.
#[inline(never)]
pub(super) fn is_ladder(world: &impl World, row: u8) -> bool {
    world.meaning(Cell { column: line_at(world, X, world.settings().width / 2), row }) & LADDER != 0
}

/// After a cell has stopped a step: eases the hero round it if only a corner caught, and says whether it did.
#[inline(never)]
pub(super) fn slide<const AXIS: Axis>(world: &mut impl World) -> bool {
    let settings = world.settings();
    let (size, cell) = (settings.size(!AXIS), settings.cell());
    // A longer nudge could step over a gap that the box only just fits.
    let nudge = (cell.saturating_sub(size) + 1).min(settings.nudge());
    if is_solid_ahead::<AXIS>(world, size / 2) {
        return false;
    }
    let moved = match (is_solid_ahead::<AXIS>(world, 0), AXIS) {
        (false, X) => step::<UP>(world, nudge),
        (false, Y) => step::<LEFT>(world, nudge),
        (true, _) if size > cell && is_solid_ahead::<AXIS>(world, size - 1) => return false,
        (true, X) => step::<DOWN>(world, nudge),
        (true, Y) => step::<RIGHT>(world, nudge),
    };
    moved == Moved::AllTheWay
}

/// Whether the line that was last looked into is solid, `offset` pixels along the box.
#[inline(never)]
fn is_solid_ahead<const AXIS: Axis>(world: &impl World, offset: u8) -> bool {
    let meaning = world.meaning(Cell::on_line(AXIS, world.line_ahead, line_at(world, !AXIS, offset)));
    meaning & SOLID != 0 || meaning & GROUND == WATER && surfaces::is_barred_from_water(world)
}

/// Hurts the hero if the box is a quarter of a cell into a hazard.
#[inline(never)]
pub(super) fn feel_hazards(world: &mut impl World) {
    let settings = world.settings();
    let least = |axis| settings.size(axis) - along(axis, 0, world.mechanics().crouch_depth);
    let inset = |axis| (settings.cell() / 4).min((least(axis) - 1) / 2);
    if has_hazard(world, span(world, X, inset(X)), span(world, Y, inset(Y))) {
        hurt(world);
    } else {
        world.is_clear_of_hazards = !has_hazard(world, span(world, X, 0), span(world, Y, 0));
    }
}

#[inline(never)]
fn has_hazard(world: &impl World, (column, columns): (u8, u8), (mut row, mut rows): (u8, u8)) -> bool {
    let mut meanings = 0;
    while rows != 0 {
        meanings |= world.meanings(X, Cell { column, row }, columns);
        (row, rows) = (row.wrapping_add(1), rows - 1);
    }
    meanings & HAZARD != 0
}
