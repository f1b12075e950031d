// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/format_names.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <utility>

namespace bgl_wcgcn::io {
namespace {

using namespace std::string_view_literals;
using named = std::pair<std::string_view, std::string_view>;

// clang-format off
constexpr named by_extensions[]{
    {"gml", "GML"}, {"graphml graphmlz", "GraphML"}, {"gexf", "GEXF"}, {"dot gv", "DOT"},
    {"net paj pajek clu vec", "Pajek"}, {"graph metis", "METIS"}, {"mtx mm", "Matrix Market"},
    {"json", "JSON"}, {"xml", "XML"}, {"npy npz", "NumPy"}, {"jsonl ndjson", "JSON Lines"},
    {"lgl", "LGL"}, {"gdf", "GDF"}, {"dl", "UCINET DL"}, {"vna", "Netdraw VNA"}, {"tlp", "Tulip"},
    {"tgf", "Trivial Graph Format"}, {"sif", "SIF"}, {"xgmml", "XGMML"}, {"gxl", "GXL"},
    {"cx cx2 cyjs cys", "Cytoscape"}, {"gephi", "Gephi project"}, {"gt", "graph-tool"},
    {"adjlist adj", "adjacency list"}, {"g6 s6 d6", "graph6"}, {"gw leda", "LEDA"},
    {"dimacs col clq gr", "DIMACS"}, {"hgr", "hMETIS"}, {"ttl nt nq n3 rdf owl", "RDF"},
    {"yaml yml", "YAML"}, {"arff", "ARFF"}, {"svm libsvm", "LIBSVM"}, {"sql", "SQL"},
    {"pkl pickle gpickle", "pickle"}, {"pt pth", "PyTorch"}, {"mat", "MATLAB"},
    {"rds rda rdata", "R data"}, {"h5 hdf5 h5ad", "HDF5"}, {"parquet", "Parquet"},
    {"arrow feather", "Arrow"}, {"db sqlite", "SQLite"}, {"xls xlsx xlsm ods", "workbook"},
    {"html htm", "HTML"}, {"svg", "SVG"}, {"png", "PNG"}, {"jpg jpeg", "JPEG"}, {"pdf", "PDF"},
    {"zip", "zip"}, {"gz tgz", "gzip"}, {"bz2", "bzip2"}, {"xz", "xz"}, {"zst", "Zstandard"},
    {"7z", "7-Zip"}, {"tar", "tar"}};

constexpr named by_magic[]{
    {"PK\x03\x04", "workbook or zip"}, {"\xd0\xcf\x11\xe0", "workbook"}, {"\x1f\x8b", "gzip"},
    {"\xfd" "7zXZ", "xz"}, {"\x28\xb5\x2f\xfd", "Zstandard"}, {"\x04\x22\x4d\x18", "LZ4"},
    {"7z\xbc\xaf", "7-Zip"}, {"Rar!\x1a", "RAR"}, {"PAR1\x15", "Parquet"}, {"ARROW1\0"sv, "Arrow"},
    {"\x93NUMPY", "NumPy"}, {"\x89HDF", "HDF5"}, {"SQLite format 3", "SQLite"},
    {"MATLAB 5.0", "MATLAB"}, {"MATLAB 7.3", "MATLAB"}, {"X\n\0\0"sv, "R data"},
    {"RDX2\n", "R data"}, {"RDX3\n", "R data"}, {"\x80\x02", "pickle"}, {"\x80\x03", "pickle"},
    {"\x80\x04", "pickle"}, {"\x80\x05", "pickle"}, {"⛾ gt", "graph-tool"}, {"%PDF-", "PDF"},
    {"\x89PNG", "PNG"}};

// In lower case, and without blanks and line ends.
constexpr named by_opening[]{
    {"<?xml", "xml"}, {"<graphml", "xml"}, {"<gexf", "xml"}, {"<!doctypehtml", "html"},
    {"<html", "html"}, {"{\"", "json"}, {"[{", "json"}, {"[[", "json"}, {"*vertices", "net"},
    {"*network", "net"}, {"graph[", "gml"}, {"creator\"", "gml"}, {"graph{", "dot"},
    {"digraph{", "dot"}, {"nodedef>", "gdf"}, {"dln=", "dl"}, {"leda.graph", "gw"},
    {">>graph6<<", "g6"}, {">>sparse6<<", "s6"}, {"(tlp", "tlp"}, {"*nodedata", "vna"},
    {"@prefix", "ttl"}, {"@relation", "arff"}};
// clang-format on

} // namespace

std::string_view format_of_extension(std::string_view extension)
{
    for (auto [extensions, name] : by_extensions) {
        while (!extensions.empty()) {
            if (take_word(extensions) == extension)
                return name;
        }
    }
    return {};
}

std::string_view format_of_magic(std::string_view bytes)
{
    for (const auto& [magic, name] : by_magic) {
        if (bytes.starts_with(magic))
            return name;
    }
    const auto has_at = [&](std::size_t offset, std::string_view magic) {
        return bytes.size() > offset && bytes.substr(offset).starts_with(magic);
    };
    return bytes.starts_with("BZh") && has_at(4, "1AY&SY") ? "bzip2"
           : has_at(257, "ustar") && has_at(99, "\0"sv)    ? "tar"
                                                           : "";
}

std::string_view extension_of_text(std::string_view text)
{
    std::string start = lower_case(text.substr(0, 64));
    std::erase_if(start, [](char c) { return is_blank(c) || c == '\n'; });
    for (const auto& [opening, extension] : by_opening) {
        if (start.starts_with(opening))
            return extension;
    }
    return {};
}

} // namespace bgl_wcgcn::io
