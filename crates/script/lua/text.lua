-- Text: unpacking it, writing it, and conversations. `src/texts.rs` says how it is packed.
--
-- The pieces of a text are gathered in `script_message`, where a 0 ends a line.

local address, peek, peek_word, poke = primitive.address, primitive.peek, primitive.peek_word, primitive.poke
local last_piece, text_number = primitive.last_piece, primitive.text_number
local fail, refuse, is_ever_true = primitive.fail, primitive.refuse, primitive.is_ever_true
local routine, library, named = routine, library, library.named
local SCREEN, STILL, inks = game.screen, game.still_text, game.inks

local NEW_LINE, SPACE, ZERO, MINUS, POINTER, MORE = 0, 32, 48, 45, 62, 118
local ALL_LINES = 255

-- A measure of where text goes now. It is a constant in a game that has no stills.
local measure = function(name)
  if STILL and peek("is_still", 0) ~= 0 then return STILL[name] end
  return SCREEN[name]
end

local function columns() return (measure("columns")) end
local function lines() return (measure("lines")) end
-- Conversations take these lines at the foot, and more above them if the choices need it.
local function box_lines() return (measure("box_lines")) end
local function box_top() return lines() - box_lines() end
library.text_lines = lines

---How many columns and lines of text there are: those of the still while one is up.
---@return integer columns, integer lines
function text_size()
  return columns(), lines()
end

-- Gathering

local length = 0

local function add_code(code)
  if length >= peek_word("script_message_room", 0) then fail("this text is too long: show it in parts") end
  poke("script_message", length, code)
  length = length + 1
end

local function add_packed(number)
  length = routine.unpack_text(number, length) & 0x7FFF
  if length >= peek_word("script_message_room", 0) then fail("this text is too long: show it in parts") end
end

local powers_of_ten = { 10000, 1000, 100, 10 }

local function add_number(number)
  if number >= 0 and number <= 9 then return add_code(ZERO + number) end
  -- It works on the negative, since -32768 has no positive.
  if number < 0 then add_code(MINUS) else number = -number end
  local has_begun = false
  for _, power in ipairs(powers_of_ten) do
    local digit = 0
    while number <= -power do number, digit = number + power, (digit + 1) & 15 end
    has_begun = has_begun or digit > 0
    if has_begun then add_code(ZERO + digit) end
  end
  add_code(ZERO - number)
end

local add_piece = function(piece)
  if is_number(piece) then add_number(piece) else add_packed(text_number(piece)) end
end

local add = function(text)
  add_piece((last_piece(add_piece, text)))
end

---Puts a text in front of that of the next `write`, `say` or `ask`, so that a loop can make one.
---@param text string|integer
function add_text(text)
  add(text)
end

-- Writing

-- The kit has colours of its own, so the script's are set for each thing that it writes, and then taken away.
local has_colours, own_ink, own_paper = false, 0, 0

local function print_text(column, line, text)
  if is_ever_true(has_colours) and has_colours then routine.text_colours(own_ink, own_paper) end
  routine.print(column, line, text)
  if is_ever_true(has_colours) then library.restore_colours() end
end

local function blank_line(line)
  if is_ever_true(has_colours) and has_colours then routine.text_colours(own_ink, own_paper) end
  routine.clear_line(line)
  if is_ever_true(has_colours) then library.restore_colours() end
end

-- Prints the part of the message from `first` up to `last`.
local function print_part(column, line, first, last)
  local after = peek("script_message", last)
  poke("script_message", last, 0)
  print_text(column, line, address("script_message", first))
  poke("script_message", last, after)
end

local function line_end(first, stop)
  while first < stop and peek("script_message", first) ~= NEW_LINE do first = first + 1 end
  return first
end

local function write_message(column, line)
  -- One character, as a counter changes, needs no measuring.
  if length == 1 and column and column >= 0 and column <= 255 and line >= 0 and line <= 255 then
    poke("script_message", 1, 0)
    length = 0
    return print_text(column, line, address("script_message", 0))
  end
  local first = 0
  repeat
    local last = line_end(first, length)
    local start = column or (columns() - (last - first)) // 2
    if line >= 0 and line < lines() and start < columns() then
      print_part(math.max(start, 0), line, math.min(first - math.min(start, 0), last), last)
    end
    first, line = last + 1, line + 1
  until first > length
  length = 0
