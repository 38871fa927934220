-- An object that a player steers, such as a second hero.

---@class steered: Object
---@when player
---@field player integer 1 or 2; with 0, nobody steers it
---@field jump_height integer how high up or fire throws it, if it has weight
steered.player = 2
steered.jump_height = screen.tile * 2 + 4

local function axis(back, forward)
  return (forward and 1 or 0) - (back and 1 or 0)
end

function steered:run()
  local across, down = 0, 0
  while true do
    local player, new_across, new_down = self.player, 0, 0
    if player ~= 0 then
      new_across = axis(held("left", player), held("right", player))
      if not self.falls then
        new_down = axis(held("up", player), held("down", player))
      elseif (pressed("up", player) or pressed("fire", player)) and self.on_ground then
        self:jump(self.jump_height)
      end
    end
    -- A wall ends a walk, so it is begun again while the player pushes.
    if new_across ~= across or new_down ~= down or self.blocked then
      across, down = new_across, new_down
      self.careful = false
      if across ~= 0 then
        self:walk(across > 0 and "right" or "left")
        if down ~= 0 then self.vy = down * self.speed end
      elseif down ~= 0 then
        self:walk(down > 0 and "down" or "up")
      else
        self:stop()
      end
    end
    wait()
  end
end
