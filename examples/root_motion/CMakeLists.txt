add_executable(example-root-motion root_motion.c)
target_link_libraries(example-root-motion PRIVATE mien)
add_test(NAME example_root_motion COMMAND example-root-motion WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
