//! The simulation, one subject a file. Each adds methods to [`crate::State`].
//!
//! Most rules work on `actor`, a copy of the character whose turn it is. Three derived things are
//! cached and are read even when out of date, as in the original: the loaded frame, the body box and
//! a character's column. Only `refoot` and `measure` refresh them.
//!
//! What seldom runs is `#[inline(never)]`, so that it stays out of the Sprinter's fast RAM.

mod actor;
mod animation;
mod commands;
mod controls;
mod demo;
mod falling;
mod fencing;
mod floors;
mod guards;
mod hits;
mod items;
mod life;
mod plates;
mod rooms;
mod scenery;
mod shadow;
mod start;
pub(crate) mod story;
mod tick;
mod traps;
mod walls;
