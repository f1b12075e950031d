// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_TESTS_FUZZ_STORED_HPP
#define BGL_WCGCN_TESTS_FUZZ_STORED_HPP

#include <bgl_wcgcn/adaptors/io/input_file.hpp>

/// Loads a model or a tracker whose checksum is mended first, and uses it.
void load_and_use(const std::string& kind, bgl_wcgcn::io::input_file file);

#endif
