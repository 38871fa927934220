-- The course of the game: its title, its three stages and its ending.

local title_menu, high_scores = require "title_menu", require "high_scores"
local field, status, ships = require "field", require "status", require "ships"
local guns, foes, boss = require "guns", require "foes", require "boss"

local STAGES = {
  { name = "THE TAIL", tune = "level_1" },
  { name = "THE CRUST", tune = "level_2" },
  { name = "THE CORE", tune = "level_3" },
}

local function pause()
  play_effect("pause")
  repeat
    ships.draw_still()
    hold()
  until pressed("pause") or pressed("fire")
end

-- Makes one picture. To save time only one player meets things in each, and there is only one piece of slow
-- work. Guns and the panel wait for a picture that is not crowded.
local function play_picture()
  if pressed("pause") then pause() end
  field.advance()
  ships.update()
  local crowd = boss.is_there() and boss.update() or foes.update()
  local has_met_walls = field.clock & 2 == 0
  local has_worked = foes.release() or (crowd < 4 or not has_met_walls) and guns.fire()
  if not has_worked and not has_met_walls and 3 * crowd + ships.bolts() <= 8 then status.update() end
  wait()
end

local function play_for(pictures)
  for _ = 1, pictures do play_picture() end
end

-- Says whether anybody lives to the end of it.
local function play_stage(number, players)
  enter(number)
  play_music(STAGES[number].tune)
  field.begin()
  foes.begin(number, players)
  ships.begin_stage()
  status.begin(STAGES[number].name)
  while field.is_scrolling() or foes.any() do
    play_picture()
    if not ships.any() then return false end
  end
  play_music("boss")
  play_effect("alarm")
  boss.begin(number)
  while boss.is_there() do
    play_picture()
    if not ships.any() then return false end
  end
  play_music("won")
  ships.reward()
  play_for(200)
  return true
end

local function tell(first_line, second_line)
  begin_page("page")
  local _, lines = text_size()
  text_colours("yellow")
  write(nil, lines // 2 - 2, first_line)
  text_colours()
  write(nil, lines // 2, second_line)
  hold(1)
  repeat hold() until pressed("fire")
end

local function play(players)
  ships.begin_game(players)
  for number = 1, #STAGES do
    if not play_stage(number, players) then
      play_music("lost")
      return tell("GAME OVER", "The comet flies on.")
    end
  end
  finish_game()
  play_music("title")
  tell("THE CORE IS BROKEN", "The comet scatters, and\nthe night sky fills with\nharmless falling stars.")
end

-- The Sprinter keeps the table of scores in a file, at five bytes a row.
local saved = array(5 * #high_scores.rows, 0)

local function save_scores()
  for place, row in ipairs(high_scores.rows) do
    local at = 5 * (place - 1)
    saved[at + 1], saved[at + 2] = row.thousands, row.rest // 10
    for index, letter in ipairs(row.initials) do saved[at + 2 + index] = letter end
  end
  save_bytes(saved)
end

local function load_scores()
  if not load_bytes(saved) then return end
  for place, row in ipairs(high_scores.rows) do
    local at = 5 * (place - 1)
    row.thousands, row.rest = saved[at + 1], saved[at + 2] * 10
    for index = 1, 3 do row.initials[index] = saved[at + 2 + index] end
  end
end

local players = 1

title_menu.add("Two players", function()
  players = 2
  return true
end, 10)

local function show_title_page()
  begin_page("title")
end

function main()
  if can_save then load_scores() end
  while true do
    players = 1
    play_music("title")
    show_title_page()
    title_menu.run(show_title_page)
    play(players)
    for player = 1, players do
      local thousands, rest = status.score(player)
      high_scores.offer(thousands, rest, player == 1 and "PLAYER 1" or "PLAYER 2")
    end
    if can_save then save_scores() end
  end
end
