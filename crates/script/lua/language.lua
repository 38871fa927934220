-- Tables and numbers: the parts of Lua's own library that scripts have, and `array`, `list` and `random`.
--
-- A function here that is not `local` is always put in place of its call, so whatever
-- its arguments decide costs nothing. `is_number`, `is_table` and `is_self` are the compiler's own.

local fail, refuse = primitive.fail, primitive.refuse
local new_array, new_list = primitive.new_array, primitive.new_list
local will_grow, will_shrink = primitive.will_grow, primitive.will_shrink
local floor, ceil, type_of, to_text = primitive.floor, primitive.ceil, primitive.type, primitive.tostring

print, require = primitive.print, primitive.require

function tostring(value)
  return (to_text(value))
end

function type(value)
  if is_number(value) then return "number" end
  if is_table(value) then return "table" end
  return (type_of(value))
end

function error(message)
  fail(message)
end

function assert(value, message)
  if value then return value end
  if message == nil then fail("assertion failed!") end
  fail(message)
end

---An array of `length` elements, each of which starts as `value`.
---@generic T
---@param length integer
---@param value T
---@return T[]
function array(length, value)
  local elements = new_array(length, value)
  for index = 1, length do elements[index] = value end
  return elements
end

---An array that starts empty and holds up to `room`, for `table.insert`, `table.remove` and `#`.
---@param room integer
---@return table
function list(room)
  return (new_list(room))
end

table = {}

function table.insert(items, position, value)
  will_grow(items)
  local length = #items
  if value == nil then
    items[length + 1] = position
    return
  end
  if position < 1 or position > length + 1 then fail("there is no place ", position, " in a list of ", length) end
  for index = length, position, -1 do items[index + 1] = items[index] end
  items[position] = value
end

function table.remove(items, position)
  will_shrink(items)
  local length = #items
  local place = position or length
  if length == 0 and place == 0 or position == length + 1 then return nil end
  local removed = items[place]
  if position then
    for index = position, length - 1 do items[index] = items[index + 1] end
  end
  items[length] = nil
  return removed
end

math = { pi = 3.141592653589793, sqrt = primitive.sqrt, sin = primitive.sin, cos = primitive.cos }
math.tan, math.atan = primitive.tan, primitive.atan

function math.min(a, b, c, d, extra)
  if b ~= nil and b < a then a = b end
  if c ~= nil and c < a then a = c end
  if d ~= nil and d < a then a = d end
  if extra ~= nil then refuse("`math.min` takes up to four numbers", "call it twice") end
  return a
end

function math.max(a, b, c, d, extra)
  if b ~= nil and b > a then a = b end
  if c ~= nil and c > a then a = c end
  if d ~= nil and d > a then a = d end
  if extra ~= nil then refuse("`math.max` takes up to four numbers", "call it twice") end
  return a
end

function math.abs(number)
  if number < 0 then return -number end
  return number
end

function math.floor(number)
  if is_number(number) then return number end
  return (floor(number))
end

function math.ceil(number)
  if is_number(number) then return number end
  return (ceil(number))
end

function math.rad(degrees)
  return degrees * (math.pi / 180)
end

string = { sub = primitive.sub, byte = primitive.byte, char = primitive.char, rep = primitive.rep }
string.upper, string.lower = primitive.upper, primitive.lower

function string.len(text)
  return #text
end

-- A xorshift generator on four bytes, whose period is 2^32 - 1.
local oldest, older, newer, newest = 0x9E, 0x37, 0x79, 0xB9

local function random_byte()
  local mixed = (oldest ~ oldest << 1) & 255
  oldest, older, newer = older, newer, newest
  newest = (newest ~ newest << 3 ~ mixed ~ mixed >> 1) & 255
  return newest
end

---A whole number from 1 to `n`, or from `n` to `last`. A replay gives the same numbers.
---@param n integer
---@param last? integer
---@return integer
function random(n, last)
  if n == nil then refuse("`random` needs a greatest number, since the machine has no fractions", "write `random(100)`") end
  local first = 1
  if last == nil then last = n else first = n end
  if last < first then fail("`random` has no number from ", first, " to ", last) end
  -- Drawing again, where taking a remainder would favour small numbers, is quicker too.
  local most = last - first
  local mask = most | most >> 1
  mask = mask | mask >> 2
  mask = mask | mask >> 4
  mask = mask | mask >> 8
  while true do
    local drawn = random_byte() & mask
    if mask > 255 then drawn = drawn | (random_byte() << 8) & 0x7F00 & mask end
    if drawn <= most then return first + drawn end
  end
end
math.random = random

---Starts `random` on another course: the same for the same `seed`.
---@param seed integer
function random_seed(seed)
  oldest, older, newer, newest = 0x9E, seed & 255, seed // 256 & 255, 0xB9
  for _ = 1, 8 do random_byte() end
end
math.randomseed = random_seed

local sines = {}
for angle = 0, 64 do sines[angle] = floor(127 * math.sin(angle * math.pi / 128) + 0.5) end

local function sine_of(angle)
  local place = angle & 127
  if place > 64 then place = 128 - place end
  if angle > 127 then return -sines[place] end
  return sines[place]
end

---127 times the sine of an angle, in 256ths of a turn.
---@param angle integer
---@return integer
function sine(angle)
  return (sine_of(angle & 255))
end

---127 times the cosine of an angle, in 256ths of a turn.
---@param angle integer
---@return integer
function cosine(angle)
  return (sine_of((angle + 64) & 255))
end

-- What the machine calls: the functions for each label, of which the first label is passed only once.
function library.entries()
  return { { label = "script_main", run = main } }
end
