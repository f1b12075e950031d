// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/input_file.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/limits.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/text_blocks.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>
#include <bgl_wcgcn/src/runtime/arrays.hpp>

#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <utility>

namespace bgl_wcgcn::io {
namespace {

namespace engine = bgl_wcgcn::detail;

std::string last_system_error()
{
    return std::generic_category().message(errno);
}

/// A file's bytes a block at a time, unpacked if they are gzipped. zlib's own `gzread` would pass
/// over whatever follows the last member.
class block_source {
public:
    block_source(const std::filesystem::path& path, const input_file& file)
        : file_(&file),
          stream_(std::fopen(path == "-" ? "/dev/stdin" : path.c_str(), "rb"), std::fclose)
    {
        if (!stream_)
            file.fail("cannot be opened: " + last_system_error());
        refill();
        is_packed_ = unread_.starts_with("\x1f\x8b");
        if (is_packed_ && inflateInit2(&packed_, 16 + MAX_WBITS) != Z_OK)
            throw std::bad_alloc();
    }

    ~block_source() { inflateEnd(&packed_); }
    block_source(const block_source&) = delete;
    block_source& operator=(const block_source&) = delete;

    /// Empty at the end.
    std::string_view next()
    {
        std::string_view block;
        while (block.empty() && (refill() || is_in_member_))
            block = is_packed_ ? unpack() : std::exchange(unread_, {});
        return block;
    }

    /// Adds up to `most` more of a plain file to `bytes`, which end with all that has been given
    /// out, on several threads. Any other source is left to `next`.
    void append_more(std::string& bytes, std::size_t most)
    {
        const int descriptor = fileno(stream_.get());
        const auto start = ftello(stream_.get());
        struct stat status{};
        if (is_packed_ || fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) ||
            status.st_size <= start)
            return;
        const auto size = std::min(most, static_cast<std::size_t>(status.st_size - start));
        engine::resize_prepared(bytes, bytes.size() + size);
        char* const rest = bytes.data() + bytes.size() - size;
        engine::for_each_block(size, size, [&](std::size_t first, std::size_t last) {
            while (first < last) {
                const ssize_t count = pread(descriptor, rest + first, last - first,
                                            start + static_cast<off_t>(first));
                if (count <= 0)
                    file_->fail("cannot be read: " +
                                (count == 0 ? "it has just shrunk" : last_system_error()));
                first += static_cast<std::size_t>(count);
            }
        });
        fseeko(stream_.get(), start + static_cast<off_t>(size), SEEK_SET);
    }

private:
    bool refill()
    {
        if (unread_.empty())
            unread_ = {input_.data(), std::fread(input_.data(), 1, input_.size(), stream_.get())};
        if (std::ferror(stream_.get()) != 0)
            file_->fail("cannot be read: " + last_system_error());
        return !unread_.empty();
    }

