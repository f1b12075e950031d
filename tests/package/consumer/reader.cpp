// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>

int main()
{
    return bgl_wcgcn::io::parse_graph({"edges.csv", "a,b\nb,c\nc,a\n"}, {.header = false})
                       .count_edges() == 3
               ? 0
               : 1;
}
