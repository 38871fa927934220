//! Whole programs, run on the model of the machine and (in the ignored tests) in MAME.

mod art;
mod benchmark;
mod drawing;
mod export;
mod mame;
mod rig;
mod runtime;
mod times;
