pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
add_library(mien-canvas STATIC canvas.c png.c text.c)
target_link_libraries(mien-canvas PUBLIC mien-debug PRIVATE mien-host PkgConfig::STB)
