// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/output_file.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

namespace bgl_wcgcn::io {

namespace {

namespace fs = std::filesystem;

/// Where a chain of links ends, whether or not a file is there. It stops at a descriptor's link.
fs::path end_of_links(fs::path path)
{
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int link = 0; link < most_links && fs::is_symlink(path, ignored) &&
                       !fs::equivalent(path.parent_path(), "/dev/fd", ignored);
         ++link)
        path = path.parent_path() / fs::read_symlink(path, ignored);
    return path;
}

/// A stream that the process has open is written through, since a new file would cut it off.
/// Returns its descriptor, or -1.
int open_stream(const fs::path& target, const struct stat& file)
{
    if (std::error_code ignored; fs::equivalent(target.parent_path(), "/dev/fd", ignored))
        return to_number<int>(target.filename().string()).value_or(-1);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        if (struct stat open{};
            ::fstat(stream, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino)
            return stream;
    }
    return -1;
}

} // namespace

output_file::output_file(const std::filesystem::path& path)
    : path_(path), target_(end_of_links(path))
{
    struct stat old{};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    const bool can_be_made = !exists && errno == ENOENT;
    if (const int stream = path.empty() || path == "-" ? STDOUT_FILENO
                           : exists                    ? open_stream(target_, old)
                                                       : -1;
        stream >= 0) {
        descriptor_ = ::dup(stream);
    } else if (exists && !S_ISREG(old.st_mode)) {
        descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else if (can_be_made || ::access(path.c_str(), W_OK) == 0) {
        unsigned attempt = 0;
        do {
            temporary_ = target_.parent_path() / (".wcgcn-" + std::to_string(::getpid()) + '-' +
                                                  std::to_string(attempt++) + ".tmp");
            descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                 exists ? 0600 : 0666);
        } while (descriptor_ < 0 && errno == EEXIST);
        if (descriptor_ >= 0 && exists) {
            overwrites_ = old.st_nlink > 1 || ::fchown(descriptor_, old.st_uid, old.st_gid) != 0;
            ::fchmod(descriptor_, old.st_mode & 0777);
        }
    }
    if (descriptor_ < 0)
        fail();
}

output_file::~output_file()
{
    if (descriptor_ >= 0)
        ::close(descriptor_);
    if (!committed_ && !temporary_.empty())
        ::unlink(temporary_.c_str());
}

void output_file::write(std::string_view bytes)
{
    buffer_ += bytes;
    if (buffer_.size() >= std::size_t{1} << 18)
        flush();
}

void output_file::flush()
{
    for (std::string_view rest = buffer_; !rest.empty();) {
        const ssize_t written = ::write(descriptor_, rest.data(), rest.size());
        if (written >= 0)
            rest.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            fail();
    }
    buffer_.clear();
}

void output_file::finish()
{
    if (descriptor_ < 0)
        return;
    flush();
    if ((!temporary_.empty() && ::fsync(descriptor_) != 0) ||
        ::close(std::exchange(descriptor_, -1)) != 0)
        fail();
}

void output_file::commit()
{
    finish();
    if (overwrites_)
        return overwrite();
    if (!temporary_.empty() && ::rename(temporary_.c_str(), target_.c_str()) != 0)
        fail();
    committed_ = true;
}

/// The room is claimed first, so that a full disk leaves the old bytes. After any later failure the
/// new ones stay in the temporary file.
void output_file::overwrite()
{
    const auto size = static_cast<off_t>(fs::file_size(temporary_));
    descriptor_ = ::open(target_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0 ||
        (size != 0 && ::fallocate(descriptor_, FALLOC_FL_KEEP_SIZE, 0, size) != 0 &&
         errno != EOPNOTSUPP))
        fail();
    committed_ = true;
    std::ifstream complete(temporary_, std::ios::binary);
    for (std::string block(std::size_t{1} << 18, '\0');
         complete.read(block.data(), std::ssize(block)).gcount() != 0;)
        write({block.data(), static_cast<std::size_t>(complete.gcount())});
    flush();
    if (!complete.eof() || ::ftruncate(descriptor_, size) != 0)
        fail();
    finish();
    ::unlink(std::exchange(temporary_, {}).c_str());
    overwrites_ = false;
}

void output_file::fail() const
{
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(),
                            (path_.empty() ? "standard output" : path_.string()) +
                                ": cannot be written");
}

} // namespace bgl_wcgcn::io
