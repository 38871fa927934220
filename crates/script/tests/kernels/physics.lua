-- 16 bodies in 12.4 fixed point: gravity, walls and a bounce.
local GRAVITY, FASTEST, RIGHT, FLOOR = 3, 96, 240 * 16, 176 * 16

local bodies = {
  { x = 1112, y = 1613, vx = 21, vy = 42, alive = true, bounces = 0 },
  { x = 3534, y = 1723, vx = -1, vy = -2, alive = true, bounces = 0 },
  { x = 2182, y = 1643, vx = -1, vy = -45, alive = true, bounces = 0 },
  { x = 2253, y = 1570, vx = -20, vy = 31, alive = true, bounces = 0 },
  { x = 222, y = 1594, vx = -18, vy = -27, alive = true, bounces = 0 },
  { x = 2168, y = 2305, vx = -47, vy = -30, alive = true, bounces = 0 },
  { x = 1849, y = 2544, vx = -32, vy = -28, alive = true, bounces = 0 },
  { x = 947, y = 1531, vx = -3, vy = 27, alive = false, bounces = 0 },
  { x = 708, y = 2589, vx = -22, vy = -14, alive = true, bounces = 0 },
  { x = 1058, y = 323, vx = -8, vy = -36, alive = true, bounces = 0 },
  { x = 2693, y = 65, vx = 47, vy = -48, alive = true, bounces = 0 },
  { x = 614, y = 2160, vx = -11, vy = -10, alive = true, bounces = 0 },
  { x = 3812, y = 1506, vx = 31, vy = 26, alive = true, bounces = 0 },
  { x = 102, y = 1289, vx = 15, vy = 46, alive = true, bounces = 0 },
  { x = 418, y = 997, vx = 33, vy = 15, alive = true, bounces = 0 },
  { x = 2230, y = 1513, vx = 17, vy = 46, alive = false, bounces = 0 },
}

local function run()
  for _, body in ipairs(bodies) do
    if body.alive then
      body.vy = body.vy + GRAVITY
      if body.vy > FASTEST then body.vy = FASTEST end
      body.x = body.x + body.vx
      if body.x < 0 or body.x >= RIGHT then
        body.vx = -body.vx
        body.x = body.x + body.vx
      end
      body.y = body.y + body.vy
      if body.y >= FLOOR then
        body.y = FLOOR
        body.vy = body.vy // 4 - body.vy
        body.bounces = body.bounces + 1
      end
    end
  end
end

function main()
  print("start")
  for _ = 1, 50 do run() end
  print("end", 50)
  for _, body in ipairs(bodies) do print(body.x, body.y, body.vx, body.vy, body.bounces) end
end
