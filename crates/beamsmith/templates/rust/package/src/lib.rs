//! A crab gathers every pearl on the shore, keeps clear of the jellyfish, and goes home to its burrow.
#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]

mod shore;

use beamsmith::{Colour, Controls, Effect, Level, Pen, TEXT_COLUMNS, TEXT_LINES};
use shore::{News, Shore};

beamsmith::main!(play);

fn play() {
    announce("PRESS FIRE");
    beamsmith::enter_level(Level::Cove);
    loop {
        play_level();
        let next = Level::current().next();
        if next.is_none() {
            announce("HOME AND DRY!");
        }
        beamsmith::enter_level(next.unwrap_or(Level::Cove));
    }
}

fn play_level() {
    let mut shore = Shore::new(Level::current());
    beamsmith::text_colours(Colour::White, Colour::Blue);
    beamsmith::clear_line(0);
    beamsmith::print(1, 0, "PEARLS");
    show_pearls(&shore);
    loop {
        match shore.step(beamsmith::read_input()) {
            Some(News::Pearl) => {
                beamsmith::play_effect(Effect::Pickup);
                show_pearls(&shore);
            }
            Some(News::Stung) => beamsmith::play_effect(Effect::Hurt),
            Some(News::Home) => return beamsmith::play_effect(Effect::Exit),
            None => {}
        }
        shore.draw();
        beamsmith::show_picture();
    }
}

fn show_pearls(shore: &Shore) {
    Pen { column: 8, line: 0 }.number(shore.pearls_left.into(), 1);
}

/// Shows a line of text until fire is pressed.
fn announce(text: &str) {
    let line = TEXT_LINES / 2;
    beamsmith::text_colours(Colour::Yellow, Colour::Blue);
    beamsmith::clear_line(line);
    beamsmith::print((TEXT_COLUMNS - text.len() as u8) / 2, line, text);
    while !beamsmith::read_input().has(Controls::FIRE) {
        beamsmith::show_picture();
    }
}
