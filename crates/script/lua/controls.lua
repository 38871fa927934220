-- The controls: for one player or two, and keys that the player chooses. `game_api::input` describes the variables.

local peek, poke, fail = primitive.peek, primitive.poke, primitive.fail
local routine, game, library, named = routine, game, library, library.named
local controls, key_names = game.controls, game.key_names

local is_second = function(player)
  if player == nil then return false end
  if player ~= 1 and player ~= 2 then fail("a player is 1 or 2, and this is ", player) end
  return player == 2
end

---Whether a control is held down, by the first player or by `player`.
---@param control Control
---@param player? integer
---@return boolean
function held(control, player)
  local bits = is_second(player) and peek("second_controls", 0) or library.controls_held()
  return bits & named("control", control, controls) ~= 0
end

---Whether a control has gone down since the last picture.
---@param control Control
---@param player? integer
---@return boolean
function pressed(control, player)
  local bits = is_second(player) and peek("second_controls", 1) or library.controls_pressed()
  return bits & named("control", control, controls) ~= 0
end

local NO_KEY, NO_BINDING, BINDING_STEP, SECOND_PLAYER = 255, 0xB9, 7, 8

-- A control's place among the chief keys.
local place_of = function(control, player)
  local mask, place = named("control", control, controls), 0
  if is_second(player) then place = SECOND_PLAYER end
  while mask > 1 do mask, place = mask >> 1, place + 1 & 15 end
  return place
end

-- Joysticks press these, and so they keep their controls until they are chosen for others.
local of_joysticks = {}
for key, name in ipairs(key_names) do of_joysticks[key] = name == "SYM" or name:byte() < 65 end

local function bind(key, place)
  local binding = 0xC1 + (place & 7) * 8 - (place >> 3)
  for other = 0, #key_names - 1 do
    local is_old = other == peek("chief_keys", place) or not of_joysticks[other + 1]
    if is_old and peek("key_bindings", other * BINDING_STEP) == binding then poke("key_bindings", other * BINDING_STEP, NO_BINDING) end
  end
  poke("chief_keys", place, key)
  if key ~= NO_KEY then poke("key_bindings", key * BINDING_STEP, binding) end
end

local function wait_for_key(is_down)
  while true do
    library.hold_picture()
    local key = routine.key_down()
    if (key ~= NO_KEY) == is_down then return key end
  end
end

local function choose_for(place)
  wait_for_key(false)
  local key, old = wait_for_key(true), peek("chief_keys", place)
  for other = 0, 15 do
    if other ~= place and peek("chief_keys", other) == key then bind(old, other) end
  end
  bind(key, place)
  wait_for_key(false)
end

---Waits for a key, with the world standing still, and makes it a control's. A control that had it gets this one's old key.
---@param control Control
---@param player? integer
function choose_key(control, player)
  choose_for(place_of(control, player))
end

---The name of a control's key, such as `"SPACE"`, or `""` if it has none.
---@param control Control
---@param player? integer
---@return string
function key_name(control, player)
  return key_names[peek("chief_keys", place_of(control, player)) + 1] or ""
end
