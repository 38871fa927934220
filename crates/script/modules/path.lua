-- Enemies that follow the line that they are drawn as, of any shape.

-- A polygon is gone round, and any other line is gone along and back.
local function round_trip(points, speed)
  local stops, first, last = {}, points[1], points[#points]
  for _, point in ipairs(points) do table.insert(stops, point) end
  if first.x ~= last.x or first.y ~= last.y then
    for corner = #points - 1, 1, -1 do table.insert(stops, points[corner]) end
  end
  return route(stops, speed)
end

---@class follower: Object
---@when moves = "path"
follower.points, follower.passage, follower.shift_x, follower.shift_y = false, false, 0, 0

function follower:on_build()
  if self.points then self.circuit = round_trip(self.points, self.speed) end
end

function follower:run()
  self.falls = false
  -- A wave gives its own route to each that it spawns.
  if self.passage then
    self:follow(self.passage, self.shift_x, self.shift_y)
    return self:remove()
  end
  while self.circuit do self:follow(self.circuit) end
end

return round_trip
