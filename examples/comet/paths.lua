-- The ways that foes fly. The build works each out as a place for every picture, so following one takes no sums.

local field = require "field"

-- All the paths lie end to end. An x of 0 ends one, and `down` is added to the height at which a wave sets off.
local paths = { x = {}, down = {}, starts = {} }

-- `place` gives how many steps a foe is left of the field's right edge after so many pictures, and how many down.
local function add(name, pictures, place)
  paths.starts[name] = #paths.x + 1
  for picture = 0, pictures - 1 do
    local left, down = place(picture)
    table.insert(paths.x, math.max(1, math.floor(field.RIGHT - left + 0.5)))
    table.insert(paths.down, math.floor(down + 0.5) & 255)
  end
  table.insert(paths.x, 0)
  table.insert(paths.down, 0)
end

local function eased(part)
  return (1 - math.cos(math.pi * math.max(0, math.min(part, 1)))) / 2
end

add("ground", 144, function(picture) return picture, 0 end)
add("rush", 82, function(picture) return picture * 1.75, 0 end)
add("wave", 180, function(picture) return picture * 0.8, 14 * math.sin(picture / 16) end)
add("dive", 130, function(picture) return picture * 1.1, 44 * eased((picture - 25) / 60) end)
add("climb", 130, function(picture) return picture * 1.1, -44 * eased((picture - 25) / 60) end)
add("hook", 190, function(picture) return 84 * math.sin(picture * math.pi / 190), 36 * eased((picture - 55) / 80) end)
add("hover", 240, function(picture) return 34 * (eased(picture / 45) - eased((picture - 195) / 45)), 5 * math.sin(picture / 19) end)

return paths
