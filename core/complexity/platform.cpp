#include "complexity/platform.h"

namespace splitscope {

PoolLevel Pool::levelOf(std::int64_t value) const {
    const bool outOfRange = value < bounds[0] || value >= bounds[3];
    if (value < bounds[1]) {
        return {Level::Low, outOfRange};
    }
    return {value < bounds[2] ? Level::Medium : Level::High, outOfRange};
}

const Platform& referencePlatform() {
    static const Platform platform{.name = "reference",
                                   .description = "four 1.5 GHz RISC-V cores, 2 MiB L2",
                                   .cacheBytes = 2.0 * 1024 * 1024,
                                   .batch = {{1, 2, 4, 8}},
                                   .extendedBatch = {{1, 2, 8, 16}},
                                   .channels = {{8, 64, 256, 512}},
                                   .size = {{8, 28, 56, 112}}};
    return platform;
}

const char* levelName(Level level) {
    constexpr std::array kNames{"low", "medium", "high"};
    return kNames[static_cast<std::size_t>(level)];
}

} // namespace splitscope
