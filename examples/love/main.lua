-- Swing on a rope, with a face that shows how it feels. docs/love.md says how to run it.
-- With `--screenshot FILE.png`, it swings by itself until the rope bends, saves a picture, and says what happened.
local ffi = require("ffi")
local mien = require("mien")
local draw_face = require("face")

local TILE = 40
local LEVEL = {
    "####################",
    "##.......##.......##",
    "#..................#",
    "#..................#",
    "#...........#......#",
    "#..................#",
    "#..................#",
    "#..................#",
    "###................#",
    "###..............###",
    "####............####",
    "####################",
}

local rope, world, actor, screenshot
local status, bend = ffi.new("mien_rope_status"), ffi.new("mien_rope_bend")
local played = false -- Until someone plays, it swings by itself.

local function is_solid(_, x, y)
    return x < 0 or (LEVEL[y + 1] or ""):sub(x + 1, x + 1) ~= "."
end

local function held(less, more)
    return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0)
end

local function step(seconds)
    local pump = status.velocity.x > 0 and 0.3 or -0.3
    mien.rope_push(rope, (played and held("left", "right") or pump) * 10 * TILE, 0)
    mien.rope_reel(rope, held("up", "down") * 5 * TILE)
    mien.check(mien.rope_step(rope, seconds))
    mien.rope_get_status(rope, status, ffi.sizeof(status))

    -- The game says what happens, and the brain decides what shows.
    local speed = math.sqrt(status.velocity.x ^ 2 + status.velocity.y ^ 2) / TILE
    if status.state == mien.ROPE_ATTACHED then
        local happy = mien.actor_feeling(world, actor, mien.name("happy"))
        mien.actor_set_feeling(world, actor, mien.name("happy"), happy + (speed - 3) * 0.15 * seconds)
    end
    local falling = status.state ~= mien.ROPE_ATTACHED and status.velocity.y > 4 * TILE
    mien.actor_set_feeling(world, actor, mien.name("afraid"), falling and 0.9 or 0)
    if bit.band(mien.rope_take_events(rope), mien.ROPE_EVENT_MISSED) ~= 0 then
        mien.actor_set_feeling(world, actor, mien.name("surprised"), 0.8)
    end
    mien.check(mien.world_step(world, seconds))
end

function love.load(arguments)
    world = assert(mien.create("world", nil))
    actor = assert(mien.create("actor", world, assert(mien.load("character", "swinger.json")), nil))
    rope = assert(mien.create("rope", mien.desc("rope_desc", {
        is_solid = is_solid, tile_size = TILE, gravity = { 0, 24 }, mass = 1, drag = 0.25, range = 9,
        body_size = { 1.2, 1.2 },
    })))
    mien.rope_move_end(rope, 4 * TILE, 4 * TILE)
    mien.check(mien.rope_attach(rope, 10 * TILE, 2 * TILE))
    screenshot = arguments[1] == "--screenshot" and arguments[2]
    for frame = 1, screenshot and 600 or 1 do
        step(1 / 60)
        local blinking = mien.actor_sprite(world, actor, mien.name("face")) == 1
        if frame > 120 and status.bend_count > 0 and status.velocity.x < 0 and not blinking then break end
    end
end

function love.update(seconds)
    if not screenshot then step(math.min(seconds, 0.1)) end
end

function love.mousepressed(x, y)
    played = true
    mien.rope_fire(rope, x - status.position.x, y - status.position.y)
end

function love.keypressed(key)
    played = true
    if key == "space" then mien.rope_release(rope) end
    if key == "escape" then love.event.quit() end
end

local function draw_level()
    love.graphics.clear(0.13, 0.15, 0.24)
    love.graphics.setColor(0.29, 0.35, 0.5)
    for y = 0, #LEVEL - 1 do
        for x = 0, #LEVEL[1] - 1 do
            if is_solid(nil, x, y) then
                love.graphics.rectangle("fill", x * TILE + 1, y * TILE + 1, TILE - 2, TILE - 2, 4)
            end
        end
    end
    love.graphics.setColor(1, 1, 1)
    love.graphics.printf("Click: hook      Space: let go      Arrows: swing and climb", 0, 453, 800, "center")
end

-- Returns how far the last stretch of the rope leans.
local function draw_rope()
    local x, y = status.hook.x, status.hook.y
    love.graphics.setColor(0.93, 0.85, 0.7)
    love.graphics.setLineWidth(3)
    love.graphics.circle("fill", x, y, 6)
    for index = 0, status.bend_count - 1 do
        mien.rope_get_bend(rope, index, bend)
        love.graphics.line(x, y, bend.at.x, bend.at.y)
        x, y = bend.at.x, bend.at.y
    end
    love.graphics.line(x, y, status.position.x, status.position.y)
    return math.atan2(x - status.position.x, math.abs(status.position.y - y))
end

function love.draw()
    draw_level()
    local lean = draw_rope()
    local frame = mien.actor_sprite(world, actor, mien.name("face"))
    draw_face(frame, status.position.x, status.position.y, status.grounded and 0 or lean / 2, 1.3 * TILE)
    if not screenshot then return end
    love.graphics.captureScreenshot(function(picture)
        local file = assert(io.open(screenshot, "wb"))
        assert(file:write(picture:encode("png"):getString()))
        file:close()
        print(("%d bends, face %d"):format(status.bend_count, frame))
        love.event.quit()
    end)
end
