// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_FOREST_HPP
#define BGL_WCGCN_SRC_NUMERICS_FOREST_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

struct forest_options {
    std::size_t trees;
    std::size_t most_examples; ///< That a tree is grown on.
    double tried_share;        ///< Of the rows, from which each split is chosen.
};

/// Extremely randomised trees (Geurts, Ernst and Wehenkel 2006), each on a sample of the examples.
class forest {
public:
    /// Each of `labels` names a column of `examples`.
    forest(const matrix& examples, const labelling& labels, const forest_options& options,
           random_stream random);

    /// A row a community, and a column for each of `points`.
    matrix probabilities(const matrix& points) const;

private:
    struct node {
        std::uint32_t row = none; ///< `none` in a leaf.
        float threshold = 0;
        std::uint32_t next = 0; ///< The first of two children, or the leaf's number.
    };

    struct tree {
        std::vector<node> nodes;
        sparse_matrix leaves; ///< The shares of the communities in each.

        void add_vote(const float* point, float* votes) const;
    };

    class grower;

    std::vector<tree> trees_;
};

} // namespace bgl_wcgcn::detail

#endif
