-- The scores, and the panel. It is brought up to date a character at a time, since a whole line would make a picture late.

local status = {}

local MIDDLE = screen.columns // 2
local DIGITS, MOST_LIVES, MOST_BOMBS, BAR = 4, 5, 3, 10
local INKS = { "cyan", "green" }

-- A cell's `kind` and `wanted` say what it should show. Those that differ from what is `shown` wait in a ring.
local cells, waiting, next_in, next_out = {}, array(64, 1), 0, 0

local function add_cells(column, line, count, sign, ink)
  local first = #cells + 1
  for place = 0, count - 1 do
    cells[first + place] = { column = column + place, line = line, sign = sign, ink = ink, wanted = 0, is_waiting = false }
  end
  return first
end

local panels = {}
for player = 1, 2 do
  local left = player == 1 and MIDDLE - 15 or MIDDLE + 6
  panels[player] = {
    left = left,
    score = add_cells(left + 4, 0, DIGITS, false, "white"),
    lives = add_cells(left, 1, MOST_LIVES, "♥", INKS[player]),
    bombs = add_cells(left + 6, 1, MOST_BOMBS, "★", "yellow"),
  }
end
local bar = add_cells(MIDDLE - BAR // 2, 1, BAR, "=", "red")

local function set(number, value)
  local cell = cells[number]
  if cell.wanted == value then return end
  cell.wanted = value
  if cell.is_waiting then return end
  cell.is_waiting, waiting[next_in + 1] = true, number
  next_in = next_in + 1 & 63
end

local function show(cell)
  cell.is_waiting = false
  text_colours(cell.ink)
  if cell.sign then
    write(cell.column, cell.line, cell.wanted > 0 and cell.sign or " ")
  else
    write(cell.column, cell.line, cell.wanted)
  end
end

function status.update()
  if next_out == next_in then return end
  show(cells[waiting[next_out + 1]])
  next_out = next_out + 1 & 63
end

function status.begin(stage_name)
  begin_slow_picture()
  for player, panel in ipairs(panels) do
    text_colours(INKS[player])
    write(panel.left, 0, player .. "UP")
    text_colours()
    write(panel.left + 4 + DIGITS, 0, 0)
  end
  text_colours("magenta")
  write(nil, 0, stage_name)
  for _, cell in ipairs(cells) do show(cell) end
  next_out = next_in
end

-- Each of these lights or puts out one sign, counting from 1.
function status.show_life(player, number, is_lit) set(panels[player].lives + number - 1, is_lit and 1 or 0) end
function status.show_bomb(player, number, is_lit) set(panels[player].bombs + number - 1, is_lit and 1 or 0) end
function status.show_bar(number, is_lit) set(bar + number - 1, is_lit and 1 or 0) end

-- Adds from 1 to 9 of ten points, or at `place` 2 of a hundred, or at 3 of a thousand. The score stops short of 100,000.
function status.add_score(player, amount, place)
  local first = panels[player].score
  for number = first + DIGITS - place, first, -1 do
    local digit = cells[number].wanted + amount & 31
    if digit < 10 then return set(number, digit) end
    set(number, number == first and 9 or digit - 10 & 15)
    amount = 1
  end
end

function status.reset()
  for _, cell in ipairs(cells) do cell.wanted = 0 end
end

-- Its thousands, and the rest.
function status.score(player)
  local first = panels[player].score
  return cells[first].wanted * 10 + cells[first + 1].wanted, cells[first + 2].wanted * 100 + cells[first + 3].wanted * 10
end

status.MOST_LIVES, status.MOST_BOMBS, status.BAR = MOST_LIVES, MOST_BOMBS, BAR
return status