    std::string_view unpack()
    {
        if (!is_in_member_) {
            // Tapes and some packers pad with zeros.
            unread_.remove_prefix(std::min(unread_.find_first_not_of('\0'), unread_.size()));
            if (unread_.empty())
                return {};
            if (unread_.front() != '\x1f')
                file_->fail("has other bytes after its gzip data; unpack that part, join the two "
                            "and pack them again");
            inflateReset(&packed_);
        }
        packed_.next_in =
            reinterpret_cast<Bytef*>(input_.data() + (unread_.data() - input_.data()));
        packed_.avail_in = static_cast<uInt>(unread_.size());
        packed_.next_out = reinterpret_cast<Bytef*>(output_.data());
        packed_.avail_out = static_cast<uInt>(output_.size());
        const int status = inflate(&packed_, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            file_->fail("the gzip data is truncated or damaged; copy or pack the file again");
        is_in_member_ = status == Z_OK;
        unread_.remove_prefix(unread_.size() - packed_.avail_in);
        return {output_.data(), output_.size() - packed_.avail_out};
    }

    const input_file* file_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream_;
    std::string input_ = std::string(std::size_t{1} << 18, '\0');
    std::string output_ = input_;
    std::string_view unread_;
    z_stream packed_{};
    bool is_packed_ = false;
    bool is_in_member_ = false;
};

/// Refuses a line from `start` on that is too long. Returns where one starts that may become so.
std::size_t check_lines(const input_file& file, std::size_t start)
{
    // JSON and XML are often written on one line.
    const bool is_exempt = file.bytes.starts_with('{') || file.bytes.starts_with('<');
    while (!is_exempt && file.bytes.size() - start > limits::line_bytes) {
        const std::size_t end =
            std::string_view(file.bytes).substr(start, limits::line_bytes + 1).find_last_of("\n\r");
        if (end == std::string_view::npos)
            file.fail_at(file.bytes.data() + start, "the line is longer than the limit of " +
                                                        std::to_string(limits::line_bytes >> 20) +
                                                        " MiB; break it up");
        start += end + 1;
    }
    return start;
}

/// Adds about `most` bytes to the file's. Returns false if there were no more. Lines are measured
/// as they arrive, so that an endless one is never held whole.
bool read_more(block_source& source, input_file& file, std::size_t most, bool limit_lines)
{
    const std::size_t before = file.bytes.size();
    std::size_t line_start = 0;
    for (std::string_view arrived;
         file.bytes.size() - before < most && !(arrived = source.next()).empty();) {
        file.bytes += arrived;
        if (!limit_lines || arrived.find_first_of("\n\r") != std::string_view::npos)
            source.append_more(file.bytes, most);
        line_start = limit_lines ? check_lines(file, line_start) : 0;
    }
    return file.bytes.size() != before;
}

input_file read_whole(const std::filesystem::path& path, bool limit_lines)
{
    input_file file{path.string(), {}};
    block_source source(path, file);
    read_more(source, file, SIZE_MAX, limit_lines);
    return file;
}

std::size_t count_lines(std::string_view text)
{
    std::atomic<std::size_t> lines = 0;
    engine::for_each_block(text.size(), text.size(), [&](std::size_t first, std::size_t last) {
        lines +=
            static_cast<std::size_t>(std::ranges::count(text.substr(first, last - first), '\n'));
    });
    return lines;
}

} // namespace

std::size_t input_file::line_of(const char* position) const
{
    return lines_before + 1 + count_lines({bytes.data(), position});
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

input_file read_binary_file(const std::filesystem::path& path, unsigned threads)
{
    const engine::engine_scope scope(threads);
    return read_whole(path, false);
}

input_file read_text_file(const std::filesystem::path& path, const std::string& encoding,
                          unsigned threads)
{
    const engine::engine_scope scope(threads);
    input_file file = read_whole(path, true);
    decode_text(file, encoding);
    return file;
}

void detail::for_each_text_block(const std::filesystem::path& path, const std::string& encoding,
                                 const std::function<bool(const input_file&)>& take)
{
    input_file block{path.string(), {}};
    block_source source(path, block);
    read_more(source, block, bytes_in_block, true);
    // Only in UTF-8 is the byte of a line end sure to be one. No UTF-8 starts as a UTF-16 mark
    // does.
    if (encoding == "UTF-8" && !block.bytes.starts_with('\xff') &&
        !block.bytes.starts_with('\xfe')) {
        do {
            const std::size_t end = block.bytes.rfind('\n') + 1;
            if (end == 0 || block.bytes.size() < bytes_in_block)
                continue;
            const std::string unfinished = block.bytes.substr(end);
            block.bytes.resize(end);
            decode_text(block);
            if (!take(block))
                return;
            block.lines_before += count_lines(block.bytes);
            block.bytes = unfinished;
        } while (read_more(source, block, bytes_in_block, true));
    }
    read_more(source, block, SIZE_MAX, true);
    decode_text(block, encoding);
    take(block);
}

std::pair<input_file, bool> detail::read_first_block(const std::filesystem::path& path,
                                                     const std::string& encoding, unsigned threads)
{
    if (std::error_code fault; path == "-" || !std::filesystem::is_regular_file(path, fault))
        return {read_text_file(path, encoding, threads), true};
    const engine::engine_scope scope(threads);
    input_file first;
    std::size_t blocks = 0;
    for_each_text_block(path, encoding, [&](const input_file& block) {
        if (++blocks == 1)
            first = block;
        return blocks == 1;
    });
    return {std::move(first), blocks == 1};
}

} // namespace bgl_wcgcn::io
