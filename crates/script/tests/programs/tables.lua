local grid = {}
for y = 1, 4 do
  grid[y] = {}
  for x = 0, 5 do grid[y][x] = x * y end
end
local rows = { { 1 }, { 1, 2, 3 }, {}, { 300, -1 } }
local stack = list(8)
local shots = list(4)
local flags = {}
local people = { { name = "Ann", age = 30 }, { name = "Bo" }, { name = "Cy", age = 7, pet = { legs = 4 } } }
local best

local function vector(x, y) return { x = x, y = y } end
local function add(a, b) return vector(a.x + b.x, a.y + b.y) end

local counter = { count = 0 }
function counter:bump(by)
  self.count = self.count + (by or 1)
  return self
end

local function make_counter()
  local count = 0
  return function()
    count = count + 1
    return count
  end
end
local first, second = make_counter(), make_counter()

function main()
  for y, row in ipairs(grid) do print(y, #row, row[0], row[y + 1]) end
  for _, row in ipairs(rows) do
    print(#row, row[1] or "none", row[3] == nil)
    for _, value in ipairs(row) do print(value) end
  end
  for i = 1, 5 do stack[#stack + 1] = i * 100 end
  table.insert(stack, 2, 7)
  print(#stack, table.remove(stack, 1), table.remove(stack), #stack)
  stack[#stack] = nil
  while #stack > 0 do print(table.remove(stack)) end
  print(table.remove(stack), #stack)

  for turn = 1, 30 do
    if #shots < 4 then table.insert(shots, { x = turn, speed = vector(turn % 3 + 1, 0) }) end
    for i = #shots, 1, -1 do
      local shot = shots[i]
      shot.x = shot.x + shot.speed.x * 5
      if shot.x > turn + 20 then best = table.remove(shots, i) end
    end
    print(#shots, shots[1] and shots[1].x, best and best.speed.x)
  end

  local sum = vector(0, 0)
  for i = 1, 10 do sum = add(add(sum, vector(i, 1)), sum.x > 20 and vector(1, 1) or vector(0, 0)) end
  print(sum.x, sum.y)

  for _, person in ipairs(people) do
    print(person.name, person.age, person.pet and person.pet.legs, flags[person.name], person == people[2])
    flags[person.name] = person.age ~= nil
    print(flags[person.name])
  end
  print(counter:bump():bump(5).count, first(), first(), second())

  local bodies = array(3, false)
  for i = 1, 3 do bodies[i] = { place = i, trail = array(2, i) } end
  bodies[2].trail[1] = 9
  for _, body in ipairs(bodies) do print(body.place, body.trail[1], body.trail[2]) end
end
