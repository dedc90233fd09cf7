include(${PROJECT_SOURCE_DIR}/cmake/recast.cmake)
if(TARGET recast)
  add_executable(example-detour main.cpp navmesh.cpp)
  target_link_libraries(example-detour PRIVATE mien recast)
  add_test(NAME example_detour COMMAND example-detour WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(example_detour PROPERTIES PASS_REGULAR_EXPRESSION
    "dreamer gives up: there is no way.*(down arrives at -2.0, 0.0, 4.0.*up arrives at -4.0, 2.8, 4.0|up arrives at -4.0, 2.8, 4.0.*down arrives at -2.0, 0.0, 4.0)")
endif()
