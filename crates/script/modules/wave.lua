-- Waves of enemies, which come from a point or along a line.

local arenas = require "arena"

---@class wave: Object
---@field enemy string their class
---@field count integer
---@field every number the seconds between them
---@field delay number the seconds before the first
---@field pace number their speed along the line
---@field rides boolean whether the line moves with the view
wave.rides, wave.points = false, false
wave.count, wave.every, wave.delay, wave.pace = 4, 0.6, 0, screen.width // 3

function wave:on_build()
  if self.points then self.passage = route(self.points, self.pace) end
end

function wave:run()
  local is_in_arena = arenas.join(self)
  local view_x, view_y, x, y = camera.x, camera.y, self.x, self.y
  wait(self.delay)
  for _ = 1, self.count do
    if self.rides then self.x, self.y = x + camera.x - view_x, y + camera.y - view_y end
    local foe = spawn(self.enemy, self.x, self.y)
    if foe then
      foe.passage, foe.shift_x, foe.shift_y = self.passage, self.x - x, self.y - y
      if is_in_arena then arenas.add_guard(foe) end
    end
    wait(self.every)
  end
  -- An arena removes its waves only once it is won, so that they come again after a lost life.
  if is_in_arena then self.hidden = true else self:remove() end
end
