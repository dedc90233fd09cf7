find_package(Threads REQUIRED)
find_library(DRACO_LIBRARY draco REQUIRED)
add_library(mien-host STATIC draco.cpp exact_pose.c host.c host_scene.c motion_check.c motion_run.c output.c threads.c)
target_link_libraries(mien-host PUBLIC mien-debug Threads::Threads PRIVATE mien-panels ${DRACO_LIBRARY})
