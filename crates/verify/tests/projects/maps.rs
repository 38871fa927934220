//! Maps as other engines' games have them.

use beamsmith_art::{Map, Picture};
use beamsmith_game_api::{Game, TileMap};
use beamsmith_kit::state::{GameState, KEYS_HELD, SCORE};
use beamsmith_project::Project;

use crate::kit::sketch::{Sketch, object, properties};
use crate::studio::{Studio, prove};

const ROOM: &str = "........ ........ ........ ........ @..o.... ########";

fn whole(map: &TileMap) -> Picture {
    let side = map.tile_size;
    Picture::from_fn(map.width * side, map.height * side, |x, y| {
        let kind = map.cells[(y / side * map.width + x / side) as usize];
        map.kinds[usize::from(kind)].picture_at(0).pixel(x % side, y % side)
    })
}

fn first_map(game: &Game) -> &TileMap {
    &game.levels[0].map
}

fn meanings(project: &Project) -> Vec<u8> {
    let map = first_map(&project.game);
    map.cells.iter().map(|&cell| map.kinds[usize::from(cell)].meaning).collect()
}

/// The lines of a refusal that are meant for the manifest.
fn lines_to_add(refusal: &str) -> String {
    refusal.split_once("beamsmith.toml:\n").unwrap_or_else(|| panic!("{refusal}")).1.to_owned() + "\n"
}

#[test]
fn one_refusal_names_every_stranger_in_every_level_and_its_lines_mend_them() {
    let at = r#"id="7" x="20" y="36""#;
    let second = object("Chest", at, "loot=3") + &object("Portal", at, "") + &object("", at, "");
    let sketch = Sketch::new().level(ROOM, &object("Signpost", at, "")).level(ROOM, &second);
    sketch.tileset("FRICTION=2 speed=1");
    let refusal = sketch.refusal("[kit]");
    let lines = lines_to_add(&refusal);
    let keys =
        "tile.FRICTION tile.speed object.Signpost object.Chest Chest.loot object.Portal object.unnamed";
    for key in keys.split(' ') {
        assert!(lines.contains(&format!("\"{key}\" = \"ignore\"")), "{refusal}");
    }
    sketch.studio.load(&sketch.manifest(&format!("[kit]\n{lines}"))).unwrap();
}

