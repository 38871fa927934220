-- Bosses, with phases and a health bar.

local arenas, patterns, leap, round_trip = require "arena", require "pattern", require "jump", require "path"

local MOVES = { still = true, patrol = true, chase = true, jump = true, path = true }
local DEFAULTS = {
  health = 255, moves = "still", speed = 0, rest = 1, jump_height = 2 * screen.tile, pattern = false, summons = false,
}
local STEP = screen.width // 64
local BAR_LINE, BAR_ROOM = screen.lines - 1, screen.columns - 2

---@class boss: Object
---@when phases
---@field phases table
boss.points, boss.spin, boss.bar = false, 0, 0

function boss:on_build()
  self.plans, self.blocks = {}, math.min(self.health, BAR_ROOM)
  self.full_health = self.health
  for number, given in ipairs(self.phases) do
    local phase = settings(given, DEFAULTS)
    if not MOVES[phase.moves] then
      refuse_setting(given, "moves", "a phase cannot move so", 'write "still", "patrol", "chase", "jump" or "path"')
    end
    if number > 1 and phase.health >= math.min(self.phases[number - 1].health, self.health) then
      refuse_setting(given, "health", "a later phase needs the `health` at which it starts, below that of the last")
    end
    local speed = phase.speed > 0 and phase.speed or self.speed
    self.plans[number] = {
      health = phase.health, moves = phase.moves, speed = speed, rest = phase.rest, jump_height = phase.jump_height,
      volley = phase.pattern and patterns.plan(phase.pattern), summons = phase.summons,
      circuit = phase.moves == "path" and self.points and round_trip(self.points, speed),
    }
  end
end

-- Brings the bar up to date, a block to a picture.
function boss:show_health()
  local blocks = (self.health * self.blocks + self.full_health - 1) // self.full_health
  while self.bar ~= blocks do
    local is_filling = self.bar < blocks
    if not is_filling then self.bar = self.bar - 1 end
    text_colours("black", is_filling and "red" or "blue")
    write((screen.columns - self.blocks) // 2 + self.bar, BAR_LINE, " ")
    text_colours()
    if is_filling then
      self.bar = self.bar + 1
      wait()
    end
  end
end

function boss:choose_phase()
  local plan = self.plans[1]
  for _, later in ipairs(self.plans) do
    if self.health <= later.health then plan = later end
  end
  if plan == self.plan then return end
  self.plan = plan
  if plan.volley then self:set_timer(plan.volley.every) else self:set_timer() end
end

-- Flies to the start of its line, goes round it, and gets back any weight that it had.
function boss:tour(circuit)
  local falls, meets_walls, start = self.falls, self.meets_walls, self.points[1]
  self:stop()
  self.falls, self.meets_walls = false, false
  repeat
    local right, down = start.x - self.width // 2 - self.x, start.y - self.height // 2 - self.y
    self.x, self.y = self.x + math.max(-STEP, math.min(right, STEP)), self.y + math.max(-STEP, math.min(down, STEP))
    wait()
  until math.abs(right) <= STEP and math.abs(down) <= STEP
  self:follow(circuit)
  self.falls, self.meets_walls = falls, meets_walls
end

function boss:run()
  self:stop()
  self.plan, self.bar, self.shootable = nil, 0, false
  arenas.join(self)
  self.health, self.shootable = self.full_health, true
  self:show_health()
  self:choose_phase()
  while true do
    local plan = self.plan
    self.speed = plan.speed
    if plan.summons then spawn(plan.summons, self.x + self.width // 2, self.y) end
    if plan.circuit then
      self:tour(plan.circuit)
    elseif plan.moves == "jump" then
      leap(self, plan.rest, plan.jump_height)
    else
      if plan.moves == "patrol" then self:patrol() elseif plan.moves == "chase" then self:chase() else self:stop() end
      wait(plan.rest)
    end
  end
end

function boss:on_timer()
  local volley = self.plan and self.plan.volley
  if volley then patterns.fire(self, volley) end
end

function boss:on_hit()
  self:choose_phase()
  self:show_health()
end

function boss:on_death()
  -- The picture of its death has enough to do.
  wait(2 / screen.fps)
  hide_line(BAR_LINE)
end
