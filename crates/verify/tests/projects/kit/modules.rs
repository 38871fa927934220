//! Lua modules: what turns one on, its settings, and building on its classes.

use super::sketch::{Sketch, object};

const ROOM: &str = "
    ........
    ........
    ........
    ........
    @.o.....
    ########";

const CRIER: &str = r#"-- Announces things.
---@manifest crier
local config = settings("crier", { word = "oyez", times = 1, bell = { rings = 2 } })
function on_level()
  for _ = 1, config.times do print(config.word, config.bell.rings) wait() end
  while true do wait(1) end
end
return config
"#;

const HERALDS: &str = r#"-- Classes that speak.

---@class herald: Object
---@when moves = "march"
---@field news string
herald.news = "none"
function herald:tell() print("herald", self.news) end
function herald:run() self:tell() self:hurt() end
function herald:on_hit() print("herald hit") end

---@class splitter: Object
---@when splits
---@field splits string
function splitter:on_hit() print("split", spawn(self.splits, self.x, self.y).class) end

---@class unused: Object
function unused:run() spawn("nothing", 0, 0) end
"#;

fn sketch(objects: &str, script: &str) -> Sketch {
    let sketch = Sketch::new().level(ROOM, objects);
    sketch.studio.write("modules/crier.lua", CRIER);
    sketch.studio.write("modules/heralds.lua", HERALDS);
    sketch.studio.write("game.lua", script);
    sketch
}

fn at(class: &str, id: u32, properties: &str) -> String {
    object(class, &format!(r#"id="{id}" x="{}" y="36""#, 36 + 10 * id), properties)
}

#[test]
fn a_table_turns_a_module_on_in_a_game_with_no_script() {
    let printed = sketch("", "").play("[kit]\n[crier]\ntimes = 2\nbell.rings = 3").hold("", 6).printed();
    assert_eq!(printed, ["oyez\t3", "oyez\t3"]);
    assert!(sketch("", "").play("crier = false\n[kit]").hold("", 6).printed().is_empty());
}

#[test]
fn a_module_and_the_game_both_handle_an_event() {
    let script = "function on_level() print('game') end\nprint(require('crier').word)";
    let printed = sketch("", script).play("script = 'game.lua'\n[kit]").hold("", 6).printed();
    assert_eq!(printed, ["oyez", "oyez\t2", "game"]);
}

#[test]
fn a_class_in_a_map_turns_its_module_on_unless_the_game_has_its_own() {
    let objects = at("herald", 1, "news=rain");
    assert_eq!(sketch(&objects, "").play("[kit]").hold("", 3).printed()[0], "herald\train");
    let own = sketch(&objects, "function herald:run() print(self.news) end");
    assert_eq!(own.play("script = 'game.lua'\n[kit]").hold("", 3).printed(), ["rain"]);
}

#[test]
fn a_class_builds_on_those_whose_keys_it_has() {
    let tables = "[kit]\n[kit.enemies.slime]\nmoves = 'march'\nhealth = 3\nnews = 'sun'\nsplits = 'drop'
        [kit.objects.drop]\nsprite = 'slime'";
    let printed = sketch(&at("slime", 2, ""), "").play(tables).hold("", 4).printed();
    assert_eq!(printed, ["herald\tsun", "herald hit", "split\tdrop"]);
}

#[test]
fn a_class_of_the_game_s_comes_before_its_base() {
    let script = "extend('slime', 'herald')
        function slime:tell() print('slime', self.news) end
        function slime:on_hit() print('slime hit') return self.news == 'hush' end";
    let play = |properties| {
        let mut player = sketch(&at("slime", 2, properties), script)
            .play("script = 'game.lua'\n[kit]\n[kit.objects.slime]");
        player.hold("", 4).printed()
    };
    assert_eq!(play(""), ["slime\tnone", "slime hit", "herald hit"]);
    assert_eq!(play("news=hush"), ["slime\thush", "slime hit"]);
}

#[test]
fn a_slip_in_a_module_s_keys_is_refused_at_its_line() {
    for (tables, expected) in [
        ("[crier]\nwrod = 'x'", "line 4: there is no key `wrod`; did you mean `word`?"),
        ("[crier]\ntimes = 'x'", "line 4: `times` must be a number"),
        ("[crier.bell]\nring = 1", "did you mean `rings`?"),
        ("[creir]", "did you mean `crier`?"),
        ("[kit.objects.slime]\nlike = 'herlad'", "line 4: there is no class to build on called `herlad`"),
        ("[kit.objects.slime]\nmoves = 'marhc'", "did you mean `march`?"),
        ("[kit.objects.slime]\nnews = 'x'", "add like = \"herald\""),
        ("[kit.objects.slime]\nlike = 'herald'\nnews = 1", "line 5: `news` must be a string"),
    ] {
        let refusal = sketch("", "").refusal(&format!("[kit]\r\n{tables}"));
        assert!(refusal.contains(expected), "{refusal}");
    }
}
