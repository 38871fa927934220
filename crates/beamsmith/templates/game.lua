-- The game's own logic. It is used once beamsmith.toml has the line `script = "game.lua"`.
-- docs/scripts.md is the manual, and an editor with the Lua language server completes all that you can call.

local taken = 0

function on_start()
  taken = 0
end

function on_pickup(column, row)
  taken = taken + 1
  -- `print` writes to the terminal, in `beamsmith run` and `beamsmith verify`.
  print("pickup " .. taken .. " was in column " .. column .. ", row " .. row)
end
