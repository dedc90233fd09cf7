add_executable(example-props props.c)
target_link_libraries(example-props PRIVATE mien)
add_test(NAME example_props COMMAND example-props WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
