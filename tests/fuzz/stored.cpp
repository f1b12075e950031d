// SPDX-License-Identifier: BSL-1.0

#include "stored.hpp"

#include <bgl_wcgcn/adaptors/io/storage.hpp>
#include <bgl_wcgcn/bgl_wcgcn.hpp>

#include <boost/crc.hpp>
#include <boost/graph/adjacency_list.hpp>

namespace wc = bgl_wcgcn;

void load_and_use(const std::string& kind, wc::io::input_file file)
{
    file.bytes.resize(std::max<std::size_t>(file.bytes.size(), 5) - 5);
    boost::crc_32_type sum;
    sum.process_bytes(file.bytes.data(), file.bytes.size());
    file.bytes += '\xce';
    for (const int shift : {24, 16, 8, 0})
        file.bytes += static_cast<char>(sum.checksum() >> shift);

    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> ring;
    std::vector<std::pair<std::string, int>> keys;
    for (int v = 0; v < 6; ++v) {
        add_edge(v, (v + 1) % 6, ring);
        keys.emplace_back(v % 2 == 0 ? "even" : "odd", v);
    }
    try {
        if (kind == "tracker") {
            using tracker = wc::community_tracker<std::pair<std::string, int>, int>;
            wc::io::load<tracker>(file).update(ring, keys.data());
            return;
        }
        const auto model = wc::io::load<wc::community_model<std::string>>(file);
        wc::sparse_matrix features{.columns = model.feature_columns()};
        for (std::uint32_t v = 0; v < keys.size(); ++v) {
            if (v < features.columns)
                features.append(v, 1);
            features.end_row();
        }
        std::vector<std::optional<std::string>> community(keys.size());
        const auto net = wc::attributed(ring).features(wc::vertex_per_row(features));
        wc::predict_communities(net, model, community.data());
        wc::explain_community(net, model, community.data(), 0);
    } catch (const std::invalid_argument& error) {
        file.fail(error.what());
    }
}
