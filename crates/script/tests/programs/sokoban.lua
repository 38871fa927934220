-- A puzzle's rules, with its level as text, undoing, and tables that `main` makes.
local PLAN = { "#######", "#@ $ .#", "# $  .#", "#######" }
local MOVES = { left = { dx = -1, dy = 0 }, right = { dx = 1, dy = 0 }, up = { dx = 0, dy = -1 }, down = { dx = 0, dy = 1 } }
local SOLUTION = { "right", "right", "up", "undo", "right", "right", "left", "left", "left", "down", "right", "right", "right" }

local marks = {}
for y, row in ipairs(PLAN) do
  marks[y] = {}
  for x = 1, #row do marks[y][x] = row:sub(x, x) end
end

local boxes, history, keeper = list(4), list(16), nil

local function load_level()
  for y = 1, #marks do
    for x = 1, #marks[y] do
      if marks[y][x] == "$" then boxes[#boxes + 1] = { x = x, y = y } end
      if marks[y][x] == "@" then keeper = { x = x, y = y } end
    end
  end
end

local function box_at(x, y)
  for _, box in ipairs(boxes) do
    if box.x == x and box.y == y then return box end
  end
end

local function shift(thing, move, sign)
  thing.x, thing.y = thing.x + sign * move.dx, thing.y + sign * move.dy
end

local function try(move)
  local x, y = keeper.x + move.dx, keeper.y + move.dy
  if marks[y][x] == "#" then return false, "wall" end
  local box = box_at(x, y)
  if box then
    if marks[y + move.dy][x + move.dx] == "#" or box_at(x + move.dx, y + move.dy) then return false, "stuck" end
    shift(box, move, 1)
  end
  shift(keeper, move, 1)
  table.insert(history, { move = move, box = box })
  return true
end

local function undo()
  local last = table.remove(history)
  shift(keeper, last.move, -1)
  if last.box then shift(last.box, last.move, -1) end
end

function main()
  load_level()
  for turn, name in ipairs(SOLUTION) do
    if name == "undo" then undo() else print(turn, name, try(MOVES[name])) end
    local home = 0
    for _, box in ipairs(boxes) do home = home + (marks[box.y][box.x] == "." and 1 or 0) end
    print(keeper.x .. "," .. keeper.y, #history, home == #boxes and "solved" or home)
  end
end
