find_program(Python3_EXECUTABLE NAMES python3 python HINTS /usr/bin) # The one that sees Debian's Python packages.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(MIEN_CORPUS "${PROJECT_SOURCE_DIR}/../shared/corpus" CACHE PATH "Public models to test on; those tests skip without it")

if(MINGW) # Their time is in the library, and this halves their build.
  add_compile_options(-O0)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(mien-test STATIC ${support})
target_include_directories(mien-test PUBLIC . support)
target_compile_definitions(mien-test PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" CORPUS_FOLDER="${MIEN_CORPUS}"
                                     INTERFACE BUILD_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(mien-test PUBLIC mien-debug)
if(WIN32) # Neither Debian nor conda-forge has cmocka for Windows.
  target_sources(mien-test PRIVATE windows/stand_ins/cmocka.c windows/stand_ins/glob.c)
  target_include_directories(mien-test PUBLIC windows/stand_ins)
  target_include_directories(mien-fuzz PRIVATE windows/stand_ins)
  target_link_libraries(mien-fuzz PRIVATE mien-test)
else()
  find_package(PkgConfig REQUIRED)
  find_package(Threads REQUIRED)
  pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
  pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
  target_link_libraries(mien-test PUBLIC PkgConfig::CMOCKA PkgConfig::JANSSON Threads::Threads)
endif()
if(MIEN_TOOLS)
  target_link_libraries(mien-test PUBLIC mien-host)
else()
  target_sources(mien-test PRIVATE ../tools/common/exact_pose.c ../tools/common/threads.c)
endif()

file(GLOB_RECURSE tests CONFIGURE_DEPENDS test_*.c)
if(NOT TARGET mien-session)
  list(FILTER tests EXCLUDE REGEX "/test_(session|editing)\\.c$")
endif()
if(WIN32) # Their oracle is jansson.
  list(FILTER tests EXCLUDE REGEX "/test_(json|saves)\\.c$")
endif()
if(WIN32 OR APPLE) # Its oracle is meshoptimizer.
  list(FILTER tests EXCLUDE REGEX "/test_meshopt\\.c$")
endif()
if(MSVC OR APPLE) # Their linkers cannot wrap a function.
  list(FILTER tests EXCLUDE REGEX "/test_out_of_memory\\.c$")
endif()
foreach(source IN LISTS tests)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE $<TARGET_NAME_IF_EXISTS:mien-checked> mien-test)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
if(TARGET test_meshopt)
  find_library(MESHOPT_LIBRARY meshoptimizer REQUIRED)
  target_link_libraries(test_meshopt PRIVATE ${MESHOPT_LIBRARY})
endif()
if(TARGET test_out_of_memory)
  target_link_options(test_out_of_memory PRIVATE -Wl,--wrap=mn_arena_take)
endif()
target_link_libraries(test_cut_files PRIVATE mien-fuzz)
target_link_libraries(test_sequences PRIVATE mien-fuzz)
file(COPY compat/v1/ DESTINATION "café 100% 猫 🐈") # For test_paths.

if(NOT WIN32) # For valgrind.
  add_executable(mien-cost runs/cost.c)
  target_link_libraries(mien-cost PRIVATE mien)
endif()
add_executable(mien-hashes runs/hashes.c ../tools/common/threads.c)
target_link_libraries(mien-hashes PRIVATE mien-debug $<TARGET_NAME_IF_EXISTS:Threads::Threads>)

file(GLOB public_headers CONFIGURE_DEPENDS ../include/mien/*.h)
add_custom_command(OUTPUT misuse_calls.c DEPENDS misuse/generate.py ${public_headers} VERBATIM
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/misuse/generate.py ${PROJECT_SOURCE_DIR}/include/mien misuse_calls.c)
target_sources(test_misuse PRIVATE misuse/kit.c misuse/spoil.c misuse_calls.c)

if(MIEN_TOOLS AND NOT WIN32)
  target_link_libraries(test_session PRIVATE mien-session)
  target_link_libraries(test_editing PRIVATE mien-session)
  file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
  foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    string(REPLACE "cli_test_authoring" "authoring" test cli_${name})
    add_test(NAME ${test} COMMAND ${Python3_EXECUTABLE} -B -m unittest ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
    set_tests_properties(${test} PROPERTIES LABELS cli
                         ENVIRONMENT "MIEN_BUILD=${PROJECT_BINARY_DIR};MIEN_CORPUS=${MIEN_CORPUS}")
  endforeach()
endif()
