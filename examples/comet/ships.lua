-- The players' ships and their bolts.

local field, status = require "field", require "status"
local pixel = field.pixel

local WIDTH, HEIGHT, BOLT_SPEED, RELOAD, SAFE_TIME, WRECK_TIME = 16, 10, 8, 10, 120, 48
local LIVES, BOMBS = 4, 2
local OUT, FLYING, WRECKED = 0, 1, 2

-- Of the player whose turn it is to meet things: where the ship's middle and its two bolts are. An x of 0 is none.
local turn = { player = 1, x = 0, y = 0, first_x = 0, first_y = 0, second_x = 0, second_y = 0, is_bombing = false }
-- Where the foes aim.
local target = { x = 0, y = 0 }
local ships = { turn = turn, target = target }

local function new_ship(player, sprite)
  local state, x, y, timer, reload, lives, bombs = OUT, 0, 0, 0, 0, 0, 0
  local first_x, first_y, second_x, second_y, wants_bomb = 0, 0, 0, 0, false
  local ship = {}

  function ship.set_out()
    if lives == 0 then return end
    state, x, y, timer = FLYING, field.LEFT + 4, field.TOP + 14 + 14 * player, SAFE_TIME
  end

  function ship.add_life()
    if lives == status.MOST_LIVES then return end
    lives = lives + 1 & 7
    status.show_life(player, lives, true)
  end

  function ship.add_bomb()
    if bombs == status.MOST_BOMBS then return end
    bombs = bombs + 1 & 3
    status.show_bomb(player, bombs, true)
  end

  function ship.begin_game(is_playing)
    state, lives, bombs = OUT, 0, 0
    if not is_playing then return end
    for _ = 1, LIVES do ship.add_life() end
    for _ = 1, BOMBS do ship.add_bomb() end
  end

  function ship.is_in()
    return state ~= OUT
  end

  function ship.wreck()
    if state ~= FLYING or timer > 0 then return end
    play_effect("die")
    status.show_life(player, lives, false)
    state, timer, lives = WRECKED, WRECK_TIME, lives - 1 & 7
  end

  -- The first of its bolts, or else the second, has hit something.
  function ship.spend_bolt(is_first)
    if is_first then first_x = 0 else second_x = 0 end
  end

  local function fly()
    -- Three steps in every two pictures.
    local pace, frame = 1 + (field.clock & 1), field.clock >> 2 & 1
    if held("left", player) and x > field.LEFT + 1 then x = x - pace & 255 end
    if held("right", player) and x < field.RIGHT - WIDTH - 1 then x = x + pace & 255 end
    if held("up", player) and y > field.TOP + 1 then y, frame = y - pace & 255, 2 end
    if held("down", player) and y < field.BOTTOM - HEIGHT - 1 then y, frame = y + pace & 255, 3 end
    if pressed("fire2", player) and bombs > 0 then wants_bomb = true end
    if reload > 0 then
      reload = reload - 1
    elseif held("fire", player) and (first_x == 0 or second_x == 0) then
      if first_x == 0 then first_x, first_y = x + 6 & 255, y + 4 & 255 else second_x, second_y = x + 6 & 255, y + 4 & 255 end
      reload = RELOAD
      play_effect("shoot")
    end
    if timer > 0 then timer = timer - 1 end
    if timer & 4 == 0 then draw_in_view(sprite, pixel(x), pixel(y), frame) end
  end

  local function moved_bolt(bolt_x, bolt_y)
    if bolt_x >= field.RIGHT - 2 * BOLT_SPEED then return 0 end
    draw_in_view("bolt", pixel(bolt_x + BOLT_SPEED), pixel(bolt_y), player - 1)
    return bolt_x + BOLT_SPEED
  end

  local function bomb()
    status.show_bomb(player, bombs, false)
    bombs, wants_bomb, timer, turn.is_bombing = bombs - 1 & 3, false, 35, true
    play_effect("bomb")
    field.jolt(0.5)
    end_shots()
  end

  -- A picture's hit is known two pictures later, which is this player's next turn.
  local function take_turn()
    local is_hit = shots_hit()
    turn.player, turn.x, turn.is_bombing = player, 0, false
    turn.first_x, turn.first_y, turn.second_x, turn.second_y = first_x, first_y, second_x, second_y
    if state ~= FLYING then return aim_shots(0, 0, 0, 0) end
    turn.x, turn.y = x + WIDTH // 2 & 255, y + HEIGHT // 2 & 255
    target.x, target.y = turn.x, turn.y
    aim_shots(camera.x + pixel(x) + 3 * field.SCALE, pixel(y) + field.SCALE, 2 * field.SCALE, 3 * field.SCALE)
    if wants_bomb then
      bomb()
    elseif is_hit or field.clock & 2 == 0 and field.is_solid(turn.x, turn.y) then
      ship.wreck()
    end
  end

  function ship.bolts()
    return (first_x == 0 and 0 or 1) + (second_x == 0 and 0 or 1)
  end

  function ship.draw_still()
    if state == FLYING then draw_in_view(sprite, pixel(x), pixel(y)) end
  end

  function ship.update()
    if state == FLYING then
      fly()
    elseif state == WRECKED then
      timer = timer - 1 & 255
      if timer >= 16 then draw_in_view("wreck", pixel(x), pixel(y), timer >> 3 & 3) end
      if timer == 0 then
        state = OUT
        ship.set_out()
      end
    end
    if first_x ~= 0 then first_x = moved_bolt(first_x, first_y) end
    if second_x ~= 0 then second_x = moved_bolt(second_x, second_y) end
    if field.clock & 1 == player - 1 then take_turn() end
  end

  return ship
end

local first, second = new_ship(1, "ship"), new_ship(2, "second_ship")

function ships.begin_game(players)
  status.reset()
  first.begin_game(true)
  second.begin_game(players == 2)
end

function ships.begin_stage()
  first.set_out()
  second.set_out()
end

function ships.update()
  first.update()
  second.update()
end

function ships.draw_still()
  first.draw_still()
  second.draw_still()
end

function ships.bolts()
  return first.bolts() + second.bolts()
end

function ships.any()
  return first.is_in() or second.is_in()
end

-- Gives a life to each player who has come through a stage.
function ships.reward()
  if first.is_in() then first.add_life() end
  if second.is_in() then second.add_life() end
end

-- These three are for the player whose turn it is.
function ships.wreck()
  if turn.player == 1 then first.wreck() else second.wreck() end
end

function ships.add_bomb()
  if turn.player == 1 then first.add_bomb() else second.add_bomb() end
end

function ships.spend_bolt(is_first)
  if is_first then turn.first_x = 0 else turn.second_x = 0 end
  if turn.player == 1 then first.spend_bolt(is_first) else second.spend_bolt(is_first) end
end

return ships
