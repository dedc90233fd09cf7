add_executable(example-monster monster.c)
target_link_libraries(example-monster PRIVATE mien)
add_test(NAME example_monster COMMAND example-monster WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
