pkg_check_modules(RENDER REQUIRED IMPORTED_TARGET epoxy stb libwebp)
file(GLOB render_sources CONFIGURE_DEPENDS *.c)
add_library(mien-render STATIC ${render_sources})
target_link_libraries(mien-render PUBLIC mien-debug PkgConfig::RENDER)
