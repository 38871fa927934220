-- 8 shots against 16 enemies.
local shots = {
  { x = 13, y = 115, width = 8, height = 4, life = 1 },
  { x = 51, y = 71, width = 8, height = 4, life = 1 },
  { x = 80, y = 123, width = 8, height = 4, life = 1 },
  { x = 199, y = 88, width = 8, height = 4, life = 1 },
  { x = 176, y = 2, width = 8, height = 4, life = 1 },
  { x = 128, y = 10, width = 8, height = 4, life = 1 },
  { x = 98, y = 54, width = 8, height = 4, life = 1 },
  { x = 31, y = 168, width = 8, height = 4, life = 1 },
}
local enemies = {
  { x = 2, y = 42, width = 24, height = 24, life = 1 },
  { x = 154, y = 68, width = 24, height = 24, life = 0 },
  { x = 123, y = 0, width = 24, height = 24, life = 5 },
  { x = 87, y = 117, width = 24, height = 24, life = 1 },
  { x = 216, y = 123, width = 24, height = 24, life = 2 },
  { x = 33, y = 40, width = 24, height = 24, life = 6 },
  { x = 111, y = 96, width = 24, height = 24, life = 3 },
  { x = 215, y = 25, width = 24, height = 24, life = 2 },
  { x = 215, y = 38, width = 24, height = 24, life = 1 },
  { x = 194, y = 66, width = 24, height = 24, life = 6 },
  { x = 76, y = 136, width = 24, height = 24, life = 5 },
  { x = 48, y = 149, width = 24, height = 24, life = 7 },
  { x = 144, y = 141, width = 24, height = 24, life = 2 },
  { x = 196, y = 110, width = 24, height = 24, life = 5 },
  { x = 30, y = 145, width = 24, height = 24, life = 4 },
  { x = 74, y = 93, width = 24, height = 24, life = 0 },
}
local hits = 0

local function run()
  for _, shot in ipairs(shots) do
    if shot.life > 0 then
      for _, enemy in ipairs(enemies) do
        if enemy.life > 0 and shot.x < enemy.x + enemy.width and enemy.x < shot.x + shot.width
          and shot.y < enemy.y + enemy.height and enemy.y < shot.y + shot.height then
          enemy.life = enemy.life - 1
          shot.life = 0
          hits = hits + 1
          break
        end
      end
    end
  end
end

function main()
  print("start")
  run()
  print("end", 1)
  print(hits)
end
