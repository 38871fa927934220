-- The boss at the end of each stage. It is drawn in four parts of a foe's size, and has two phases.

local field, status, ships = require "field", require "status", require "ships"
local guns = require "guns"
local pixel, turn = field.pixel, ships.turn

local SIZE, PART, HOME, DYING_TIME = 32, 8 * field.SCALE, field.RIGHT - 38, 120
local GONE, COMING, FIGHTING, DYING = 0, 1, 2, 3

-- It fires its `volleys` in turn, with a `rest` after each, and when half of its bar has gone its `last_volleys`.
-- `frame` is the first of its eight in sprites/bosses.png, and it takes so many `hits` for each sign of its bar.
local BOSSES = {
  { frame = 0, hits = 8, rest = 3, volleys = { guns.fan, guns.fan, guns.three }, last_volleys = { guns.wide_fan, guns.fan, guns.stream } },
  { frame = 8, hits = 10, rest = 1, volleys = { guns.rising, guns.falling }, last_volleys = { guns.wall, guns.fan, guns.three } },
  { frame = 16, hits = 13, rest = 0, volleys = { guns.fan, guns.rising, guns.fan, guns.falling },
    last_volleys = { guns.wide_fan, guns.stream, guns.fan, guns.three } },
}

local HEIGHTS = {}
for step = 1, 256 do HEIGHTS[step] = math.floor(field.TOP + 24.5 + 21 * math.sin(step * math.pi / 128)) end

local boss = {}
local state, sort, x, y, swing, timer, signs, hits, shot = GONE, BOSSES[1], 0, 0, 0, 0, 0, 0, 0

local burst_x, burst_y, burst_time = 0, 0, 0

local function burst(at_x, at_y)
  burst_x, burst_y, burst_time = at_x & 255, at_y & 255, 16
end

function boss.begin(stage)
  state, sort, x, swing, signs, shot = COMING, BOSSES[stage], field.RIGHT + 12, 0, 0, 0
end

function boss.is_there()
  return state ~= GONE
end

local function come()
  if field.clock & 1 == 0 then x = x - 1 & 255 end
  if field.clock & 7 == 0 and signs < status.BAR then
    signs = signs + 1
    status.show_bar(signs, true)
  end
  if x == HOME then state, hits, timer = FIGHTING, sort.hits, 20 end
end

local function strike(count)
  play_effect("hit")
  if hits > count then
    hits = hits - count & 15
    return
  end
  status.show_bar(signs, false)
  status.add_score(turn.player, 5, 2)
  signs, hits = signs - 1 & 15, sort.hits
  if signs == 0 then
    state, timer = DYING, DYING_TIME
    guns.stop()
    field.jolt(2.4)
  end
end

local function fight()
  local is_angry = signs <= status.BAR // 2
  if is_angry or field.clock & 1 == 0 then swing = swing + 1 & 255 end
  if turn.is_bombing then
    strike(15)
  elseif turn.first_y - y & 255 < SIZE and turn.first_x + 6 >= x then
    burst(x - 4, turn.first_y - 8)
    ships.spend_bolt(true)
    strike(1)
  elseif turn.second_y - y & 255 < SIZE and turn.second_x + 6 >= x then
    burst(x - 4, turn.second_y - 8)
    ships.spend_bolt(false)
    strike(1)
  elseif timer == 0 then
    local volleys = is_angry and sort.last_volleys or sort.volleys
    shot = shot >= #volleys and 1 or shot + 1 & 7
    local volley = volleys[shot]
    -- Four pictures for each shot let it cross the view before its slot is needed again.
    if guns.start(volley, x + 4 & 255, y + SIZE // 2 & 255) then timer = 4 * volley.count + sort.rest & 63 end
  end
  if timer > 0 then timer = timer - 1 end
  if turn.x - x & 255 < SIZE and turn.y - y & 255 < SIZE then ships.wreck() end
end

local function die()
  timer = timer - 1 & 255
  if timer & 7 == 0 then
    burst(x - 4 + (timer * 3 >> 3 & 7) * 3, y - 4 + (timer * 5 >> 3 & 7) * 3)
    play_effect("burst")
  end
  if timer == 0 then state = GONE end
end

-- It says how many foes it is as much work as.
function boss.update()
  if state == FIGHTING then fight() elseif state == COMING then come() else die() end
  y = HEIGHTS[swing + 1]
  -- It opens up as it is about to fire.
  local frame = sort.frame + (state == FIGHTING and timer < 8 and 4 or 0)
  local left, top = pixel(x), pixel(y)
  draw_in_view("bosses", left, top, frame)
  draw_in_view("bosses", left + PART, top, frame + 1)
  draw_in_view("bosses", left, top + PART, frame + 2)
  draw_in_view("bosses", left + PART, top + PART, frame + 3)
  if burst_time > 0 then
    -- A hit is only a spark, since they come so thick, and there is time for that only beside two bolts.
    burst_time = state == FIGHTING and burst_time < 14 and 0 or burst_time - 1
    if burst_time > 0 and (state ~= FIGHTING or ships.bolts() < 3) then
      draw_in_view("foes", pixel(burst_x), pixel(burst_y), field.BURST_FRAME + (burst_time >> 2))
    end
    return 3
  end
  return 2
end

return boss
