cmake_minimum_required(VERSION 3.21)
project(mien VERSION 1.1.0 DESCRIPTION "A character runtime: feelings in, motion out" LANGUAGES C)

option(MIEN_TOOLS "Build the command, the studio, the benchmarks and the examples" ${PROJECT_IS_TOP_LEVEL})
option(MIEN_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(MIEN_INSTALL "Add rules for cmake --install" ${PROJECT_IS_TOP_LEVEL})
option(MIEN_WERROR "Make warnings errors" OFF)
option(MIEN_ASSERTS "Build the library with its debug assertions; the tests and sanitizers always have them" OFF)
option(MIEN_UNITY "Compile the library as a few large files, which is quicker from scratch" OFF)
set(MIEN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  string(REPLACE "-O3" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(MSVC)
  add_compile_options(/W3 /fp:precise /utf-8)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
else()
  if(CMAKE_C_FLAGS MATCHES "fast" OR NOT PROJECT_IS_TOP_LEVEL)
    add_compile_options(-fno-fast-math) # A host's own flags reach here.
  endif()
  # A fused multiply-add rounds differently, so contraction would break determinism.
  add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wvla -ffp-contract=off -fno-math-errno
                      $<$<BOOL:${MIEN_WERROR}>:-Werror>)
endif()
if(MINGW)
  add_compile_options(-Wno-float-conversion) # Its isfinite and isnan warn of a branch that they do not take.
endif()
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  include(CheckCCompilerFlag)
  check_c_compiler_flag(-Wa,-muse-unaligned-vector-move MIEN_UNALIGNED_MOVES) # See src/base/lanes.h.
  if(MIEN_UNALIGNED_MOVES)
    add_compile_options(-Wa,-muse-unaligned-vector-move -DMIEN_UNALIGNED_MOVES)
  endif()
endif()
if(MIEN_SANITIZE)
  string(REPLACE ",fuzzer-no-link" "" sanitizers ${MIEN_SANITIZE}) # That one is for the library alone: see fuzz.
  add_compile_options(-fsanitize=${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
  add_compile_definitions(MN_SANITIZED)
  set(MIEN_SANITIZE_LINK -fsanitize=${sanitizers})
  add_link_options(${MIEN_SANITIZE_LINK})
endif()

if(MIEN_ASSERTS OR MIEN_SANITIZE)
  add_compile_definitions(MIEN_ASSERTS)
endif()

file(GLOB standard_content CONFIGURE_DEPENDS content/*@*)
add_custom_command(OUTPUT standard_content.c DEPENDS ${standard_content} cmake/embed.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/content -DOUT=standard_content.c
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
add_library(mien STATIC ${library_sources} standard_content.c)
add_library(mien::mien ALIAS mien)
set_target_properties(mien PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_include_directories(mien PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
if(UNIX)
  target_link_libraries(mien PUBLIC m)
endif()
if(MIEN_UNITY)
  set_target_properties(mien PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 100)
  target_compile_options(mien PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Wno-shadow>) # Files then see each other's names.
  set_source_files_properties(src/base/memory.c PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # A test wraps its calls.
endif()
get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(can_share)
  include(cmake/shared.cmake)
endif()

# The library with its insides showing, for the project's own tools and tests.
add_library(mien-debug INTERFACE)
target_link_libraries(mien-debug INTERFACE mien)
target_include_directories(mien-debug INTERFACE src tools)
target_compile_definitions(mien-debug INTERFACE _XOPEN_SOURCE=700)
target_compile_options(mien-debug INTERFACE $<$<C_COMPILER_ID:MSVC>:/experimental:c11atomics>)

if(MIEN_TESTS)
  enable_testing()
  # The tests link these objects, which have assertions, ahead of a library that has none.
  if(NOT MIEN_ASSERTS AND NOT MIEN_SANITIZE)
    add_library(mien-checked OBJECT ${library_sources})
    target_include_directories(mien-checked PRIVATE include src)
    target_compile_definitions(mien-checked PUBLIC MIEN_ASSERTS)
    set_target_properties(mien-checked PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # The linter reads the library as shipped.
  endif()
endif()
if(MIEN_TOOLS AND WIN32) # The command alone, with neither OpenGL nor assimp.
  foreach(folder tools/common tools/canvas tools/cli examples/keypad)
    add_subdirectory(${folder})
  endforeach()
elseif(MIEN_TOOLS)
  enable_language(CXX) # Draco has no C interface.
  find_package(PkgConfig REQUIRED)
  foreach(folder tools/common tools/canvas tools/render tools/convert tools/cli tools/studio bench examples)
    if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
      add_subdirectory(${folder})
    endif()
  endforeach()
endif()
if(MIEN_TESTS OR MIEN_SANITIZE MATCHES fuzzer)
  add_subdirectory(fuzz)
endif()
if(MIEN_TESTS)
  add_subdirectory(tests)
endif()
if(MIEN_INSTALL)
  include(cmake/install.cmake)
endif()
