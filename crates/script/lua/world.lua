-- Around the game: menus, gates and passwords. The standard modules are built on these.

local peek, peek_word, poke = primitive.peek, primitive.peek_word, primitive.poke
local routine, game = routine, game
local PLAYING, MOST_KEYS = 1, 7

---In `on_title` or `on_pause`, has the game go on when the handler returns, without a press of fire.
function play_on()
  poke("game_state", 0, PLAYING)
end

---Shows the title's still and text again. In a game that calls this, that text is at the top and has no `PRESS FIRE`.
function show_title()
  routine.cut()
  if game.still_text then routine.show_still(game.stills.title or 255) end
  hide_line()
  routine.print_title()
end

---Changes a cell as a switch would, and says whether it did.
---@param column integer
---@param row integer
---@return boolean
function open_gate(column, row)
  return column >= 0 and column <= 255 and row >= 0 and row <= 255 and routine.open_gate(column, row) ~= 0
end

---Plays the sound of one of the kit's events, if the game has sounds.
---@param event string
function play_event(event)
  local effect = game.effects[event]
  if effect then routine.play_effect(effect) end
end

---The whole score: its thousands, and the rest.
---@return integer thousands, integer rest
function score_parts()
  local points = peek_word("score", 0)
  local half = (points & 0x7FFF) // 2 + (points < 0 and 0x4000 or 0)
  return half // 500, half % 500 * 2 + (points & 1)
end

---The number of the level that has a name, from 1, or `nil`.
---@param name string
---@return integer?
function level_named(name)
  local number = game.levels[name]
  return number and number + 1
end

local hero, powers = hero, primitive.keys(game.hero.powers)

---The names of the hero's powers and weapons.
---@type string[]
power_names = powers

-- Progress

local limits = { game.level_count - 1, game.most_entrances - 1 }
for _ = 1, game.kept_keys do table.insert(limits, MOST_KEYS) end
local FIRST_KEY, FIRST_POWER = 3, #limits + 1
for _ in ipairs(powers) do table.insert(limits, 1) end
local FIRST_MEMORY = #limits + 1
for first = 0, game.lasting_bits - 1, 8 do table.insert(limits, (1 << math.min(game.lasting_bits - first, 8)) - 1) end

---The greatest value of each number that says how far the game has got: its level, the way in, keys, powers, and what lasts of the rooms.
---@type integer[]
progress_limits = limits

---One of those numbers. Ask for them in order, from 1.
---@param index integer
---@return integer
function get_progress(index)
  if index == 1 then
    routine.note_room()
    return (peek("current_level", 0))
  end
  if index == 2 then return (peek("entrance", 0)) end
  if index < FIRST_POWER then return (math.min(peek("keys_held", index - FIRST_KEY), MOST_KEYS)) end
  if #powers > 0 and index < FIRST_MEMORY then return hero:has(powers[index - FIRST_POWER + 1]) and 1 or 0 end
  return (peek("kit_memory", index - FIRST_MEMORY))
end

---At the title, sets one of those numbers for the game that is about to start.
---@param index integer
---@param value integer
function set_progress(index, value)
  poke("is_resumed", 0, 1)
  if index == 1 then return poke("current_level", 0, value) end
  if index == 2 then return poke("next_entrance", 0, value) end
  if index < FIRST_POWER then return poke("keys_held", index - FIRST_KEY, value) end
  if #powers > 0 and index < FIRST_MEMORY then
    local power = powers[index - FIRST_POWER + 1]
    if value == 1 then hero:give(power) else hero:take(power) end
    return
  end
  poke("kit_memory", index - FIRST_MEMORY, value)
end

---Whether this game started from `set_progress`, as one with a password does.
---@return boolean
function is_resumed()
  return peek("is_resumed", 0) ~= 0
end
