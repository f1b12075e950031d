// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_RUNTIME_CONTROL_GROUPS_HPP
#define BGL_WCGCN_SRC_RUNTIME_CONTROL_GROUPS_HPP

#include <filesystem>
#include <limits>

namespace bgl_wcgcn::detail {

/// What Linux's control groups allow this process: the least over its groups and their ancestors,
/// in either version of the interface.
struct group_limits {
    double bytes = std::numeric_limits<double>::infinity();
    double cores = std::numeric_limits<double>::infinity();
};

/// `root` is the folder that holds proc/ and sys/.
group_limits read_group_limits(const std::filesystem::path& root);

/// This process's, as they were when first asked for.
const group_limits& own_group_limits();

} // namespace bgl_wcgcn::detail

#endif
