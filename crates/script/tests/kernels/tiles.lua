-- 16 walkers, with up to four look-ups each in a map of 64 x 32.
local SOLID = 1

local cells, flags = {}, {}
for tile = 0, 255 do flags[tile] = tile % 4 ~= 0 and SOLID or 0 end
for y = 0, 31 do
  cells[y] = {}
  for x = 0, 63 do
    local is_wall = x == 0 or x == 63 or y == 0 or y > 27 or y % 7 == 6 and x % 16 < 11
    cells[y][x] = is_wall and 1 + x % 3 or 4 * (x * y % 8)
  end
end
local walkers = {
  { x = 238, y = 64, step = -1 },
  { x = 98, y = 64, step = -1 },
  { x = 44, y = 64, step = 1 },
  { x = 289, y = 24, step = -1 },
  { x = 244, y = 24, step = 1 },
  { x = 233, y = 128, step = 1 },
  { x = 153, y = 136, step = 1 },
  { x = 346, y = 72, step = -1 },
  { x = 423, y = 16, step = -1 },
  { x = 90, y = 120, step = 1 },
  { x = 223, y = 16, step = -1 },
  { x = 327, y = 16, step = -1 },
  { x = 18, y = 72, step = -1 },
  { x = 151, y = 176, step = -1 },
  { x = 55, y = 192, step = -1 },
  { x = 376, y = 128, step = 1 },
}

local function is_solid(y, x)
  return flags[cells[y >> 3][x >> 3]] & SOLID ~= 0
end

local function run()
  for _, walker in ipairs(walkers) do
    local x, y = walker.x, walker.y
    if not is_solid(y + 16, x) and not is_solid(y + 16, x + 15) then
      walker.y = y + 2
    else
      local ahead = walker.step < 0 and x - 1 or x + 16
      if is_solid(y, ahead) or is_solid(y + 15, ahead) then
        walker.step = -walker.step
      else
        walker.x = x + walker.step
      end
    end
  end
end

function main()
  print("start")
  for _ = 1, 50 do run() end
  print("end", 50)
  for _, walker in ipairs(walkers) do print(walker.x, walker.y, walker.step) end
end
