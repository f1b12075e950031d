// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_RUN_REQUEST_HPP
#define BGL_WCGCN_DETAIL_RUN_REQUEST_HPP

#include <bgl_wcgcn/progress.hpp>

#include <cstdint>
#include <functional>

namespace bgl_wcgcn::detail {

/// May be empty.
using erased_visitor = std::function<bool(const progress&)>;

/// What a caller's generator and visitor come down to.
struct run_request {
    std::uint64_t seed = 0;
    erased_visitor visitor{};
};

} // namespace bgl_wcgcn::detail

#endif
