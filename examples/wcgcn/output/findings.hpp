// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_FINDINGS_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_FINDINGS_HPP

#include "input/inputs.hpp"

namespace wcgcn {

/// A matrix's columns are numbered from 1, as in Matrix Market.
std::string feature_name(const inputs& data, std::size_t column);

/// Sums up a partition on the standard error, and puts all that is known of it in the report.
void tell_findings(session& run, const inputs& data, const outcome& found,
                   const std::vector<std::string>& names);

std::string percent(double share);

/// What is said in place of listing them.
std::string tiny_groups(std::size_t count);

} // namespace wcgcn

#endif
