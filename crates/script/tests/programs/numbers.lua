local values = { 0, 1, -1, 2, 7, -7, 100, -100, 127, 128, -128, 181 }
local MASK = 255

function main()
  for _, a in ipairs(values) do
    for _, b in ipairs(values) do
      print(a + b, a - b, a * b, a & b, a | b, a ~ b, a < b, a <= b, a == b, a ~= b, -a, ~a)
      if b ~= 0 then print(a // b, a % b) end
    end
    print(a // 4, a % 4, a // 3, a % 10, a // -4, a % -3, a << 3, (a >> 2) & 15, a * 1000 & MASK)
    print(math.abs(a), math.min(a, 5), math.max(a, 5, -a), (a * 20077 + 12345) % 32768)
    for by = -3, 6 do print(math.abs(a) << by, math.abs(a) >> by) end
  end
  for i = 32765, 32767 do print(i) end
  for i = -32760, -32768, -5 do print(i) end
  for i = 32750, 32767, 9 do print(i) end
  for _, step in ipairs(values) do
    if step ~= 0 then
      for i = -3, step * 2, step do print(i) end
    end
  end
  for i = 250, 255 do print(i) end
  for i = 3, 0, -1 do print(i) end
end
