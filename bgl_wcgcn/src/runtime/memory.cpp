// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/memory_error.hpp>
#include <bgl_wcgcn/src/runtime/memory.hpp>

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <memory>

namespace bgl_wcgcn::detail {
namespace {

constexpr double mebibyte = 1 << 20;

double memory_allowed()
{
    double allowed =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0)
        allowed = std::min(allowed, static_cast<double>(limit.rlim_cur));
    if (double limit = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> limit)
        allowed = std::min(allowed, limit);
    return allowed;
}

std::string in_gibibytes(double bytes)
{
    return to_text(std::ceil(bytes / mebibyte / 102.4) / 10) + " GiB";
}

} // namespace

void require_memory(double bytes)
{
    if (bytes < 64 * mebibyte)
        return;
    if (const double allowed = memory_allowed(); bytes > allowed)
        throw memory_error("this run needs about " + in_gibibytes(bytes) +
                           " of memory, and may use only " + in_gibibytes(allowed));
}

void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t huge_page = std::size_t{2} << 20;
    if (std::align(huge_page, huge_page, block, bytes) != nullptr)
        madvise(block, bytes / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

} // namespace bgl_wcgcn::detail
