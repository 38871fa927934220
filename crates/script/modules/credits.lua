-- Credits, which follow the ending and are on the title's menu.
---@manifest kit.credits

local config = settings("kit.credits", { entry = "Credits", pages = {}, still = false, seconds = 4 })
if #config.pages == 0 then refuse_setting(config, "pages", "the credits need `pages`", 'write pages = ["ART\\nAda", "MUSIC\\nBo"]') end

local heights = {}
for place, page in ipairs(config.pages) do
  if type(page) ~= "string" then refuse_setting(config, "pages", "each page is a string") end
  heights[place] = 1
  for at = 1, #page do
    if page:byte(at) == 10 then heights[place] = heights[place] + 1 end
  end
end

-- Each page stays for its time, or until fire is pressed.
local function show()
  begin_page(config.still)
  local _, lines = text_size()
  for place, page in ipairs(config.pages) do
    local top = math.max(0, (lines - heights[place]) // 2)
    begin_slow_picture()
    write(nil, top, page)
    for _ = 1, math.floor(config.seconds * screen.fps) do
      hold()
      if pressed("fire") then break end
    end
    begin_slow_picture()
    for line = top, top + heights[place] - 1 do
      if config.still then hide_line(line) else clear_line(line) end
    end
  end
end

function on_game_end()
  if hero.lives > 0 then show() end
end

require("title_menu").add(config.entry, show, 80)
