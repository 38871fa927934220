-- The hero, the camera and the course of the game.

local peek, peek_word, poke, poke_word = primitive.peek, primitive.peek_word, primitive.poke, primitive.poke_word
local routine, library, game = routine, library, game

function library.controls_held() return (peek("controls_held", 0)) end
function library.controls_pressed() return (peek("controls_pressed", 0)) end

function library.hold_picture() routine.hold_picture() end
function library.begin_conversation() end

function library.end_conversation(first_line)
  for line = first_line, game.screen.lines - 1 do routine.hide_line(line) end
  poke("controls_pressed", 0, 0)
end

-- Runs after the handlers of each picture of play, just before the hero moves.
function library.end_turn() end

---@class Hero
---@field x integer the map pixel of the left edge of the hero's box
---@field y integer the map pixel of its top edge
---@field health integer
hero = library.singleton {
  get = {
    x = function() return (peek_word("hero_x", 0)) end,
    y = function() return (peek_word("hero_y", 0)) end,
    health = function() return (peek("hero_health", 0)) end,
  },
  set = {
    x = function(_, x) poke_word("hero_x", 0, x) end,
    y = function(_, y) poke_word("hero_y", 0, y) end,
  },
  methods = {},
}
