-- Modules: reading their part of the manifest, and building on their classes.

local keys, refuse_setting_at, manifest = primitive.keys, primitive.refuse_setting, game.manifest
local refuse, ancestries, type = primitive.refuse, game.ancestries, type
local named, tile_properties = library.named, game.tile_properties
local library, class_tables = library, game.class_tables

local WORDS = { boolean = "true or false", number = "a number", string = "a string", table = "a table or a list" }

local filled

local function settled(owner, key, default)
  local value = owner[key]
  if value == nil or type(default) == "table" and type(value) == "boolean" then return default end
  if default == false then return value end
  if type(value) ~= type(default) then refuse_setting_at(owner, key, "`" .. key .. "` must be " .. WORDS[type(default)]) end
  if type(default) == "table" and #keys(default) > 0 then return filled(value, default) end
  return value
end

filled = function(given, defaults)
  if type(given) ~= "table" or given[1] ~= nil then
    refuse_setting_at(given, 1, "this must be a table with keys, such as `" .. keys(defaults)[1] .. "`")
  end
  for _, key in ipairs(keys(given)) do
    if defaults[key] == nil then refuse_setting_at(given, key, defaults) end
  end
  for _, key in ipairs(keys(defaults)) do given[key] = settled(given, key, defaults[key]) end
  return given
end

---At the top level, gives a key or a table of the manifest, by its path, with the `defaults` for what it lacks.
---It refuses other keys, and values of another type. A default of `false` allows any value, and `{}` any table.
---A table from the manifest can be given in place of a path.
---@generic T
---@param path string|table
---@param defaults T
---@return T
function settings(path, defaults)
  if type(path) == "string" then return (settled(manifest, path, defaults)) end
  return (filled(path, defaults))
end

---At the top level, stops the build at the manifest's line for a key of a table that `settings` gave.
---In `on_build` it can be given `self`.
---@param given table
---@param key string|integer
---@param problem string
---@param advice? string
function refuse_setting(given, key, problem, advice)
  local building = library.building
  if building and given == building.object then
    local actor = building.actor
    if actor.variables and actor.variables[key] ~= nil then refuse(actor.place .. ": " .. problem, advice or "") end
    for _, class in ipairs(building.ancestry) do
      local written = class_tables[class]
      if written and written[key] ~= nil then refuse_setting_at(written, key, problem, advice) end
    end
    refuse((actor.place or building.ancestry[1]) .. ": " .. problem, advice or "")
  end
  refuse_setting_at(given, key, problem, advice)
end

---At the top level, makes a class build on another: it gets that one's methods, handlers and values.
---@param class Class
---@param base string
function extend(class, base)
  local ancestry = ancestries[class]
  for _, name in ipairs(ancestry or {}) do
    if name == base then return end
  end
  refuse("`extend` needs two names in quotes, so that the build knows the classes", 'write `extend("smith", "trader")`')
end

---At the top level, the names of a table's fields, in alphabetical order.
---@param fields table
---@return string[]
function keys_of(fields)
  return (keys(fields))
end

---What a table has for a name. If it may have nothing, the build stops, and suggests one of its names.
---@generic T
---@param what string what to call such a thing in that message
---@param name string
---@param known table<string, T>
---@return T
function look_up(what, name, known)
  return (named(what, name, known))
end

---At the top level, whether any tile of the levels' tilesets has a property.
---@param name string
---@return boolean
function has_tile_property(name)
  for _, properties in ipairs(tile_properties) do
    if properties[name] ~= nil then return true end
  end
  return false
end
