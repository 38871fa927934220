-- Flags, counters and an inventory, which people, shops, barriers and passwords all go by.
---@manifest kit.items
---@manifest kit.inventory
---@tile item

local tables = settings("kit.items", {})
local names = keys_of(tables)

-- Each item has a number from 1. The hero's own health, lives and powers go by the same functions.
local HEALTH, LIFE = #names + 1, #names + 2
local numbers = { health = HEALTH, life = LIFE }
for place, name in ipairs(power_names) do numbers[name] = LIFE + place end
local counts, starts, limits = {}, {}, {}
local labels, listed, in_status = {}, {}, {}

for number, name in ipairs(names) do
  local item = settings(tables[name], { name = "", most = 1, start = 0, status = { column = -1, line = 0 } })
  if numbers[name] then refuse_setting(tables, name, "the hero has this already", "choose another name") end
  if item.most < 1 or item.most > 9999 then refuse_setting(item, "most", "`most` is from 1 to 9999") end
  if item.start < 0 or item.start > item.most then refuse_setting(item, "start", "`start` is from 0 to `most`") end
  numbers[name], counts[number], starts[number], limits[number] = number, item.start, item.start, item.most
  labels[name] = item.name ~= "" and item.name or nil
  if labels[name] then table.insert(listed, { number = number, label = item.name, is_counted = item.most > 1 }) end
  if item.status.column >= 0 then
    table.insert(in_status, { number = number, column = item.status.column, line = item.status.line, digits = #tostring(item.most) })
  end
end

-- Writes the count of one item, or of all.
local function show_status(number)
  for _, item in ipairs(in_status) do
    if not number or number == item.number then write_number(item.column, item.line, counts[item.number], item.digits) end
  end
end

if #in_status > 0 then
  function on_status() show_status() end
end

local function is_power(number)
  return #power_names > 0 and number > LIFE
end

local function count_of(number)
  if is_power(number) then return hero:has(power_names[number - LIFE]) and 1 or 0 end
  if number == HEALTH then return hero.health end
  if number == LIFE then return hero.lives end
  return counts[number]
end

local function limit_of(number)
  if is_power(number) then return 1 end
  if number == HEALTH then return hero.max_health end
  if number == LIFE then return 9 end
  return limits[number]
end

local function add(number, more)
  local count = math.max(0, math.min(count_of(number) + more, limit_of(number)))
  if is_power(number) then
    if count > 0 then hero:give(power_names[number - LIFE]) else hero:take(power_names[number - LIFE]) end
  elseif number == HEALTH then
    hero.health = count
  elseif number == LIFE then
    hero.lives = count
  else
    counts[number] = count
    show_status(number)
  end
end

function count(name)
  return count_of(look_up("item", name, numbers))
end

function has(name, least)
  return count(name) >= (least or 1)
end

function give(name, more)
  add(look_up("item", name, numbers), more or 1)
end

-- It takes nothing, and gives `false`, unless the hero has enough.
function take(name, fewer)
  if not has(name, fewer) then return false end
  give(name, -(fewer or 1))
  return true
end

function on_game_end()
  for number = 1, #counts do counts[number] = starts[number] end
end

if has_tile_property("item") then
  function on_pickup(_, _, tile)
    if tile.item then give(tile.item, tile.count) end
  end
end

if #listed > 0 then
  local ITEMS_AT_ONCE = 6
  local inventory = settings("kit.inventory", { entry = "Bag", empty = "The bag is empty." })

  require("pause_menu").add(inventory.entry, function()
    local shown = 0
    for _, item in ipairs(listed) do
      if counts[item.number] > 0 then
        if shown == ITEMS_AT_ONCE then
          say("")
          shown = 0
        end
        if shown > 0 then add_text(", ") end
        add_text(item.label)
        if item.is_counted then
          add_text(" ")
          add_text(counts[item.number])
        end
        shown = shown + 1
      end
    end
    say(shown == 0 and inventory.empty or "")
  end)
end

---@class item: Object
---@when gives
---@field gives string the item that the hero gets by touching it
---@field count integer how many
---@field says string what is said then
item.count, item.says = 1, ""

function item:on_touch()
  give(self.gives, self.count)
  play_event("pickup")
  self:remove()
  if self.says ~= "" then say(self.says) end
end

return {
  numbers = numbers, labels = labels, counts = counts, limits = limits,
  count_of = count_of, limit_of = limit_of, add = add,
}
