find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS locale)
find_package(nlohmann_json 3.9 CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(ZLIB REQUIRED)

add_library(bgl_wcgcn_io
  src/graphs/dot.cpp
  src/graphs/dot_scanner.cpp
  src/graphs/edge_columns.cpp
  src/graphs/edge_list.cpp
  src/graphs/gexf.cpp
  src/graphs/gml.cpp
  src/graphs/graph_builder.cpp
  src/graphs/graph_file.cpp
  src/graphs/graphml.cpp
  src/graphs/matrix.cpp
  src/graphs/matrix_graph.cpp
  src/graphs/matrix_market.cpp
  src/graphs/metis.cpp
  src/graphs/node_link.cpp
  src/graphs/npy.cpp
  src/graphs/pajek.cpp
  src/graphs/read_graph.cpp
  src/graphs/write_xml.cpp
  src/graphs/xml.cpp
  src/tables/column_names.cpp
  src/tables/column_reader.cpp
  src/tables/counts.cpp
  src/tables/dialect.cpp
  src/tables/disguise.cpp
  src/tables/encode_features.cpp
  src/tables/feature_table.cpp
  src/tables/labels.cpp
  src/tables/read_features.cpp
  src/tables/row_batches.cpp
  src/tables/table.cpp
  src/tables/table_header.cpp
  src/tables/table_row.cpp
  src/tables/table_writer.cpp
  src/tables/vertex_lists.cpp
  src/text/format_names.cpp
  src/text/id_list.cpp
  src/text/input_file.cpp
  src/text/look_alikes.cpp
  src/text/moment.cpp
  src/text/output_file.cpp
  src/text/storage.cpp
  src/text/text.cpp
  src/text/unicode.cpp
  src/text/vertex_ids.cpp
  src/time/timeline.cpp
)
add_library(bgl_wcgcn::io ALIAS bgl_wcgcn_io)
bgl_wcgcn_library(bgl_wcgcn_io)
target_link_libraries(bgl_wcgcn_io
  PUBLIC bgl_wcgcn
  PRIVATE Boost::locale pugixml::pugixml ZLIB::ZLIB $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
