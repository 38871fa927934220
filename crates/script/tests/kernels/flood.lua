-- Breadth-first distances in a maze of 16 x 16.
local maze = {
  "################",
  "#..#...#.......#",
  "#...#....#.#..##",
  "##.#.......#.#.#",
  "#......#...##..#",
  "#.##.##.##.....#",
  "#..#..#.##.#.#.#",
  "#.....##....#.##",
  "#..##.....##..##",
  "#...#..#..#...##",
  "#....#.#..#....#",
  "##.....#.....#.#",
  "#......#...#...#",
  "#........#....##",
  "#..........#...#",
  "################",
}
local cells, queue, start = array(256, 0), array(256, 0), 120
for i = 0, 255 do
  if maze[i // 16 + 1]:sub(i % 16 + 1, i % 16 + 1) == "#" then cells[i + 1] = 255 end
end
local steps = { 1, -1, 16, -16 }

local function run()
  local head, tail = 1, 2
  queue[1] = start
  cells[start] = 1
  while head ~= tail do
    local cell = queue[head]
    head = head + 1
    local distance = cells[cell] + 1
    for _, step in ipairs(steps) do
      local next = cell + step
      if cells[next] == 0 then
        cells[next] = distance
        queue[tail] = next
        tail = tail + 1
      end
    end
  end
end

function main()
  print("start")
  run()
  print("end", 1)
  for i = 17, 240, 13 do print(cells[i]) end
end
