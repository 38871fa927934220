//! Quantises one PNG through the library, and prints the seconds that this alone took, then the
//! visible pixels, the strong pixels and the mean squared error.
//!
//! `cargo run --release -p beamsmith-bake --example quantise PICTURE COLOURS`

use std::{env, error::Error, time::Instant};

use beamsmith_art::Picture;
use beamsmith_bake::{Strategy, reduce};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().collect();
    let [_, path, colours] = &arguments[..] else { return Err("usage: quantise PICTURE COLOURS".into()) };
    let pictures = [Picture::read(path.as_ref())?];
    let start = Instant::now();
    let errors = reduce(&pictures, colours.parse()?, Strategy::default())?.errors;
    println!(
        "{} {} {} {:.1}",
        start.elapsed().as_secs_f64(),
        errors.visible,
        errors.strong,
        errors.mean_squared
    );
    Ok(())
}
