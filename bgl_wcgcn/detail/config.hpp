// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_CONFIG_HPP
#define BGL_WCGCN_DETAIL_CONFIG_HPP

#include <boost/config.hpp>

// Marks what a shared library exports. A static one exports nothing from what it is linked into.
#ifdef BGL_WCGCN_BUILDING_SHARED
#define BGL_WCGCN_DECL BOOST_SYMBOL_EXPORT
#else
#define BGL_WCGCN_DECL
#endif

#endif
