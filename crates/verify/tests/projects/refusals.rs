//! Faults in a project, and files that are no fault however they were saved.

use beamsmith_art::{Colour, Picture};
use beamsmith_project::ManifestText;

use crate::studio::{Figure, Studio, colour};

fn small_project() -> (Studio, String) {
    let mut studio = Studio::new(0);
    studio.tileset(2, "");
    let level = studio.noise_map("level", (10, 8), 2);
    let hero = studio.sprite("hero", (4, 4), 2, Figure::Ragged);
    (studio, format!("{level}{hero}"))
}

#[track_caller]
fn assert_says(refusal: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| refusal.contains(part)), "{refusal}");
}

#[test]
fn an_overload_points_at_its_line_and_says_what_fits() {
    let (mut studio, project) = small_project();
    let giant = studio.sprite("giant", (24, 24), 1, Figure::Outlined);
    assert_says(
        &studio.refusal(&format!("{project}{giant}max = 99")),
        &["line 10", "99 giant do not fit", "what would fit: "],
    );
    assert_says(
        &studio.refusal(&format!("logic_tstates = 40000\n{project}")),
        &["line 2", "what would fit: logic_tstates = 25"],
    );
}

#[test]
fn advice_on_an_overload_keeps_one_of_each_sprite_and_can_be_followed() {
    for target in ["zx128", "sprinter"] {
        let (mut studio, project) = small_project();
        let side = if target == "zx128" { 24 } else { 64 };
        let giant = studio.sprite("giant", (side, side), 1, Figure::Outlined);
        let manifest = |max: usize| format!("target = '{target}'\n{project}{giant}max = {max}");
        let builds = |max| {
            let project = studio.load(&manifest(max)).unwrap();
            beamsmith_project::Build::new(&project, &mut Default::default())
        };
        let advice = miette::Diagnostic::help(&builds(99).unwrap_err()).unwrap().to_string();
        let giants = advice.strip_prefix("what would fit: 1 hero + ").expect(&advice).split(' ').next();
        let giants: usize = giants.unwrap().parse().unwrap();
        assert!(builds(giants).is_ok() && builds(giants + 1).is_err(), "{advice}");
    }
    let (mut studio, project) = small_project();
    let giant = studio.sprite("giant", (48, 48), 1, Figure::Chequered);
    assert_says(&studio.refusal(&format!("fps = 50\n{project}{giant}")), &["not even one of each fits"]);
}

#[test]
fn a_scene_that_changes_too_many_tiles_at_once_is_told_so() {
    let (studio, project) = small_project();
    studio.write("scene.csv", format!("picture,what,x,y,frame\n{}", "0,tile,1,1,0\n".repeat(60)));
    assert_says(
        &studio.refusal(&format!("scene = 'scene.csv'\nchanging_tiles = [[0, 1]]\n{project}")),
        &["the scene alone take more", "what would fit: fewer tiles and sprites in the scene's"],
    );
}

#[test]
fn a_colour_that_the_spectrum_lacks_is_found_to_the_pixel() {
    let (studio, project) = small_project();
    let hero =
        |odd: [u8; 4]| Picture::from_fn(8, 4, |x, y| if (x, y) == (6, 1) { odd } else { colour(2) }).to_png();
    studio.write("hero.png", hero([255, 128, 0, 255]));
    assert_says(&studio.refusal(&project), &["hero.png, frame 1, pixel (6, 1)", "255,128,0", "nearest"]);
    assert!(studio.load(&format!("colours = 'nearest'\n{project}")).is_ok());
    assert!(studio.load(&format!("{project}transparent = '#ff8000'")).is_ok());
    studio.write("hero.png", hero(Colour::new(215, 0, 0).opaque()));
    assert_says(&studio.refusal(&project), &["pixel (6, 1) is red", "frame 0, pixel (0, 0)"]);
    studio.write("hero.png", hero([255, 0, 0, 128]));
    assert_says(&studio.refusal(&project), &["pixel (6, 1) is partly transparent"]);
}

#[test]
fn faults_in_the_manifest_name_their_line() {
    let (studio, project) = small_project();
    assert_says(&studio.refusal(&format!("fps = 30\n{project}")), &["line 2", "25 or 50"]);
    assert_says(&studio.refusal(&format!("{project}maximum = 2")), &["line 7", "maximum"]);
    assert_says(&studio.refusal(&format!("{project}group = 'foes'")), &["line 7", "no group `foes`"]);
    assert_says(&studio.refusal(&format!("changing_tiles = [[0, 7]]\n{project}")), &["line 2", "no tile 7"]);
    assert_says(&studio.refusal(&format!("format = 2\nnovelty = 1\n{project}")), &["format 2"]);
    assert_says(
        &studio.refusal(&format!("scene = \"my\\scene.csv\"\n{project}")),
        &["line 2", "single quotes"],
    );
}

