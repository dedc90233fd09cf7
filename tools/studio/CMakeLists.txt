enable_language(CXX)
pkg_check_modules(STUDIO REQUIRED IMPORTED_TARGET sdl2 imgui)
pkg_get_variable(imgui_headers imgui includedir)

# A scene that can be edited, rewound and saved. It needs no window.
file(GLOB session_sources CONFIGURE_DEPENDS edit/*.c session/*.c)
add_library(mien-session STATIC ${session_sources})
target_link_libraries(mien-session PUBLIC mien-host)

file(GLOB studio_sources CONFIGURE_DEPENDS *.c author/*.c panels/*.c ui/*.cpp)
add_executable(mien-studio ${studio_sources})
set_target_properties(mien-studio PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
target_compile_definitions(mien-studio PRIVATE STUDIO_SCENES="${PROJECT_SOURCE_DIR}/scenes")
target_include_directories(mien-studio SYSTEM PRIVATE ${imgui_headers}/backends)
target_link_libraries(mien-studio PRIVATE mien-session PkgConfig::STUDIO mien-render mien-panels)
