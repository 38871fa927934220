print("at the top", 1 / 2, 2 ^ 10, 1e15, 7 // 2.0, 100000 * 3)

local function several(n)
  if n == 0 then return end
  if n == 1 then return "one" end
  if n == 2 then return nil, 2 end
  return 1, 2, n
end

local function pass(n) return n, several(n) end

local function describe(value)
  return value and "yes" or "no"
end

local state = "idle"
local actions = {
  idle = function() state = "walk" return 1 end,
  walk = function() state = "jump" return 2 end,
  jump = function() state = "idle" return 3 end,
}

local function each(items, visit)
  for index, item in ipairs(items) do visit(item, index) end
end

local function label(n) return "level " .. n end

function main()
  for n = 0, 3 do
    print(several(n))
    print(pass(n))
    local a, b, c = several(n)
    print(a, b, c, (several(n)), a or b or false, a and b, not a, describe(a), type(a), type(b))
    print("n is " .. n .. ", " .. tostring(a), label(n) .. "!")
  end
  for _ = 1, 5 do print(state, #state, actions[state](), state == "idle") end
  local total = 0
  each({ 3, 4, 5 }, function(item, index) total = total + item * index end)
  print(total)
  local i = 0
  repeat
    local square = i * i
    i = i + 1
    if i % 2 == 0 then goto continue end
    print(i, square)
    ::continue::
  until i > 5
  while true do
    i = i - 2
    if i < 0 then break end
  end
  local x, y = 1, 2
  for _ = 1, 3 do x, y = y, x + y end
  print(i, x, y)
  ::again::
  x = x + 100
  if x < 500 then goto again end
  print(x, ("abc"):upper(), string.rep("=", 3), 0.25, #"four")
end
