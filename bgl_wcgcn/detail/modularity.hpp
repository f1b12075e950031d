// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_MODULARITY_HPP
#define BGL_WCGCN_DETAIL_MODULARITY_HPP

#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/detail/run_request.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/leiden_options.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

struct leiden_outcome {
    std::vector<community_id> community;
    double modularity;
    bool stopped;
};

BGL_WCGCN_DECL leiden_outcome find_leiden_partition(sparse_matrix adjacency,
                                                    const leiden_options& options,
                                                    const run_request& request);

/// Newman's modularity: the share seen, less `resolution` times that by chance.
BGL_WCGCN_DECL double modularity(const sparse_matrix& adjacency,
                                 std::span<const community_id> partition, double resolution = 1);

/// Throws `std::invalid_argument` unless the resolution is finite and not negative.
BGL_WCGCN_DECL void check_resolution(double resolution);

} // namespace bgl_wcgcn::detail

#endif
