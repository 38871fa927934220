-- A game without the kit: `main` makes every picture.

local is_ever_true, fail, peek, poke = primitive.is_ever_true, primitive.fail, primitive.peek, primitive.poke
local address, peek_word = primitive.address, primitive.peek_word
local routine, library, named, pose = routine, library, library.named, library.pose
local game = game
local levels, MOST_SPRITES = game.levels, game.most_sprites

---The map pixel at the top left of the view. It is held inside the map, and counts from a picture's first `draw`.
---@type { x: integer, y: integer }
camera = { x = 0, y = 0 }
local camera = camera

local controls, new_controls = 0, 0

function library.controls_held() return controls end
function library.controls_pressed() return new_controls end

-- The picture being made, and the last one's sprites, which are kept only by a game that shows a picture twice.
local has_begun, left, top = false, 0, 0
local repeats, kept = false, 0
local kept_x, kept_y = array(MOST_SPRITES, 0), array(MOST_SPRITES, 0)
local kept_handles = array(MOST_SPRITES, 0)

local function begin_picture()
  local last_x, last_y = library.camera_limits()
  left, top = math.max(0, math.min(camera.x, last_x)), math.max(0, math.min(camera.y, last_y))
  routine.start_picture(left, top)
  has_begun, kept = true, 0
end

local WIDTH, HEIGHT, LARGEST = game.screen.width, game.screen.height, game.largest_sprite

local MIRRORED, SHEET_BYTES, FRAME_RECORD = 128, 3, 8

-- The renderer's handle for a frame, if the level has it. It is put in place of its call, so a constant sprite is not looked for.
local handle_of = function(sprite, posed)
  local sheet, frame = (2 * sprite + (posed & MIRRORED) // MIRRORED) * SHEET_BYTES, posed & ~MIRRORED & 255
  return frame < peek("sprite_sheets", sheet), address(peek_word("sprite_sheets", sheet + 1), frame * FRAME_RECORD)
end

local draw_frame = function(x, y, handle)
  if not game.has_byte_positions then return routine.draw_frame(x, y, handle) end
  if x >= -128 and x <= 127 and y >= -128 and y <= 127 then routine.draw_frame_at_bytes(x & 255, y & 255, handle) end
end

local function draw_pose(x, y, sprite, posed)
  if not has_begun then begin_picture() end
  x, y = x - left, y - top
  if x >= WIDTH or y >= HEIGHT or x <= -LARGEST or y <= -LARGEST then return end
  local is_there, handle = handle_of(sprite, posed)
  if not is_there then return end
  if is_ever_true(repeats) and kept < MOST_SPRITES then
    local place = kept + 1
    kept_x[place], kept_y[place], kept_handles[place] = x, y, handle
    kept = place
  end
  draw_frame(x, y, handle)
end

function library.view_corner() return left, top end

---Draws a sprite in this picture, with its top left at a map pixel, over those before it. Frames count from 0.
---@param sprite Sprite
---@param x integer
---@param y integer
---@param frame? integer
---@param is_mirrored? boolean
function draw(sprite, x, y, frame, is_mirrored)
  draw_pose(x, y, pose(sprite, frame, is_mirrored))
end

---As `draw`, at a pixel of the view and in less than half the time. A picture that stays does not show it again.
---@param sprite Sprite
---@param x integer
---@param y integer
---@param frame? integer
---@param is_mirrored? boolean
function draw_in_view(sprite, x, y, frame, is_mirrored)
  if not has_begun then begin_picture() end
  local is_there, handle = handle_of(pose(sprite, frame, is_mirrored))
  if is_there then draw_frame(x, y, handle) end
end

local function show_picture()
  routine.show_picture()
  has_begun = false
  local now = routine.read_input()
  controls, new_controls = now, now & ~controls
end

local function show_new_picture()
  if not has_begun then begin_picture() end
  show_picture()
end

-- Shows the picture being made, or else the last one again.
local function hold_picture()
  repeats = true
  if not has_begun then
    local count = kept
    begin_picture()
    kept = count
    for index = 1, count do routine.draw_frame(kept_x[index], kept_y[index], kept_handles[index]) end
  end
  library.hold_shots(1)
  show_picture()
  library.hold_shots(0)
end
library.hold_picture = hold_picture

---Shows the picture. With a time in seconds, it stays for that long.
---@param seconds? number
function wait(seconds)
  if seconds == nil then return show_new_picture() end
  library.hold_pictures(library.pictures(seconds))
end

function library.restore_colours() routine.text_colours(game.inks.white, game.inks.black) end

local function end_conversation(first_line)
  for line = first_line, library.text_lines() - 1 do routine.hide_line(line) end
  new_controls = 0
end
library.end_conversation = end_conversation

function library.level()
  return (peek("script_level", 0))
end

local function enter_level(level)
  if has_begun then show_picture() end
  kept, camera.x, camera.y = 0, 0, 0
  poke("script_level", 0, level)
  poke("script_is_finished", 0, 0)
  routine.enter_level(level)
end

---Enters a level afresh, by its name or by its number from 1. The camera goes to its top left, and all text is hidden.
---@param level Level|integer
function enter(level)
  if not is_number(level) then return enter_level(named("level", level, levels)) end
  if level < 1 or level > game.level_count then fail("there is no level ", level) end
  enter_level(level - 1)
end

---The number of the level that was last entered, from 1.
---@return integer
function level_number()
  return library.level() + 1
end

---Tells `run` and `verify` that the game has reached its ending, so that a replay can be held to that.
function finish_game()
  poke("script_is_finished", 0, 1)
end

---The objects of the level's map. Each has its `class`, `name`, `x`, `y`, `width`, `height` and properties from Tiled.
---With a level's number it gives that level's, and the top level can call it.
---@param level? integer
---@return table[]
function map_objects(level)
  return game.level_objects[level or library.level() + 1]
end

---Plays the project's scene once, in its own level.
function play_scene()
  if has_begun then show_picture() end
  kept = 0
  routine.play_scene()
end

local buffer = 0

---Waits until the last picture is drawn, and holds it back until the next `wait` for `read_buffer` and `write_buffer`.
function open_buffer()
  buffer = routine.open_buffer()
end

---A byte of the open picture, at an offset from its top left.
---@param offset integer
---@return integer
function read_buffer(offset)
  return (peek(buffer, offset))
end

---Changes a byte of the open picture.
---@param offset integer
---@param byte integer
function write_buffer(offset, byte)
  if offset < 0 or offset >= game.buffer_bytes then fail("offset ", offset, " is outside the picture") end
  poke(buffer, offset, byte)
end

function library.entries()
  local main, start_code = main, routine.own_call_main
  local function whole_game()
    if start_code then start_code(0, 0, 0) end
    main()
    while true do hold_picture() end
  end
  return { { label = "game_main", run = main and whole_game } }
end
