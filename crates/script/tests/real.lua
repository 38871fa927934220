-- Runs a script in a real Lua: `lua5.4 real.lua game.lua`.
function array(length, value)
  local elements = {}
  for index = 1, length do elements[index] = value end
  return elements
end

function list()
  return {}
end

dofile(arg[1])
main()
