// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/output_file.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace bgl_wcgcn::io {

output_file::output_file(const std::filesystem::path& path) : path_(path)
{
    struct stat old{};
    const bool exists = !path.empty() && ::stat(path.c_str(), &old) == 0;
    if (path.empty() || path == "-" || path == "/dev/stdout") {
        descriptor_ = ::dup(STDOUT_FILENO);
    } else if (exists && !S_ISREG(old.st_mode)) {
        descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else if (!exists || ::access(path.c_str(), W_OK) == 0) {
        // The file behind a link is replaced, not the link.
        target_ = exists ? std::filesystem::canonical(path) : path;
        unsigned attempt = 0;
        do {
            temporary_ = target_.parent_path() / (".wcgcn-" + std::to_string(::getpid()) + '-' +
                                                  std::to_string(attempt++) + ".tmp");
            descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                 exists ? 0600 : 0666);
        } while (descriptor_ < 0 && errno == EEXIST);
        if (descriptor_ >= 0 && exists)
            ::fchmod(descriptor_, old.st_mode & 0777);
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
    if (!temporary_.empty() && ::rename(temporary_.c_str(), target_.c_str()) != 0)
        fail();
    committed_ = true;
}

void output_file::fail() const
{
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(),
                            (path_.empty() ? "standard output" : path_.string()) +
                                ": cannot be written");
}

} // namespace bgl_wcgcn::io
