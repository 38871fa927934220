-- The primes below 8,000.
local SIZE = 8000
local struck, primes = array(SIZE, false), 0

local function run()
  local count, factor, square = SIZE - 2, 2, 4
  while square < SIZE do
    if not struck[factor] then
      for multiple = square, SIZE - 1, factor do
        if not struck[multiple] then count = count - 1 end
        struck[multiple] = true
      end
    end
    square, factor = square + 2 * factor + 1, factor + 1
  end
  primes = count
end

function main()
  print("start")
  run()
  print("end", 1)
  print(primes)
end
