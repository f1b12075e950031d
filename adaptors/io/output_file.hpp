// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_OUTPUT_FILE_HPP
#define BGL_WCGCN_ADAPTORS_IO_OUTPUT_FILE_HPP

#include <bgl_wcgcn/detail/config.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace bgl_wcgcn::io {

/// A file that is written beside its target and renamed by `commit`, so that a failure leaves the
/// old file whole. One that has other hard links, or an owner that could not be kept, is
/// overwritten then instead. A device, a pipe or an open stream is written directly. Failures throw
/// `std::system_error`.
class BGL_WCGCN_DECL output_file {
public:
    /// An empty path, or `-`, is the standard output.
    explicit output_file(const std::filesystem::path& path);
    output_file(const output_file&) = delete;
    output_file& operator=(const output_file&) = delete;
    ~output_file();

    const std::filesystem::path& path() const { return path_; }

    /// Where the bytes are until `commit`, for a signal handler to remove; empty if written
    /// directly.
    const std::filesystem::path& temporary_path() const { return temporary_; }

    void write(std::string_view bytes);

    /// Puts everything on the disk. Finish all of a set of files before committing any.
    void finish();

    void commit();

private:
    void flush();
    void overwrite();
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    std::string buffer_;
    int descriptor_ = -1;
    bool overwrites_ = false;
    bool committed_ = false;
};

} // namespace bgl_wcgcn::io

#endif
