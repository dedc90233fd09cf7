add_executable(example-rewind rewind.c)
target_link_libraries(example-rewind PRIVATE mien)
add_test(NAME example_rewind COMMAND example-rewind WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(example_rewind PROPERTIES PASS_REGULAR_EXPRESSION "ends the same.*back to 8 s")
