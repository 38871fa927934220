-- 16 guards with five moods, and a random number generator: a xorshift on 16 bits, kept as two bytes.
local seed_high, seed_low, hero_x, hero_life = 4, 210, 120, 200
local guards = {
  { mood = "idle", value = 9, x = 200 },
  { mood = "patrol", value = -1, x = 215 },
  { mood = "chase", value = 25, x = 142 },
  { mood = "attack", value = 1, x = 206 },
  { mood = "stunned", value = 5, x = 51 },
  { mood = "idle", value = 9, x = 155 },
  { mood = "patrol", value = 1, x = 64 },
  { mood = "chase", value = 5, x = 88 },
  { mood = "attack", value = 2, x = 33 },
  { mood = "stunned", value = 4, x = 57 },
  { mood = "idle", value = 10, x = 152 },
  { mood = "patrol", value = 1, x = 85 },
  { mood = "chase", value = 30, x = 162 },
  { mood = "attack", value = 1, x = 28 },
  { mood = "stunned", value = 4, x = 80 },
  { mood = "idle", value = 13, x = 45 },
}

local function next_random()
  local high = (seed_high ~ seed_high << 7 ~ seed_low >> 1) & 255
  local low = (seed_low ~ seed_low << 7 ~ high >> 1) & 255
  seed_high, seed_low = high ~ low, low
  return low
end

local function run()
  for _, guard in ipairs(guards) do
    local x, value, mood = guard.x, guard.value, guard.mood
    local distance = x < hero_x and hero_x - x or x - hero_x
    if mood == "idle" then
      if value ~= 0 then
        value = value - 1
      else
        guard.mood, value = "patrol", next_random() & 1 == 1 and -1 or 1
      end
    elseif mood == "patrol" then
      if distance < 40 then
        guard.mood, value = "chase", 50
      else
        x = x + value
        guard.x = x
        if x < 16 or x >= 224 then value = -value end
      end
    elseif mood == "chase" then
      if distance < 8 then
        guard.mood, value = "attack", 0
      elseif value == 0 then
        guard.mood, value = "idle", next_random() & 31
      else
        guard.x, value = x < hero_x and x + 2 or x - 2, value - 1
      end
    elseif mood == "attack" then
      if value ~= 3 then
        value = value + 1
      else
        if hero_life > 0 then hero_life = hero_life - 1 end
        guard.mood, value = "stunned", 10
      end
    elseif value ~= 0 then
      value = value - 1
    else
      guard.mood, value = "chase", 20
    end
    guard.value = value
  end
end

function main()
  print("start")
  for _ = 1, 50 do run() end
  print("end", 50)
  for _, guard in ipairs(guards) do print(guard.mood, guard.value, guard.x, hero_life) end
end
