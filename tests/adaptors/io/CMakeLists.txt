find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS locale)

add_executable(test_io
  edge_lists.cpp
  graph_formats.cpp
  matrices.cpp
  published_files.cpp
  saved_forms.cpp
  storage.cpp
  vertex_tables.cpp
  writers.cpp
)
set_target_properties(test_io PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(test_io PRIVATE test_main bgl_wcgcn::io Boost::locale)
target_compile_definitions(test_io PRIVATE SAMPLES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/samples")

add_test(NAME io COMMAND test_io --run_test=!published_files)
add_test(NAME io_published_files COMMAND test_io --run_test=published_files --log_level=test_suite)
set_tests_properties(io_published_files PROPERTIES SKIP_REGULAR_EXPRESSION "precondition failed")
