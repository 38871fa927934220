//! The panel and stills on the Sprinter.

use beamsmith_art::Picture;

use crate::sprinter::{load, prove, refusal, studio};
use crate::studio::{Figure, Studio};

/// A level, a sprite, and pictures whose colours no one palette holds.
fn art() -> (Studio, String) {
    let mut studio = studio(1, 16);
    studio.tileset(9, "");
    let shaded = |width, height, blue| {
        Picture::from_fn(width, height, |x, y| [(x % 15) as u8, (y % 14) as u8, blue, 255])
    };
    studio.write("panel.png", shaded(320, 24, 1).to_png());
    studio.write("title.png", shaded(320, 256, 200).to_png());
    studio.write("small.png", Picture::from_fn(256, 192, |x, y| [x as u8, y as u8, 0, 255]).to_png());
    let tables = studio.noise_map("level", (30, 20), 9) + &studio.sprite("hero", (9, 9), 1, Figure::Ragged);
    (studio, tables + "[stills]\ntitle = 'title.png'\nsmall = 'small.png'\n")
}

#[test]
fn text_goes_on_the_panel_on_stills_and_over_the_view() {
    let (studio, tables) = art();
    let rows = "0,still,,,title\n0,text,10,31,Press fire,yellow,blue\n3,text,0,31\n5,still,,,small\n7,still\n\
                7,text,1,1,Level 1\n8,camera,2,2\n8,hero,3,3\n11,text,0,1\n14,camera,4,4";
    studio.write("scene.csv", format!("picture,what,x,y,text,ink,paper\n{rows}"));
    for keys in [
        "panel = 3\npanel_image = 'panel.png'\npanel_text = [16, 8, 296, 16]\ntext_columns = 80",
        "panel = 4\nview = [256, 160]\nfps = 50",
        "text_columns = 64",
    ] {
        let project = load(&studio, &format!("scene = 'scene.csv'\n{keys}\n{tables}"));
        assert_eq!(project.game.cards.stills[0].picture.pixel(14, 13), [14, 13, 200, 255]);
        assert_eq!(project.game.cards.stills[1].picture.pixel(31, 128), [0, 0, 0, 255]);
        assert!(prove(&project).0.reduction.is_some());
    }
}

#[test]
fn what_the_screen_has_no_room_for_is_refused() {
    let (studio, tables) = art();
    for (keys, cause) in [
        ("panel = 4\nview = [320, 225]", "to [320, 224] over this panel"),
        ("view = [63, 100]", "from [64, 64] to [320, 256]"),
        ("panel = 2\npanel_image = 'panel.png'", "is 320x24, and the panel is at most 320x16"),
        ("text_columns = 50", "is 40 or 80"),
    ] {
        let refused = refusal(&studio, &format!("{keys}\n{tables}"));
        assert!(refused.contains(cause), "{refused}");
    }
}

#[test]
fn tints_and_fades_leave_text_and_the_panel_alone() {
    let (studio, tables) = art();
    studio.write("scene.csv", "picture,what,x,y,text\n0,text,1,1,Night\n4,camera,2,2");
    for keys in ["panel = 3\npanel_image = 'panel.png'", "view = [200, 100]"] {
        let tinted = tables.replace("[sprites", "tint = 'night'\n[sprites");
        let project = load(&studio, &format!("scene = 'scene.csv'\n{keys}\n{tinted}"));
        assert!(project.game.screen_effects.has_filters);
        prove(&project);
    }
}
