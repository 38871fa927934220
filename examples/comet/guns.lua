-- The foes' fire. One volley is under way at a time, and it launches at most a shot in a picture.

local field, ships = require "field", require "ships"
local target = ships.target

local SLOW, BRISK = shot_speed(25 * field.SCALE), shot_speed(37 * field.SCALE)
local LEFTWARDS = 128

-- A volley has `count` shots, which are `turn` 256ths of a circle and `gap` pictures apart. Unless it `is_aimed` it points left.
local function volley(count, turn, gap, speed, colour, is_aimed)
  return { count = count, turn = turn & 255, back = (count - 1) * turn // 2 & 255, gap = gap, speed = speed, colour = colour,
    is_aimed = is_aimed }
end

local guns = {
  single = volley(1, 0, 0, BRISK, "yellow", true),
  three = volley(3, 12, 0, SLOW, "yellow", true),
  stream = volley(4, 0, 3, BRISK, "white", true),
  fan = volley(5, 10, 0, SLOW, "magenta", false),
  wide_fan = volley(7, 8, 0, SLOW, "magenta", false),
  wall = volley(7, 6, 0, BRISK, "white", false),
  rising = volley(8, 4, 3, SLOW, "yellow", false),
  falling = volley(8, -4, 3, SLOW, "yellow", false),
  ring = volley(12, 21, 0, SLOW, "magenta", false),
}

local firing, left, pause, x, y, angle, needs_aim = guns.single, 0, 0, 0, 0, 0, false

-- Starts a volley from a place, unless one is under way. It says whether it has.
function guns.start(gun, from_x, from_y)
  if left > 0 then return false end
  firing, left, x, y, needs_aim = gun, gun.count, from_x, from_y, true
  return true
end

function guns.stop()
  left = 0
  end_shots()
end

-- It says whether it has had work to do.
function guns.fire()
  if left == 0 then return false end
  if pause > 0 then
    pause = pause - 1
    return false
  end
  if needs_aim then
    needs_aim, angle = false, (firing.is_aimed and angle_of(target.x - x, target.y - y) or LEFTWARDS) - firing.back & 255
  else
    launch_shot_at(camera.x + field.pixel(x), field.pixel(y), angle, firing.speed, firing.colour)
    angle, left, pause = angle + firing.turn & 255, left - 1 & 15, firing.gap
  end
  return true
end

return guns
