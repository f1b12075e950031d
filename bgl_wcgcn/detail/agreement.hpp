// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_AGREEMENT_HPP
#define BGL_WCGCN_DETAIL_AGREEMENT_HPP

#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// A found partition beside the true one, for at least one vertex. Only `found` may hold `none`.
struct partition_pair {
    std::vector<community_id> found;
    std::vector<community_id> truth;
};

/// Renames the found communities to agree best with the true ones; the rest become `none`.
BGL_WCGCN_DECL partition_pair best_matched(partition_pair pair);

BGL_WCGCN_DECL double accuracy(const partition_pair& pair);
BGL_WCGCN_DECL double macro_f1(const partition_pair& pair);

// These three put each vertex that has no community into one of its own.
BGL_WCGCN_DECL double normalised_mutual_information(const partition_pair& pair);
BGL_WCGCN_DECL double adjusted_mutual_information(const partition_pair& pair);
BGL_WCGCN_DECL double adjusted_rand_index(const partition_pair& pair);

} // namespace bgl_wcgcn::detail

#endif
