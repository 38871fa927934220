-- Spelling a word with the joystick, for passwords and initials. A word is an array of places in an alphabet.

local REPEATS_AFTER = screen.fps // 3

local letters = {}

-- At the top level, makes an alphabet of a string.
function letters.alphabet(characters)
  local alphabet = {}
  for place = 1, #characters do alphabet[place] = characters:sub(place, place) end
  return alphabet
end

-- How many lines a word takes.
function letters.lines(word)
  return (#word - 1) // text_size() + 1
end

-- Writes a word in the middle of a line, or on from there if it is longer, with a cursor on one letter.
function letters.show(word, alphabet, line, cursor)
  local columns = text_size()
  local left = math.max(0, (columns - #word) // 2)
  begin_slow_picture()
  for place, letter in ipairs(word) do
    if place == cursor then text_colours("black", "yellow") end
    write(left + (place - 1) % columns, line + (place - 1) // columns, alphabet[letter])
    text_colours()
  end
end

-- Up and down change a letter, and repeat. Left and right choose one. Fire goes on to the next, or
-- if `fire_ends` is set ends at once.
function letters.edit(word, alphabet, line, fire_ends)
  local cursor, pictures_held = 1, 0
  while cursor <= #word do
    letters.show(word, alphabet, line, cursor)
    local turns
    repeat
      hold()
      pictures_held = (held("up") or held("down")) and (pictures_held + 1) & 255 or 0
      turns = pictures_held == 1 or pictures_held > REPEATS_AFTER and pictures_held % (screen.fps // 12) == 0
    until turns or pressed("left") or pressed("right") or pressed("fire")
    if pressed("fire") then
      cursor = fire_ends and #word + 1 or cursor + 1
    elseif turns then
      word[cursor] = (word[cursor] - 1 + (held("up") and 1 or #alphabet - 1)) % #alphabet + 1
    else
      cursor = (cursor - 1 + (pressed("right") and 1 or #word - 1)) % #word + 1
    end
  end
  letters.show(word, alphabet, line, 0)
end

return letters
