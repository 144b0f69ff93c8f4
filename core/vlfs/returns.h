#pragma once

#include "vlfs/score.h"

namespace splitscope {

/// What learning climbs: the published reward, and beside it a term for the wait that the dispatcher causes.
struct LearningSettings {
    double waitWeight = 100'000;
    double horizonUs = 80;
    double learningRate = 0.0035;
    double onlineRate = 0.00005;

    [[nodiscard]] static std::span<const Setting<LearningSettings>> fields();
};

/// For each moment of a stretch of a run, the reward that follows it, with the later counting less.
class Returns {
public:
    Returns(double fromUs, double toUs, const LearningSettings& settings);

    /// The published reward of one window.
    void addWindow(double endUs, double lengthUs, double reward);
    /// Each moment that an instance stood idle with a task waiting, times the tasks that this went on to delay. It
    /// looks at nothing after the end of the stretch.
    void addWaits(const Workload& workload, const ChipRun& run);
    /// After all has been added.
    void discount();

    [[nodiscard]] double at(double timeUs) const { return bins_[binOf(timeUs)]; }

private:
    [[nodiscard]] std::size_t binOf(double timeUs) const;
    void addRate(double fromUs, double toUs, double perUs);

    const LearningSettings& settings_;
    double fromUs_;
    double toUs_;
    double binUs_;
    /// Changes of the rate, until discount().
    std::vector<double> bins_;
};

} // namespace splitscope
