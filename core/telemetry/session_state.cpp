#include "telemetry/session_state.h"

#include "model/folders.h"

namespace splitscope {

CacheOptions CacheOptions::forUser() {
    CacheOptions options{userFolder(Folder::Cache)};
    if (const char* megabytes = std::getenv("SPLITSCOPE_CACHE_MB")) {
        options.maxBytes = std::min<std::uint64_t>(std::strtoull(megabytes, nullptr, 10), 1U << 30) << 20;
    }
    return options;
}

const SourceInfo* SessionState::firstIn(SourceState state) const {
    const auto found = std::ranges::find(sources, state, [](const SourceInfo& source) { return source.status.state; });
    return found == sources.end() ? nullptr : &*found;
}

} // namespace splitscope
