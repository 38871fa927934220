-- A menu on the title, to which the password, the keys, the high scores, the credits and scripts add entries.
---@manifest kit.menu
---@manifest menu

local config = settings("kit.menu", settings("menu", { start = "Start", ink = "white", chosen_ink = "yellow" }))
local entries = { { place = 0, label = config.start, action = function() return true end } }
local chosen = 1

-- Where there are too few lines for all, the entries scroll. The top line is the title's.
local function show(index)
  local _, lines = text_size()
  local room = math.max(1, math.min(#entries, lines - 1))
  local place = index - math.max(0, chosen - room)
  if place < 1 or place > room then return end
  local line = lines - (lines > 16 and 2 or 1) - room + place
  if room < #entries then clear_line(line) end
  text_colours(index == chosen and config.chosen_ink or config.ink)
  add_text(index == chosen and "> " or "  ")
  add_text(entries[index].label)
  write(nil, line, index == chosen and " <" or "  ")
  text_colours()
end

local function choose()
  while true do
    begin_slow_picture()
    for index = 1, #entries do show(index) end
    repeat hold() until pressed("up") or pressed("down") or pressed("fire")
    if pressed("fire") then return end
    chosen = (chosen - 1 + (pressed("up") and #entries - 1 or 1)) % #entries + 1
  end
end

-- Goes on until an entry starts the game. After any other, `redraw` brings the title back.
local function run(redraw)
  while true do
    choose()
    if entries[chosen].action() then return end
    redraw()
  end
end

function on_title()
  run(show_title)
  play_on()
end

return {
  run = run,
  -- Entries stand in the order of their `place`. An action that gives `true` starts the game.
  add = function(label, action, place)
    place = place or 50
    local index = #entries + 1
    while entries[index - 1].place > place do index = index - 1 end
    table.insert(entries, index, { place = place, label = label, action = action })
  end,
}
