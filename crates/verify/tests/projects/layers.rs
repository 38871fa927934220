//! Backdrops and foregrounds.

use beamsmith_art::{CLEAR, Hue, Picture};
use beamsmith_project::Project;
use fastrand::Rng;

use crate::studio::{Figure, Studio, animation, colour, prove};

/// Tiles 0 to 3 are opaque, and the rest are ragged.
const TILES: u32 = 8;

/// A studio with tiles, and `sky.png` of this size.
fn studio(seed: u64, sky: (u32, u32), extra: &str) -> Studio {
    let mut studio = Studio::new(seed);
    studio.tileset(TILES, extra);
    let mut random = Rng::with_seed(seed);
    let mut noise = |is_clear: bool| if is_clear { CLEAR } else { colour(random.u8(..)) };
    let tiles = Picture::from_fn(8 * TILES, 8, |x, y| noise(x >= 32 && (x % 8 + y + x / 8) % 7 < 3));
    studio.write("tiles.png", tiles.to_png());
    studio.write("sky.png", Picture::from_fn(sky.0, sky.1, |_, _| noise(false)).to_png());
    studio
}

/// Puts a repeating image layer with these attributes under a map's other layers.
fn add_sky(studio: &Studio, map: &str, attributes: &str) {
    let sky = format!(
        r#"<imagelayer name="sky" repeatx="1" repeaty="1" {attributes}><image source="sky.png"/></imagelayer>"#
    );
    studio.edit(map, r#"<layer name="layer0""#, &format!(r#"{sky}<layer name="layer0""#));
}

/// Ground in steps, ledges, and a ragged tile here and there.
fn terrain(random: &mut Rng, x: u32, y: u32) -> Option<u32> {
    match (x % 16, y % 8) {
        (0..12, 7) | (4..8, 5..7) => Some(random.u32(..4)),
        (10..13, 3) | (1 | 9, 6) | (5, 4) => Some(random.u32(4..TILES)),
        _ => None,
    }
}

/// A scene that visits cameras at random, with a sprite in the middle.
fn wander(studio: &mut Studio, (width, height): (u32, u32), view_height: u32) -> String {
    let row = |picture| {
        let (x, y) = (studio.random.u32(..=width * 8 - 64), studio.random.u32(..=height * 8 - view_height));
        format!("{picture},camera,{x},{y}\n{picture},big,{},20\n", picture * 3)
    };
    let rows: String = (0..16).map(row).collect();
    studio.write("scene.csv", format!("picture,what,x,y\n{rows}"));
    "scene = 'scene.csv'\n".into()
}

fn load(studio: &Studio, manifest: &str) -> Project {
    studio.load(manifest).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn a_backdrop_lies_where_tiled_shows_it() {
    let mut studio = studio(1, (64, 40), "");
    let level = studio.map("map", (40, 20, 1), |random, x, y, _| terrain(random, x, y));
    add_sky(&studio, "map.tmx", r#"parallaxx="0.25" parallaxy="0.5" offsetx="3""#);
    studio.edit("map.tmx", "<map ", r#"<map parallaxoriginx="32" parallaxoriginy="4" "#);
    let project = load(&studio, &level);
    let sky = Picture::read(&project.text.folder().join("sky.png")).unwrap();
    let backdrop = project.game.levels[0].backdrop.as_ref().unwrap();
    // With the view's middle at (132, 64), the layer is moved by 0.75 x 100 and 0.5 x 60, and then by its offset.
    for (x, y) in [(0, 0), (63, 47), (17, 31)] {
        assert_eq!(backdrop.pixel((100, 40), x, y), sky.pixel((100 + x - 75 - 3) % 64, (40 + y - 30) % 40));
    }
    assert!(load(&studio, &format!("parallax = false\n{level}")).game.levels[0].backdrop.is_none());
}

#[test]
fn a_pattern_of_tiles_goes_on_past_its_layer_s_edges() {
    let mut studio = studio(2, (1, 1), "");
    let tile = |random: &mut Rng, x, y, layer| {
        if layer == 0 { Some((x % 8 / 3 + y % 8) % 4) } else { terrain(random, x, y) }
    };
    let level = studio.map("map", (48, 24, 2), tile);
    studio.edit("map.tmx", r#"name="layer0""#, r#"name="layer0" parallaxx="0.5" parallaxy="0.5""#);
    let picture = load(&studio, &level).game.levels.swap_remove(0).backdrop.unwrap().picture;
    assert_eq!((picture.width(), picture.height()), (64, 32));
}

#[test]
fn a_horizon_in_a_tall_level_takes_only_its_own_rows() {
    let mut studio = studio(6, (64, 30), "");
    let level = studio.map("map", (24, 22, 1), |random, x, y, _| terrain(random, x, y));
    add_sky(&studio, "map.tmx", r#"parallaxx="0.5" offsety="90""#);
    studio.edit("map.tmx", r#"repeaty="1""#, "");
    let (scene, big) =
        (wander(&mut studio, (24, 22), 48), studio.sprite("big", (11, 12), 1, Figure::Outlined));
    prove(&load(&studio, &format!("{scene}{level}{big}")));
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_layer() {
    for (sky, attributes, on_tiles, expected) in [
        ((200, 8), r#"parallaxx="0.5""#, "", r#""sky" shows 192 pixels across without repeating"#),
        ((8, 8), r#"parallaxx="0.5""#, r#"parallaxx="0.7""#, "a level has one backdrop"),
        ((8, 8), r#"parallaxx="1e9""#, "", "past the limit"),
        ((8, 8), "", r#"parallaxx="1.5" class="foreground""#, "is a foreground"),
    ] {
        let mut studio = studio(3, sky, "");
        let level = studio.map("map", (40, 8, 1), |random, x, y, _| terrain(random, x, y));
        add_sky(&studio, "map.tmx", attributes);
        studio.edit("map.tmx", r#"name="layer0""#, &format!(r#"name="layer0" {on_tiles}"#));
        let refusal = studio.refusal(&level);
        assert!(refusal.contains(expected) && refusal.ends_with("\nparallax = false"), "{refusal}");
    }
    let mut studio = studio(3, (8, 8), "");
    let level = studio.map("map", (40, 8, 1), |random, x, y, _| terrain(random, x, y));
    add_sky(&studio, "map.tmx", r#"parallaxx="0""#);
    assert!(studio.refusal(&format!("fps = 50\n{level}")).contains("fps = 25"));
}

#[test]
fn backdrops_foregrounds_and_plain_levels_are_exact_together() {
    let extra = animation(5, &[(5, 80), (1, 40), (6, 120)]);
    let mut studio = studio(4, (24, 61), &extra);
    let tile = |random: &mut Rng, x, y, layer| match layer {
        0 => terrain(random, x, y),
        _ => (x % 7 == 3 && y % 3 > 0).then(|| random.u32(3..6)),
    };
    let mut levels = String::new();
    for (name, sky) in
        [("a", r#"parallaxx="0.3" parallaxy="1.25""#), ("b", ""), ("c", r#"parallaxx="-0.5" parallaxy="0""#)]
    {
        levels += &studio.map(name, (20, 12, if name == "c" { 1 } else { 2 }), tile);
        if !sky.is_empty() {
            add_sky(&studio, &format!("{name}.tmx"), sky);
        }
    }
    for map in ["a.tmx", "b.tmx"] {
        studio.edit(map, r#"name="layer1""#, r#"name="layer1" class="foreground""#);
    }
    let (scene, big) = (wander(&mut studio, (20, 12), 48), studio.sprite("big", (11, 12), 2, Figure::Ragged));
    prove(&load(&studio, &format!("{scene}changing_tiles = [[4, 'none']]\n{levels}{big}max = 3")));
}

#[test]
fn a_foreground_needs_no_backdrop_and_sprites_may_be_paged() {
    for (sky, frames, keys) in
        [(false, 2, ""), (true, 22, ""), (true, 2, "panel = 3\n"), (true, 2, "panel = 4\n")]
    {
        let mut studio = studio(5, (64, 64), "");
        let level = studio.map("map", (16, 9, 2), |random, x, y, layer| terrain(random, x + 3 * layer, y));
        studio.edit("map.tmx", r#"name="layer1""#, r#"name="layer1" class="foreground""#);
        if sky {
            add_sky(&studio, "map.tmx", r#"parallaxx="0.5" parallaxy="0.5""#);
        }
        let (scene, big) =
            (wander(&mut studio, (16, 9), 48), studio.sprite("big", (11, 12), frames, Figure::Outlined));
        let (build, _) = prove(&load(&studio, &format!("{keys}{scene}{level}{big}max = 4")));
        assert_eq!(build.report.costs.sprites_are_paged, frames > 2);
    }
}

/// Checks that so many groups of one big sprite and two small are exact over a backdrop, and leave the game its time.
fn bears(groups: u32, tile: impl Fn(&mut Rng, u32, u32) -> Option<u32>) {
    let mut studio = studio(groups.into(), (64, 64), "");
    let level = studio.map("map", (128, 16, 1), |random, x, y, _| tile(random, x, y));
    add_sky(&studio, "map.tmx", r#"parallaxx="0.5" parallaxy="0.5""#);
    let big = studio.sprite("big", (11, 12), 4, Figure::Outlined);
    let small = studio.sprite("small", (5, 5), 2, Figure::Outlined);
    let (_, verification) = studio.prove(&format!("{level}{big}max = {groups}\n{small}max = {}", 2 * groups));
    for model in verification.models.iter().filter(|model| !model.model.contains("scorpion")) {
        let promised = if model.model == "pentagon" { 22_000 } else { 24_000 };
        assert!(model.game_tstates >= Some(promised) && model.margin >= Some(16), "{model:?}");
    }
}

#[test]
fn twenty_groups_over_a_platformer_s_map() {
    bears(20, terrain);
}

#[test]
fn sixteen_groups_with_sixteen_ragged_cells_in_view() {
    bears(16, |random, x, y| match (x % 9, y % 7) {
        (0 | 2 | 4 | 6, 0..=3) => Some(random.u32(4..TILES)),
        (_, 5..) => Some(random.u32(..4)),
        _ => None,
    });
}

#[test]
fn a_backdrop_of_both_brightnesses_keeps_them_at_every_x() {
    let mut studio = studio(7, (32, 16), "");
    let tone = |x: u32, y: u32| match (x + y) % 8 {
        0 | 4 => Hue::Black.colour(false).opaque(),
        place => Hue::new(1 + ((x / 2 + y) % 7) as u8).colour(place > 4).opaque(),
    };
    studio.write("sky.png", Picture::from_fn(32, 16, tone).to_png());
    let level = studio.map("map", (24, 8, 1), |_, _, _, _| None);
    add_sky(&studio, "map.tmx", r#"parallaxx="0.7""#);
    let rows: String = (0..12).map(|picture| format!("{picture},camera,{picture},0\n")).collect();
    studio.write("scene.csv", format!("picture,what,x,y\n{rows}"));
    prove(&load(&studio, &format!("bright = 'art'\nscene = 'scene.csv'\n{level}")));
}
