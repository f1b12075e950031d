// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_PROGRESS_BAR_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_PROGRESS_BAR_HPP

#include <bgl_wcgcn/progress.hpp>

#include <chrono>
#include <string_view>

namespace wcgcn {

/// One line on the standard error, drawn only on a terminal and wiped at the end.
class progress_bar {
public:
    explicit progress_bar(bool quiet);
    progress_bar(const progress_bar&) = delete;
    progress_bar& operator=(const progress_bar&) = delete;
    ~progress_bar();

    void show(std::string_view title, double share);
    void operator()(const bgl_wcgcn::progress& now);

private:
    bool visible_;
    bgl_wcgcn::phase phase_ = bgl_wcgcn::phase::working; ///< The last that was named.
    bool drawn_ = false;
    std::chrono::steady_clock::time_point last_drawn_ = std::chrono::steady_clock::now();
};

} // namespace wcgcn

#endif
