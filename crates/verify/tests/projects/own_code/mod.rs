//! Users' own code, assembled here against the headers that a user gets, and run on both machines.

mod hooks;
mod music;
mod reach;
pub mod rig;
mod routines;
