//! A game's texts in another language.

use beamsmith_play::Model;
use beamsmith_project::{ManifestText, Project};

use super::sketch::{Sketch, object};
use crate::player::Player;

const SCRIPT: &str = "
    local coins, MOST, who = 0, 9, 'ANN'
    local best = 'BEST: ' .. MOST .. ' COINS'
    function on_level()
      coins, who = coins + 2, coins == 0 and 'BOB' or 'ANN'
      write(0, 3, who .. ' HAS ' .. coins)
      write(0, 4, best)
      write(0, 5, 'UP TO ' .. MOST)
      write_bar(6, 'LEFT', coins .. '/' .. MOST, 'END')
      write_number(0, 7, -coins, 4, true)
      print(who .. ' HAS ' .. coins)
    end";

#[test]
fn every_text_is_listed_and_is_shown_in_the_chosen_language() {
    let sign = object("sign", r#"id="1" x="4" y="36""#, "text=HELLO");
    let sketch = Sketch::new().level("........ ........ ........ ........ @....... ########", &sign);
    sketch.studio.write("game.lua", SCRIPT);
    let translations =
        "original;ru\n{1} HAS {2};{2} У {1}\nBOB;БОБА\nBEST: {1} COINS;РЕКОРД {1}\nUP TO {1};ДО {1}
        HELLO;ПРИВЕТ\nPRESS FIRE;ЖМИ\nGONE;НЕТ";
    sketch.studio.write("texts.csv", translations);
    let project = sketch.studio.load(&sketch.manifest("script = 'game.lua'\n[kit]")).unwrap();
    let mut texts = project.texts().unwrap();
    texts.added.sort();
    assert_eq!(texts.added, ["ANN", "END", "GAME OVER", "LEFT", "PAUSED", "WELL DONE!\n{score}", "test"]);
    assert_eq!((texts.unused, texts.languages), (vec!["GONE".into()], vec![("ru".into(), 7)]));

    let russian = Project::from_text(ManifestText { language: Some("ru".into()), ..project.text }).unwrap();
    let mut player = Player::new(russian, Model::Early128);
    assert!(player.hold("", 6).shows("ЖМИ"));
    player.start();
    player.hold("", 16);
    for text in ["2 У БОБА", "РЕКОРД 9", "ДО 9", "ПРИВЕТ", "LEFT  2/9    END", "-002"] {
        assert!(player.shows(text), "{text}");
    }
    assert_eq!(player.printed(), ["BOB HAS 2"]);
}
