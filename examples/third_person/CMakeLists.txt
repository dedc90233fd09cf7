pkg_check_modules(THIRD_PERSON_HOST IMPORTED_TARGET sdl2 epoxy)
if(NOT THIRD_PERSON_HOST_FOUND)
  return()
endif()
add_executable(example-third-person controller.c main.c yard.c ../opengl/draw.c)
target_link_libraries(example-third-person PRIVATE mien PkgConfig::THIRD_PERSON_HOST)
add_test(NAME example_third_person COMMAND example-third-person ${CMAKE_CURRENT_BINARY_DIR}/third_person.bmp
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
# The top step is 0.8 m up, and it jumps 1 m from there.
set_tests_properties(example_third_person PROPERTIES ENVIRONMENT SDL_VIDEODRIVER=offscreen
                     PASS_REGULAR_EXPRESSION "1\\.8 m at the highest, 1 landing, 1 splash, and now ready")
