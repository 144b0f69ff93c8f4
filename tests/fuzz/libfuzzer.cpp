// An input's first byte picks the target, so that one corpus and one run cover them all.

#include "fuzz/targets.h"
#include "model/file.h"

#include <cstdint>

using namespace splitscope;

/// Puts the seeds in the corpus folder, which is the first argument.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    for (char index = 0; const auto& target : test::fuzzTargets()) {
        for (int number = 0; const auto& seed : *argc > 2 ? target.seeds : std::vector<std::string>()) {
            File::create(std::string((*argv)[1]) + '/' + target.name + std::to_string(++number), Overwrite::Allow)
                .write(index + seed);
        }
        ++index;
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const auto targets = test::fuzzTargets(); size > 0) {
        test::fuzzOnce(targets[data[0] % targets.size()], {reinterpret_cast<const char*>(data) + 1, size - 1});
    }
    return 0;
}
