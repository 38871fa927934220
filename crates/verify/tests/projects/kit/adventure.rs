//! The modules for adventures: items, people, shops and barriers.

use beamsmith_kit::state::*;

use super::around::tap;
use super::sketch::{Sketch, object};
use super::world::room;

const ITEMS: &str = "[kit.items]\ncoins = { name = 'GOLD', most = 99, start = 7, status = { column = 8 } }\n\
    lamp.name = 'LAMP'\nasked = {}\n";

#[test]
fn what_is_said_goes_by_flags_and_a_flag_opens_a_barrier() {
    let barrier = object("barrier", r#"id="1" x="32" y="32" width="8" height="8""#, "needs=lamp says=SHUT");
    let mut player = Sketch::new().level(&room(6, "s@..G..."), &barrier).play(&format!(
        "{ITEMS}[kit.objects.slime]\ntalk = 'elder'\n\
         [[kit.talk.elder]]\nneeds = 'lamp'\nsays = 'GO NOW'\n\
         [[kit.talk.elder]]\nunless = ['asked']\nsays = 'HELLO'\ngives = 'asked'\n\
         [[kit.talk.elder]]\nsays = 'A LAMP?'\nchoices = [{{ text = 'RICH', needs.coins = 50 }}, {{ text = 'NO' }},\
         {{ text = 'YES', takes.coins = 5, gives = 'lamp', says = 'HERE' }}]"
    ));
    assert!(tap(player.hold("P", 30), "Q").shows("SHUT"));
    assert!(tap(tap(&mut player, "SPACE").hold("O", 30), "Q").shows("HELLO"));
    assert!(tap(&mut player, "SPACE Q").shows("A LAMP?") && !player.shows("RICH"));
    assert!(tap(&mut player, "A SPACE").shows("HERE"));
    assert!(tap(&mut player, "SPACE").shows(" 2 ") && tap(&mut player, "Q").shows("GO NOW"));
    assert!(tap(&mut player, "SPACE").hold("P", 60).position().0 > 50);
    assert!(tap(&mut player, "H A SPACE").shows("GOLD 2, LAMP"));
    assert_eq!(tap(&mut player, "SPACE SPACE").state(), GameState::Playing as u8);
}

#[test]
fn a_shop_offers_what_the_hero_has_room_for_and_takes_the_price() {
    let sketch = Sketch::new().level(&room(6, "s@.#...."), "");
    sketch.tileset("item=coins count=3");
    let mut player = sketch.play(&format!(
        "{ITEMS}[kit.objects.slime]\nshop = 'store'\n[kit.shops.store]\nsays = 'BUY'\ntoo_dear = 'POOR'\n\
         stock = [{{ gives = 'health' }}, {{ gives = 'lamp', price = 5 }}, {{ gives = 'life', name = 'EGG', price = 3 }}]"
    ));
    assert!(tap(player.hold("O", 10), "Q").shows(">LAMP - 5") && !player.shows("HEALTH"));
    assert!(tap(&mut player, "SPACE SPACE").shows("BUY (2)") && !player.shows("LAMP"));
    assert!(tap(&mut player, "SPACE").shows("POOR"));
    assert!(tap(&mut player, "SPACE A SPACE").shows(" 2 "));
    assert_eq!(player.byte(LIVES), 3);
}

#[test]
fn a_misspelt_item_or_conversation_is_refused() {
    let sketch = Sketch::new().level(&room(6, "s@......"), "");
    for (tables, wanted) in [
        ("[kit.objects.slime]\ngives = 'lamb'", "`lamp`"),
        ("[kit.objects.slime]\ntalk = 'eldr'\n[[kit.talk.elder]]\nsays = 'HI'", "`elder`"),
        ("[kit.objects.slime]\ntalk = 'elder'\n[[kit.talk.elder]]\nneeds = 'lamb'", "no item `lamb`"),
        ("[kit.objects.slime]\ntalk = 'elder'\n[[kit.talk.elder]]\nsay = 'HI'", "`says`"),
    ] {
        let refusal = sketch.refusal(&format!("{ITEMS}{tables}"));
        assert!(refusal.contains(wanted), "{refusal}");
    }
}
