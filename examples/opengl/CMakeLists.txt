pkg_check_modules(OPENGL_HOST IMPORTED_TARGET sdl2 epoxy)
if(NOT OPENGL_HOST_FOUND)
  return()
endif()
add_executable(example-opengl draw.c main.c)
target_link_libraries(example-opengl PRIVATE mien PkgConfig::OPENGL_HOST)
add_test(NAME example_opengl COMMAND example-opengl ${CMAKE_CURRENT_BINARY_DIR}/opengl.bmp
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(example_opengl PROPERTIES ENVIRONMENT SDL_VIDEODRIVER=offscreen
                     PASS_REGULAR_EXPRESSION "1\\.50 m from the middle, 0\\.00 m off the ground, [1-9][0-9]+ bumps")
