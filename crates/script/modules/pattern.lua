-- Enemies that fire fans, rings and spirals of shots.

local ANGLES = { right = 0, down = 64, left = 128, up = 192 }
local DEFAULTS = { count = 1, spread = 360, turn = 0, aim = "hero", every = 2, speed = screen.width // 3, colour = "white" }

-- Angles are in degrees in the manifest, and in 256ths of a turn in play.
local function in_256ths(degrees)
  return math.floor(degrees * 256 / 360 + 0.5)
end

local speeds = {}

-- Checks a `pattern` from the manifest, and works out all that can be known before play.
local function plan(given)
  local pattern = settings(given, DEFAULTS)
  if pattern.count < 1 or pattern.count > 32 then refuse_setting(given, "count", "a pattern has from 1 to 32 shots") end
  if not (ANGLES[pattern.aim] or pattern.aim == "hero" or pattern.aim == "ahead") then
    refuse_setting(given, "aim", "there is no such aim", 'write "hero", "ahead", "left", "right", "up" or "down"')
  end
  local is_fan = pattern.spread < 360 and pattern.count > 1
  speeds[pattern.speed] = speeds[pattern.speed] or shot_speed(pattern.speed)
  return {
    count = pattern.count,
    first = (ANGLES[pattern.aim] or 0) - (is_fan and in_256ths(pattern.spread / 2) or 0) & 255,
    step = in_256ths(is_fan and pattern.spread / (pattern.count - 1) or 360 / pattern.count) & 255,
    turn = in_256ths(pattern.turn) & 255,
    at_hero = pattern.aim == "hero",
    ahead = pattern.aim == "ahead",
    speed = speeds[pattern.speed],
    colour = pattern.colour,
    every = pattern.every,
  }
end

local function fire(foe, volley)
  local x, y = foe.x + foe.width // 2, foe.y + foe.height // 2
  local across, down = x - camera.x, y - camera.y
  if across < 0 or across >= screen.width or down < 0 or down >= screen.height then return end
  local angle = volley.first + foe.spin & 255
  if volley.at_hero then
    angle = angle + angle_of(hero.x + hero.width // 2 - x, hero.y + hero.height // 2 - y) & 255
  elseif volley.ahead then
    angle = angle + ANGLES[foe.facing] & 255
  end
  for _ = 1, volley.count do
    launch_shot_at(x, y, angle, volley.speed, volley.colour)
    angle = angle + volley.step & 255
  end
  foe.spin = foe.spin + volley.turn & 255
end

---@class shooter: Object
---@when pattern
---@field pattern table
shooter.spin = 0

function shooter:on_build()
  self.volley = self.volley or plan(self.pattern)
end

function shooter:on_wake()
  self:set_timer(self.volley.every)
end

function shooter:on_timer()
  fire(self, self.volley)
end

return { plan = plan, fire = fire }
