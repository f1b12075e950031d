// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_METHOD_OPTIONS_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_METHOD_OPTIONS_HPP

#include "session.hpp"

#include <bgl_wcgcn/options.hpp>

namespace wcgcn {

/// --method and every hyper-parameter.
option_group method_options();

/// Reads them, and notes the method in the report.
bgl_wcgcn::partition_options read_method_options(session& run);

void warn_of_unheeded_options(session& run, const std::string& method);

/// --resolution, for when the number of communities is to be found.
option resolution_option();
double read_resolution(const arguments& args);

} // namespace wcgcn

#endif
