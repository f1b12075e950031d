// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_COLUMN_NAMES_HPP
#define BGL_WCGCN_ADAPTORS_IO_COLUMN_NAMES_HPP

#include <bgl_wcgcn/adaptors/io/read_options.hpp>
#include <bgl_wcgcn/detail/config.hpp>

#include <string_view>

namespace bgl_wcgcn::io {

/// What a column of this name holds, whatever its case, punctuation and bracketed unit.
BGL_WCGCN_DECL column_role role_of(std::string_view name);

/// The plainest name for a role: `source`, `target`, `weight`, `time`, `vertex` or `community`.
BGL_WCGCN_DECL std::string_view name_of(column_role role);

/// Whether a name is like `id`, `new_id`, `userId`, `key` or `index`.
BGL_WCGCN_DECL bool names_an_id(std::string_view name);

/// Whether a name is like `feature`, `feature_id`, `word` or `tag`, as in a long table.
BGL_WCGCN_DECL bool names_a_feature(std::string_view name);

} // namespace bgl_wcgcn::io

#endif
