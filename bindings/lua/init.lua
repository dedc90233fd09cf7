-- Mien for LuaJIT and LÖVE. mien.actor_use is the C API's mien_actor_use, and mien.OK is its MIEN_OK.
-- `scripts/generate lua FOLDER` copies this file there, with the declarations that it needs.
local ffi = require("ffi")
ffi.cdef(require((...):gsub("%.init$", "") .. ".declarations"))

local function open_library()
    local name = ({ Windows = "mien.dll", OSX = "libmien.1.dylib" })[ffi.os] or "libmien.so.1"
    local chosen = os.getenv("MIEN_LIBRARY")
    if chosen then return ffi.load(chosen) end
    for _, folder in ipairs(love and { love.filesystem.getSource(), love.filesystem.getSourceBaseDirectory() } or {}) do
        local found, library = pcall(ffi.load, folder .. "/" .. name)
        if found then return library end
    end
    return ffi.load(name)
end

local C = open_library()
local mien = { C = C }

-- LuaJIT aborts if compiled code calls a C function that calls back into Lua, so these calls stay interpreted.
local function interpreted(c_function)
    local function call(...)
        local result = c_function(...)
        return result
    end
    jit.off(call)
    return call
end

setmetatable(mien, {
    __index = function(_, key)
        mien[key] = key:find("^%u") and C["MIEN_" .. key] or interpreted(C["mien_" .. key])
        return mien[key]
    end,
})

local names = {}

-- As mien_name_of, but cached.
function mien.name(text)
    names[text] = names[text] or C.mien_name_of(text)
    return names[text]
end

-- Raises an error unless the result is MIEN_OK.
function mien.check(result)
    if result ~= C.MIEN_OK then error(ffi.string(C.mien_result_text(result)), 2) end
end

-- A struct with its defaults, and then the fields given: mien.desc("rope_desc", { mass = 1 }).
function mien.desc(struct, fields)
    local desc = ffi.new("mien_" .. struct)
    C["mien_" .. struct .. "_init"](desc, ffi.sizeof(desc))
    for key, value in pairs(fields or {}) do desc[key] = value end
    return desc
end

local function describe(fault)
    local place = ffi.string(fault.file) .. (fault.line > 0 and (":%d:%d"):format(fault.line, fault.column) or "")
    return (place == "" and "" or place .. ": ") .. ffi.string(fault.message)
end

-- Calls a function whose last two parameters are its output and an error. Returns the output, or nil and a message.
local function produce(kind, verb, ...)
    local is_id = ffi.sizeof("mien_" .. kind) ~= nil
    local out, fault = ffi.new("mien_" .. kind .. (is_id and "[1]" or "*[1]")), ffi.new("mien_error")
    local count, arguments = select("#", ...), { ... }
    arguments[count + 1], arguments[count + 2] = out, fault
    if mien[kind .. "_" .. verb](unpack(arguments, 1, count + 2)) ~= C.MIEN_OK then return nil, describe(fault) end
    return out[0]
end

-- mien.create("world", nil) calls mien_world_create, and mien.create("actor", world, character, nil) its like.
function mien.create(kind, ...)
    return produce(kind, "create", ...)
end

-- The files that a load has borrowed, which the collector must keep.
local borrowed = {}
local game_files = love and mien.desc("load_desc", { files = {
    read = function(_, path, bytes, size)
        local text = love.filesystem.read(ffi.string(path))
        if not text then return false end
        borrowed[#borrowed + 1] = text
        bytes[0], size[0] = text, #text
        return true
    end,
} })

-- Loads a "character", "model", "speech", "input", "stats" or "scene"; a scene may have a world's desc.
-- In LÖVE, the path is one of love.filesystem's.
function mien.load(kind, path, world_desc)
    local object, message
    if kind == "scene" then
        object, message = produce(kind, "load", path, game_files, world_desc)
    else
        object, message = produce(kind, "load", path, game_files)
    end
    borrowed = {}
    return object, message
end

return mien
