// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_INPUT_FILE_HPP
#define BGL_WCGCN_ADAPTORS_IO_INPUT_FILE_HPP

#include <bgl_wcgcn/detail/config.hpp>

#include <filesystem>
#include <stdexcept>
#include <string>

namespace bgl_wcgcn::io {

/// A file that cannot be read. The message is one line: `file:line: cause; mend`.
class BOOST_SYMBOL_VISIBLE input_error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file's content, and its name for messages and for telling its format.
struct BGL_WCGCN_DECL input_file {
    std::string name;
    std::string bytes;
    std::size_t lines_before = 0; ///< Where `bytes` are not the start of the file.

    /// The line, from 1, that holds a position in `bytes`.
    std::size_t line_of(const char* position) const;

    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void fail_at(const char* position, const std::string& cause) const;
};

/// In lower case, without the dot and before any `.gz`: `mtx` for `A.MTX.gz`.
BGL_WCGCN_DECL std::string extension_of(const std::filesystem::path& path);

/// Reads a whole file, unpacking it if it is gzipped. The path `-` is the standard input.
BGL_WCGCN_DECL input_file read_binary_file(const std::filesystem::path& path, unsigned threads = 1);

/// Reads a whole file as `decode_text` leaves it, unpacking it if it is gzipped.
BGL_WCGCN_DECL input_file read_text_file(const std::filesystem::path& path,
                                         const std::string& encoding = "UTF-8",
                                         unsigned threads = 1);

/// Turns bytes into UTF-8 with composed accents, no byte-order mark and `\n` for every line end.
BGL_WCGCN_DECL void decode_text(input_file& file, const std::string& encoding = "UTF-8");

/// A form of `text` that is the same whatever the case of its letters, in any script.
BGL_WCGCN_DECL std::string fold_case(std::string_view text);

/// With plain letters, digits and spaces in place of wide, raised and non-breaking ones (NFKC).
BGL_WCGCN_DECL std::string fold_width(std::string_view text);

/// With each accent joined to its letter (NFC), as `decode_text` leaves them.
BGL_WCGCN_DECL std::string composed(std::string_view text);

} // namespace bgl_wcgcn::io

#endif
