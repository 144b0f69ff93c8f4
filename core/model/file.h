#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <cstdio>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace splitscope {

enum class Overwrite : std::uint8_t { Refuse, Allow };

/// An open file. Every failure is an InputError that names the path and the system's reason.
class File {
public:
    [[nodiscard]] static File open(const std::string& path);
    /// An existing empty file holds nothing to lose, so it is never refused.
    [[nodiscard]] static File create(const std::string& path, Overwrite overwrite);

    /// For writing. It is closed with this object, and `name` stands for its path.
    [[nodiscard]] static File adopt(int descriptor, std::string name);
    /// Keeps what is there, and writes after it.
    [[nodiscard]] static File append(const std::string& path);
    /// Replaces the file in one step, so that a crash leaves the old content or the new. Only its owner can read it.
    static void replace(const std::string& path, std::string_view content);

    /// Whether read() would return at once, after waiting a tenth of a second at most.
    [[nodiscard]] bool isReadable() const;
    [[nodiscard]] std::string readAt(std::uint64_t offset, std::size_t count) const;
    [[nodiscard]] std::string readAll() const { return readAt(0, size()); }
    void seek(std::uint64_t offset);
    /// Waits until it is on the disk itself.
    void sync();
    void truncate(std::uint64_t length);
    /// False if another open file holds the lock. It lasts until this one is closed.
    [[nodiscard]] bool tryLock();
    /// Whether the path now leads to another file, as after a log has been rotated.
    [[nodiscard]] bool wasReplaced() const;
    [[nodiscard]] std::uint64_t inode() const { return status().st_ino; }
    [[nodiscard]] bool isRegular() const;

    /// Returns how much of `buffer` was filled; 0 at the end.
    [[nodiscard]] std::size_t read(std::span<char> buffer);
    /// Hands the bytes to the system before it returns, so they outlive a crash of this program.
    void write(std::string_view bytes);
    /// 0 for a pipe.
    [[nodiscard]] std::uint64_t size() const;
    [[nodiscard]] const std::string& path() const { return path_; }

private:
    File(const std::string& path, const char* mode) : File(path, std::fopen(path.c_str(), mode)) {}
    File(std::string path, std::FILE* handle);
    [[nodiscard]] int descriptor() const { return fileno(handle_.get()); }
    [[nodiscard]] struct stat status() const;
    [[noreturn]] void fail() const;

    std::string path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> handle_;
};

} // namespace splitscope
