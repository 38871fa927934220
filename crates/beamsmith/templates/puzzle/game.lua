-- The pilot drifts until something is in the way, and must take every star. docs/scripts.md is the manual.

local TILE, STEP = screen.tile, 2
local LEVELS = level_count()

-- Where the pilot is, in pixels, and how the level stands.
local x, y, faces_left = 0, 0, false
local stars, moves, par = 0, 0, 0
local spark_x, spark_y, spark_time = 0, 0, 0

-- The class that a cell's tile has in Tiled. The edge of the map is as hard as a rock.
local function thing_at(column, row)
  local columns, rows = map_size()
  if column < 0 or column >= columns or row < 0 or row >= rows then return "rock" end
  return tile_properties(get_tile(column, row)).class
end

local function show(is_drifting)
  local pose = is_drifting and 2 + frames() // 4 % 2 or frames() // 32 % 2
  draw("pilot", x, y, pose, faces_left)
  if spark_time > 0 then
    spark_time = spark_time - 1
    draw("spark", spark_x, spark_y, 2 - spark_time // 3)
  end
  wait()
end

local function linger(pictures)
  for _ = 1, pictures do show(false) end
end

local function burst(column, row)
  spark_x, spark_y, spark_time = column * TILE, row * TILE, 9
end

local function show_moves()
  text_colours(moves > par and "yellow" or "white")
  write_number(19, 1, moves, 3)
end

local function begin_level(level)
  enter(level)
  stars, moves, spark_time = 0, 0, 0
  local columns, rows = map_size()
  for row = 0, rows - 1 do
    for column = 0, columns - 1 do
      if thing_at(column, row) == "star" then stars = stars + 1 end
    end
  end
  for _, object in ipairs(map_objects()) do
    if object.class == "pilot" then
      x, y, par = object.x // TILE * TILE, object.y // TILE * TILE, object.par
      text_colours("green")
      if object.hint then write(nil, 3, object.hint) end
    end
  end
  text_colours("cyan")
  write_bar(1, " Level " .. level, nil, "Par " .. par .. " ")
  write(13, 1, "Moves")
  show_moves()
end

-- Goes a cell at a time until something stops the pilot. Says whether the pilot has come through.
local function drift(right, down)
  while true do
    local column, row = x // TILE + right, y // TILE + down
    local thing = thing_at(column, row)
    if thing == "rock" then
      play_effect("land")
      return true
    elseif thing == "ice" then
      set_tile(column, row, nil)
      burst(column, row)
      play_effect("shatter")
      return true
    end
    for _ = 1, TILE // STEP do
      x, y = x + right * STEP, y + down * STEP
      show(true)
    end
    if thing == "star" then
      set_tile(column, row, nil)
      burst(column, row)
      play_effect("pickup")
      stars = stars - 1
    end
    if thing == "mine" then return false end
    if thing == "net" or stars == 0 then return true end
  end
end

local function wanted_way()
  if pressed("left") then return -1, 0 end
  if pressed("right") then return 1, 0 end
  if pressed("up") then return 0, -1 end
  if pressed("down") then return 0, 1 end
  return 0, 0
end

-- Says whether every star was taken.
local function play(level)
  begin_level(level)
  while stars > 0 do
    show(false)
    if pressed("fire") then return false end
    local right, down = wanted_way()
    if right ~= 0 then faces_left = right < 0 end
    if (right ~= 0 or down ~= 0) and thing_at(x // TILE + right, y // TILE + down) ~= "rock" then
      moves = math.min(moves + 1, 999)
      show_moves()
      play_effect("thrust")
      if not drift(right, down) then
        burst(x // TILE, y // TILE)
        play_effect("die")
        shake(0.6)
        linger(25)
        return false
      end
    end
  end
  return true
end

local function wait_for_fire()
  text_colours("white")
  write(nil, 22, "Press fire")
  repeat wait() until pressed("fire")
end

function main()
  while true do
    show_still("title")
    text_colours("cyan")
    write(nil, 19, "Q A O P: drift")
    wait_for_fire()

    local at_par = 0
    for level = 1, LEVELS do
      repeat until play(level)
      if moves <= par then at_par = at_par + 1 end
      play_effect("exit")
      text_colours("yellow")
      hide_line(3)
      write(nil, 3, moves <= par and "Perfect!" or "Well done!")
      linger(40)
    end

    print("levels at par", at_par)
    show_still("title")
    text_colours("yellow")
    write(nil, 18, "Every star is home!")
    write(nil, 20, at_par .. " of " .. LEVELS .. " levels at par")
    wait_for_fire()
  end
end
