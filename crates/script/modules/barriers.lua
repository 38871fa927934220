-- Gates that open when the hero has an item, or a flag is set.

require "items"

---@class barrier: Object
---@field needs string the item
---@field count integer how many
---@field says string what the hero is told, on trying it while it is shut
barrier.count, barrier.says = 1, ""

function barrier:run()
  local was_shut = not has(self.needs, self.count)
  while not has(self.needs, self.count) do wait(0.2) end
  if was_shut then play_event("door") end
  for row = self.y // screen.tile, (self.y + self.height - 1) // screen.tile do
    for column = self.x // screen.tile, (self.x + self.width - 1) // screen.tile do
      if open_gate(column, row) then wait() end
    end
  end
end

function barrier:on_talk()
  if self.says ~= "" and not has(self.needs, self.count) then say(self.says) end
end
