//! The rules on the host, in made-up worlds.

mod course;
mod directing;
mod games;
mod lifts;
mod properties;
mod tiles;
mod world;
