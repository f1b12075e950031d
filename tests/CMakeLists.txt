find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)

add_library(test_main OBJECT main.cpp support/karate.cpp)
target_link_libraries(test_main PUBLIC Boost::unit_test_framework)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_main PRIVATE KARATE_FOLDER="${PROJECT_SOURCE_DIR}/examples/karate")

# Optimising a test takes longer than running it; the engine keeps its own flags.
target_compile_options(test_main PUBLIC -O0)

# One Boost.Test program, named test_<name>, from the sources that follow.
function(add_test_program name library)
  add_executable(test_${name} ${ARGN})
  target_link_libraries(test_${name} PRIVATE test_main ${library})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

add_subdirectory(adaptors/io)
add_subdirectory(benchmarks)
add_subdirectory(docs)
add_subdirectory(fuzz)
add_subdirectory(guest)
add_subdirectory(interface)
add_subdirectory(layers)
add_subdirectory(package)
add_subdirectory(pictures)
add_subdirectory(wcgcn)

add_test_program(communities bgl_wcgcn_objects
  algorithms/community_tracker.cpp
  algorithms/modularity.cpp
  algorithms/partition_metrics.cpp
  bgl_wcgcn/metrics/assignment.cpp
  bgl_wcgcn/planted/planted.cpp
  bgl_wcgcn/modularity/regions.cpp
  bgl_wcgcn/graph/sparse.cpp
  bgl_wcgcn/runtime/control_groups.cpp
  bgl_wcgcn/runtime/threads.cpp
)

find_package(hwy 1.0 CONFIG REQUIRED)
add_test_program(engine bgl_wcgcn_objects
  bgl_wcgcn/methods/autoencoder.cpp
  bgl_wcgcn/methods/judges.cpp
  bgl_wcgcn/gcn/gradients.cpp
  bgl_wcgcn/numerics/diffusion.cpp
  bgl_wcgcn/numerics/embedding.cpp
  bgl_wcgcn/numerics/kernels.cpp
)
target_link_libraries(test_engine PRIVATE hwy::hwy)
