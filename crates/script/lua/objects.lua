-- Objects: the kit's actors, with the script's variables after the kit's fields.

local address, peek, peek_word = primitive.address, primitive.peek, primitive.peek_word
local poke, poke_word, scaled = primitive.poke, primitive.poke_word, primitive.scaled
local word_of, new_class, only_object = primitive.word_of, primitive.new_class, primitive.only_object
local routine, library, game, named = routine, library, game, library.named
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

local function jump_speed(height)
  return jump_speeds[math.max(0, math.min(height, game.highest_jump))]
end
library.jump_speed = jump_speed

local directions = { right = RIGHT, left = LEFT, down = DOWN, up = UP }

function library.direction(name)
  return (named("direction", name, directions))
end

local function direction_name(bits)
  return bits & RIGHT ~= 0 and "right" or bits & LEFT ~= 0 and "left" or bits & UP ~= 0 and "up" or "down"
end
library.direction_name = direction_name

local kit_speed, direction = library.kit_speed, library.direction

-- Finding an object's record

-- One that has gone has a record that belongs to nobody.
local function record_of_other(word)
  local record = peek_word("script_actor_addresses", (word // 256 & A.NUMBER_BITS) * 2)
  if peek_word(record, A.IDENTITY) == word and peek(record, A.CLASS) ~= 0 then return record end
  return (address("script_nobody", 0))
end

local record = function(object)
  if is_self(object) then return (peek_word("script_owner", 0)) end
  return (record_of_other(word_of(object)))
end

local function is_alive(at)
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
---@field points table? the `x` and `y` of each corner, if it is drawn as a line or a polygon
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

-- The kit looks again at how far away it is, unless it stays within the same 32 pixels.
local function place(at, field, pixel)
  if (peek_word(at, field) ~ pixel) & ~31 ~= 0 then poke(at, A.STRAYS, 1) end
  poke_word(at, field, pixel)
end

local function limited_health(health)
  return math.max(0, math.min(health, 255))
end

plain("x", A.X, peek_word, place)
plain("y", A.Y, peek_word, place)
plain("width", A.WIDTH, peek)
plain("height", A.HEIGHT, peek)
plain("health", A.HEALTH, peek, function(at, field, health) poke(at, field, limited_health(health)) end)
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

local function is_blocked(at)
  if peek(at, A.BLOCKED_X) & (LEFT | RIGHT) ~= 0 then return true end
  return peek(at, A.FLAGS) & A.HAS_WEIGHT == 0 and peek(at, A.BLOCKED_Y) ~= 0
end

function get.blocked(object)
  return (is_blocked(record(object)))
end

function get.facing(object)
  return (library.direction_name(peek(record(object), A.FACING)))
end

function set.facing(object, name)
  poke(record(object), A.FACING, direction(name))
end

-- Methods

local function walk_across(at, way, velocity)
  local flags = peek(at, A.FLAGS)
  poke(at, A.FLAGS, flags & ~(A.TURNS | A.CHASES))
  set_bits(at, A.HALTS, A.LEASHED, false)
  poke_word(at, A.VX, velocity)
  poke(at, A.BLOCKED_X, 0)
  poke(at, A.FACING, way)
  if flags & A.HAS_WEIGHT == 0 then
    poke_word(at, A.VY, 0)
    poke(at, A.BLOCKED_Y, 0)
  end
end

local function walk_down(at, way, velocity)
  walk_across(at, way, 0)
  if peek(at, A.FLAGS) & A.HAS_WEIGHT == 0 then poke_word(at, A.VY, velocity) end
end

local function set_going(at, way, pace)
  if way & (LEFT | UP) ~= 0 then pace = -pace end
  if way & (LEFT | RIGHT) ~= 0 then walk_across(at, way, pace) else walk_down(at, way, pace) end
end

local function set_out(at, way)
  set_going(at, way, peek_word(at, A.SPEED))
end

local function stop(at)
  walk_across(at, peek(at, A.FACING), 0)
end

---Sets it going in a direction, at its own `speed` unless another is given. It goes on until it is told otherwise.
---@param way Direction
---@param speed? number
function Object:walk(way, speed)
  if speed then set_going(record(self), direction(way), kit_speed(speed)) else set_out(record(self), direction(way)) end
end

---Ends its walk, patrol or chase.
function Object:stop()
  stop(record(self))
end

---Sets it going to and fro, turning at walls and ledges.
function Object:patrol()
  local at = record(self)
  set_out(at, peek(at, A.FACING))
  set_bits(at, A.FLAGS, A.TURNS | A.IS_CAREFUL, true)
end

---Has it make for the hero.
function Object:chase()
  local at = record(self)
  stop(at)
  set_bits(at, A.FLAGS, A.CHASES, true)
end

local function throw(at, speed)
  poke_word(at, A.VY, -speed)
  poke(at, A.BLOCKED_Y, 0)
end

---Throws it up by so many pixels, whether or not it is on the ground.
---@param height integer
function Object:jump(height)
  throw(record(self), jump_speed(height))
end

---Fires the `shot` of its table in the manifest.
function Object:shoot()
  poke(record(self), A.RELOAD, 1)
end

---Has its `on_timer` run again and again, so many seconds apart, up to 255 pictures. With no time, it stops that.
---@param seconds? number
function Object:set_timer(seconds)
  routine.set_timer(record(self), seconds and math.min(library.pictures(seconds), 255) or 0)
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

local function touches(one, other)
  return one.alive and other.alive and overlap(one.x, one.width, other.x, other.width)
    and overlap(one.y, one.height, other.y, other.height)
end

---Whether its box overlaps another object's, or the hero's.
---@param other Object|Hero
---@return boolean
function Object:touches(other)
  return (touches(self, other))
end

---Plays an animation, round and round unless `once`. With no name, it walks as it faces again.
---@param name? string
---@param once? boolean
function Object:play(name, once) end

---Whether it has an animation of that name.
---@param name string
---@return boolean
function Object:can_play(name) return false end

library.object = { get = get, set = set, methods = Object, record = record, is_alive = is_alive, set_bits = set_bits }
