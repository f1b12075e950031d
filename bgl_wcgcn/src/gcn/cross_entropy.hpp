// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GCN_CROSS_ENTROPY_HPP
#define BGL_WCGCN_SRC_GCN_CROSS_ENTROPY_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>

#include <cmath>
#include <span>

namespace bgl_wcgcn::detail {

/// Eq. 11 as a mean over `labels`, which has an entry for each column of `logits`.
/// Returns the loss, and leaves its gradient in `logits`.
inline double cross_entropy(matrix& logits, std::span<const labelled_vertex> labels)
{
    softmax_columns(logits);
    double loss = 0;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        float& own = logits.at(labels[i].community, i);
        loss -= std::log(std::max(own, 1e-30F));
        own -= 1;
    }
    logits *= 1 / static_cast<float>(labels.size());
    return loss / static_cast<double>(labels.size());
}

} // namespace bgl_wcgcn::detail

#endif
