// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/memory_error.hpp>
#include <bgl_wcgcn/src/runtime/control_groups.hpp>
#include <bgl_wcgcn/src/runtime/memory.hpp>

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <limits>
#include <memory>

namespace bgl_wcgcn::detail {
namespace {

constexpr double mebibyte = 1 << 20;

constexpr std::size_t huge_page = std::size_t{2} << 20;

double bytes_in(long pages)
{
    return static_cast<double>(pages) * static_cast<double>(sysconf(_SC_PAGESIZE));
}

double resident_memory_allowed()
{
    return std::min(bytes_in(sysconf(_SC_PHYS_PAGES)), own_group_limits().bytes);
}

/// Pages of files do not count, since the system can take them back.
double resident_memory()
{
    long mapped = 0;
    long resident = 0;
    long of_files = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident >> of_files;
    return bytes_in(resident - of_files);
}

std::string in_gibibytes(double bytes)
{
    return to_text(std::ceil(bytes / mebibyte / 102.4) / 10) + " GiB";
}

void refuse_beyond(double allowed, double bytes)
{
    if (bytes > allowed)
        throw memory_error("this run needs about " + in_gibibytes(bytes) +
                           " of memory, and may use only " + in_gibibytes(allowed));
}

} // namespace

double address_space_allowed()
{
    double allowed = std::numeric_limits<double>::infinity();
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
            allowed = std::min(allowed, static_cast<double>(limit.rlim_cur));
    }
    return allowed;
}

void require_memory(double bytes)
{
    refuse_beyond(std::min(resident_memory_allowed(), address_space_allowed()), bytes);
}

void prepare_block(void* block, std::size_t bytes)
{
    if (bytes < huge_page)
        return;
    // A tenth is left for the small blocks, which nothing watches.
    refuse_beyond(resident_memory_allowed(),
                  (resident_memory() + static_cast<double>(bytes)) / 0.9);
#ifdef MADV_HUGEPAGE
    // In a virtual machine fresh huge pages are slow to come, which only a large block repays.
    if (bytes >= 16 * huge_page && std::align(huge_page, huge_page, block, bytes) != nullptr)
        madvise(block, bytes / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

void release_pages(void* block, std::size_t bytes)
{
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    if (std::align(page, page, block, bytes) != nullptr)
        madvise(block, bytes / page * page, MADV_DONTNEED);
}

void* allocate_block(std::size_t bytes)
{
    constexpr std::size_t cache_line = 64;
    if (bytes < 16 * cache_line)
        return std::malloc(bytes);
    const auto release = [](void* unused) { std::free(unused); };
    std::unique_ptr<void, decltype(release)> block(
        std::aligned_alloc(cache_line, (bytes + cache_line - 1) / cache_line * cache_line));
    if (block)
        prepare_block(block.get(), bytes);
    return block.release();
}

} // namespace bgl_wcgcn::detail
