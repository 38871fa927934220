-- A menu in place of the pause, to which the inventory, the password and scripts add entries.
---@manifest kit.pause_menu

local config = settings("kit.pause_menu", { title = "PAUSED", play = "Play on" })
local entries = {}

function on_pause()
  while true do
    add_text(config.title)
    add_choice(config.play)
    for _, entry in ipairs(entries) do add_choice(entry.label) end
    local chosen = ask_added()
    if chosen == 1 then return play_on() end
    entries[chosen - 1].action()
  end
end

return {
  add = function(label, action)
    assert(#entries < 7, "the pause menu has room for seven entries")
    table.insert(entries, { label = label, action = action })
  end,
}
