add_executable(example-first first.c)
target_link_libraries(example-first PRIVATE mien)
add_test(NAME example_first COMMAND example-first WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(example_first PROPERTIES PASS_REGULAR_EXPRESSION "^smile (0\\.[5-9]|1\\.0)")
