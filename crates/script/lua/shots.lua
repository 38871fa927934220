-- Shots and particles: specks that the renderer moves, so that a script pays only to launch them.

local is_ever_true, refuse, scaled = primitive.is_ever_true, primitive.refuse, primitive.scaled
local routine, game, library, named = routine, game, library, library.named
local sine, cosine = sine, cosine
local UNIT = game.speck_unit
-- The renderer counts speeds in eighths of a unit a picture.
local EIGHTHS = 8 / game.fps / UNIT
local IN_256THS = math.floor(256 * EIGHTHS + 0.5)
local FASTEST = 127 * 256 // IN_256THS

-- A game without the kit holds its shots while a picture stays, if it has any.
local has_shots = false

function library.hold_shots(are_held)
  if is_ever_true(has_shots) then routine.hold_shots(are_held) end
end

local eighths = function(speed)
  if is_number(speed) then return (math.max(-FASTEST, math.min(speed, FASTEST)) * IN_256THS + 128) // 256 end
  return math.max(-127, math.min(scaled(speed, EIGHTHS), 127))
end

local units = function(pixel)
  return pixel // UNIT & 255
end

-- A map pixel's place for the renderer.
local column_of = function(x)
  if not game.shots_scroll then x = x - (library.view_corner()) end
  return (units(x))
end

local row_of = function(y)
  if game.shots_scroll then return (units(y)) end
  local _, top = library.view_corner()
  return (units(y - top))
end

local ink = function(colour)
  return (named("colour", colour or "white", game.inks))
end

local life = function(seconds)
  return math.min(library.pictures(seconds), 255)
end

local function part(pace, of_127)
  return (pace * of_127 + 64) // 128 & 255
end

-- The two speeds along an angle.
local along = function(angle, speed)
  if is_table(speed) then
    local way = (angle + 2 & 255) >> 2
    return speed[way + 17], speed[way + 1]
  end
  local pace = eighths(speed)
  return part(pace, cosine(angle)), part(pace, sine(angle))
end

---Launches a shot from a map pixel, white unless a colour is named. With the kit, it hurts the hero.
---@param x integer
---@param y integer
---@param vx number pixels a second to the right
---@param vy number pixels a second down
---@param colour? Colour
function launch_shot(x, y, vx, vy, colour)
  has_shots = true
  routine.launch_shot(column_of(x), row_of(y), eighths(vx) & 255, eighths(vy) & 255, ink(colour))
end

---Launches a shot at an angle, in 256ths of a turn clockwise from the right.
---@param x integer
---@param y integer
---@param angle integer
---@param speed number|integer[] pixels a second, or a `shot_speed`
---@param colour? Colour
function launch_shot_at(x, y, angle, speed, colour)
  has_shots = true
  local vx, vy = along(angle, speed)
  routine.launch_shot(column_of(x), row_of(y), vx, vy, ink(colour))
end

---Launches a particle, which hits nothing and lasts for a time.
---@param x integer
---@param y integer
---@param vx number
---@param vy number
---@param seconds number
---@param colour? Colour
function launch_particle(x, y, vx, vy, seconds, colour)
  routine.launch_particle(column_of(x), row_of(y), eighths(vx) & 255, eighths(vy) & 255, ink(colour), life(seconds))
end

---Launches a particle at an angle.
---@param x integer
---@param y integer
---@param angle integer
---@param speed number|integer[]
---@param seconds number
---@param colour? Colour
function launch_particle_at(x, y, angle, speed, seconds, colour)
  local vx, vy = along(angle, speed)
  routine.launch_particle(column_of(x), row_of(y), vx, vy, ink(colour), life(seconds))
end

---At the top level, works a speed out for 64 angles. Launching at an angle is then twice as quick.
---@param speed number pixels a second
---@return integer[]
function shot_speed(speed)
  local pace, sines = math.max(-127, math.min(speed * EIGHTHS, 127)), {}
  for way = 0, 79 do sines[way + 1] = math.floor(pace * math.sin(way * math.pi / 32) + 0.5) & 255 end
  return sines
end

-- The angle of each step of 1/8 in the slope, up to a half of a right angle.
local slopes = {}
for step = 0, 7 do slopes[step] = math.floor(math.atan(step + 0.5, 8) * 128 / math.pi + 0.5) end

local function angle_of_slope(rise, run)
  if rise == 0 then return 0 end
  local step = 0
  rise = rise + rise
  if rise >= run then step, rise = 4, rise - run end
  rise = rise + rise
  if rise >= run then step, rise = step + 2, rise - run end
  if rise + rise >= run then step = step + 1 end
  return slopes[step]
end

local function angle_towards(right, down)
  local across, up_or_down = math.abs(right), math.abs(down)
  local angle
  if across >= up_or_down then angle = angle_of_slope(up_or_down, across) else angle = 64 - angle_of_slope(across, up_or_down) end
  if right < 0 then angle = 128 - angle end
  if down < 0 then angle = -angle end
  return angle & 255
end

---The angle at which something lies that is so many pixels to the right and down, to within four degrees.
---@param right integer
---@param down integer
---@return integer
function angle_of(right, down)
  return (angle_towards(right, down))
end

---Ends every shot and particle.
function end_shots()
  routine.end_shots()
end

local only_without_kit = function()
  if game.hero then refuse("the kit aims shots at its hero", "handle `on_hurt`") end
end

---Without the kit, sets the box in the map that shots can hit.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
function aim_shots(x, y, width, height)
  only_without_kit()
  routine.aim_shots(column_of(x), row_of(y), units(width), units(height))
end

---Without the kit, whether a shot has been in that box since the last call. A picture's hit is known once the next is shown.
---@return boolean
function shots_hit()
  only_without_kit()
  return routine.shots_hit() ~= 0
end
