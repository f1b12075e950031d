// SPDX-License-Identifier: BSL-1.0

#include "output/progress_bar.hpp"

#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <string>

namespace wcgcn {
namespace {

constexpr const char* wipe_line = "\r\x1b[K";

std::string_view title_of(bgl_wcgcn::phase phase)
{
    switch (phase) {
    case bgl_wcgcn::phase::embedding:
        return "embedding";
    case bgl_wcgcn::phase::centres:
        return "finding centres";
    case bgl_wcgcn::phase::expansion:
        return "widening the labels";
    case bgl_wcgcn::phase::training:
        return "training";
    default:
        return "working";
    }
}

} // namespace

progress_bar::progress_bar(bool quiet) : visible_(!quiet && ::isatty(STDERR_FILENO) != 0) {}

progress_bar::~progress_bar()
{
    if (drawn_)
        std::cerr << wipe_line;
}

void progress_bar::show(std::string_view title, double share)
{
    const auto now = std::chrono::steady_clock::now();
    if (!visible_ || now - last_drawn_ < std::chrono::milliseconds(100))
        return;
    constexpr std::size_t width = 30;
    const auto filled = static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * width);
    std::cerr << wipe_line + ('[' + std::string(filled, '#')) + std::string(width - filled, '.') +
                     "] " + std::string(title);
    drawn_ = true;
    last_drawn_ = now;
}

void progress_bar::operator()(const bgl_wcgcn::progress& now)
{
    if (now.phase != bgl_wcgcn::phase::working)
        phase_ = now.phase;
    show(title_of(phase_), now.done);
}

} // namespace wcgcn
