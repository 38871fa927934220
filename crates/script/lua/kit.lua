-- A game with the kit: its events, waiting, and drawing beside it. `src/scheduler` runs the handlers.

local peek, peek_word, poke, poke_word = primitive.peek, primitive.peek_word, primitive.poke, primitive.poke_word
local address, sleep, global, count_parameters = primitive.address, primitive.sleep, primitive.global, primitive.count_parameters
local library, game, pose = library, game, library.pose
local tile_properties, MOST_SPRITES = tile_properties, game.most_sprites

---Lets the game go on for a picture, or for a time in seconds, before this handler does.
---@param seconds? number
function wait(seconds)
  sleep(library.pictures(seconds) - 1)
end

function library.view_corner() return peek_word("kit_camera_x", 0), peek_word("kit_camera_y", 0) end

function library.level()
  return (peek("current_level", 0))
end

local function list_pose(x, y, sprite, frame)
  local has_been_shown = peek("script_drawn", 1) ~= 0
  local count = has_been_shown and 0 or peek("script_drawn", 0)
  if count >= MOST_SPRITES then return end
  poke_word("script_drawn", 0, count + 1)
  local record = address("script_drawn", 2 + 6 * count)
  poke_word(record, 0, x)
  poke_word(record, 2, y)
  poke(record, 4, sprite)
  poke(record, 5, frame)
end

---Draws a sprite in the next picture, with its top left at a map pixel, over the kit's. Frames count from 0.
---@param sprite Sprite
---@param x integer
---@param y integer
---@param frame? integer
---@param is_mirrored? boolean
function draw(sprite, x, y, frame, is_mirrored)
  list_pose(x, y, pose(sprite, frame, is_mirrored))
end

-- What the scheduler starts for an event. Those at a cell are given its column, its row and its tile's properties.
local function entry_for(event, handler)
  if not event.is_at_cell then return function() handler() end end
  if count_parameters(handler) < 3 then
    return function() handler(peek("script_event", 4), peek("script_event", 5)) end
  end
  return function()
    handler(peek("script_event", 4), peek("script_event", 5), tile_properties(peek_word("script_event", 1)))
  end
end

function library.entries(of_modules)
  -- The first entry runs once, and prints what the top level printed.
  local entries = { { label = "script_begin", run = function() end }, { label = "script_end_turn", run = library.end_turn } }
  for _, event in ipairs(game.events) do
    local name = "on_" .. event.name
    local function add(handler)
      if handler then table.insert(entries, { event = event.name, run = entry_for(event, handler) }) end
    end
    for _, handlers in ipairs(of_modules) do add(handlers[name]) end
    add(global(name))
  end
  return entries, library.add_classes(entries)
end
