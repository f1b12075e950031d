// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/input_file.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/limits.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>
#include <bgl_wcgcn/src/runtime/memory.hpp>

#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <memory>

namespace bgl_wcgcn::io {
namespace {

std::string last_system_error()
{
    return std::generic_category().message(errno);
}

/// Lines are measured as the blocks arrive, so that an endless one is never held whole.
input_file read_blocks(const std::filesystem::path& path, bool limit_lines)
{
    input_file file{path.string(), {}};
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> stream(
        gzopen(path == "-" ? "/dev/stdin" : path.c_str(), "rb"), gzclose);
    if (!stream)
        file.fail("cannot be opened: " + last_system_error());

    std::error_code not_regular;
    const std::uintmax_t size = std::filesystem::file_size(path, not_regular);
    std::string block(std::size_t{1} << 18, '\0');
    std::size_t line_start = 0;
    int status = Z_OK;
    while (status == Z_OK) {
        const int count = gzread(stream.get(), block.data(), static_cast<unsigned>(block.size()));
        gzerror(stream.get(), &status); // At once, since zlib 1.3.2 forgets it in the next read.
        if (count <= 0)
            break;
        const std::string_view arrived(block.data(), static_cast<std::size_t>(count));
        if (const std::size_t end = arrived.find_last_of("\n\r"); end != std::string_view::npos) {
            line_start = file.bytes.size() + end + 1;
            if (!not_regular && file.bytes.capacity() < size)
                bgl_wcgcn::detail::reserve_prepared(file.bytes, size);
        }
        file.bytes += arrived;
        if (limit_lines && file.bytes.size() - line_start > limits::line_bytes)
            file.fail_at(file.bytes.data() + line_start,
                         "the line is longer than the limit of " +
                             std::to_string(limits::line_bytes >> 20) + " MiB; break it up");
    }

    if (status == Z_ERRNO)
        file.fail("cannot be read: " + last_system_error());
    if (status != Z_OK)
        file.fail("the gzip data is truncated or damaged; copy or pack the file again");
    return file;
}

} // namespace

std::size_t input_file::line_of(const char* position) const
{
    return 1 + static_cast<std::size_t>(std::count(bytes.data(), position, '\n'));
}

void input_file::fail(const std::string& cause) const
{
    throw input_error(name + ": " + cause);
}

void input_file::fail_at(const char* position, const std::string& cause) const
{
    throw input_error(name + ':' + std::to_string(line_of(position)) + ": " + cause);
}

std::string extension_of(const std::filesystem::path& path)
{
    std::string extension = lower_case(path.extension().string());
    if (extension == ".gz")
        extension = lower_case(path.stem().extension().string());
    return extension.erase(0, 1);
}

input_file read_binary_file(const std::filesystem::path& path)
{
    return read_blocks(path, false);
}

input_file read_text_file(const std::filesystem::path& path, const std::string& encoding)
{
    input_file file = read_blocks(path, true);
    decode_text(file, encoding);
    return file;
}

} // namespace bgl_wcgcn::io
