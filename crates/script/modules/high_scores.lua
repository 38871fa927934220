-- A table of the best scores, with initials.
---@manifest kit.high_scores
---@manifest high_scores

local letters, title_menu = require "letters", require "title_menu"
local config = settings("kit.high_scores", settings("high_scores", {
  entry = "Scores", title = "HIGH SCORES", prompt = "YOUR INITIALS", still = false, scores = { 5000, 4000, 3000, 2000, 1000 },
}))
if #config.scores < 1 or #config.scores > 10 then refuse_setting(config, "scores", "the table has from one to ten scores") end

local ALPHABET = letters.alphabet("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-")
local DASH = #ALPHABET

-- A score can be larger than a number can, and so has two parts.
local rows = {}
for place, points in ipairs(config.scores) do
  if type(points) ~= "number" or points < 0 or points > (config.scores[place - 1] or 65535) then
    refuse_setting(config, "scores", "the scores are numbers up to 65535, from the highest down")
  end
  rows[place] = { thousands = points // 1000, rest = points % 1000, initials = array(3, DASH) }
end
local initials = array(3, 1)

local function write_row(row, line)
  for _, letter in ipairs(row.initials) do add_text(ALPHABET[letter]) end
  add_text(row.thousands < 10 and "  0" or "  ")
  add_text(row.thousands)
  add_text(row.rest < 10 and "00" or row.rest < 100 and "0" or "")
  write(nil, line, row.rest)
end

-- Shows the table, on as many pages as it needs, with one row picked out.
local function show(newest)
  local place = 1
  repeat
    begin_page(config.still)
    local _, lines = text_size()
    local gap = lines > 2 * #rows + 2 and 2 or 1
    local line = math.max(0, (lines - gap * #rows - 1) // 2)
    if lines > 1 then write(nil, line, config.title) else line = -1 end
    while place <= #rows and line + gap < lines do
      line = line + gap
      if place == newest then text_colours("yellow") end
      write_row(rows[place], line)
      text_colours()
      place = place + 1
    end
    repeat hold() until pressed("fire")
  until place > #rows
end

-- Asks for initials, if a score is one of the best. A `heading` can say whose it is.
local function offer(thousands, rest, heading)
  local place = #rows + 1
  while place > 1 and (thousands > rows[place - 1].thousands or thousands == rows[place - 1].thousands and rest > rows[place - 1].rest) do
    place = place - 1
  end
  if place > #rows then return end
  begin_page(config.still)
  local _, lines = text_size()
  if heading then write(nil, lines // 2 - 3, heading) end
  write(nil, lines // 2 - 1, config.prompt)
  letters.edit(initials, ALPHABET, lines // 2, false)
  local row = rows[#rows]
  for lower = #rows, place + 1, -1 do rows[lower] = rows[lower - 1] end
  rows[place], row.thousands, row.rest = row, thousands, rest
  for index, letter in ipairs(initials) do row.initials[index] = letter end
  show(place)
end

function on_game_end()
  offer(score_parts())
end

title_menu.add(config.entry, function() show(0) end, 70)

return { offer = offer, rows = rows }
