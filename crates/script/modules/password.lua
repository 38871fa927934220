-- A password that keeps the place, the items and what has been opened and beaten. A Sprinter saves it to a file too.
---@manifest kit.password

local items, letters = require "items", require "letters"
local pause_menu, title_menu = require "pause_menu", require "title_menu"
local config = settings("kit.password", {
  entry = "Password", wrong = "Wrong password", still = false,
  save = "Save", saved = "Saved.", not_saved = "The game could not be saved.", load = "Continue", no_save = "There is no saved game.",
})

-- It lacks I, O, S and Z, which are taken for digits.
local ALPHABET = letters.alphabet("0123456789ABCDEFGHJKLMNPQRTUVWXY")
local LETTER_BITS, CHECK_LETTERS = 5, 2

-- The numbers that are kept: the kit's, and then the items' counts. The check starts from
-- their limits, so that it refuses the password of a game that keeps other things.
local limits, bits, seed = {}, 0, 1
for _, limit in ipairs(progress_limits) do table.insert(limits, limit) end
for _, limit in ipairs(items.limits) do table.insert(limits, limit) end
for _, limit in ipairs(limits) do
  seed = (seed * 31 + limit) % 1021
  while limit > 0 do bits, limit = bits + 1, limit // 2 end
end
local OF_THE_KIT, DATA_LETTERS = #progress_limits, (bits + LETTER_BITS - 1) // LETTER_BITS
local word = array(DATA_LETTERS + CHECK_LETTERS, 1)

-- A CRC of ten bits, which any one wrong letter or two swapped neighbours change.
local function check()
  local sum = seed
  for place = 1, DATA_LETTERS do
    sum = sum ~ (word[place] - 1) << LETTER_BITS
    for _ = 1, LETTER_BITS do sum = (sum & 512 ~= 0 and sum << 1 ~ 0x233 or sum << 1) & 1023 end
  end
  return (sum >> LETTER_BITS & 31) + 1, (sum & 31) + 1
end

-- Flips bits of each letter, so that a new game's password is not a row of zeros. Doing it twice undoes it.
local function scramble()
  for place = 1, DATA_LETTERS do word[place] = ((word[place] - 1 ~ place * 13 + seed) & 31) + 1 end
end

local function encode()
  for place = 1, DATA_LETTERS do word[place] = 1 end
  local place, bit = 1, 1
  for index, limit in ipairs(limits) do
    local value = index <= OF_THE_KIT and get_progress(index) or items.counts[index - OF_THE_KIT]
    while limit > 0 do
      if value & 1 ~= 0 then word[place] = (word[place] + bit) & 63 end
      value, limit, bit = value // 2, limit // 2, bit * 2 & 31
      if bit == 0 then place, bit = place + 1, 1 end
    end
  end
  scramble()
  word[DATA_LETTERS + 1], word[DATA_LETTERS + 2] = check()
end

-- Says whether the word is a password, and if so sets the game up from it.
local function decode()
  local high, low = check()
  if word[DATA_LETTERS + 1] ~= high or word[DATA_LETTERS + 2] ~= low then return false end
  scramble()
  local place, bit = 1, 1
  for index, limit in ipairs(limits) do
    local value, weight = 0, 1
    while weight <= limit do
      if word[place] - 1 & bit ~= 0 then value = value | weight end
      weight, bit = weight * 2, bit * 2 & 31
      if bit == 0 then place, bit = place + 1, 1 end
    end
    value = math.min(value, limit)
    if index <= OF_THE_KIT then set_progress(index, value) else items.counts[index - OF_THE_KIT] = value end
  end
  scramble()
  return true
end

-- Writes the heading, and gives the line for the word under it.
local function lay_out()
  local _, lines = text_size()
  local line = math.min(lines // 2 + 1, lines - letters.lines(word))
  write(nil, line - 1, config.entry)
  return line
end

local function show()
  begin_page()
  encode()
  letters.show(word, ALPHABET, lay_out(), 0)
  repeat hold() until pressed("fire")
  end_page()
end

pause_menu.add(config.entry, show)

-- The word is then ready at the title, to go on with.
function on_game_end()
  if hero.lives == 0 then show() end
end

title_menu.add(config.entry, function()
  begin_page(config.still)
  letters.edit(word, ALPHABET, lay_out(), true)
  return decode() or say(config.wrong)
end, 20)

if can_save then
  pause_menu.add(config.save, function()
    begin_slow_picture()
    encode()
    say(save_bytes(word) and config.saved or config.not_saved)
  end)

  title_menu.add(config.load, function()
    begin_slow_picture()
    return load_bytes(word) and decode() or say(config.no_save)
  end, 10)
end
