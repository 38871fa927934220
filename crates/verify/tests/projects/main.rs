//! Whole projects of made-up art, built and then run on every model.

mod cards;
mod colour;
mod features;
mod input;
mod kit;
mod layers;
mod loading;
mod maps;
mod own_code;
mod player;
mod refusals;
mod room;
mod shipping;
mod specks;
mod sprinter;
mod sprinter_cards;
mod sprinter_layers;
mod sprinter_saves;
mod stored;
mod studio;
mod targets;
