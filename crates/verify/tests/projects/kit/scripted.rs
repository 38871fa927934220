//! Scripted objects and the kit's events, seen through what their handlers print.

use super::sketch::{Sketch, object};
use crate::player::Player;

const ROOM: &str = "
    ........
    ........
    ........
    ........
    @.o.....
    ########";

fn play(script: &str, objects: &str, tables: &str) -> Player {
    let sketch = Sketch::new().level(ROOM, objects);
    sketch.studio.write("game.lua", script);
    sketch.play(&format!("script = 'game.lua'\n[kit]\n{tables}"))
}

fn slime(id: u32, x: u32, properties: &str) -> String {
    object("slime", &format!(r#"id="{id}" x="{x}" y="36""#), properties)
}

#[test]
fn each_object_waits_with_its_own_locals_at_any_depth() {
    let script = "
        local function count(self, times)
          for step = 1, times do wait(0.08) print(self.word, step) end
          return times * 100
        end
        function slime:run()
          local first = count(self, #self.word)
          print(self.word, first + count(self, 1))
        end";
    let mut player =
        play(script, &(slime(1, 44, "word=ab") + &slime(2, 58, "word=c")), "[kit.objects.slime]");
    let mut lines = player.hold("", 12).printed();
    lines.sort_by_key(|line| line.starts_with('c'));
    assert_eq!(lines, ["ab\t1", "ab\t2", "ab\t1", "ab\t300", "c\t1", "c\t1", "c\t200"]);
}

#[test]
fn a_handler_interrupts_run_and_is_not_started_twice() {
    let script = "
        function slime:run() for step = 1, 3 do wait(0.4) print('run', step) end end
        function slime:on_hit() print('hit') wait(1.5) print('recovered', self.health) end
        function on_level()
          wait(0.5)
          for _ = 1, 2 do find('slime'):hurt() wait(0.7) end
        end";
    let mut player = play(script, &slime(1, 58, ""), "[kit.objects.slime]\nhealth = 5");
    assert_eq!(player.hold("", 130).printed(), ["run\t1", "hit", "recovered\t3", "run\t2", "run\t3"]);
}

#[test]
fn an_object_stays_while_the_handler_of_its_death_waits() {
    let script = "
        function slime:run() self:set_timer(0.2) self:hurt() while true do wait() print('run') end end
        function slime:on_timer() print('timer') end
        function slime:on_hit() wait(0.1) end
        function slime:on_death() wait(1) print('gone', self.alive) end
        function on_level() wait(1.5) print(find('slime')) end";
    let mut player = play(script, &slime(1, 58, ""), "[kit.enemies.slime]");
    assert_eq!(player.hold("", 45).printed(), ["gone\ttrue", "nil"]);
}

#[test]
fn a_repeating_timer_goes_on_beside_run() {
    let script = "
        function slime:on_wake() self:set_timer(0.12) end
        function slime:on_timer() print('timer') end
        function slime:run() wait(0.28) print('run') self:set_timer() end";
    let mut player = play(script, &slime(1, 58, ""), "[kit.objects.slime]");
    assert_eq!(player.hold("", 20).printed(), ["timer", "timer", "run"]);
}

#[test]
fn on_build_works_out_what_each_object_starts_with() {
    let script = "
        slime.reach = 1
        function slime:on_build()
          if self.reach < 0 then refuse_setting(self, 'reach', 'too short') end
          self.time = math.floor(math.sqrt(self.reach) * 100 / self.speed)
        end
        function slime:run() print(self.time) end";
    let with_reach = |reach| slime(7, 58, reach).replace(r#"name="reach""#, r#"name="reach" type="int""#);
    let objects = slime(1, 44, "") + &with_reach("reach=9");
    assert_eq!(play(script, &objects, "[kit.objects.slime]\nspeed = 25").hold("", 2).printed(), ["4", "12"]);
    let sketch = Sketch::new().level(ROOM, &with_reach("reach=-1"));
    sketch.studio.write("game.lua", script);
    assert!(sketch.refusal("script = 'game.lua'\n[kit]").contains("object 7 at (58, 36): too short"));
}

#[test]
fn an_object_is_not_taken_for_the_256th_after_it() {
    let script = "
        function slime:on_hit() end
        function on_level()
          local old, mistakes = spawn('slime', 40, 20), 0
          old:remove()
          for _ = 1, 600 do
            local new = spawn('slime', 40, 20)
            if old.alive or not new.alive then mistakes = mistakes + 1 end
            new:remove()
          end
          print(mistakes)
        end";
    assert_eq!(play(script, "", "[kit.objects.slime]").hold("", 2).printed(), ["0"]);
}

#[test]
fn a_removed_object_is_never_the_one_that_took_its_place() {
    let script = "
        local old
        function slime:run() self.mark = old and 2 or 1 end
        function on_level()
          wait()
          old = find('slime')
          print(old.alive, old.mark)
          old:remove()
          local new = spawn('slime', 40, 20)
          wait()
          old.x = 0
          print(old.alive, new.alive, old == new, new.mark, new.x, #find_all('slime'))
        end";
    let mut player = play(script, &slime(1, 58, ""), "[kit.objects.slime]");
    assert_eq!(player.hold("", 6).printed(), ["true\t1", "false\ttrue\tfalse\t2\t40\t1"]);
}

#[test]
fn an_event_has_its_cell_and_its_tile() {
    let mut player =
        play("function on_pickup(column, row, tile) print(column, row, tile.pickup) end", "", "");
    assert_eq!(player.hold("P", 30).printed(), ["2\t4\ttrue"]);
}

#[test]
fn the_world_stands_still_and_stays_while_someone_talks() {
    let script = "
        function slime:run() self:walk('left') end
        function on_level()
          wait(0.2)
          local x = find('slime').x
          print(ask('Buy ' .. 2 .. '?', 'Yes', 'No'), find('slime').x == x)
        end";
    let mut player = play(script, &slime(1, 58, ""), "[kit.objects.slime]");
    assert!(player.hold("", 20).shows("BUY 2?") && player.shows(">YES"));
    assert!(player.hold("A", 2).hold("", 4).shows(">NO"));
    assert_eq!(player.hold("SPACE", 2).hold("", 4).printed(), ["2\ttrue"]);
    assert!(!player.shows("BUY 2?"));
    player.verify();
}

#[test]
fn a_handler_or_a_property_that_nothing_uses_is_refused() {
    let refusal = |script: &str, objects: &str| {
        let sketch = Sketch::new().level(ROOM, objects);
        sketch.studio.write("game.lua", script);
        sketch.refusal("script = 'game.lua'\n[kit]\n[kit.objects.slime]")
    };
    let placed = slime(1, 58, "rest=2");
    assert!(
        refusal("function slime:on_tuch() print(self.rest) end", &placed).contains("no handler `on_tuch`")
    );
    assert!(refusal("function on_pickpu() end", "").contains("no event `on_pickpu`"));
    assert!(refusal("function slmie:run() end", "").contains("class `slmie`"));
    assert!(
        refusal("function slime:run() print(self.x) end", &placed)
            .contains("never reads its property `rest`")
    );
    assert!(refusal("function on_level() play_effect('jmup') end", "").contains("no effect `jmup`"));
}

#[test]
fn a_door_can_take_its_level_and_its_place_from_properties() {
    let script = "function slime:run() enter(self.to, self.place) print(level_number(), hero.x // 8) end";
    let place =
        |name: &str, x: u32| format!(r#"<object id="{x}" name="{name}" x="{x}" y="36"><point/></object>"#);
    let sketch = |properties: &str| {
        let sketch = Sketch::new()
            .room("hall", ROOM, &slime(1, 58, properties))
            .room("cellar", ROOM, &(place("well", 28) + &slime(2, 58, "to=attic place=hatch")))
            .room("attic", ROOM, &place("hatch", 44));
        sketch.studio.write("game.lua", script);
        sketch
    };
    let manifest = "script = 'game.lua'\n[kit]\n[kit.objects.slime]";
    let mut player = sketch("to=cellar place=well").load(manifest);
    assert_eq!(player.hold("", 2).hold("SPACE", 1).hold("", 30).printed(), ["2\t3", "3\t5"]);
    assert!(
        sketch("to=celar place=well").refusal(manifest).contains("no level `celar`; did you mean `cellar`?")
    );
}

#[test]
fn a_spawned_object_has_its_class_s_defaults_from_tiled() {
    let sketch = Sketch::new().level(ROOM, "");
    let members =
        r#"[{"name": "rest", "type": "int", "value": 7}, {"name": "health", "type": "int", "value": 4}]"#;
    let types =
        format!(r#"{{"propertyTypes": [{{"name": "slime", "type": "class", "members": {members}}}]}}"#);
    sketch.studio.write("game.tiled-project", types);
    sketch.studio.write(
        "game.lua",
        "function on_level() local new = spawn('slime', 40, 20) print(new.rest, new.health) end",
    );
    assert_eq!(
        sketch.play("script = 'game.lua'\n[kit]\n[kit.enemies.slime]").hold("", 2).printed(),
        ["7\t4"]
    );
}

#[test]
fn enter_works_when_a_life_or_the_game_has_ended() {
    for (event, cause) in [
        ("die", "hero.health = 0"),
        ("game_over", "hero.lives, hero.health = 1, 0"),
        ("ending", "finish_game()"),
    ] {
        let script = format!(
            "local is_done = false
            function on_level() print('level', level_number()) if not is_done then is_done = true {cause} end end
            function on_{event}() enter('attic') print('back', level_number(), hero.lives > 0, hero.health > 0) end"
        );
        let sketch = Sketch::new().room("hall", ROOM, "").room("attic", ROOM, "");
        sketch.studio.write("game.lua", script);
        let mut player = sketch.load("script = 'game.lua'\n[kit]");
        let mut printed = player.hold("", 2).hold("SPACE", 1).hold("", 150).printed();
        printed.sort();
        assert_eq!(printed, ["back\t2\ttrue\ttrue", "level\t1", "level\t2"], "{event}");
        assert_eq!(player.state(), beamsmith_kit::state::GameState::Playing as u8, "{event}");
    }
}
