//! Games of the kit, drawn in text and played with scripted keys.

mod adventure;
mod around;
mod cards;
mod cases;
mod directing;
mod enemies;
mod flow;
mod hero;
mod languages;
mod large;
mod long_script;
mod modules;
mod refusals;
mod running;
mod scripted;
pub mod sketch;
mod speed;
mod sprinter;
mod tiles;
mod world;
