#pragma once

#include "vlfs/chip.h"

namespace splitscope {

/// The usual heuristic. It leaves an instance only when nothing of it waits, or its queue on the device is full.
class DrainScheduler final : public Scheduler {
public:
    [[nodiscard]] Prediction predict(const DriverView& view) override;
};

/// Visits the instances in turn, and takes up to the same number of tasks from each.
class QuotaScheduler final : public Scheduler {
public:
    explicit QuotaScheduler(std::size_t quota) : quota_(quota) {}
    [[nodiscard]] Prediction predict(const DriverView& view) override { return {view.readyAfter(view.last), quota_}; }

private:
    std::size_t quota_;
};

/// Serves the instance that it would cost most to leave, and gives it work for a lap and a half of the others.
class SlackScheduler final : public Scheduler {
public:
    [[nodiscard]] Prediction predict(const DriverView& view) override;
};

struct BestQuota {
    std::size_t quota = 1;
    double meanWaitUs = kNever;
};

/// In hindsight, on this very workload.
[[nodiscard]] BestQuota searchQuota(const Workload& workload, const ChipSettings& settings);

} // namespace splitscope
