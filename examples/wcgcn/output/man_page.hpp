// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_MAN_PAGE_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_MAN_PAGE_HPP

#include "arguments.hpp"

namespace wcgcn {

/// The man page in roff, from the same descriptions as --help.
std::string man_page(const std::vector<command>& commands);

} // namespace wcgcn

#endif
