// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_RUNTIME_FLOAT_MODE_HPP
#define BGL_WCGCN_SRC_RUNTIME_FLOAT_MODE_HPP

#include <bgl_wcgcn/detail/config.hpp>

#include <cstdint>

namespace bgl_wcgcn::detail {

/// Flushes denormals and rounds to nearest on this thread, and later restores the former mode.
/// Weights that decay toward 0 would otherwise slow arithmetic a hundredfold.
class BGL_WCGCN_DECL float_mode_scope {
public:
    float_mode_scope();
    explicit float_mode_scope(std::uint64_t mode);
    ~float_mode_scope();
    float_mode_scope(const float_mode_scope&) = delete;
    float_mode_scope& operator=(const float_mode_scope&) = delete;

    std::uint64_t former() const { return former_; }

private:
    std::uint64_t former_;
};

} // namespace bgl_wcgcn::detail

#endif
