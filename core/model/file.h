#pragma once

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

    /// Returns how much of `buffer` was filled; 0 at the end.
    [[nodiscard]] std::size_t read(std::span<char> buffer);
    /// Hands the bytes to the system before it returns, so they outlive a crash of this program.
    void write(std::string_view bytes);
    /// 0 for a pipe.
    [[nodiscard]] std::uint64_t size() const;
    [[nodiscard]] const std::string& path() const { return path_; }

private:
    File(std::string path, const char* mode);
    [[noreturn]] void fail() const;

    std::string path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> handle_;
};

} // namespace splitscope
