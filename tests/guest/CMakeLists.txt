if(NOT TARGET wcgcn OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

add_library(many_cores MODULE many_cores.cpp)
target_compile_options(many_cores PRIVATE -fno-sanitize=all)
target_link_options(many_cores PRIVATE -fno-sanitize=all)

foreach(topic IN ITEMS address_caps openblas_builds)
  add_test(NAME guest_${topic} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${topic} $<TARGET_FILE:wcgcn>
                                       $<TARGET_FILE:many_cores>)
  set_tests_properties(guest_${topic} PROPERTIES LABELS unsanitized SKIP_RETURN_CODE 77)
endforeach()

add_executable(test_races races.cpp)
target_link_libraries(test_races PRIVATE test_main bgl_wcgcn::io)
add_dependencies(test_races many_cores)
add_test(NAME races_in_methods COMMAND test_races --run_test=methods) # As slow as all the rest.
add_test(NAME races COMMAND test_races --run_test=!methods)
set_tests_properties(races races_in_methods PROPERTIES LABELS unsanitized
                     ENVIRONMENT "LD_PRELOAD=$<TARGET_FILE:many_cores>;SIMULATED_CORES=4")
