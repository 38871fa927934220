-- Every game: names, sound and tiles.

local refuse, refuse_name, scaled = primitive.refuse, primitive.refuse_name, primitive.scaled
local peek, peek_word = primitive.peek, primitive.peek_word
local routine, game, library = routine, game, library

-- The number that one of the game's tables gives for a name.
local named = function(what, name, known)
  local found = known[name]
  if found == nil then refuse_name(what, name, known) end
  return found
end
library.named = named

-- A time as a count of pictures, of which there is at least one.
local function pictures_in(whole_seconds)
  return math.max(1, whole_seconds * game.fps)
end

function library.pictures(seconds)
  if seconds == nil then return 1 end
  if is_number(seconds) then return (pictures_in(seconds)) end
  return math.max(1, scaled(seconds, game.fps))
end

---The size of the view in pixels, the side of a tile, how much text fits, and how many pictures there are in a second.
---@type { width: integer, height: integer, tile: integer, columns: integer, lines: integer, fps: integer }
screen = game.screen

---A count of the machine's frames, from 0 to 255 and round again.
---@return integer
function frames()
  return (peek("frame_count", 0))
end

-- Sound

---Starts a tune from its beginning. With no name, it stops the music.
---@param tune? Tune
function play_music(tune)
  if tune == nil then return routine.play_music(255) end
  routine.play_music(named("tune", tune, game.tunes))
end

---Starts a sound effect.
---@param effect Effect
function play_effect(effect)
  routine.play_effect(named("effect", effect, game.effects))
end

-- The map

---How many levels the game has.
---@return integer
function level_count()
  return game.level_count
end

---How many columns and rows of cells the level has.
---@return integer columns, integer rows
function map_size()
  return peek("map_last", 0) + 1, peek("map_last", 1) + 1
end

function library.camera_limits()
  return peek_word("camera_limits", 0) & 0x7FFF, peek_word("camera_limits", 2) & 0x7FFF
end

local NO_TILE = -1

local is_cell = function(column, row)
  return column >= 0 and column <= 255 and row >= 0 and row <= 255
end

---The number of the tile in a cell, or `nil` if the cell is empty or outside the map.
---@param column integer
---@param row integer
---@return integer?
function get_tile(column, row)
  if not is_cell(column, row) then return nil end
  local tile = routine.get_tile(column, row)
  if tile >= 0 then return tile end
  return nil
end

---Puts a tile in a cell, or with `nil` takes it away. It gives `false` unless `changing_tiles` allows the change.
---@param column integer
---@param row integer
---@param tile? integer
---@return boolean
function set_tile(column, row, tile)
  return is_cell(column, row) and routine.change_tile(column, row, tile or NO_TILE)
end

---The `meaning` properties of a cell's tiles, ORed. It is the quickest way to ask about a cell.
---@param column integer
---@param row integer
---@return integer
function tile_meaning(column, row)
  if not is_cell(column, row) then return 0 end
  return (routine.tile_meaning(column, row))
end

local function properties_of(tile)
  local kinds = game.tilesets[game.level_tilesets[library.level() + 1]]
  return game.tile_properties[kinds[tile + 1] or 1]
end

---The properties that a tile has in Tiled, and its `class`. One that it lacks is `nil`.
---@param tile? integer
---@return TileProperties
function tile_properties(tile)
  return (properties_of(tile or NO_TILE))
end

-- Pictures

---Tells `run` and `verify` that this picture is not one of play, and need not be on time.
function begin_slow_picture()
  routine.cut()
end

---Shows one of the manifest's stills in place of the level, and erases all text. With no name, it goes back.
---@param still? Still
function show_still(still)
  routine.show_still(still and named("still", still, game.stills) or 255)
end


-- What the renderer takes for a sprite's frame.
function library.pose(sprite, frame, is_mirrored)
  local facts = named("sprite", sprite, game.sprites)
  local pose = frame or 0
  if is_mirrored then
    local mirror = facts.mirror
    if mirror == nil then refuse("this may draw a sprite mirrored that cannot be", "add `mirror = true` to its table in the manifest") end
    pose = pose | mirror
  end
  return facts.number, pose
end

---A sprite's `width`, `height` and number of `frames`, and its `tags`, each with a `first` and a `last` frame.
---@param name Sprite
---@return { width: integer, height: integer, frames: integer, tags: table<string, { first: integer, last: integer }> }
function sprite(name)
  return (named("sprite", name, game.sprites))
end

-- Screen effects

local lasting = function(seconds)
  return math.min(255, library.pictures(seconds))
end

---Shows the view under a tint, such as `"night"` or `"water"`. With no name, it takes the tint away.
---@param tint? Tint
function set_tint(tint)
  routine.set_tint(tint and named("tint", tint, game.tints) or 255)
end

---Starts to fade the view to a colour, or to black. It stays so until it fades in, or a level is entered.
---@param seconds number
---@param colour? Colour
function fade_out(seconds, colour)
  routine.fade_out(named("colour", colour or "black", game.inks), lasting(seconds))
end

---Starts to fade the view in from a colour, or from black.
---@param seconds number
---@param colour? Colour
function fade_in(seconds, colour)
  routine.fade_in(named("colour", colour or "black", game.inks), lasting(seconds))
end

---Flashes the view in a colour, or in white.
---@param colour? Colour
function flash(colour)
  fade_in(0.16, colour or "white")
end

---Starts to shake the view. A longer shake starts harder.
---@param seconds number
function shake(seconds)
  routine.shake(lasting(seconds))
end

-- Own code

for _, name in ipairs(game.functions_of_code or {}) do
  local call = routine["own_call_" .. name]
  if primitive.global(name) ~= nil then refuse("[code] has a function `" .. name .. "`, and so has the library", "rename it") end
  primitive.global(name, function(a, b, c) return (call(a or 0, b or 0, c or 0)) end)
end
