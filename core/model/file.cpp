#include "model/file.h"

#include "model/error.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace splitscope {

File::File(std::string path, const char* mode)
    : path_(std::move(path)), handle_(std::fopen(path_.c_str(), mode), &std::fclose) {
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
    const auto count = ::read(fileno(handle_.get()), buffer.data(), buffer.size());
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
    struct stat status {};
    if (fstat(fileno(handle_.get()), &status) != 0) {
        fail();
    }
    return S_ISREG(status.st_mode) ? static_cast<std::uint64_t>(status.st_size) : 0;
}

void File::fail() const {
    throw InputError("{}: {}", path_, std::generic_category().message(errno));
}

} // namespace splitscope
