# The targets are a library, so that a test can replay old faults with any compiler.
add_library(mien-fuzz STATIC harness.c targets.c ../tests/support/finite.c)
target_include_directories(mien-fuzz PUBLIC . ../tests)
target_compile_definitions(mien-fuzz PRIVATE FIXTURE_FOLDER="${PROJECT_SOURCE_DIR}/tests/compat/v1")
target_link_libraries(mien-fuzz PUBLIC mien-debug)

if(MIEN_SANITIZE MATCHES fuzzer-no-link)
  # Only the library's coverage counts.
  target_compile_options(mien-fuzz PRIVATE -fno-sanitize=fuzzer-no-link)
  foreach(name content model speech save)
    add_executable(fuzz-${name} main.c)
    target_compile_definitions(fuzz-${name} PRIVATE FUZZ_TARGET=fuzz_${name})
    target_compile_options(fuzz-${name} PRIVATE -fno-sanitize=fuzzer-no-link)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz-${name} PRIVATE mien-fuzz)
  endforeach()
  add_executable(fuzz-seeds seeds.c)
  target_link_libraries(fuzz-seeds PRIVATE mien-fuzz)
endif()
