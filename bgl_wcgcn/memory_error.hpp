// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_MEMORY_ERROR_HPP
#define BGL_WCGCN_MEMORY_ERROR_HPP

#include <bgl_wcgcn/detail/config.hpp>

#include <memory>
#include <new>
#include <string>

namespace bgl_wcgcn {

/// Thrown before a run that cannot fit in memory. Its message gives the amount needed.
class BOOST_SYMBOL_VISIBLE memory_error : public std::bad_alloc {
public:
    explicit memory_error(const std::string& message)
        : message_(std::make_shared<const std::string>(message))
    {
    }

    const char* what() const noexcept override { return message_->c_str(); }

private:
    std::shared_ptr<const std::string> message_; ///< Shared, so that a copy cannot throw.
};

} // namespace bgl_wcgcn

#endif
