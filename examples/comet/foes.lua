-- The foes, and the waves in which the maps send them.

local field, status, ships = require "field", require "status", require "ships"
local guns, paths = require "guns", require "paths"
local pixel, turn, PATH_X, PATH_DOWN = field.pixel, ships.turn, paths.x, paths.down

local SIZE, BURST_FRAME, SPARK_FRAME, BURST_TIME = 16, field.BURST_FRAME, field.BURST_FRAME + 3, 16
local GONE, FLYING, BURSTING = 0, 1, 2

-- `frame` is the first of its two in sprites/foes.png, `score` is in tens, and it fires `every` so many pictures.
local function kind(frame, health, score, gun, every)
  return { frame = frame, health = health, score = score, gun = gun or guns.single, every = every or 0 }
end

local KINDS = {
  dart = kind(0, 1, 5),
  eye = kind(2, 3, 8, guns.single, 36),
  star = kind(4, 6, 9, guns.ring, 60),
  wasp = kind(6, 4, 9, guns.three, 50),
  turret = kind(8, 3, 7, guns.three, 34),
  roof_turret = kind(10, 3, 7, guns.three, 34),
  prize = kind(12, 0, 5),
}

-- Each level's foes in the order that they set off. An object's `count` of them follow its `path`, `gap` pictures apart.
local schedules = {}
for level = 1, 3 do
  local schedule = {}
  for _, object in ipairs(map_objects(level)) do
    for number = 0, (object.count or 1) - 1 do
      local entry = {
        due = (object.x // field.SCALE - 64) * 2 + number * (object.gap or 20),
        kind = look_up("kind of foe", object.class, KINDS),
        step = look_up("path", object.path or "ground", paths.starts),
        row = field.TOP + object.y * 2 // field.SCALE,
      }
      local place = #schedule + 1
      while place > 1 and schedule[place - 1].due > entry.due do place = place - 1 end
      table.insert(schedule, place, entry)
    end
  end
  table.insert(schedule, { due = 32767, kind = KINDS.dart, step = 1, row = 0 })
  schedules[level] = schedule
end

local slots = {}
for number = 1, 5 do
  slots[number] = { state = GONE, kind = KINDS.dart, frame = 0, step = 1, row = 0, x = 0, y = 0, health = 0, timer = 0 }
end

local foes, schedule, next_entry, due, toughness = {}, schedules[1], 1, 0, 0

-- Against two players, each foe takes one more hit.
function foes.begin(level, players)
  toughness = players - 1
  schedule, next_entry, due = schedules[level], 1, schedules[level][1].due
  for _, foe in ipairs(slots) do foe.state = GONE end
  guns.stop()
end

function foes.any()
  for _, foe in ipairs(slots) do
    if foe.state ~= GONE then return true end
  end
  return false
end

local function free_slot()
  for _, foe in ipairs(slots) do
    if foe.state == GONE then return foe end
  end
end

-- Sends the next foe, if it is due. It says whether it has had work to do.
function foes.release()
  if field.scrolled() < due then return false end
  local entry, foe = schedule[next_entry], free_slot()
  if foe then
    local sort = entry.kind
    foe.state, foe.kind, foe.frame, foe.health = FLYING, sort, sort.frame, sort.health > 0 and sort.health + toughness or 0
    -- One that is late, as a turret must not be, makes up the time.
    foe.step, foe.row, foe.timer = entry.step + (field.scrolled() - due & 15), entry.row, sort.every > 0 and 24 or 0
  end
  next_entry = next_entry + 1
  due = schedule[next_entry].due
  return true
end

local flap = 0

local function strike(foe, hits)
  if foe.health > hits then
    foe.health = foe.health - hits & 7
    return play_effect("hit")
  end
  foe.state, foe.timer = BURSTING, BURST_TIME
  play_effect("burst")
  status.add_score(turn.player, foe.kind.score, 1)
end

local function touch(foe)
  if foe.health > 0 then return ships.wreck() end
  foe.state = GONE
  play_effect("pickup")
  ships.add_bomb()
  status.add_score(turn.player, foe.kind.score, 2)
end

local function fly(foe)
  local step = foe.step
  local x, y = PATH_X[step], foe.row + PATH_DOWN[step] & 255
  if x == 0 then
    foe.state = GONE
    return
  end
  foe.step = step + 1
  local is_first = turn.first_y - y & 255 < SIZE and turn.first_x + 10 - x & 255 < SIZE + 6 and turn.first_x ~= 0
  local is_shot = is_first or turn.second_y - y & 255 < SIZE and turn.second_x + 10 - x & 255 < SIZE + 6 and turn.second_x ~= 0
  if (is_shot or turn.is_bombing) and foe.health > 0 and x < field.RIGHT - SIZE - 4 then
    if is_shot then ships.spend_bolt(is_first) end
    foe.x, foe.y = x, y
    strike(foe, is_shot and 1 or 7)
    return draw_in_view("foes", pixel(x), pixel(y), SPARK_FRAME)
  end
  draw_in_view("foes", pixel(x), pixel(y), foe.frame + flap & 31)
  if turn.x - x & 255 < SIZE and turn.y - y & 255 < SIZE and turn.x ~= 0 then return touch(foe) end
  local timer = foe.timer
  if timer > 1 then
    foe.timer = timer - 1
  elseif timer == 1 and x > field.LEFT + 40 and guns.start(foe.kind.gun, x + SIZE // 2 & 255, y + SIZE // 2 & 255) then
    foe.timer = foe.kind.every
  end
end

-- It says how many there are.
function foes.update()
  local count = 0
  flap = field.clock >> 3 & 1
  for _, foe in ipairs(slots) do
    if foe.state == FLYING then
      count = count + 1 & 7
      fly(foe)
    elseif foe.state == BURSTING then
      count = count + 1 & 7
      local timer = foe.timer - 1 & 15
      foe.timer = timer
      if timer == 0 then foe.state = GONE end
      draw_in_view("foes", pixel(foe.x), pixel(foe.y), BURST_FRAME + (timer >> 2))
    end
  end
  return count
end

return foes
