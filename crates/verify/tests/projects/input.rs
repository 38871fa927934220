//! The second button, the second player and keys that are chosen in play, on both machines.

use crate::kit::sketch::{Sketch, object};
use crate::player::Player;

fn on_both_machines(script: &str, objects: &str, settings: &str) -> impl Iterator<Item = Player> {
    ["zx128", "sprinter"].into_iter().map(move |target| {
        let sketch = Sketch::new().level(&("........ ".repeat(7) + "@....... ########"), objects);
        sketch.studio.write("game.lua", script);
        let view = if target == "sprinter" { "view = [128, 64]" } else { "" };
        sketch.load(&format!("target = '{target}'\n{view}\nscript = 'game.lua'\n{settings}"))
    })
}

const TELL_PRESSES: &str = "
    local function tell()
      for player = 1, 2 do
        for _, control in ipairs({ 'left', 'right', 'up', 'down', 'fire', 'fire2', 'pause' }) do
          if pressed(control, player) and held(control, player) then print(player .. ' ' .. control) end
        end
      end
    end";

/// What the script prints for each of some keys, pressed in turn.
fn taps(player: &mut Player, keys: &str) -> String {
    keys.split(' ').for_each(|keys| _ = player.hold(keys, 2).hold("", 2));
    player.printed().join(", ")
}

#[test]
fn each_player_has_keys_a_joystick_and_two_buttons() {
    let script = format!("{TELL_PRESSES} function main() while true do wait() tell() end end");
    for mut player in on_both_machines(&script, "", "keys.player2.up = 'w'") {
        assert_eq!(taps(&mut player, "M SYM FIRE O+F"), "1 fire2, 1 fire2, 1 fire, 1 left, 2 right");
        assert_eq!(taps(&mut player, "E W S D Z X"), "2 up, 2 left, 2 down, 2 fire, 2 fire2");
        assert_eq!(taps(&mut player, "1 2 3 4 5"), "2 left, 2 right, 2 down, 2 up, 2 fire");
        player.verify();
    }
}

#[test]
fn a_chosen_key_replaces_the_old_one_and_no_control_is_left_without() {
    let script = format!(
        "{TELL_PRESSES}
        function main()
          choose_key('left') choose_key('fire', 2) choose_key('pause')
          for _, control in ipairs({{ 'left', 'up', 'pause' }}) do write(0, 0, key_name(control)) print(key_name(control)) end
          print(key_name('fire', 2))
          while true do wait() tell() end
        end"
    );
    for mut player in on_both_machines(&script, "", "") {
        assert_eq!(taps(player.hold("", 2), "K Q CAPS"), "K, Z, CAPS, Q");
        assert_eq!(taps(&mut player, "O H ENTER K Z Q CAPS"), "1 left, 1 up, 2 fire, 1 pause");
        assert_eq!(taps(&mut player, "LEFT 5 B+P+M"), "1 left, 2 fire, 1 right, 1 fire2");
        player.verify();
    }
}

#[test]
fn a_key_in_the_manifest_gives_an_object_to_the_second_player() {
    let script = "function on_pause() local slime = find('slime') print(slime.x > 40, slime.on_ground, hero.x < 8) end";
    let (slime, settings) = (
        object("slime", r#"id="1" x="28" y="60""#, ""),
        "kit.status = ''\n[kit.objects.slime]\nplayer = 2\nspeed = 25",
    );
    for mut player in on_both_machines(script, &slime, settings) {
        player.hold("", 2).hold("FIRE", 1).hold("", 3).hold("F", 20).hold("E", 4).hold("H", 1).hold("", 2);
        assert_eq!(player.printed(), ["true\tfalse\ttrue"]);
    }
}

#[test]
fn keys_that_clash_are_refused() {
    let sketch = Sketch::new().level("@....... ........ ........ ........ ........ ########", "");
    sketch.studio.write("game.lua", "function main() print(held('up', 2)) wait() end");
    for (keys, message) in [
        ("keys = { up = 'I', player2.up = 'i' }", "the key \"i\" is both `up` and `player2.up`"),
        ("keys.down = 'S'", "`player2.left` has lost its usual key"),
        ("keys.player2.pause = 'G'", "`player2` has the keys"),
    ] {
        let refusal = sketch.refusal(&format!("script = 'game.lua'\n{keys}"));
        assert!(refusal.contains(message), "{refusal}");
    }
}
