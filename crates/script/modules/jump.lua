-- Enemies that jump at the hero.

---@class jumper: Object
---@when moves = "jump"
---@field jump_height integer
---@field rest number the seconds between jumps
jumper.jump_height = 2 * screen.tile
jumper.rest = 1

local function leap(foe, rest, height)
  foe:stop()
  foe.facing = foe.x + foe.width // 2 < hero.x + hero.width // 2 and "right" or "left"
  wait(rest)
  foe.careful = false
  foe:walk(foe.facing)
  foe:jump(height)
  if foe:can_play("jump") then foe:play("jump") end
  repeat wait(0.12) until foe.on_ground
  foe:play()
  foe:stop()
end

function jumper:run()
  while true do leap(self, self.rest, self.jump_height) end
end

return leap
