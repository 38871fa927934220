//! Whole programs, run on the model of the machine and (in the ignored tests) in MAME.

mod art;
mod drawing;
mod mame;
mod rig;
mod runtime;
mod times;
