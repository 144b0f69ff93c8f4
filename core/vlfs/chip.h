#pragma once

#include "model/units.h"
#include "vlfs/driver_view.h"
#include "vlfs/workload.h"

namespace splitscope {

/// One turn of the host's loop: predict, dispatch, acknowledge.
struct Round {
    double startUs;

    double endUs;
    std::uint32_t instance;
    std::uint32_t predicted;
    std::uint32_t executed;
};

struct ChipRun {
    /// For each instance, when each task that has been dispatched starts.
    std::vector<std::vector<double>> startsUs;
    std::vector<Round> rounds;
};

/// A simulated chip: instances with compute of their own, behind one dispatcher. The same workload and scheduler always
/// give the same run. The workload must outlive it.
class Chip {
public:
    Chip(const Workload& workload, const ChipSettings& settings);

    /// Plays the rounds that start before then. False once every task has been dispatched.
    bool advance(Scheduler& scheduler, double untilUs = kNever);
    [[nodiscard]] double nowUs() const { return view_.nowUs; }
    [[nodiscard]] const ChipRun& run() const& { return run_; }
    [[nodiscard]] ChipRun run() && { return std::move(run_); }

private:
    /// What only the device knows.
    struct Device {
        double freeAtUs = 0;
        /// The estimates that the tasks in its queue were dispatched with, in a ring, and their sum.
        std::vector<double> estimatesUs;
        double estimatedUs = 0;
    };

    [[nodiscard]] double finishUs(std::size_t instance, std::size_t task) const;
    /// Brings the driver's view of it up to now, and returns when it is next ready.
    double refresh(std::size_t index);
    void dispatch(Prediction prediction);

    DriverView view_;
    std::size_t depth_;
    std::vector<Device> devices_;
    ChipRun run_;
};

[[nodiscard]] ChipRun simulate(const Workload& workload, const ChipSettings& settings, Scheduler& scheduler);

} // namespace splitscope
