add_executable(example-visitor visitor.c)
target_link_libraries(example-visitor PRIVATE mien)
add_test(NAME example_visitor COMMAND example-visitor WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(example_visitor PROPERTIES PASS_REGULAR_EXPRESSION "story .*does .*story ")
