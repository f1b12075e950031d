# A user's project. It takes the library from the git repository that `url` names, if any, and
# otherwise from an installation.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(url)
  include(FetchContent)
  FetchContent_Declare(bgl_wcgcn GIT_REPOSITORY ${url} GIT_TAG main)
  FetchContent_MakeAvailable(bgl_wcgcn)
else()
  find_package(bgl_wcgcn 0.1 REQUIRED)
endif()

add_library(plugin SHARED plugin.cpp)
target_link_libraries(plugin PRIVATE bgl_wcgcn::bgl_wcgcn)
add_executable(host host.cpp)
target_link_libraries(host PRIVATE plugin)

if(TARGET bgl_wcgcn::io)
  add_executable(reader reader.cpp)
  target_link_libraries(reader PRIVATE bgl_wcgcn::io)
endif()
