add_executable(example-slope slope.c)
target_link_libraries(example-slope PRIVATE mien)
add_test(NAME example_slope COMMAND example-slope WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
