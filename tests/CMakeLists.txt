find_package(PkgConfig REQUIRED)
find_program(Python3_EXECUTABLE python3 HINTS /usr/bin) # The one that sees Debian's Python packages.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

set(MIEN_CORPUS "${PROJECT_SOURCE_DIR}/../shared/corpus" CACHE PATH "Public models to test on; those tests skip without it")

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(mien-test STATIC ${support})
target_include_directories(mien-test PUBLIC . support)
target_compile_definitions(mien-test PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" CORPUS_FOLDER="${MIEN_CORPUS}")
target_link_libraries(mien-test PUBLIC mien-debug PkgConfig::CMOCKA $<TARGET_NAME_IF_EXISTS:mien-host>)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS test_*.c)
if(NOT MIEN_TOOLS)
  list(FILTER tests EXCLUDE REGEX "test_session")
endif()
foreach(source IN LISTS tests)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE $<TARGET_NAME_IF_EXISTS:mien-checked> mien-test PkgConfig::JANSSON)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
target_link_libraries(test_cut_files PRIVATE mien-fuzz)
target_link_options(test_out_of_memory PRIVATE -Wl,--wrap=mn_arena_take)

add_executable(mien-cost runs/cost.c)
target_link_libraries(mien-cost PRIVATE mien)
add_executable(mien-hashes runs/hashes.c ../tools/common/threads.c)
find_package(Threads REQUIRED)
target_link_libraries(mien-hashes PRIVATE mien-debug Threads::Threads)

file(GLOB public_headers CONFIGURE_DEPENDS ../include/mien/*.h)
add_custom_command(OUTPUT misuse_calls.c DEPENDS misuse/generate.py ${public_headers} VERBATIM
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/misuse/generate.py ${PROJECT_SOURCE_DIR}/include/mien misuse_calls.c)
target_sources(test_misuse PRIVATE misuse/kit.c misuse/spoil.c misuse_calls.c)

if(MIEN_TOOLS)
  target_link_libraries(test_session PRIVATE mien-session)
  file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
  foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME cli_${name} COMMAND ${Python3_EXECUTABLE} -B -m unittest ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
    set_tests_properties(cli_${name} PROPERTIES LABELS cli
                         ENVIRONMENT "MIEN_BUILD=${PROJECT_BINARY_DIR};MIEN_CORPUS=${MIEN_CORPUS}")
  endforeach()
endif()
