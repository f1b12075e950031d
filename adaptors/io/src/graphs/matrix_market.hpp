// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_MATRIX_MARKET_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_MATRIX_MARKET_HPP

#include <bgl_wcgcn/adaptors/io/input_file.hpp>

#include <cstdint>
#include <vector>

namespace bgl_wcgcn::io::detail {

struct matrix_entry {
    std::uint32_t row;
    std::uint32_t column;
    float value;
};

/// A Matrix Market file as it is stored: only one triangle, if it is symmetric.
struct stored_matrix {
    std::size_t rows = 0;
    std::size_t columns = 0;
    bool pattern = false; ///< Every value is 1.
    float mirror = 0;     ///< What an entry is multiplied by across the diagonal; 0 if general.
    std::vector<std::vector<matrix_entry>> parts;
};

/// With `as_weights`, a negative value is an error.
stored_matrix parse_stored_matrix(const input_file& file, unsigned threads, bool as_weights);

} // namespace bgl_wcgcn::io::detail

#endif
