# Built only if raylib's CMake package or pkg-config file is found; CMAKE_PREFIX_PATH says where to look.
find_package(raylib QUIET)
if(NOT raylib_FOUND)
  pkg_check_modules(RAYLIB QUIET IMPORTED_TARGET raylib)
endif()
if(raylib_FOUND OR RAYLIB_FOUND)
  add_executable(example-raylib raylib.c)
  target_link_libraries(example-raylib PRIVATE mien $<IF:$<BOOL:${raylib_FOUND}>,raylib,PkgConfig::RAYLIB>)
endif()
