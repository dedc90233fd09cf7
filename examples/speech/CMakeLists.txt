add_executable(example-speech speech.c)
target_link_libraries(example-speech PRIVATE mien)
add_test(NAME example_speech COMMAND example-speech WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(example_speech PROPERTIES PASS_REGULAR_EXPRESSION "smile 0.58  jaw 0.[78]")
