-- Pages of story, with pictures: at the start, before a level, before the ending, or when a script asks.
---@manifest kit.story

local config = settings("kit.story", { opening = {}, ending = {}, before = {}, named = {} })

-- A page that is only a string keeps the still of the page before.
local function prepared(owner, key)
  local pages = {}
  if type(owner[key]) ~= "table" or #keys_of(owner[key]) > 0 then refuse_setting(owner, key, "a story is a list of pages") end
  for place, given in ipairs(owner[key]) do
    local page = type(given) == "string" and { text = given } or settings(given, { text = "", still = false, music = false })
    pages[place] = { text = page.text, still = page.still or nil, music = page.music or nil }
  end
  return pages
end

local function show(pages)
  for _, page in ipairs(pages) do
    if page.music then play_music(page.music) end
    if page.still then begin_page(page.still) end
    if page.text ~= "" then say(page.text) else repeat hold() until pressed("fire") end
  end
  end_page()
end

local opening, ending, before, named = prepared(config, "opening"), prepared(config, "ending"), {}, {}
for _, name in ipairs(keys_of(config.named)) do named[name] = prepared(config.named, name) end
for _, name in ipairs(keys_of(config.before)) do
  if not level_named(name) then refuse_setting(config.before, name, "there is no level `" .. name .. "`") end
  table.insert(before, { level = level_named(name), pages = prepared(config.before, name), is_told = false })
end

function tell(name)
  show(look_up("story", name, named))
end

if #opening > 0 then
  function on_start()
    if level_number() == 1 and not is_resumed() then
      hide_line()
      show(opening)
    end
  end
end

if #ending > 0 then
  function on_won() show(ending) end
end

if #before > 0 then
  function on_level()
    for _, story in ipairs(before) do
      if story.level == level_number() and not story.is_told then
        story.is_told = true
        show(story.pages)
      end
    end
  end

  function on_game_end()
    for _, story in ipairs(before) do story.is_told = false end
  end
end
