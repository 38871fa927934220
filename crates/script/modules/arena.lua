-- Arenas, which hold the hero and the view until their boss and their waves are beaten.

local MOST_GUARDS = 16
local PAN = screen.width // 32

-- The arena that is awake, and those who must fall before it opens.
local current, is_locked = nil, false
local guards = list(MOST_GUARDS)

local function within(least, number, most)
  return math.max(least, math.min(number, most))
end

-- Moves the view a step along one axis: after the hero, as far as the arena allows.
local function view_step(now, hero_middle, start, size, view)
  local goal = size <= view and start + (size - view) // 2 or within(start, hero_middle - view // 2, start + size - view)
  return within(now - PAN, goal, now + PAN)
end

-- How far something must move along one axis to be inside.
local function way_in(place, size, start, room)
  return within(start, place, start + room - size) - place
end

local function is_inside(object, area)
  return way_in(object.x, object.width, area.x, area.width) == 0 and way_in(object.y, object.height, area.y, area.height) == 0
end

local function turn_back(guard, area)
  local right = way_in(guard.x, guard.width, area.x, area.width)
  if right ~= 0 then
    guard.x, guard.facing = guard.x + right, right > 0 and "right" or "left"
    if (guard.vx < 0) == (right > 0) then guard.vx = -guard.vx end
  end
  local down = guard.falls and 0 or way_in(guard.y, guard.height, area.y, area.height)
  if down ~= 0 then guard.y, guard.vy = guard.y + down, -guard.vy end
end

-- Looks at one guard a picture, and says whether any is still standing. A wave that is spent hides itself.
local function count_guards(area)
  local is_held = false
  for place = #guards, 1, -1 do
    local guard = guards[place]
    if not guard.alive then
      table.remove(guards, place)
    elseif not guard.hidden then
      is_held = true
      if guard.meets_walls then turn_back(guard, area) end
      wait()
    end
  end
  return is_held
end

---@class arena: Object
function arena:run()
  current, is_locked = self, false
  while #guards > 0 do table.remove(guards) end
  repeat wait(0.1) until #guards > 0 and is_inside(hero, self)
  is_locked = true
  self:set_timer(0.02)
  while count_guards(self) do end
  for _, wave in ipairs(guards) do wave:remove() end
  camera:follow(PAN * screen.fps)
  self:remove()
end

function arena:on_timer()
  camera.x = view_step(camera.x, hero.x + hero.width // 2, self.x, self.width, screen.width)
  camera.y = view_step(camera.y, hero.y + hero.height // 2, self.y, self.height, screen.height)
  hero:push(way_in(hero.x, hero.width, self.x, self.width), hero.falls and 0 or way_in(hero.y, hero.height, self.y, self.height))
end

local function add_guard(object)
  if #guards < MOST_GUARDS then table.insert(guards, object) end
end

return {
  -- If the object is in an arena, makes it one of the guards and waits for the fight to start.
  join = function(object)
    wait()
    if not (current and current:touches(object)) then return false end
    add_guard(object)
    while not is_locked do wait(0.2) end
    return true
  end,
  add_guard = add_guard,
}
