add_executable(example-ragdoll ragdoll.c)
target_link_libraries(example-ragdoll PRIVATE mien)
add_test(NAME example_ragdoll COMMAND example-ragdoll WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
