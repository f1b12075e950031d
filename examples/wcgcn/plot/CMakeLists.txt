find_package(pugixml CONFIG REQUIRED)

file(READ page.css page_css)
file(READ page.js page_js)
file(READ drawing.js drawing_js)
file(READ atlas.js atlas_js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.css page.js drawing.js atlas.js)
configure_file(page_assets.hpp.in page_assets.hpp @ONLY)

add_library(wcgcn_plot OBJECT
  atlas.cpp
  atlas_layout.cpp
  decision_picture.cpp
  flow_history.cpp
  flow_picture.cpp
  flow_plot.cpp
  graph_picture.cpp
  layout.cpp
  markup.cpp
  page.cpp
  partition_plot.cpp
  partition_scene.cpp
  symbols.cpp
)
target_include_directories(wcgcn_plot PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(wcgcn_plot PUBLIC bgl_wcgcn::io nlohmann_json::nlohmann_json pugixml::pugixml)
