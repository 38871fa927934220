-- Pages: what menus and other screens between play are made with.

local routine, library, game = routine, library, game

local function hold_pictures(count)
  for _ = 1, count do library.hold_picture() end
end
library.hold_pictures = hold_pictures

---Stops the world for a picture, or for a time in seconds. It stays on screen, and no other handler runs.
---@param seconds? number
function hold(seconds)
  hold_pictures(library.pictures(seconds))
end

---Starts a page of text: on a still, or else on lines of spaces.
---@param still? Still
function begin_page(still)
  routine.cut()
  if still then return show_still(still) end
  local _, lines = text_size()
  for line = 0, lines - 1 do clear_line(line) end
end

---Takes away any still, hides all text, and in play puts the status bar back.
function end_page()
  routine.cut()
  if game.still_text then show_still() end
  library.end_conversation(0)
end
