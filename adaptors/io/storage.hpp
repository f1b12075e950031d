// SPDX-License-Identifier: BSL-1.0

// Files that keep a `community_model` or a `community_tracker`.

#ifndef BGL_WCGCN_ADAPTORS_IO_STORAGE_HPP
#define BGL_WCGCN_ADAPTORS_IO_STORAGE_HPP

#include <bgl_wcgcn/adaptors/io/input_file.hpp>
#include <bgl_wcgcn/adaptors/io/output_file.hpp>
#include <bgl_wcgcn/detail/archive.hpp>

namespace bgl_wcgcn::io {
namespace detail {

using bgl_wcgcn::detail::archive;

BGL_WCGCN_DECL std::string pack(std::string_view kind, const archive& stored);
BGL_WCGCN_DECL archive unpack(std::string_view kind, const input_file& file);

} // namespace detail

/// Writes a model or a tracker, and after it any `notes` of the caller's own.
///
/// Keys, labels and notes may be numbers, enumerations and strings; pairs, tuples, optionals,
/// vectors and maps of those; or classes with a `serialize` function as Boost.Serialization has it.
template <class Stored, class... Notes>
void save(output_file& file, const Stored& value, Notes... notes)
{
    detail::archive stored;
    value.save(stored);
    stored(notes...);
    file.write(detail::pack(Stored::stored_kind, stored));
}

/// The same to a path. An old file there is replaced in one step, or left whole.
template <class Stored, class... Notes>
void save(const std::filesystem::path& path, const Stored& value, Notes... notes)
{
    output_file file(path);
    save(file, value, std::move(notes)...);
    file.commit();
}

/// Reads what `save` wrote. `notes` are left as they are if the file has none.
///
/// Throws `input_error` for a file that is cut short, altered, newer, or of another type.
template <class Stored, class... Notes>
Stored load(const input_file& file, Notes&... notes)
{
    detail::archive stored = detail::unpack(Stored::stored_kind, file);
    try {
        Stored value(stored);
        if (stored.values_left() != 0)
            stored(notes...);
        return value;
    } catch (const std::invalid_argument& error) {
        file.fail(std::string("cannot be loaded: ") + error.what());
    }
}

template <class Stored, class... Notes>
Stored load(const std::filesystem::path& path, Notes&... notes)
{
    return load<Stored>(read_binary_file(path), notes...);
}

} // namespace bgl_wcgcn::io

#endif
