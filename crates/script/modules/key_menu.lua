-- A page of the title's menu on which players choose their keys.
---@manifest kit.key_menu
---@manifest key_menu

local config = settings("kit.key_menu", settings("key_menu", {
  entry = "Keys", still = false, players = 1, player = "PLAYER", controls = { "left", "right", "up", "down", "fire" },
  words = { left = "Left", right = "Right", up = "Up", down = "Down", fire = "Fire", fire2 = "Fire 2", pause = "Pause" },
}))
if config.players ~= 1 and config.players ~= 2 then refuse_setting(config, "players", "there are 1 or 2 players") end

local prompts = {}
for place, control in ipairs(config.controls) do
  if not config.words[control] then refuse_setting(config.controls, place, "there is no such control") end
  prompts[place] = { control = control, word = config.words[control] }
end

local WIDTH = 16

-- Each control has a line of its own if there are enough, and otherwise they take turns on the last.
local function ask_for_keys(player)
  begin_page(config.still)
  local columns, lines = text_size()
  local left, top = (columns - WIDTH) // 2, math.max(0, (lines - #prompts - 1) // 2)
  if config.players == 2 then
    add_text(config.player)
    add_text(" ")
    write(nil, top, player)
  end
  for place, prompt in ipairs(prompts) do
    if player == 1 or prompt.control ~= "pause" then
      local line = math.min(top + place, lines - 1)
      begin_slow_picture()
      clear_line(line)
      write(left + 1, line, prompt.word)
      write(left + WIDTH - 6, line, "?")
      choose_key(prompt.control, player)
      write(left + WIDTH - 6, line, key_name(prompt.control, player))
      hold(0.3)
    end
  end
end

require("title_menu").add(config.entry, function()
  for player = 1, config.players do ask_for_keys(player) end
end, 30)