end

---Writes text from a column of a line, both counted from 0. With `nil` for the column it is centred.
---@param column? integer
---@param line integer
---@param text string|integer
function write(column, line, text)
  add(text)
  write_message(column, line)
end

---Sets the colours of later text. With none, it has the game's usual ones again.
---@param ink? Colour
---@param paper? Colour black, unless it is given
function text_colours(ink, paper)
  has_colours = ink ~= nil
  if not ink then return end
  own_ink, own_paper = named("colour", ink, inks), named("colour", paper or "black", inks)
end

local function insert(place, count, code)
  if count <= 0 then return end
  local last = length - 1
  length = last + count
  add_code(code)
  for from = last, place, -1 do poke("script_message", from + count, peek("script_message", from)) end
  for to = place, place + count - 1 do poke("script_message", to, code) end
end

local function write_spread(line, left_end, middle_end)
  local spare = math.max(0, columns() - length)
  local before_middle = math.max(0, math.min((columns() - middle_end - left_end) // 2, spare))
  insert(middle_end, spare - before_middle, SPACE)
  insert(left_end, before_middle, SPACE)
  write_message(0, line)
end

---Writes a whole line, with a text at each end and one in the middle. Any of them can be `nil`.
---@param line integer
---@param left? string|integer
---@param middle? string|integer
---@param right? string|integer
function write_bar(line, left, middle, right)
  if left then add(left) end
  local left_end = length
  if middle then add(middle) end
  local middle_end = length
  if right then add(right) end
  write_spread(line, left_end, middle_end)
end

local function add_padded(number, width, code)
  local start = length
  add_number(number)
  insert(number < 0 and code == ZERO and start + 1 or start, math.max(0, width - (length - start)), code)
end

---Writes a number in so many columns, with spaces before it, or with `zeros`.
---@param column? integer
---@param line integer
---@param number integer
---@param width integer
---@param zeros? boolean
function write_number(column, line, number, width, zeros)
  add_padded(number, width, zeros and ZERO or SPACE)
  write_message(column, line)
end

---Fills a line of text with spaces, and shows it.
---@param line integer
function clear_line(line)
  if line >= 0 and line < lines() then blank_line(line) end
end

---Lets the picture show where a line of text was. With no line, it hides them all.
---@param line? integer
function hide_line(line)
  if line == nil then return routine.hide_line(ALL_LINES) end
  if line >= 0 and line < lines() then routine.hide_line(line) end
end

-- Conversations

local FIRE, UP, DOWN = game.controls.fire, game.controls.up, game.controls.down

-- Where the line that starts at `first` must end to fit, and where the next one starts.
local function wrapped(first, stop)
  local last = line_end(first, math.min(stop, first + columns() + 1))
  if last - first <= columns() then return last, last + 1 end
  for space = first + columns(), first + 1, -1 do
    if peek("script_message", space) == SPACE then return space, space + 1 end
  end
  return first + columns(), first + columns()
end

local function lines_needed(first, stop)
  local count = 0
  while first < stop do
    local _, next = wrapped(first, stop)
    first, count = next, count + 1
  end
  return count
end

local function hold_until(wanted)
  while true do
    library.hold_picture()
    local controls = library.controls_pressed() & wanted
    if controls ~= 0 then return controls end
  end
end

-- The world stands still, so nobody sees that a picture in which a line is written takes longer, and each is a cut.
-- Shows lines from `top` to `bottom`, one in each picture, and gives where it has got to.
local function show_page(first, stop, top, bottom)
  for line = top, bottom do
    routine.cut()
    blank_line(line)
    if first < stop then
      local last, next = wrapped(first, stop)
      print_part(0, line, first, last)
      first = next
    end
    library.hold_picture()
  end
  return first
end

local function end_conversation(top)
  length = 0
  routine.cut()
  library.end_conversation(top)
end

local function say_message()
  local first = 0
  repeat
    first = show_page(first, length, box_top(), lines() - 1)
    hold_until(FIRE)
  until first >= length
  end_conversation(box_top())
end

local function say_packed(number)
  routine.cut()
  add_packed(number)
  say_message()
end

---Shows text, wrapped and a page at a time, until fire has been pressed for each. The world stands still meanwhile.
---@param text string|integer
function say(text)
  local piece = last_piece(add_piece, text)
  if is_number(piece) then
    add_number(piece)
    say_message()
  else
    say_packed(text_number(piece))
  end
end

-- The question ends at the first of these, and each choice at the next. A choice starts with room for the pointer.
local ends = list(9)

local function begin_choice()
  ends[#ends + 1] = length
  add_code(SPACE)
end

-- Writes a choice up to `last`, which to move the pointer need only be past that.
local function show_choice(number, line, is_chosen, last)
  poke("script_message", ends[number], is_chosen and POINTER or SPACE)
  print_part(0, line, ends[number], last or ends[number] + 1)
end

-- Says, at the end of the last line, that there are choices out of sight.
local function show_more()
  poke("script_message", ends[1], MORE)
  print_part(columns() - 1, lines() - 1, ends[1], ends[1] + 1)
end

local function choose()
  ends[#ends + 1] = length
  local choices, question_end = #ends - 1, ends[1]
  routine.cut()
  -- The end of the question stays above the choices. Over the picture, the top line is left to a status bar.
  local free = lines() == box_lines() and lines() or lines() - 1
  local first, shown = 0, math.min(choices, free - 1)
  local extra = lines_needed(0, question_end) - (free - shown)
  while extra > 0 do
    local page_end = first
    for _ = 1, math.min(extra, box_lines()) do
      local _, next = wrapped(page_end, question_end)
      page_end = math.min(next, question_end)
    end
    show_page(first, page_end, box_top(), lines() - 1)
    hold_until(FIRE)
    first, extra = page_end, extra - box_lines()
  end
  local choices_top = lines() - shown
  local top = math.min(box_top(), choices_top - lines_needed(first, question_end))
  show_page(first, question_end, top, choices_top - 1)
  local chosen, skipped, drawn = 1, 0, -1
  while true do
    if drawn ~= skipped then
      for place = 1, shown do
        routine.cut()
        blank_line(choices_top + place - 1)
        show_choice(skipped + place, choices_top + place - 1, skipped + place == chosen, ends[skipped + place + 1])
        library.hold_picture()
      end
      if shown < choices then show_more() end
      drawn = skipped
    end
    local controls = hold_until(FIRE | UP | DOWN)
    if controls & FIRE ~= 0 then break end
    show_choice(chosen, choices_top + chosen - skipped - 1, false)
    chosen = (chosen - 1 + (controls & UP ~= 0 and choices - 1 or 1)) % choices + 1
    skipped = math.max(math.min(skipped, chosen - 1), chosen - shown)
    if drawn == skipped then show_choice(chosen, choices_top + chosen - skipped - 1, true) end
  end
  for index = #ends, 1, -1 do ends[index] = nil end
  end_conversation(top)
  return chosen & 15
end

local add_any_choice = function(text)
  if text == nil then return end
  begin_choice()
  add(text)
end

---Shows a question and up to eight choices, and gives the number of the one that the player takes, from 1.
---@param question string
---@param ... string
---@return integer
function ask(question, a, b, c, d, e, f, g, h, extra)
  if a == nil or extra ~= nil then refuse("`ask` takes a question and from one to eight choices", "") end
  add(question)
  add_any_choice(a) add_any_choice(b) add_any_choice(c) add_any_choice(d)
  add_any_choice(e) add_any_choice(f) add_any_choice(g) add_any_choice(h)
  return (choose())
end

---As `ask`, with the choices in an array or a list.
---@param title string
---@param choices string[]
---@return integer
function menu(title, choices)
  if #choices < 1 or #choices > 8 then fail("a menu has from one to eight choices, and this has ", #choices) end
  add(title)
  for _, choice in ipairs(choices) do add_any_choice(choice) end
  return (choose())
end

---Starts the next of up to eight choices. What `add_text` has had before the first is the question.
---@param text string|integer
function add_choice(text)
  add_any_choice(text)
end

---As `ask`, with the question and the choices that have been added.
---@return integer
function ask_added()
  return (choose())
end

library.add_code, library.add_text = add_code, add
