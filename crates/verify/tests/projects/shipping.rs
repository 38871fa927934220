//! Loading screens.

use beamsmith_art::{Colour, Picture};
use beamsmith_machine::spectrum::{Machine, Model, PALETTE};
use beamsmith_z80::Address;

use crate::studio::{Studio, colour};

fn studio(screen: &str) -> (Studio, String) {
    let mut studio = Studio::new(3);
    studio.tileset(4, "");
    let level = studio.noise_map("map", (8, 6), 4);
    (studio, format!("loading_screen = '{screen}'\n{level}"))
}

fn shown(screen: &[u8]) -> Picture {
    let mut machine = Machine::new(Model::Early128);
    machine.poke_bytes(Address(0x4000), screen);
    machine.jump(Address(0x8000));
    machine.poke(Address(0x8000), 0x76);
    let picture = machine.run_frame().unwrap().screen.picture();
    Picture::from_fn(256, 192, |x, y| {
        Colour::from(PALETTE[usize::from(picture[y as usize][x as usize])]).opaque()
    })
}

/// The picture with other levels for its normal and its BRIGHT colours.
fn in_palette(picture: &Picture, normal: u8, bright: u8) -> Picture {
    let level = |channel: u8| [0, normal, bright][usize::from(channel > 0) + usize::from(channel > 240)];
    Picture::from_fn(256, 192, |x, y| {
        Colour::from(Colour::of(picture.pixel(x, y)).channels().map(level)).opaque()
    })
}

#[test]
fn any_screen_saved_as_a_png_file_loads_as_the_same_picture() {
    let (mut studio, manifest) = studio("screen");
    let mut screen: Vec<u8> = (0..6912).map(|_| studio.random.u8(..)).collect();
    screen[6144..].iter_mut().for_each(|attribute| *attribute &= 0x7F);
    let picture = shown(&screen);
    for (file, keys) in [
        (screen.clone(), ""),
        (picture.to_png(), ""),
        (in_palette(&picture, 200, 248).to_png(), ""),
        (in_palette(&picture, 238, 255).to_png(), ""),
        (in_palette(&picture, 160, 220).to_png(), ""),
        (picture.enlarged(2).to_png(), ""),
        (picture.to_png(), "colours = 'nearest'\n"),
    ] {
        studio.write("screen", file);
        let project = studio.load(&format!("{keys}{manifest}")).unwrap();
        assert!(shown(&project.loading_screen.unwrap()) == picture, "{keys}");
    }
}

#[test]
fn a_screen_that_cannot_be_shown_is_refused_with_its_place() {
    let (studio, manifest) = studio("screen");
    let dotted =
        |dot| Picture::from_fn(256, 192, |x, y| if (x, y) == (11, 20) { dot } else { colour(x as u8 % 2) });
    for (file, message) in [
        (vec![0; 6911], "in an unknown format"),
        (Picture::new(320, 240).to_png(), "is 320x240"),
        (dotted(colour(2)).to_png(), "pixel (11, 20) is red, a third colour"),
        (dotted([0, 0, 192, 255]).to_png(), "pixel (11, 20) mixes BRIGHT"),
        (dotted([9, 99, 0, 255]).to_png(), "pixel (11, 20) is #096300"),
    ] {
        studio.write("screen", file);
        let refusal = studio.refusal(&manifest);
        assert!(refusal.contains(message), "{refusal}");
    }
}
