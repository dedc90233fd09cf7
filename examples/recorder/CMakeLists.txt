add_executable(example-recorder recorder.c)
target_link_libraries(example-recorder PRIVATE mien)
add_test(NAME example_recorder COMMAND example-recorder WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(example_recorder PROPERTIES PASS_REGULAR_EXPRESSION "^wave lasts 2\\.0 s")
