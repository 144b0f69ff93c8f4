#include "model/folders.h"

#include "model/error.h"

#include <pwd.h>
#include <unistd.h>

#include <array>
#include <filesystem>

namespace splitscope {

std::string userFolder(Folder kind) {
    constexpr std::array kPlaces{std::pair("XDG_CACHE_HOME", "/.cache"), std::pair("XDG_STATE_HOME", "/.local/state"),
                                 std::pair("XDG_DATA_HOME", "/.local/share")};
    const auto [variable, underHome] = kPlaces.at(static_cast<std::size_t>(kind));
    if (const char* set = std::getenv(variable); set != nullptr && set[0] == '/') {
        return std::string(set) + "/splitscope";
    }
    // A service has no HOME.
    const char* home = std::getenv("HOME");
    const auto* user = home == nullptr ? getpwuid(getuid()) : nullptr;
    return std::string(user != nullptr ? user->pw_dir : (home != nullptr ? home : ".")) + underHome + "/splitscope";
}

void makeFolder(const std::string& path) {
    std::error_code error;
    if (std::filesystem::create_directories(path, error)) {
        std::filesystem::permissions(path, std::filesystem::perms::owner_all, error);
    }
    if (error) {
        throw InputError("{}: {}", path, error.message());
    }
}

PrivateFolder::PrivateFolder() : path_(std::filesystem::temp_directory_path() / "splitscope-XXXXXX") {
    if (mkdtemp(path_.data()) == nullptr) {
        throw InputError("{}: {}", path_, std::generic_category().message(errno));
    }
}

PrivateFolder::~PrivateFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace splitscope
