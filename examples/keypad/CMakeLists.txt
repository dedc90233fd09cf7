add_library(mien-panels STATIC panels.c)
target_include_directories(mien-panels PUBLIC .)
target_link_libraries(mien-panels PUBLIC mien)

add_executable(example-keypad main.c)
target_link_libraries(example-keypad PRIVATE mien-panels)
add_test(NAME example_keypad COMMAND example-keypad WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