#[test]
fn renamed_classes_and_layers_and_a_project_s_defaults_mean_what_the_kit_s_own_do() {
    let sketch = Sketch::new().level(ROOM, "");
    let load =
        |more: &str| meanings(&sketch.studio.load(&sketch.manifest(&format!("[kit]\n{more}"))).unwrap());
    let usual = load("");
    let solid = format!(r#"<tile id="0">{}"#, properties("solid=true"));
    sketch.studio.edit("tiles.tsx", &solid, r#"<tile id="0" class="Wall">"#);
    sketch.studio.edit("level0.tmx", r#"type="hero""#, r#"name="Player""#);
    assert!(sketch.refusal("[kit]").contains("no class of tile `Wall`"));
    assert_eq!(load("[names]\nwall = 'solid'\nPlayer = 'hero'"), usual);
    let layered = load("[names]\nwall = 'ignore'\nplayer = 'hero'\n'layer.tiles' = 'solid'");
    assert_eq!(layered[40..], usual[40..]);

    let types = r#"<objecttypes><objecttype name="Wall"><property name="solid" type="bool" default="true"/></objecttype></objecttypes>"#;
    sketch.studio.write("objecttypes.xml", types);
    assert_eq!(load("[names]\nplayer = 'hero'"), usual);
    let project = |name| {
        format!(
            r#"{{"propertyTypes": [{{"name": "Wall", "members": [{{"name": "{name}", "value": true}}]}}]}}"#
        )
    };
    sketch.studio.write("a.tiled-project", project("solid"));
    assert_eq!(load("[names]\nplayer = 'hero'"), usual);
    sketch.studio.write("b.tiled-project", project("ladder"));
    assert!(sketch.refusal("[kit]").contains("tiled_project = "));
}

#[test]
fn scenery_and_tiles_of_any_multiple_of_the_cell_look_as_tiled_draws_them() {
    for (side, target) in [(8, "zx128"), (16, "zx128"), (24, "zx128"), (32, "sprinter"), (24, "sprinter")] {
        let mut studio = Studio::new(1);
        studio.side = side;
        studio.tileset(3, "");
        let level = studio.noise_map("map", (14, 11), 2);
        let objects = r#"<objectgroup><object gid="3" x="5" y="30"/><object gid="2147483651" x="9" y="27" width="13" height="7"/>
            <object gid="3" x="40" y="8" rotation="90"/><object gid="3" x="0" y="40" visible="0"/></objectgroup></map>"#;
        studio.edit("map.tmx", "</map>", objects);
        let project = studio.load(&format!("target = '{target}'\n{level}")).unwrap();
        let map = Map::read(&project.text.folder().join("map.tmx")).unwrap();
        let mut drawn = Picture::new(14 * side, 11 * side);
        map.draw(&mut drawn, (0, 0), 0..map.layers.len(), 0);
        assert!(whole(first_map(&project.game)) == drawn, "{side} on {target}");
    }
}

#[test]
fn a_tile_that_is_cut_changes_as_a_whole() {
    for (side, target) in [(16, "zx128"), (24, "sprinter")] {
        let mut studio = Studio::new(2);
        studio.side = side;
        studio.tileset(2, "");
        let level = studio.noise_map("map", (14, 11), 1);
        studio.write("scene.csv", "picture,what,x,y,frame\n1,tile,3,1,1\n2,tile,0,2,1\n3,tile,2,0,0\n");
        let project = studio
            .load(&format!("target = '{target}'\nscene = 'scene.csv'\nchanging_tiles = [[0, 1]]\n{level}"))
            .unwrap();
        let map = first_map(&project.game);
        let mut cells = map.cells.clone();
        assert!(map.change(&mut cells, 3, 1, 1));
        assert_eq!(
            cells.iter().zip(&map.cells).filter(|(now, before)| now != before).count() as u32,
            (side / 8).pow(2)
        );
        let build = beamsmith_project::Build::new(&project, &mut Default::default()).unwrap();
        beamsmith_verify::verify(&project, &build, None).unwrap_or_else(|failure| panic!("{failure}"));
    }
}

#[test]
fn what_is_not_used_cannot_refuse_a_map() {
    let mut studio = Studio::new(3);
    studio.tileset(300, "");
    let level =
        studio.map("map", (20, 15, 2), |_, x, y, layer| Some(if layer == 0 { x % 2 } else { y * 20 + x }));
    studio.edit("map.tmx", r#"name="layer1""#, r#"name="notes" visible="0""#);
    studio.write("sketch.jpg", b"\xFF\xD8\xFF\xE0");
    let unused = r#"<tileset firstgid="400" source="gone.tsx"/>
        <tileset firstgid="500" tilewidth="8" tileheight="8"><image source="gone.png" width="8" height="8"/></tileset>
        <imagelayer name="sketch" visible="0"><image source="sketch.jpg"/></imagelayer></map>"#;
    studio.edit("map.tmx", "</map>", unused);
    let project = studio.load(&level).unwrap();
    assert_eq!(first_map(&project.game).kinds.len(), 2);
    prove(&project);
    studio.edit("map.tmx", r#"name="sketch" visible="0""#, r#"name="sketch""#);
    assert!(studio.refusal(&level).contains("sketch.jpg is a JPEG picture"));
    studio.load(&format!("names.'layer.sketch' = 'ignore'\n{level}")).unwrap();
}

#[test]
fn the_kit_takes_a_tile_that_is_cut_once_and_stands_only_on_its_top() {
    let sketch = Sketch::with_tiles(16).level(".......... ..-....... @..okD..E. ##########", "");
    let mut player = sketch.play("kit.collect_all = true");
    let map = first_map(&player.project.game);
    let meaning = |row: u32| map.kinds[usize::from(map.cells[(row * map.width + 4) as usize])].meaning;
    assert!(meaning(2) != 0 && meaning(3) == 0);
    player.until("P", |player| player.state() == GameState::LevelDone as u8);
    assert_eq!((player.word(SCORE), player.byte(KEYS_HELD)), (10, 0));
}

#[test]
fn rectangles_give_their_meaning_to_the_cells_under_them() {
    let load = |sketch: Sketch| meanings(&sketch.studio.load(&sketch.manifest("[kit]")).unwrap());
    let painted = load(Sketch::new().level("........ ........ ..--.... ........ @....... ########", ""));
    let floor = object("Solid", r#"x="-3" y="41" width="90" height="8""#, "");
    let ledge = object("one-way", r#"x="17" y="16" width="14" height="2""#, "");
    assert_eq!(
        load(Sketch::new().level("........ ........ ........ ........ @....... ........", &(floor + &ledge))),
        painted
    );
}
