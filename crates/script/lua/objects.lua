-- Objects: the kit's actors, with the script's variables after the kit's fields. `src/classes.rs` has the rest.

local address, peek, peek_word = primitive.address, primitive.peek, primitive.peek_word
local poke, poke_word, scaled = primitive.poke, primitive.poke_word, primitive.scaled
local object_at, word_of, table_at = primitive.object_at, primitive.word_of, primitive.table_at
local new_class, only_object, keys, global = primitive.new_class, primitive.only_object, primitive.keys, primitive.global
local routine, library, game, named, list = routine, library, game, library.named, list
local A, FPS, controls = game.actor, game.fps, game.controls
local RIGHT, LEFT, DOWN, UP = controls.right, controls.left, controls.down, controls.up
local IS_REMOVED = 1

-- The only object of a class that has `get`, `set` and `methods`. Any other field is the script's own.
function library.singleton(class)
  local variables = {}
  class.variables = function() return variables end
  return only_object(new_class(class))
end

-- Speeds, which the kit counts in 256ths of a pixel a picture

local function in_256ths(speed)
  local at_25_fps = speed * 10 + speed // 4 - speed // 128
  return FPS == 25 and at_25_fps or at_25_fps // 2
end

function library.kit_speed(speed)
  if is_number(speed) then return (in_256ths(speed)) end
  return (scaled(speed, 256 / FPS))
end

local function in_pixels_a_second(speed)
  return speed // 256 * FPS + ((speed & 255) * FPS + 128 >> 8)
end
library.script_speed = in_pixels_a_second

local jump_speeds = {}
for height = 0, game.highest_jump do
  jump_speeds[height] = math.floor(math.sqrt(2 * game.gravity * height * 256) + game.gravity / 2)
end

function library.jump_speed(height)
  return jump_speeds[math.max(0, math.min(height, game.highest_jump))]
end

local directions = { right = RIGHT, left = LEFT, down = DOWN, up = UP }

function library.direction(name)
  return (named("direction", name, directions))
end

function library.direction_name(bits)
  return bits & RIGHT ~= 0 and "right" or bits & LEFT ~= 0 and "left" or bits & UP ~= 0 and "up" or "down"
end

local kit_speed, direction = library.kit_speed, library.direction

-- Finding an object's record

