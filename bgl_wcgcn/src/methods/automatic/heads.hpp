// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_HEADS_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_HEADS_HPP

#include <bgl_wcgcn/src/gcn/perceptron.hpp>
#include <bgl_wcgcn/src/methods/automatic/folds.hpp>
#include <bgl_wcgcn/src/methods/automatic/table.hpp>
#include <bgl_wcgcn/src/numerics/forest.hpp>

#include <array>

namespace bgl_wcgcn::detail {

/// A perceptron and a forest on the table, fitted once without each fold of the seeds. Other
/// vertices get the mean of those fits.
class table_heads {
public:
    /// The probabilities that each of the two gives, with a row a community.
    using verdicts = std::array<matrix, 2>;

    /// `held_out` gets a column for each of the seeds, from fits without it.
    table_heads(const evidence_table& table, const folded_seeds& folded, random_stream random,
                verdicts& held_out);

    verdicts probabilities(const evidence_table& table, const matrix& columns) const;

private:
    std::vector<perceptron> networks_;
    std::vector<forest> forests_;
};

} // namespace bgl_wcgcn::detail

#endif
