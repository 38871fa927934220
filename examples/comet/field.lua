-- The field of play, which is the view. Places are counted in steps, of which it has 128 by 80 on either machine.
-- They start 16 steps above and to the left of it, so that every place is a byte.

local SCALE = screen.width // 64

local field = { LEFT = 16, TOP = 16, RIGHT = 144, BOTTOM = 96, SCALE = SCALE }

-- The first of the four frames of an explosion in sprites/foes.png, which it plays backwards.
field.BURST_FRAME = 14

-- A count of pictures, round and round.
field.clock = 0

local scrolled, last_scroll = 0, 0

-- A place across or down, as a pixel of the view.
function field.pixel(place)
  if SCALE == 1 then return (place >> 1) - 8 end
  return place * (SCALE // 2) - 8 * SCALE
end

function field.begin()
  scrolled, last_scroll = 0, (map_size() * screen.tile // SCALE - 64) * 2
end

-- How many steps the view has gone along the map.
function field.scrolled()
  return scrolled
end

function field.is_scrolling()
  return scrolled ~= last_scroll
end

function field.advance()
  field.clock = field.clock + 1 & 255
  if scrolled == last_scroll then return end
  scrolled = scrolled + 1
  camera.x = SCALE == 1 and scrolled // 2 or scrolled * (SCALE // 2)
end

-- The Spectrum has no time to spare for this.
function field.jolt(seconds)
  if SCALE > 1 then
    flash()
    shake(seconds)
  end
end

-- Where the view stops, for the boss, nothing is.
function field.is_solid(x, y)
  if scrolled == last_scroll then return false end
  local CELL = 2 * screen.tile // SCALE
  return tile_meaning((scrolled + x - 16) // CELL & 255, (y - 16 & 255) // CELL) ~= 0
end

return field
