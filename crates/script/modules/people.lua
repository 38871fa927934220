-- People to talk to, whose words and choices go by what the hero has.
---@manifest kit.talk

local items = require "items"
local tables = settings("kit.talk", {})

-- A name, a list of names or a table of counts, as a list of items' numbers and counts.
local function amounts(line, key)
  local given, found = line[key] or {}, {}
  if type(given) ~= "table" then given = { given } end
  local function add(name, count)
    if items.numbers[name] == nil then refuse_setting(line, key, "there is no item `" .. tostring(name) .. "`", "add it to [kit.items]") end
    if type(count) ~= "number" then refuse_setting(line, key, "a count must be a number") end
    table.insert(found, { number = items.numbers[name], count = count })
  end
  for _, name in ipairs(given) do add(name, 1) end
  for _, name in ipairs(keys_of(given)) do add(name, given[name]) end
  return #found > 0 and found or nil
end

local function prepared(line)
  return {
    says = line.says ~= "" and line.says or nil,
    needs = amounts(line, "needs"), unless = amounts(line, "unless"),
    takes = amounts(line, "takes"), gives = amounts(line, "gives"),
  }
end

local conversations = {}
for _, name in ipairs(keys_of(tables)) do
  local given = tables[name]
  if type(given) ~= "table" or #given == 0 then
    refuse_setting(tables, name, "a conversation is a list of lines", "start each with [[kit.talk." .. name .. "]]")
  end
  conversations[name] = {}
  for number, line in ipairs(given) do
    settings(line, { says = "", needs = false, unless = false, takes = false, gives = false, choices = {} })
    if #line.choices > 8 then refuse_setting(line, "choices", "a line has at most eight choices") end
    local choices = {}
    for place, choice in ipairs(line.choices) do
      settings(choice, { text = "", says = "", needs = false, unless = false, takes = false, gives = false })
      choices[place] = prepared(choice)
      choices[place].text = choice.text
    end
    conversations[name][number] = prepared(line)
    conversations[name][number].choices = #choices > 0 and choices or nil
  end
end

-- Whether the hero has enough of every one, or with `wanted` false of none.
local function each_is(wanted, list)
  if list then
    for _, amount in ipairs(list) do
      if (items.count_of(amount.number) >= amount.count) ~= wanted then return false end
    end
  end
  return true
end

local function fits(line)
  return each_is(true, line.needs) and each_is(true, line.takes) and each_is(false, line.unless)
end

local function hand_over(list, sign)
  if list then
    for _, amount in ipairs(list) do items.add(amount.number, sign * amount.count) end
  end
end

local function play_out(line)
  if line.says then say(line.says) end
  hand_over(line.takes, -1)
  hand_over(line.gives, 1)
  if line.gives then play_event("key") end
end

local offered = array(8, 1)

local function speak(line)
  local choices, count = line.choices, 0
  if choices then
    for place, choice in ipairs(choices) do
      if fits(choice) then
        if count == 0 and line.says then add_text(line.says) end
        add_choice(choice.text)
        count = count + 1
        offered[count] = place
      end
    end
    if count > 0 then
      local choice = choices[offered[ask_added()]]
      hand_over(line.takes, -1)
      hand_over(line.gives, 1)
      return play_out(choice)
    end
  end
  play_out(line)
end

-- Says the first line of a conversation that fits.
function talk(name)
  for _, line in ipairs(look_up("conversation", name, conversations)) do
    if fits(line) then return speak(line) end
  end
end

---@class person: Object
---@when talk
---@field talk string the name of a conversation
---@field says string what is said by someone who has no more to say
person.says = ""

function person:on_talk()
  if self.says ~= "" then say(self.says) end
  if self.talk then talk(self.talk) end
end
