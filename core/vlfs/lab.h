#pragma once

#include "vlfs/training.h"

namespace splitscope {

enum class SchedulerKind : std::uint8_t { Drain, RoundRobin, Quota, Slack, Vlfs, VlfsOnline };
inline constexpr std::array kSchedulerNames{"drain", "round-robin", "quota", "slack", "vlfs", "vlfs-online"};

struct LabSetup {
    /// Its chip and reward hold for every scheduler, and the rest for the one that learns online.
    TrainingSetup training;
    std::size_t slice = 8;
    std::shared_ptr<const VlfsPolicy> policy;
};

struct Trial {
    SchedulerKind kind;
    /// The slice of round-robin, or the quota that the search found.
    std::size_t quota = 0;
    ChipRun run;
    ChipScore score;

    /// "quota of 3".
    [[nodiscard]] std::string name() const;
};

[[nodiscard]] Trial runTrial(SchedulerKind kind, const Workload& workload, const LabSetup& setup);

/// For each of `bins` equal parts of a stretch of time, the share that an instance spent in each state.
struct Lane {
    std::vector<float> running;
    /// Idle, though a task had been submitted.
    std::vector<float> starved;
    /// The dispatcher's time on it.
    std::vector<float> dispatching;
};

/// One for each instance.
[[nodiscard]] std::vector<Lane> lanesOf(const Workload& workload, const ChipRun& run, double fromUs, double toUs,
                                        std::size_t bins);

} // namespace splitscope
