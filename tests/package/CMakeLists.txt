if(NOT BGL_WCGCN_INSTALL OR NOT TARGET wcgcn)
  return()
endif()

set(ways find_package fetch_content pkg_config)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND ways deb)
endif()

foreach(way IN LISTS ways)
  add_test(NAME package_${way}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}
                   -G ${CMAKE_GENERATOR} -D CMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                   "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}")
  set_tests_properties(package_${way} PROPERTIES LABELS unsanitized COST 30)
endforeach()
