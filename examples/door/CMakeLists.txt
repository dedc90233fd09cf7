add_executable(example-door door.c)
target_link_libraries(example-door PRIVATE mien)
add_test(NAME example_door COMMAND example-door WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(example_door PROPERTIES PASS_REGULAR_EXPRESSION "1 s: open 90.* 5 s: open  0 .*10 s: open [1-9]")
