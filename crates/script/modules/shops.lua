-- Shops that sell items, health and lives.
---@manifest kit.shops

local items = require "items"
local tables = settings("kit.shops", {})

local function item_number(owner, key)
  local number = items.numbers[owner[key]]
  if number == nil then refuse_setting(owner, key, "there is no item `" .. owner[key] .. "`", "add it to [kit.items]") end
  return number
end

local shops = {}
for _, name in ipairs(keys_of(tables)) do
  local shop = settings(tables[name], {
    says = "What will it be?", thanks = "Thank you!", too_dear = "You cannot pay for that.", leave = "Nothing",
    sold_out = "I have nothing that you need.", money = "coins", stock = {},
  })
  if #shop.stock < 1 or #shop.stock > 7 then refuse_setting(shop, "stock", "a shop has from one to seven things in `stock`") end
  local stock = {}
  for place, ware in ipairs(shop.stock) do
    settings(ware, { gives = "", count = 1, price = 1, name = "" })
    local label = ware.name ~= "" and ware.name or items.labels[ware.gives] or ware.gives
    stock[place] = { number = item_number(ware, "gives"), count = ware.count, price = ware.price, label = label }
  end
  shops[name] = {
    says = shop.says, thanks = shop.thanks, too_dear = shop.too_dear, leave = shop.leave, sold_out = shop.sold_out,
    money = item_number(shop, "money"), stock = stock,
  }
end

local offered = array(7, 1)

-- Offers whatever the hero has room for, until the player leaves.
function go_shopping(name)
  local shop, has_bought = look_up("shop", name, shops), false
  while true do
    local count = 0
    for place, ware in ipairs(shop.stock) do
      if items.count_of(ware.number) < items.limit_of(ware.number) then
        if count == 0 then
          add_text(shop.says)
          add_text(" (")
          add_text(items.count_of(shop.money))
          add_text(")")
        end
        add_choice(ware.label)
        add_text(" - ")
        add_text(ware.price)
        count = count + 1
        offered[count] = place
      end
    end
    if count == 0 then break end
    add_choice(shop.leave)
    local chosen = ask_added()
    if chosen > count then return end
    local ware = shop.stock[offered[chosen]]
    if items.count_of(shop.money) < ware.price then
      say(shop.too_dear)
    else
      items.add(shop.money, -ware.price)
      items.add(ware.number, ware.count)
      has_bought = true
      play_event("key")
      say(shop.thanks)
    end
  end
  if not has_bought then say(shop.sold_out) end
end

---@class shopkeeper: Object
---@when shop
---@field shop string the name of a table of `[kit.shops]`
function shopkeeper:on_talk()
  go_shopping(self.shop)
end
