cmake_minimum_required(VERSION 3.25)
project(bgl_wcgcn VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Community detection from few labels, or none, for the Boost Graph Library")

option(BGL_WCGCN_BUILD_IO "Build the file readers and writers" ${PROJECT_IS_TOP_LEVEL})
option(BGL_WCGCN_BUILD_EXAMPLES "Build the examples and the wcgcn command" ${PROJECT_IS_TOP_LEVEL})
option(BGL_WCGCN_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(BGL_WCGCN_INSTALL "Make the install and package rules" ${PROJECT_IS_TOP_LEVEL})
set(BGL_WCGCN_DEBUG_ENGINE_FLAGS -O2 CACHE STRING "Keep the engine fast in an unoptimised build")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_CXX_EXTENSIONS OFF)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
  if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-Wno-subobject-linkage) # It takes every included source for a header.
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_compile_options(-Wno-deprecated-declarations) # Clang 19 sees one in GCC 12's stable_sort.
  endif()
endif()

# The build tree offers the same include paths as an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/bgl_wcgcn)
foreach(folder algorithms adaptors)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/include/bgl_wcgcn/${folder}
       SYMBOLIC)
endforeach()

include(GNUInstallDirs)
if(BGL_WCGCN_BUILD_TESTS)
  enable_testing()
endif()

# Static or shared, as BUILD_SHARED_LIBS says, and in either case fit to link into a shared library.
function(bgl_wcgcn_library target)
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(BUILD_SHARED_LIBS)
    target_compile_definitions(${target} PRIVATE BGL_WCGCN_BUILDING_SHARED)
  endif()
endfunction()

if(PROJECT_IS_TOP_LEVEL AND BUILD_SHARED_LIBS)
  list(APPEND CMAKE_INSTALL_RPATH $ORIGIN $ORIGIN/../${CMAKE_INSTALL_LIBDIR})
endif()

add_subdirectory(bgl_wcgcn)
if(BGL_WCGCN_BUILD_IO)
  add_subdirectory(adaptors/io)
endif()
if(BGL_WCGCN_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(BGL_WCGCN_BUILD_TESTS)
  add_subdirectory(tests)
endif()

if(NOT BGL_WCGCN_INSTALL)
  return()
endif()

install(DIRECTORY bgl_wcgcn/ algorithms adaptors DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/bgl_wcgcn
        FILES_MATCHING PATTERN *.hpp PATTERN src EXCLUDE)
install(TARGETS bgl_wcgcn EXPORT bgl_wcgcn-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(TARGET bgl_wcgcn_io)
  set_target_properties(bgl_wcgcn_io PROPERTIES EXPORT_NAME io)
  install(TARGETS bgl_wcgcn_io EXPORT bgl_wcgcn-targets)
endif()
if(TARGET wcgcn)
  install(TARGETS wcgcn)
endif()
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY doc TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/bgl_wcgcn)
include(CMakePackageConfigHelpers)
configure_file(bgl_wcgcn/bgl_wcgcn-config.cmake.in bgl_wcgcn-config.cmake @ONLY)
write_basic_package_version_file(bgl_wcgcn-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT bgl_wcgcn-targets NAMESPACE bgl_wcgcn:: DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/bgl_wcgcn-config.cmake
              ${PROJECT_BINARY_DIR}/bgl_wcgcn-config-version.cmake DESTINATION ${package_folder})

function(bgl_wcgcn_install_pkgconfig library requires also_linked)
  file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  configure_file(bgl_wcgcn/bgl_wcgcn.pc.in ${library}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

bgl_wcgcn_install_pkgconfig(bgl_wcgcn "armadillo openblas libhwy" "-pthread -ldl")
if(TARGET bgl_wcgcn_io)
  bgl_wcgcn_install_pkgconfig(bgl_wcgcn_io "bgl_wcgcn pugixml zlib" -lboost_locale)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_NAME bgl-wcgcn)
  set(CPACK_PACKAGE_CONTACT "The bgl_wcgcn authors")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION science)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # The command needs none of these; a program built on the libraries does.
  string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS libboost-graph-dev libarmadillo-dev
         libopenblas-dev libhwy-dev libboost-locale-dev zlib1g-dev
         libpugixml-dev)
  include(CPack)
endif()
