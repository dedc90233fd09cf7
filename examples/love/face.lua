-- The sprite sheet. A game would load a picture; this paints one, a frame for each that swinger.json names.
local graphics = love.graphics
local SIZE = 96

local function eyes(shape)
    for x = -16, 16, 32 do
        if shape == "shut" then
            graphics.line(x - 7, -4, x + 7, -4)
        elseif shape == "arch" then
            graphics.arc("line", "open", x, -2, 8, math.pi, 2 * math.pi)
        else
            graphics.ellipse("fill", x, -6, 5 * shape, 7 * shape)
        end
    end
end

local frames = {
    [0] = function() eyes(1) graphics.line(-6, 16, 6, 16) end,
    function() eyes("shut") graphics.line(-6, 16, 6, 16) end,
    function() eyes(1) graphics.arc("line", "open", 0, 6, 15, 0.5, math.pi - 0.5) end,
    function() eyes("arch") graphics.arc("fill", 0, 9, 17, 0, math.pi) end,
    function()
        eyes(1.2)
        graphics.line(-25, -18, -10, -25)
        graphics.line(25, -18, 10, -25)
        graphics.arc("fill", 0, 26, 13, math.pi, 2 * math.pi)
    end,
    function() eyes(1.4) graphics.ellipse("fill", 0, 19, 7, 9) end,
}

local sheet, quads = graphics.newCanvas(SIZE * (#frames + 1), SIZE, { msaa = 4 }), {}
graphics.push("all")
graphics.setCanvas(sheet)
graphics.setLineWidth(4)
for frame = 0, #frames do
    quads[frame] = graphics.newQuad(frame * SIZE, 0, SIZE, SIZE, sheet:getDimensions())
    graphics.origin()
    graphics.translate((frame + 0.5) * SIZE, SIZE / 2)
    graphics.setColor(1, 0.76, 0.36)
    graphics.rectangle("fill", -45, -45, 90, 90, 34)
    graphics.setColor(0.24, 0.13, 0.16)
    frames[frame]()
end
graphics.pop()

return function(frame, x, y, angle, size)
    graphics.setColor(1, 1, 1)
    graphics.draw(sheet, quads[frame], x, y, angle, size / SIZE, size / SIZE, SIZE / 2, SIZE / 2)
end
