-- Enemies that leave something behind.

---@class carrier: Object
---@when drops
---@field drops string the class of what it leaves
---@field drop_chance integer in a hundred
carrier.drop_chance = 100

function carrier:on_death()
  if random(100) > self.drop_chance then return end
  local prize = spawn(self.drops, self.x, self.y)
  if prize then prize.x = self.x + (self.width - prize.width) // 2 end
end
