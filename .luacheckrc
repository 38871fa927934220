std = "lua54"
max_line_length = 140
-- A script's handlers and the library's functions are globals that only the compiler reads, and a method declares its class.
allow_defined = true
ignore = { "112", "131", "212/self" }

files["crates/script/lua"] = {
  -- The compiler supplies these.
  read_globals = { "game", "is_number", "is_self", "is_table", "primitive", "routine" },
  globals = { "library" },
  -- A function that the compiler replaces is declared with its arguments and no body.
  unused_args = false,
}
