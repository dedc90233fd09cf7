file(GLOB bench_sources CONFIGURE_DEPENDS *.c)
add_executable(mien-bench ${bench_sources})
target_link_libraries(mien-bench PRIVATE mien-debug $<TARGET_NAME_IF_EXISTS:mien-host>)
target_compile_definitions(mien-bench PRIVATE BENCH_SCENES="${PROJECT_SOURCE_DIR}/scenes")
