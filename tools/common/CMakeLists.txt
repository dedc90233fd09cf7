find_package(Threads REQUIRED)
find_library(MESHOPT_LIBRARY meshoptimizer REQUIRED)
add_library(mien-host STATIC exact_pose.c host.c host_scene.c threads.c)
target_link_libraries(mien-host PUBLIC mien-debug Threads::Threads PRIVATE mien-panels ${MESHOPT_LIBRARY})
