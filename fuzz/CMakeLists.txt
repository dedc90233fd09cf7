# The targets are a library, so that a test can replay old faults with any compiler.
add_library(mien-fuzz STATIC baked.c calls.c harness.c model.c outputs.c rope.c sequence.c speech.c targets.c
  ../tests/support/finite.c)
target_include_directories(mien-fuzz PUBLIC . ../tests)
target_compile_definitions(mien-fuzz PRIVATE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(mien-fuzz PUBLIC mien-debug)

if(MIEN_SANITIZE MATCHES fuzzer-no-link)
  # Only the library's coverage counts. Tracing comparisons is slow, and the dictionaries know the keywords.
  target_compile_options(mien PRIVATE -fsanitize=fuzzer-no-link
                                      -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls)
  foreach(name content model baked speech save rope_save calls)
    add_executable(fuzz-${name} main.c)
    target_compile_definitions(fuzz-${name} PRIVATE FUZZ_TARGET=fuzz_${name})
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz-${name} PRIVATE mien-fuzz)
  endforeach()
  target_compile_definitions(fuzz-baked PRIVATE FUZZ_NO_JSON)
  target_compile_definitions(fuzz-calls PRIVATE FUZZ_NO_JSON)
  add_executable(fuzz-seeds seeds.c)
  target_link_libraries(fuzz-seeds PRIVATE mien-fuzz)
endif()