#[test]
fn a_project_cannot_have_the_name_of_a_device() {
    let text = ManifestText {
        path: "beamsmith.toml".into(),
        text: "name = 'CON'\nlevels = []".into(),
        language: None,
    };
    assert_says(&text.parse().unwrap_err().to_string(), &["line 1", "cannot be the name of a file"]);
}

#[test]
fn a_level_s_name_stays_on_one_line() {
    let (studio, project) = small_project();
    let project = project.replace("[[levels]]", "[[levels]]\nname = \"a\\nb\\u001bc\"");
    assert_eq!(studio.load(&project).unwrap().game.levels[0].name, "a b c");
}

#[test]
fn too_much_art_says_what_is_large() {
    let (mut studio, project) = small_project();
    let crowd = studio.sprite("crowd", (48, 32), 80, Figure::Chequered);
    assert_says(
        &studio.refusal(&format!("{project}{crowd}")),
        &["no room for the art of level `level`", "bytes  sprite crowd", "bytes  tiles and map", "`sprites`"],
    );
    studio.tileset(300, "");
    let level = studio.map("many", (30, 10, 1), |_, x, y, _| Some(y * 30 + x));
    assert_says(&studio.refusal(&level), &["many.tmx has 300 different tiles"]);
}

#[test]
fn a_scene_from_a_spreadsheet_is_the_same_scene() {
    let (studio, project) = small_project();
    let scene = |text: &str| {
        studio.write("scene.csv", text);
        studio.load(&format!("scene = 'scene.csv'\n{project}max = 2")).map(|project| project.game.scene)
    };
    let clean =
        scene("picture,what,x,y,frame\n0,camera,3,4,0\n0,hero,1,2,1\n0,hero,2,2,0\n2,hero,-3,5,0\n").unwrap();
    let saved = "\u{feff};;;;\r\nPicture; What ;X;Y;Frame\r\n2;\"HERO\";-3;5;\r\n;;;;\r\n0;Hero; 1;2;1\r\n0;hero;2;2;0\r\n0;Camera;3;4";
    assert_eq!(scene(saved).unwrap(), clean);
    let remarked =
        "picture,what,x,y,frame,remarks\n0,camera,3.0,4,0,start\n0,hero,1,2,1\n0,hero,2,2,0\n2,hero,-3,5,0";
    assert_eq!(scene(remarked).unwrap(), clean);
    assert_says(&scene("picture,what,x,y,fraem\n0,hero,1,2,1").unwrap_err().to_string(), &["fraem"]);
    for (row, problem) in [
        ("0,camera,17,0", "x goes from 0 to 16"),
        ("0,hero,1.5,0", "not a whole number"),
        ("0,hreo,1,0", "\"hreo\", which is none of: camera, level, tile, text, still, tint"),
        ("0,hero,1,0,2", "no frame 2"),
        ("0,tile,1,0,1", "changing_tiles"),
        ("99999999,hero,1,0", "from 0 to 9999"),
    ] {
        let error = scene(&format!("picture,what,x,y,frame\n\n{row}")).unwrap_err().to_string();
        assert_says(&error, &["scene.csv, line 3", problem]);
    }
}

#[test]
fn damaged_manifests_and_scenes_never_panic() {
    let (mut studio, project) = small_project();
    let scene =
        "picture,what,x,y,frame,mirror\n0,camera,3,4,0\n1,hero,1,2,1,1\n2,level,0,0,0\n3,tile,1,1,1\n";
    let manifest = format!("scene = 'scene.csv'\nchanging_tiles = [[0, 1]]\n{project}max = 2\nmirror = true");
    let mut refused = 0;
    for turn in 0..300 {
        let mut texts = [scene.to_owned(), manifest.clone()];
        let place = studio.random.usize(..texts[turn % 2].len());
        let junk = studio
            .random
            .choice(["", "-", "9", "99999999999", "0", "\n", "\"", ";", ",", "[", "\0", "я"])
            .unwrap();
        texts[turn % 2].replace_range(place..=place, junk);
        studio.write("scene.csv", &texts[0]);
        refused += usize::from(studio.load(&texts[1]).is_err());
    }
    assert!((100..300).contains(&refused), "{refused}");
}
