find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(nlohmann_json 3.9 CONFIG REQUIRED)

add_executable(wcgcn
  arguments.cpp
  commands/draws.cpp
  commands/evaluate.cpp
  commands/expand.cpp
  commands/experiment.cpp
  commands/explain.cpp
  commands/generate.cpp
  commands/learning.cpp
  commands/leiden.cpp
  commands/method_options.cpp
  commands/partition.cpp
  commands/predict.cpp
  commands/prediction.cpp
  commands/score.cpp
  commands/scores.cpp
  commands/suggest.cpp
  commands/tally.cpp
  commands/track.cpp
  input/feature_input.cpp
  input/input_options.cpp
  input/inputs.cpp
  input/names.cpp
  input/network.cpp
  input/track_input.cpp
  main.cpp
  openblas_threads.cpp
  output/explanations.cpp
  output/findings.cpp
  output/man_page.cpp
  output/partition_output.cpp
  output/progress_bar.cpp
  output/track_output.cpp
  session.cpp
  signals.cpp
)
set_target_properties(wcgcn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(wcgcn PRIVATE WCGCN_VERSION="${PROJECT_VERSION}")
target_link_libraries(wcgcn
  PRIVATE bgl_wcgcn::io Boost::program_options nlohmann_json::nlohmann_json)

add_subdirectory(plot)
target_link_libraries(wcgcn PRIVATE wcgcn_plot)

# The program writes its own man page, which therefore always agrees with --help.
if(NOT CMAKE_CROSSCOMPILING)
  set(man_page ${PROJECT_BINARY_DIR}/wcgcn.1)
  add_custom_command(TARGET wcgcn POST_BUILD BYPRODUCTS ${man_page}
                     COMMAND wcgcn --man-page > ${man_page})
  if(BGL_WCGCN_INSTALL)
    install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  endif()
endif()
