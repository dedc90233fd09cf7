add_executable(example-poses poses.c)
target_link_libraries(example-poses PRIVATE mien)
add_test(NAME example_poses COMMAND example-poses WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
