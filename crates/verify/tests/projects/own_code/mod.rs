//! Users' own code, assembled here against the headers that a user gets, and run on both machines.

mod hooks;
mod music;
pub mod rig;
mod routines;
