-- The hero, the camera and the course of the game. `docs/kit.md` describes the variables that this writes.

local peek, peek_word, poke, poke_word = primitive.peek, primitive.peek_word, primitive.poke, primitive.poke_word
local sleep, fail, refuse = primitive.sleep, primitive.fail, primitive.refuse
local refuse_name, is_ever_true = primitive.refuse_name, primitive.is_ever_true
local routine, library, game, named = routine, library, game, library.named
local kit_speed, script_speed = library.kit_speed, library.script_speed
local HERO, PAUSE = game.hero, game.controls.pause
local AT_TITLE, PLAYING, DYING, LEVEL_DONE, LEAVING = 0, 1, 3, 4, 7
local ON_GROUND, IN_AIR, ON_LADDER, RIDING = 0, 1, 2, 3
local LEAVES_LEVEL = 2

function library.controls_held() return (peek("controls_held", 0)) end
function library.controls_pressed() return (peek("controls_pressed", 0)) end

function library.hold_picture() routine.hold_picture() end
function library.restore_colours() routine.usual_colours() end

function library.end_conversation(first_line)
  for line = first_line, library.text_lines() - 1 do routine.hide_line(line) end
  if first_line < game.kit_lines then routine.restore_text() end
  poke("controls_pressed", 0, 0)
end

-- Runs after the handlers of each picture of play, just before the hero moves.
function library.end_turn() end

local within = function(least, number, most)
  return math.max(least, math.min(number, most))
end

local function end_play(state)
  if peek("game_state", 0) == PLAYING then poke("game_state", 0, state) end
end

-- The hero

---@class Hero
---@field x integer the map pixel of the left edge of the hero's box
---@field y integer the map pixel of its top edge
---@field width integer of the box; it cannot be set
---@field height integer of the box; it cannot be set
---@field vy number the speed downwards in a platformer, in pixels a second
---@field facing Direction
---@field health integer 0 costs a life
---@field lives integer up to 9
---@field alive boolean whether the hero is not dying; it cannot be set
---@field on_ground boolean whether the hero is on a floor or a platform; it cannot be set
---@field falls boolean whether the game is a platformer; it cannot be set
---@field on_ladder boolean it cannot be set
---@field safe boolean whether nothing can hurt the hero just now; it cannot be set
---@field hidden boolean the hero is not drawn, until the next life or level
---@field frozen boolean the hero ignores the player, until the next life or level
---@field speed number as in the manifest. This and the rest last until the title
---@field fall_speed number
---@field climb_speed number
---@field jump_height integer it can only be set
---@field max_health integer up to the manifest's `health`
---@field can_jump boolean
---@field can_shoot boolean the manifest must give the hero a `shot`
---@field powers integer a bit for each power and weapon that the hero has, to keep and to give back
---@field weapon string? the one that fire uses
---@field attacking boolean whether the hero is in a melee attack; it cannot be set
---@field dashing boolean it cannot be set
---@field crouching boolean it cannot be set
---@field in_water boolean it cannot be set
local Hero = {}
local get, set = {}, {}

local function position_field(name, label)
  get[name] = function() return (peek_word(label, 0)) end
  set[name] = function(_, pixel)
    poke_word(label, 0, pixel)
    poke("hero_was_moved", 0, 1)
  end
end

local function flag(name, label, bits)
  get[name] = function() return peek(label, 0) ~= 0 end
  set[name] = function(_, is_set) poke(label, 0, is_set and bits or 0) end
end

local hero_speed = function(speed)
  return within(0, kit_speed(speed), HERO.fastest)
end

local function speed_setting(name, label)
  get[name] = function() return (script_speed(peek_word(label, 0))) end
  set[name] = function(_, speed) poke_word(label, 0, hero_speed(speed)) end
end

position_field("x", "hero_x")
position_field("y", "hero_y")
flag("hidden", "hero_hidden", 1)
flag("frozen", "controls_ignored", 255 ~ PAUSE)
flag("can_jump", "kit_setting_jump_with", HERO.jump_with)
flag("can_shoot", "kit_setting_has_gun", 1)
speed_setting("speed", "kit_setting_speed")
speed_setting("fall_speed", "kit_setting_fall_speed")
speed_setting("climb_speed", "kit_setting_climb_speed")

