-- An insertion sort of 24 sprites.
local heights = {
  113, 183, 178, 57, 18, 169, 134, 50, 99, 65, 119, 191, 111, 56, 24, 45, 39, 79, 180, 105, 167, 142, 12,
  150,
}
local sprites = {}
for number, y in ipairs(heights) do sprites[number] = { y = y, number = number } end

local function run()
  for next = 2, #sprites do
    local y, number, at = sprites[next].y, sprites[next].number, next
    while at > 1 and sprites[at - 1].y > y do
      sprites[at].y = sprites[at - 1].y
      sprites[at].number = sprites[at - 1].number
      at = at - 1
    end
    sprites[at].y = y
    sprites[at].number = number
  end
end

function main()
  print("start")
  run()
  print("end", 1)
  for _, sprite in ipairs(sprites) do print(sprite.y, sprite.number) end
end
