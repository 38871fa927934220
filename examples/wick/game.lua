-- What the manifest cannot say: how Wick grows and heals, and how the game ends.

local FIRST_HEALTH = 4

local function heal()
  hero.max_health = FIRST_HEALTH + count("wax")
  hero.health = hero.max_health
end

function on_start()
  heal()
end

-- A password gives the wax back only after `on_start`.
function on_level()
  hero.max_health = FIRST_HEALTH + count("wax")
end

function on_checkpoint()
  heal()
end

function wax:on_touch()
  give("wax")
  heal()
  say("More wax! You can take one more hit.")
  self:remove()
end

-- A candle can always be lit again.
function on_die()
  hero.lives = 3
end

function queen:on_death()
  finish_game()
end
