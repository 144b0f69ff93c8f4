#include "model/file.h"

#include "model/error.h"

#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace splitscope {

File::File(std::string path, std::FILE* handle) : path_(std::move(path)), handle_(handle, &std::fclose) {
    if (!handle_) {
        fail();
    }
}

File File::open(const std::string& path) {
    return {path, "rbe"};
}

File File::create(const std::string& path, Overwrite overwrite) {
    File file(path, overwrite == Overwrite::Allow ? "wbe" : "abe");
    if (file.size() > 0) {
        throw InputError("{}: the file exists; choose another name, or replace it with --force", path);
    }
    return file;
}

std::size_t File::read(std::span<char> buffer) {
    // Not fread, which would wait on a pipe until the whole buffer is full.
    const auto count = ::read(descriptor(), buffer.data(), buffer.size());
    if (count < 0) {
        fail();
    }
    return static_cast<std::size_t>(count);
}

void File::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), handle_.get()) != bytes.size() || std::fflush(handle_.get()) != 0) {
        fail();
    }
}

std::uint64_t File::size() const {
    return isRegular() ? static_cast<std::uint64_t>(status().st_size) : 0;
}

File File::adopt(int descriptor, std::string name) {
    return {std::move(name), fdopen(descriptor, "wb")};
}

File File::append(const std::string& path) {
    return {path, "a+be"};
}

void File::replace(const std::string& path, std::string_view content) {
    auto file = create(path + ".new", Overwrite::Allow);
    if (fchmod(file.descriptor(), S_IRUSR | S_IWUSR) != 0) {
        file.fail();
    }
    file.write(content);
    file.sync();
    if (std::rename(file.path_.c_str(), path.c_str()) != 0) {
        file.fail();
    }
}

bool File::isReadable() const {
    pollfd request{.fd = descriptor(), .events = POLLIN};
    return poll(&request, 1, 100) > 0;
}

std::string File::readAt(std::uint64_t offset, std::size_t count) const {
    std::string bytes(count, '\0');
    const auto got = pread(descriptor(), bytes.data(), count, static_cast<off_t>(offset));
    if (got < 0) {
        fail();
    }
    bytes.resize(static_cast<std::size_t>(got));
    return bytes;
}

void File::seek(std::uint64_t offset) {
    if (lseek(descriptor(), static_cast<off_t>(offset), SEEK_SET) < 0) {
        fail();
    }
}

void File::sync() {
    if (fsync(descriptor()) != 0) {
        fail();
    }
}

void File::truncate(std::uint64_t length) {
    if (ftruncate(descriptor(), static_cast<off_t>(length)) != 0) {
        fail();
    }
}

bool File::tryLock() {
    return flock(descriptor(), LOCK_EX | LOCK_NB) == 0;
}

bool File::wasReplaced() const {
    struct stat atPath {};
    return stat(path_.c_str(), &atPath) == 0 && atPath.st_ino != inode();
}

bool File::isRegular() const {
    return S_ISREG(status().st_mode);
}

struct stat File::status() const {
    struct stat result {};
    if (fstat(descriptor(), &result) != 0) {
        fail();
    }
    return result;
}

void File::fail() const {
    throw InputError("{}: {}", path_, std::generic_category().message(errno));
}

} // namespace splitscope
