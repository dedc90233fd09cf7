-- What main.c does, through the LuaJIT module.
local mien = require("mien")

local world = assert(mien.create("world", nil))
local actor = assert(mien.create("actor", world, assert(mien.load("character", arg[1])), nil))
mien.check(mien.actor_hold_feeling(world, actor, mien.name("happy"), 0.75))
mien.check(mien.actor_set_velocity(world, actor, require("ffi").new("mien_vec3", 0.5, 0, 0)))
for _ = 1, 128 do mien.world_step(world, 1 / 64) end
print(bit.tohex(mien.world_hash(world), 16))

local nothing, message = mien.load("character", "absent.json")
assert(not nothing and message:find("absent.json", 1, true))
assert(not pcall(mien.check, mien.actor_set_feeling(world, actor, mien.name("hapy"), 1)))

-- A call that has run hot with no callback must still be able to make one.
local rope = assert(mien.create("rope", mien.desc("rope_desc", { is_solid = function(_, _, y) return y > 3 end })))
for step = 1, 2000 do
    if step == 1000 then mien.rope_fire(rope, 0, 1) end
    mien.rope_step(rope, 1 / 64)
end
assert(mien.rope_take_events(rope) == mien.ROPE_EVENT_CAUGHT)
