function love.conf(settings)
    settings.window.title = "Mien: a rope and a sprite face"
    settings.window.width, settings.window.height = 800, 480
    settings.modules.audio = false
end
