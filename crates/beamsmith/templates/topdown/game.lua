-- What the manifest and the maps cannot say. docs/scripts.md is the manual.

-- `beacon` is the Class of a rectangle in levels/village.tmx.
function beacon:on_talk()
  if not take("ember") then return say("The beacon is cold.") end
  flash("yellow")
  shake(0.5)
  finish_game()
end

-- The moth's `phases` take over when this returns.
function moth:run()
  self:stop()
  repeat wait(0.1) until hero.y < self.y + 16
  say("Another little flame? Come closer, and I shall put you out.")
  play_music("moth")
end

-- This flag opens the barrier in levels/lair.tmx.
function moth:on_death()
  play_music("crypt")
  shake(1)
  give("moth_beaten")
end
