#pragma once

#include "model/kernels.h"
#include "model/settings.h"

#include <array>
#include <memory>

namespace splitscope {

inline constexpr std::size_t kMostLabInstances = 256;
inline constexpr std::size_t kMostLabTasks = 20'000'000;

/// What the instances of a simulated chip are given to do.
struct Workload {
    std::vector<TaskStream> instances;
    /// Every task is submitted before this, and utilisation is measured up to it.
    double lengthUs = 0;

    [[nodiscard]] std::size_t taskCount() const;
};

/// The defaults, with one dense and one sparse instance, are the reference workload.
struct WorkloadSettings {
    double denseTasks = 100;
    double denseTaskUs = 2;
    double densePeriodUs = 250;
    double sparseTaskUs = 5;
    double sparseGapUs = 100;
    double changePercent = 0;
    double listLoadPercent = 60;
    double launchUs = 5;
    double durationMs = 0;

    [[nodiscard]] static std::span<const Setting<WorkloadSettings>> fields();
};

enum class InstanceKind : std::uint8_t { Dense, Sparse, Compute, Memory, Mix };
inline constexpr std::array kInstanceKindNames{"dense", "sparse", "compute", "memory", "mix"};

struct WorkloadSpec {
    /// How many instances of each kind. Those of a mix are drawn at random.
    std::array<std::size_t, kInstanceKindNames.size()> counts{};
    /// From files.
    std::vector<std::shared_ptr<const TaskStream>> recorded;
    WorkloadSettings settings;
    std::uint64_t seed = 1;

    [[nodiscard]] std::size_t& count(InstanceKind kind) { return counts.at(static_cast<std::size_t>(kind)); }
    /// Adds "reference", "dense" or "mix:8". False for any other word; throws an InputError for a bad count.
    bool add(std::string_view word);
};

/// Throws an InputError for no instance, or too many instances or tasks.
[[nodiscard]] Workload makeWorkload(const WorkloadSpec& spec);

} // namespace splitscope
