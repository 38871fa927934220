-- Saving: bytes that last from one session to the next, on the Sprinter.

local peek, poke, fail = primitive.peek, primitive.poke, primitive.fail
local routine, CAN_SAVE = routine, game.can_save

---Whether the machine can save. The Spectrum cannot.
---@type boolean
can_save = CAN_SAVE

local length_of = function(bytes)
  if #bytes > 255 then fail("a save has at most 255 bytes, and this has ", #bytes) end
  return #bytes & 255
end

---Writes an array of up to 255 numbers from 0 to 255 to the game's file. It gives `false` if that fails, and the old save then stays.
---@param bytes integer[]
---@return boolean
function save_bytes(bytes)
  if not CAN_SAVE then return false end
  for index = 1, length_of(bytes) do
    local byte = bytes[index]
    if byte < 0 or byte > 255 then fail("a save holds numbers from 0 to 255, and this is ", byte) end
    poke("saved_bytes", index - 1, byte)
  end
  return (routine.save_bytes(length_of(bytes)))
end

---Fills an array from the game's file. Unless that is whole and of the same length, it gives `false` and changes nothing.
---@param bytes integer[]
---@return boolean
function load_bytes(bytes)
  if not CAN_SAVE or not routine.load_bytes(length_of(bytes)) then return false end
  for index = 1, length_of(bytes) do bytes[index] = peek("saved_bytes", index - 1) end
  return true
end