if not HERO.has_gun then
  function set.can_shoot() refuse("the hero has nothing to shoot", "give `[kit.hero]` a `shot`") end
end

if not HERO.has_weight then
  function set.speed(_, speed)
    local straight = hero_speed(speed)
    poke_word("kit_setting_speed", 0, straight)
    poke_word("kit_setting_diagonal_speed", 0, straight - straight // 4 - straight // 32 - straight // 64)
  end
end

function get.falls() return HERO.has_weight end
function get.width() return HERO.width end
function get.height() return HERO.height end
function get.alive() return peek("game_state", 0) ~= DYING end
function get.on_ground() return peek("hero_state", 0) == ON_GROUND or peek("hero_state", 0) == RIDING end
function get.on_ladder() return peek("hero_state", 0) == ON_LADDER end
function get.safe() return peek("hero_safe", 0) ~= 0 end
function get.facing() return (library.direction_name(peek("hero_facing", 0))) end
function get.vy() return (script_speed(peek_word("hero_vy", 0))) end
function get.health() return (peek("hero_health", 0)) end
function get.lives() return (peek("lives", 0)) end
function get.max_health() return (peek("kit_setting_health", 0)) end

function set.facing(_, name)
  poke("hero_facing", 0, library.direction(name))
end

local throw = function(speed)
  if not HERO.has_weight then refuse("a top-down hero neither jumps nor falls", "use `hero:push`") end
  poke_word("hero_vy", 0, within(-HERO.fastest, speed, HERO.fastest))
  poke("hero_state", 0, IN_AIR)
  poke("hero_is_thrown", 0, 1)
end

function set.vy(_, speed)
  throw(kit_speed(speed))
end

function set.health(_, health)
  poke("hero_health", 0, within(0, health, peek("kit_setting_health", 0)))
  if health <= 0 then end_play(DYING) end
  routine.refresh_status()
end

function set.max_health(_, health)
  if health < 1 or health > HERO.health then fail("`max_health` is from 1 to the manifest's `health`, and this is ", health) end
  poke("kit_setting_health", 0, health)
  poke("hero_health", 0, math.min(peek("hero_health", 0), health))
  routine.refresh_status()
end

function set.lives(_, lives)
  poke("lives", 0, within(1, lives, 9))
  routine.refresh_status()
end

function set.jump_height(_, height)
  poke_word("kit_setting_jump_speed", 0, math.min(library.jump_speed(height), HERO.fastest))
end

---Walks the hero in a direction, whatever the player does, until `stop`.
---@param way Direction
function Hero:walk(way)
  poke("controls_ignored", 0, 255 ~ PAUSE)
  poke("controls_forced", 0, library.direction(way))
end

---Ends a `walk`, and gives the hero back to the player.
function Hero:stop()
  poke("controls_ignored", 0, 0)
  poke("controls_forced", 0, 0)
end

---Throws the hero up by so many pixels, on the ground or not.
---@param height integer
function Hero:jump(height)
  throw(-library.jump_speed(height))
end

local push = function(label, pixels)
  poke(label, 0, within(-127, (peek(label, 0) ~ 128) - 128 + pixels, 127) & 255)
end

---Moves the hero by up to 127 pixels in the next picture, as far as the walls allow.
---@param right integer
---@param down? integer
function Hero:push(right, down)
  push("hero_push_x", right)
  if down then push("hero_push_y", down) end
end

---Hits the hero, as an enemy does.
function Hero:hurt()
  routine.hurt_hero()
end

---Keeps the hero safe and blinking for a time, of up to 255 pictures.
---@param seconds number
function Hero:protect(seconds)
  poke("hero_safe", 0, math.min(library.pictures(seconds), 255))
end

---Plays one of the hero's animations or tags, whatever the hero does. With no name, the kit chooses again.
---@param name? string
function Hero:play(name)
  poke_word("hero_animation", 0, name and named("animation", name, HERO.animations) or 0)
end

local key_number = function(name)
  return (named("key", name or "", HERO.keys))
end

---How many keys of a name the hero has. A plain key has no name.
---@param name? string
---@return integer
function Hero:keys(name)
  return (peek("keys_held", key_number(name)))
end

---Gives the hero a key, or with a `count` so many more or fewer.
---@param name? string
---@param count? integer
function Hero:give_key(name, count)
  poke("keys_held", key_number(name), within(0, peek("keys_held", key_number(name)) + (count or 1), 255))
  routine.refresh_status()
end

local power_bit = function(name)
  return (named("power or weapon", name, HERO.powers))
end

local weapon_names, all_powers = array(8, false), 0
for _, name in ipairs(primitive.keys(HERO.powers)) do
  all_powers = all_powers | HERO.powers[name]
  for bit = 1, 7 do
    if HERO.powers[name] == 128 << bit then weapon_names[bit] = name end
  end
end

function get.attacking() return peek("swing_left", 0) ~= 0 end
function get.dashing() return peek("hero_is_dashing", 0) ~= 0 end
function get.crouching() return peek("hero_stoop", 0) ~= 0 end
function get.in_water() return peek("hero_is_in_water", 0) ~= 0 end
function get.powers() return peek_word("hero_powers", 0) & all_powers end
function set.powers(_, powers) poke_word("hero_powers", 0, powers & all_powers) end

function get.weapon()
  local bit = peek("hero_weapon", 0) & peek("hero_powers", 1)
  for place = 1, 7 do
    if bit == 1 then return weapon_names[place] or nil end
    bit = bit >> 1
  end
end

---Gives the hero a power, or a weapon and puts it in hand. It lasts until the title.
---@param name string such as `"dash"`, `"melee"` or `"shot"`, which the manifest must describe
function Hero:give(name)
  local weapon = power_bit(name) >> 8 & HERO.fire_weapons
  poke_word("hero_powers", 0, peek_word("hero_powers", 0) & all_powers | power_bit(name))
  if weapon ~= 0 then poke("hero_weapon", 0, weapon) end
end

function set.weapon(_, name)
  Hero:give(name)
end

---Takes a power or a weapon away.
---@param name string
function Hero:take(name)
  poke_word("hero_powers", 0, peek_word("hero_powers", 0) & all_powers & ~power_bit(name))
end

---Whether the hero has a power or a weapon.
---@param name string
---@return boolean
function Hero:has(name)
  return peek_word("hero_powers", 0) & power_bit(name) ~= 0
end

---@type Hero
hero = library.singleton { get = get, set = set, methods = Hero }

-- The camera

---@class Camera
---@field x integer the map pixel of the view's left edge. Setting it holds the camera there, across
---@field y integer that of its top edge
local Camera = {}
local ACROSS, DOWN, FAR = 1, 2, 32767

local send = function(axis, goal, speed)
  poke("camera_holds", 0, peek("camera_holds", 0) | axis)
  poke_word("camera_goal_x", (axis - 1) * 2, goal)
  poke_word("camera_speed_x", (axis - 1) * 2, speed)
end

local camera_speed = function(speed)
  return within(1, math.abs(kit_speed(speed)), HERO.fastest)
end

---Holds the camera where it is, until `follow` or the next life or level.
function Camera:lock()
  send(ACROSS, peek_word("kit_camera_x", 0), 0)
  send(DOWN, peek_word("kit_camera_y", 0), 0)
end

---Moves the view's top left to a map pixel, waits until it is there, and holds it.
---@param x integer
---@param y integer
---@param speed number pixels a second
function Camera:pan(x, y, speed)
  local last_x, last_y = library.camera_limits()
  send(ACROSS, within(0, x, last_x), camera_speed(speed))
  send(DOWN, within(0, y, last_y), camera_speed(speed))
  while peek("camera_holds", 0) ~= 0 and (peek_word("kit_camera_x", 0) ~= peek_word("camera_goal_x", 0)
    or peek_word("kit_camera_y", 0) ~= peek_word("camera_goal_y", 0)) do
    sleep(0)
  end
end

local scroll = function(axis, label, speed)
  if speed == nil then return poke("camera_holds", 0, peek("camera_holds", 0) & ~axis) end
  local pace = kit_speed(speed)
  send(axis, pace > 0 and FAR or pace < 0 and 0 or peek_word(label, 0), camera_speed(speed))
end

---Has the view scroll by itself as far as the map goes. Along an axis whose speed is `nil`, it follows the hero.
---@param right? number pixels a second
---@param down? number
function Camera:scroll(right, down)
  scroll(ACROSS, "kit_camera_x", right)
  scroll(DOWN, "kit_camera_y", down)
end

---Goes back to following the hero: at once, or at a speed.
---@param speed? number
function Camera:follow(speed)
  local pace = speed and camera_speed(speed) or 0
  poke("camera_holds", 0, 0)
  poke_word("camera_speed_x", 0, pace)
  poke_word("camera_speed_y", 0, pace)
end

---@type Camera
camera = library.singleton {
  get = {
    x = function() return (peek_word("kit_camera_x", 0)) end,
    y = function() return (peek_word("kit_camera_y", 0)) end,
  },
  set = { x = function(_, x) send(ACROSS, x, 0) end, y = function(_, y) send(DOWN, y, 0) end },
  methods = Camera,
}

-- The course of the game

local function leave_for(level)
  if peek("game_state", 0) == AT_TITLE then return poke("current_level", 0, level) end
  poke("next_level", 0, level)
  poke("game_state", 0, LEAVING)
  poke("script_fate", 0, LEAVES_LEVEL)
  sleep(0)
end

-- For each Name, its entrance in every level.
local places, NO_PLACE = {}, 255
for number, entrances in ipairs(game.level_places) do
  for _, name in ipairs(primitive.keys(entrances)) do
    places[name] = places[name] or array(game.level_count, NO_PLACE)
    places[name][number] = entrances[name]
  end
end

local entrance_of = function(number, place)
  local entrance = named("place", place, places)[number + 1]
  if not is_ever_true(entrance ~= NO_PLACE) then refuse_name("place in that level called", place, game.level_places[number + 1]) end
  if entrance == NO_PLACE then fail("that level has no place `", place, "`") end
  return entrance
end

---Goes to a level at once, with the hero's health and keys as they are, and returns there. The hero is at the
---level's start, or at the object that has the Name `place`.
---@param level Level|integer a name, or a number from 1
---@param place? string
function enter(level, place)
  if is_number(level) then
    if place ~= nil then refuse("a place needs its level's name", "write `enter(\"cellar\", \"ladder\")`") end
    if level < 1 or level > game.level_count then fail("there is no level ", level) end
    return leave_for(level - 1)
  end
  local number = named("level", level, game.levels)
  if place ~= nil then poke("next_entrance", 0, entrance_of(number, place)) end
  leave_for(number)
end

---The number of the level, from 1.
---@return integer
function level_number()
  return library.level() + 1
end

---Ends the level as an exit does.
function finish_level()
  end_play(LEVEL_DONE)
end

---Ends the level, and goes on to the ending.
function finish_game()
  poke("next_level", 0, game.level_count)
  end_play(LEVEL_DONE)
end

---Has the next life start with the hero's box at a map pixel.
---@param x integer
---@param y integer
function set_checkpoint(x, y)
  poke_word("checkpoint_x", 0, x)
  poke_word("checkpoint_y", 0, y)
end

---Adds to the score, which stops at 65,535.
---@param points integer
function add_score(points)
  if points > 0 then routine.add_score(points) end
end

---The score, or 32,767 if it is more.
---@return integer
function score()
  local points = peek_word("score", 0)
  return points < 0 and 32767 or points
end

---How many of the level's plain pickups are left.
---@return integer
function pickups_left()
  return peek_word("pickups_left", 0) & 0x7FFF
end
