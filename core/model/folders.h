#pragma once

#include <cstdint>
#include <string>

namespace splitscope {

enum class Folder : std::uint8_t { Cache, State, Data };

/// Splitscope's own folder of that kind, by the XDG rules. It may not exist yet.
[[nodiscard]] std::string userFolder(Folder kind);

/// A new one is for its owner alone. Throws an InputError.
void makeFolder(const std::string& path);

/// A new temporary folder for its owner alone. It goes, with all that it holds, when this object does.
class PrivateFolder {
public:
    PrivateFolder();
    ~PrivateFolder();
    PrivateFolder(const PrivateFolder&) = delete;
    PrivateFolder& operator=(const PrivateFolder&) = delete;

    [[nodiscard]] const std::string& path() const { return path_; }

private:
    std::string path_;
};

} // namespace splitscope
