file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(mien-cli ${sources})
set_target_properties(mien-cli PROPERTIES OUTPUT_NAME mien)
target_link_libraries(mien-cli PRIVATE mien-host $<TARGET_NAME_IF_EXISTS:mien-canvas> $<TARGET_NAME_IF_EXISTS:mien-render>
  $<TARGET_NAME_IF_EXISTS:mien-convert>)
