-- Classes: making and finding objects, and what each starts with. `src/classes.rs` has the rest.

local address, peek, poke = primitive.address, primitive.peek, primitive.poke
local peek_word, poke_word = primitive.peek_word, primitive.poke_word
local object_at, table_at, refuse = primitive.object_at, primitive.table_at, primitive.refuse
local new_class, keys, global = primitive.new_class, primitive.keys, primitive.global
local routine, library, game, named, list = routine, library, game, library.named, list
local A, get, set, Object = game.actor, library.object.get, library.object.set, library.object.methods
local record, is_alive, set_bits = library.object.record, library.object.is_alive, library.object.set_bits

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

-- One that patrols has set out already.
local function set_speed(at, speed)
  poke_word(at, A.SPEED, speed)
  if peek_word(at, A.VX) ~= 0 then poke_word(at, A.VX, speed) end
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

-- Each class's number by its name, and by that number what Tiled gives those that are spawned, or 0.
local numbers, healths, speeds = {}, {}, {}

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
  class.id, class.name, class.after_death = id, facts.name, after_death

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
  function class.methods.can_play(_, name) return facts.animations[name] ~= nil end
  function class.next(after)
    local index, at = next_of(number, after)
    return index, object_at(id, at)
  end

  classes[number], classes[facts.name], numbers[facts.name] = class, class, number
  local in_tiled = game.class_defaults[facts.name] or {}
  healths[number], speeds[number] = in_tiled.health or 0, in_tiled.speed and library.kit_speed(in_tiled.speed) or 0
  define(facts.name)
end

local has_healths, has_speeds = false, false
for number = 1, #classes do
  has_healths, has_speeds = has_healths or healths[number] > 0, has_speeds or speeds[number] > 0
end

local ID_OF_NUMBER_0 = #classes > 0 and classes[1].id - 1 or 0

local function spawn_record(number, x, y)
  local at = routine.spawn_actor(number, x, y)
  if at == 0 then return 0 end
  if has_healths and healths[number] > 0 then poke(at, A.HEALTH, healths[number]) end
  if has_speeds and speeds[number] > 0 then set_speed(at, speeds[number]) end
  return at
end

---Makes an object with its box's top left at a map pixel, and gives it, or `nil` if there is no room.
---@param class Class
---@param x integer
---@param y integer
---@return Object?
function spawn(class, x, y)
  local number = named("class", class, numbers)
  local at = spawn_record(number, x, y)
  if at == 0 then return nil end
  return (object_at(ID_OF_NUMBER_0 + number, at, class))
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

local NOTICES = { "run", "on_timer", "on_touch", "on_talk", "on_hit", "on_death" }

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

-- Own code hears of its objects last, as if it were the base of their classes.
local CODE, tell_code = "own code", routine.own_call_on_object
definitions[CODE] = {}
for notice, name in ipairs(tell_code and { "on_wake", "on_timer", "on_touch", "on_talk", "on_hit", "on_death" } or {}) do
  definitions[CODE][name] = function(self) tell_code(record(self), notice - 1, 0) end
end

local function handler_of(ancestry, name)
  local handler, on_wake = chain(ancestry, name, 1), name == "run" and chain(ancestry, "on_wake", 1)
  if not (handler and on_wake) then return handler or on_wake end
  return function(self)
    on_wake(self)
    handler(self)
  end
end

-- Lets `on_build` change an object's variables. Meanwhile they have its methods, and some of the kit's fields.
local function build(class, variables, actor)
  local on_build = chain(class.ancestry, "on_build", 1)
  if not on_build then return variables end
  local lent = copy(copy({}, class.methods), actor.fields)
  library.building = { object = variables, actor = actor, ancestry = class.ancestry }
  on_build(copy(variables, lent))
  library.building = nil
  for _, name in ipairs(keys(lent)) do
    if variables[name] ~= lent[name] then refuse("`on_build` cannot set `" .. name .. "`", "set it in `on_wake`") end
    variables[name] = nil
  end
  return variables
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
    if game.classes_of_code[ancestry[1]] then ancestry[#ancestry + 1] = CODE end
    for place = #ancestry, 1, -1 do
      local definition = definitions[ancestry[place]]
      for _, name in ipairs(keys(definition)) do
        local value = definition[name]
        if type(value) == "function" then class.methods[name] = value else defaults[name] = value end
      end
      copy(defaults, game.class_tables[ancestry[place]] or {})
    end
    copy(defaults, game.class_defaults[ancestry[1]] or {})
    class.ancestry = ancestry
    spawned[number] = build(class, defaults, game.classes[number])
    table.insert(class.starts, copy(class.after_death, defaults))
    for notice, name in ipairs(NOTICES) do
      local handler = handler_of(ancestry, name)
      if handler then table.insert(entries, { class = number, notice = notice, run = entry_for(class.id, name, handler) }) end
    end
  end
  for level, actors in ipairs(game.level_actors) do
    placed[level] = {}
    for index, actor in ipairs(actors) do
      local class = classes[actor.class]
      placed[level][index] = class and build(class, copy(copy({}, class.starts[1]), actor.variables), actor) or false
      if class then table.insert(class.starts, placed[level][index]) end
    end
  end
  return spawned, placed
end
