//! Backdrops and foregrounds on the Sprinter.

use beamsmith_art::{CLEAR, Picture};

use crate::sprinter::{load, prove, studio};
use crate::studio::{Figure, Studio, animation, colour};

/// Tiles 0 to 3 are opaque, 4 and 5 have holes, and 6 animates between the two sorts.
fn tiles(studio: &mut Studio) {
    let side = studio.side;
    studio.tileset(7, &animation(6, &[(0, 80), (4, 120)]));
    let pixel = |x: u32, y: u32| match x / side >= 4 && (x + 2 * y).is_multiple_of(3) {
        true => CLEAR,
        false => colour((x * 7 + y * y / 3) as u8),
    };
    studio.write("tiles.png", Picture::from_fn(7 * side, side, pixel).to_png());
}

/// A map of three layers, of which the lowest is a backdrop and the highest a foreground if they have `tiles`.
fn layered(studio: &mut Studio, name: &str, size: (u32, u32), tiles: [u8; 3]) -> String {
    let level = studio.map(name, (size.0, size.1, 3), |random, _, _, layer| {
        (random.u8(..100) < tiles[layer as usize]).then(|| random.u32(..if layer == 0 { 4 } else { 7 }))
    });
    let file = format!("{name}.tmx");
    studio.edit(&file, r#"name="layer0""#, r#"name="layer0" parallaxx="0.5" parallaxy="0.3""#);
    studio.edit(&file, r#"name="layer2""#, r#"name="layer2" class="foreground""#);
    level
}

#[test]
fn backdrops_and_foregrounds_are_exact_and_on_time() {
    for (side, view) in [(16, "[320, 216]"), (8, "[203, 150]")] {
        let mut studio = studio(side.into(), side);
        tiles(&mut studio);
        let both = layered(&mut studio, "both", (45, 70), [100, 8, 2]);
        let thicket = layered(&mut studio, "thicket", (42, 34), [0, 3, 0]);
        let hero = studio.sprite("hero", (21, 30), 2, Figure::Outlined);
        let keys =
            format!("view = {view}\nlogic_tstates = 2000\nscroll = 3\nchanging_tiles = [[5, 1, 'none']]");
        let (report, _) =
            prove(&load(&studio, &format!("{keys}\n{both}{thicket}{hero}mirror = true\nmax = 2")));
        let costs =
            report.costs.levels.iter().map(|level| (level.backdrop_tstates, level.foreground_tstates));
        assert!(matches!(costs.collect::<Vec<_>>()[..], [(Some(_), Some(_)), (None, None)]));
    }
}

#[test]
fn a_foreground_is_drawn_for_each_sprite_or_for_the_view_whichever_is_less() {
    let mut studio = studio(1, 16);
    tiles(&mut studio);
    let level = studio.map("wood", (30, 20, 2), |random, x, y, layer| match layer {
        0 => Some(random.u32(..4)),
        _ => ((x + y) % 4 == 0).then(|| random.u32(3..6)),
    });
    studio.edit("wood.tmx", r#"name="layer1""#, r#"name="layer1" class="foreground""#);
    let hero = studio.sprite("hero", (32, 40), 1, Figure::Ragged);
    let [few, many, more] = [1, 14, 15].map(|most| {
        let (report, _) =
            prove(&load(&studio, &format!("view = [192, 128]\nscroll = 2\n{level}{hero}max = {most}")));
        report.costs.levels[0].foreground_tstates.unwrap()
    });
    assert!(few < many / 4 && many == more, "{few} {many} {more}");
}

#[test]
fn a_backdrop_may_be_wider_than_a_strip_and_ten_figures_fit_before_it() {
    let mut studio = studio(2, 16);
    tiles(&mut studio);
    let level = studio
        .map("plain", (150, 16, 2), |random, _, y, layer| (layer == 0 || y >= 12).then(|| random.u32(..4)));
    studio.edit("plain.tmx", r#"name="layer0""#, r#"name="layer0" parallaxx="0.6""#);
    let figure = studio.sprite("figure", (32, 40), 1, Figure::Outlined);
    prove(&load(&studio, &format!("view = [320, 216]\nlogic_tstates = 60000\n{level}{figure}max = 10")));
}
