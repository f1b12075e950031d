foreach(level O0 O2)
  add_executable(benchmark_caller_${level} EXCLUDE_FROM_ALL caller.cpp caller_main.cpp)
  target_compile_options(benchmark_caller_${level} PRIVATE -${level})
  target_link_libraries(benchmark_caller_${level} PRIVATE bgl_wcgcn)
endforeach()
set_target_properties(benchmark_caller_O0 PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # Linted once.

foreach(topic IN ITEMS local stopping)
  add_executable(benchmark_${topic} EXCLUDE_FROM_ALL ${topic}.cpp)
  target_link_libraries(benchmark_${topic} PRIVATE bgl_wcgcn)
endforeach()

find_package(benchmark CONFIG QUIET)
if(NOT benchmark_FOUND OR NOT TARGET bgl_wcgcn_io OR BUILD_SHARED_LIBS)
  message(STATUS "The other benchmarks need Google Benchmark, the readers and a static build")
  return()
endif()

add_executable(benchmark_kernels EXCLUDE_FROM_ALL kernels.cpp)
target_link_libraries(benchmark_kernels PRIVATE bgl_wcgcn_io benchmark::benchmark_main)

add_executable(benchmark_algorithms EXCLUDE_FROM_ALL algorithms.cpp)
target_link_libraries(benchmark_algorithms PRIVATE bgl_wcgcn_io)

add_executable(benchmark_phases EXCLUDE_FROM_ALL phases.cpp)
target_link_libraries(benchmark_phases PRIVATE bgl_wcgcn)
