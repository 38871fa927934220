-- Routes: lines from Tiled, worked out in the build so that following one costs a few stores a corner.

local poke, poke_word, sleep = primitive.poke, primitive.poke_word, primitive.sleep
local Object, refuse, A, FPS = library.object.methods, primitive.refuse, game.actor, game.fps
local record, RIGHT, LEFT = library.object.record, game.controls.right, game.controls.left

local function rounded(number)
  return math.floor(number + 0.5)
end

---At the top level or in `on_build`, works out the way through some points at a speed, for `follow`.
---@param points { x: integer, y: integer }[] map pixels, such as an object's `points`
---@param speed number pixels a second
---@return table
function route(points, speed)
  if speed <= 0 then refuse("a route needs a speed above 0", "give the object or its class a `speed`") end
  local legs, facing = {}, RIGHT
  for corner = 2, #points do
    local from, to = points[corner - 1], points[corner]
    local across, down = to.x - from.x, to.y - from.y
    local pictures = math.max(1, rounded(math.sqrt(across * across + down * down) * FPS / speed))
    if across ~= 0 then facing = across > 0 and RIGHT or LEFT end
    local vx, vy = rounded(across * 256 / pictures), rounded(down * 256 / pictures)
    legs[#legs + 1] = { x = from.x, y = from.y, vx = vx, vy = vy, pictures = pictures, facing = facing }
  end
  return legs
end

local function follow(self, way, right, down)
  self:stop()
  self.falls, self.meets_walls = false, false
  for _, leg in ipairs(way) do
    -- Each leg starts at its corner, so that rounding never adds up.
    self.x, self.y = leg.x + right - self.width // 2, leg.y + down - self.height // 2
    local at = record(self)
    poke_word(at, A.VX, leg.vx)
    poke_word(at, A.VY, leg.vy)
    poke(at, A.FACING, leg.facing)
    sleep(leg.pictures - 1)
  end
  self:stop()
end

---Takes its middle along a `route`, through walls, and returns at the end.
---@param way table
---@param right? integer how far the whole route is moved
---@param down? integer
function Object:follow(way, right, down)
  follow(self, way, right or 0, down or 0)
end