-- One that has gone has a record that belongs to nobody.
local function record_of_other(word)
  local place = (word // 256 & 255) - 1
  if place >= 0 and place < peek("script_actor_addresses", -1) then
    local record = peek_word("script_actor_addresses", place * 2)
    if peek(record, A.GENERATION) == word & 255 and peek(record, A.CLASS) ~= 0 then return record end
  end
  return (address("script_nobody", 0))
end

local record = function(object)
  if is_self(object) then return (peek_word("script_owner", 0)) end
  return (record_of_other(word_of(object)))
end

local is_alive = function(at)
  return peek(at, A.CLASS) ~= 0 and (peek("script_fate", 0) ~= IS_REMOVED or at ~= peek_word("script_owner", 0))
end

local set_bits = function(at, field, bits, is_set)
  if is_set then poke(at, field, peek(at, field) | bits) else poke(at, field, peek(at, field) & ~bits) end
end

-- Fields

---@class Object
---@field x integer the map pixel of its box's left edge
---@field y integer the map pixel of its box's top edge
---@field width integer of its box; it cannot be set
---@field height integer of its box; it cannot be set
---@field vx number its speed to the right, in pixels a second
---@field vy number its speed downwards
---@field speed number how fast `walk` goes
---@field health integer it dies at 0
---@field facing Direction
---@field colours Sprite a sprite of the same shapes, whose colours it wears; it can only be set
---@field alive boolean whether it is still there; it cannot be set
---@field class string it cannot be set
---@field name string? its Name in Tiled
---@field on_ground boolean it cannot be set
---@field blocked boolean whether a wall or a ledge stopped its last step; it cannot be set
---@field at_ledge boolean whether its last step met a ledge or a hazard; it cannot be set
---@field has_played boolean whether its animation has been through all its frames; it cannot be set
---@field hidden boolean it is not drawn, and meets nothing
---@field frozen boolean it neither moves nor waits
---@field falls boolean whether it has weight
---@field meets_walls boolean whether walls and floors stop it
---@field careful boolean whether ledges and hazards stop it too
---@field harmful boolean whether its touch hurts the hero
---@field shootable boolean whether the hero's shots hit it
---@field stompable boolean whether landing on it is a hit
---@field immortal boolean whether hits leave its health alone
local Object = {}
local get, set = {}, {}

local function plain(name, field, read, write)
  get[name] = function(object) return (read(record(object), field)) end
  set[name] = write and function(object, value) write(record(object), field, value) end
end

local function speed_field(name, field)
  get[name] = function(object) return (in_pixels_a_second(peek_word(record(object), field))) end
  set[name] = function(object, value) poke_word(record(object), field, kit_speed(value)) end
end

local function flag(name, field, bits, can_be_set)
  get[name] = function(object) return peek(record(object), field) & bits ~= 0 end
  set[name] = can_be_set and function(object, value) set_bits(record(object), field, bits, value) end
end

plain("x", A.X, peek_word, poke_word)
plain("y", A.Y, peek_word, poke_word)
plain("width", A.WIDTH, peek)
plain("height", A.HEIGHT, peek)
plain("health", A.HEALTH, peek, function(at, field, health) poke(at, field, math.max(0, math.min(health, 255))) end)
speed_field("vx", A.VX)
speed_field("vy", A.VY)
speed_field("speed", A.SPEED)
flag("on_ground", A.BLOCKED_Y, DOWN)
flag("at_ledge", A.BLOCKED_X, A.AT_LEDGE)
flag("has_played", A.TRAITS, A.HAS_PLAYED)
flag("hidden", A.HIDDEN, 255, true)
flag("frozen", A.HALTS, A.FROZEN, true)
flag("falls", A.FLAGS, A.HAS_WEIGHT, true)
flag("meets_walls", A.FLAGS, A.MEETS_WALLS, true)
flag("careful", A.FLAGS, A.IS_CAREFUL, true)
flag("harmful", A.FLAGS, A.IS_HARMFUL, true)
flag("shootable", A.FLAGS, A.IS_SHOOTABLE, true)
flag("stompable", A.FLAGS, A.IS_STOMPABLE, true)
flag("immortal", A.TRAITS, A.IS_IMMORTAL, true)

function get.alive(object)
  return (is_alive(record(object)))
end

function get.blocked(object)
  local at = record(object)
  if peek(at, A.BLOCKED_X) & (LEFT | RIGHT) ~= 0 then return true end
  return peek(at, A.FLAGS) & A.HAS_WEIGHT == 0 and peek(at, A.BLOCKED_Y) ~= 0
end

function get.facing(object)
  return (library.direction_name(peek(record(object), A.FACING)))
end

function set.facing(object, name)
  poke(record(object), A.FACING, direction(name))
end

-- Methods

local function set_going(at, way, pace)
  set_bits(at, A.FLAGS, A.TURNS | A.CHASES, false)
  set_bits(at, A.HALTS, A.LEASHED, false)
  if way & (LEFT | UP) ~= 0 then pace = -pace end
  local is_across = way & (LEFT | RIGHT) ~= 0
  poke_word(at, A.VX, is_across and pace or 0)
  poke(at, A.BLOCKED_X, 0)
  if peek(at, A.FLAGS) & A.HAS_WEIGHT == 0 then
    poke_word(at, A.VY, is_across and 0 or pace)
    poke(at, A.BLOCKED_Y, 0)
  end
  if way ~= 0 then poke(at, A.FACING, way) end
end

---Sets it going in a direction, at its own `speed` unless another is given. It goes on until it is told otherwise.
---@param way Direction
---@param speed? number
function Object:walk(way, speed)
  local at = record(self)
  set_going(at, direction(way), speed and kit_speed(speed) or peek_word(at, A.SPEED))
end

---Ends its walk, patrol or chase.
function Object:stop()
  set_going(record(self), 0, 0)
end

---Sets it going to and fro, turning at walls and ledges.
function Object:patrol()
  local at = record(self)
  set_going(at, peek(at, A.FACING), peek_word(at, A.SPEED))
  set_bits(at, A.FLAGS, A.TURNS | A.IS_CAREFUL, true)
end

---Has it make for the hero.
function Object:chase()
  local at = record(self)
  set_going(at, 0, 0)
  set_bits(at, A.FLAGS, A.CHASES, true)
end

---Throws it up by so many pixels, whether or not it is on the ground.
---@param height integer
function Object:jump(height)
  local at = record(self)
  poke_word(at, A.VY, -library.jump_speed(height))
  poke(at, A.BLOCKED_Y, 0)
end

---Fires the `shot` of its table in the manifest.
function Object:shoot()
  poke(record(self), A.RELOAD, 1)
end

local function hurt(at, hits)
  if is_alive(at) and hits > 0 then routine.hurt_actor(at, math.min(hits, 255)) end
end

---Hits it, as a shot does.
---@param hits? integer 1, unless it is given
function Object:hurt(hits)
  hurt(record(self), hits or 1)
end

-- An object's own handler still needs its record, and so the scheduler removes that one.
local function remove(at)
  if not is_alive(at) then return end
  if at ~= peek_word("script_owner", 0) then return routine.remove_actor(at) end
  poke("script_fate", 0, IS_REMOVED)
  poke(at, A.HIDDEN, 255)
end

---Ends it. If the handler that does so is its own, that runs on until it returns or waits.
function Object:remove()
  remove(record(self))
end

local function overlap(first, first_size, second, second_size)
  return first - second < second_size and second - first < first_size
end

---Whether its box overlaps another object's, or the hero's.
---@param other Object|Hero
---@return boolean
function Object:touches(other)
  return self.alive and other.alive and overlap(self.x, self.width, other.x, other.width)
    and overlap(self.y, self.height, other.y, other.height)
end

---Plays an animation, round and round unless `once`. With no name, it walks as it faces again.
---@param name? string
---@param once? boolean
function Object:play(name, once) end

-- Classes

local function copy(into, from)
  for _, name in ipairs(keys(from)) do into[name] = from[name] end
  return into
end

local function play(at, animation)
  if animation ~= peek(at, A.ANIMATION) or animation & A.ONCE ~= 0 then
    poke(at, A.ANIMATION, animation)
    poke(at, A.PLAYING, 255)
    set_bits(at, A.TRAITS, A.HAS_PLAYED, false)
  end
end

local function next_of(number, after)
  local stride, at = peek("script_record_bytes", 0), address("kit_actors", 0)
  for index = 1, game.actors do
    if index > after and peek(at, A.CLASS) == number and is_alive(at) then return index, at end
    at = address(at, stride)
  end
  return 0, 0
end

-- What the scripts give each class: its methods, and its values for objects that lack them.
local classes, definitions = {}, {}

local function define(name)
  definitions[name] = definitions[name] or {}
  if global(name) == nil then global(name, definitions[name]) end
end

for _, name in ipairs(keys(game.ancestries)) do define(name) end

for number, facts in ipairs(game.classes) do
  -- Each placed object starts with its own copy of the variables. The first copy is for those that are spawned.
  local starts, after_death = { {} }, {}
  local class = { get = copy({}, get), set = copy({}, set), methods = copy({}, Object), starts = starts }
  local id = new_class(class)
  class.id, class.number, class.after_death = id, number, after_death

  function class.variables(object)
    local at = record(object)
    if not is_self(object) and peek(at, A.CLASS) == 0 then return after_death end
    return (table_at(starts, address(at, A.VARIABLES)))
  end
  function class.get.class() return facts.name end
  function class.set.colours(object, name) poke(record(object), A.COLOURS, named("sprite of the same shapes", name, facts.colours)) end
  function class.methods.play(object, name, once)
    local animation = name and named("animation", name, facts.animations) or 0
    play(record(object), once and animation | A.ONCE or animation)
  end
  function class.spawn(x, y)
    local at = routine.spawn_actor(number, x, y)
    if at == 0 then return nil end
    return (object_at(id, at))
  end
  function class.next(after)
    local index, at = next_of(number, after)
    return index, object_at(id, at)
  end

  classes[number], classes[facts.name] = class, class
  define(facts.name)
end

---Makes an object with its box's top left at a map pixel, and gives it, or `nil` if there is no room.
---@param class Class
---@param x integer
---@param y integer
---@return Object?
function spawn(class, x, y)
  return (named("class", class, classes).spawn(x, y))
end

---The first object of a class that is awake, or `nil`. With a `name`, it is the one that has that Name in Tiled.
---@param class Class
---@param name? string
---@return Object?
function find(class, name)
  local next, index = named("class", class, classes).next, 0
  local object
  repeat
    index, object = next(index)
    if index == 0 then return nil end
  until name == nil or object.name == name
  return object
end

---A list of the objects of a class that are awake.
---@param class Class
---@return Object[]
function find_all(class)
  local next, found = named("class", class, classes).next, list(math.max(1, game.actors))
  local index, object = next(0)
  while index > 0 do
    found[#found + 1] = object
    index, object = next(index)
  end
  return found
end

local NOTICES = { "run", false, "on_touch", "on_talk", "on_hit", "on_death" }

-- A class's own handler runs first, and then those of the classes that it builds on, until one gives `true`.
local function chain(ancestry, name, place)
  if place > #ancestry then return nil end
  local first, rest = definitions[ancestry[place]][name], chain(ancestry, name, place + 1)
  if not (first and rest) then return first or rest end
  return function(self)
    if first(self) == true then return true end
    return (rest(self))
  end
end

local function entry_for(id, name, handler)
  if name ~= "on_death" then return function() handler((object_at(id))) end end
  return function()
    local self = object_at(id)
    handler(self)
    -- The kit keeps it until now. If the handler has healed it, it lives on.
    if self.health == 0 then set_bits(record(self), A.TRAITS, A.LINGERS, false) end
  end
end

-- Adds each class's handlers, and gives the variables that spawned objects and those of each level start with.
function library.add_classes(entries)
  local spawned, placed = {}, {}
  for number, class in ipairs(classes) do
    local defaults = class.starts[1]
    local ancestry = game.ancestries[game.classes[number].name] or { game.classes[number].name }
    for place = #ancestry, 1, -1 do
      local definition = definitions[ancestry[place]]
      for _, name in ipairs(keys(definition)) do
        local value = definition[name]
        if type(value) == "function" then class.methods[name] = value else defaults[name] = value end
      end
      copy(defaults, game.class_tables[ancestry[place]] or {})
    end
    spawned[number] = defaults
    table.insert(class.starts, copy(class.after_death, defaults))
    for notice, name in ipairs(NOTICES) do
      local handler = name and chain(ancestry, name, 1)
      if handler then table.insert(entries, { class = number, notice = notice, run = entry_for(class.id, name, handler) }) end
    end
  end
  for level, actors in ipairs(game.level_actors) do
    placed[level] = {}
    for index, actor in ipairs(actors) do
      local class = classes[actor.class]
      placed[level][index] = class and copy(copy({}, class.starts[1]), actor.variables) or false
      if class then table.insert(class.starts, placed[level][index]) end
    end
  end
  return spawned, placed
end
