# Somebody else's project. With -DFROM=URL -DTAG=COMMIT it fetches Mien; otherwise it finds the installed package.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(FROM)
  include(FetchContent)
  FetchContent_Declare(mien GIT_REPOSITORY ${FROM} GIT_TAG ${TAG})
  FetchContent_MakeAvailable(mien)
else()
  find_package(mien 1 REQUIRED)
endif()

add_executable(static main.c)
target_link_libraries(static PRIVATE mien::mien)
add_executable(shared main.c)
target_link_libraries(shared PRIVATE mien::shared)
add_executable(scenes scenes.c)
target_link_libraries(scenes PRIVATE mien::mien)
