#pragma once

#include "split/replay.h"

namespace splitscope {

/// The settings that did best on the first part of a trace, and how they did on the rest.
struct Tuning {
    PolicySpec tuned;
    /// The policy's settings that differ from those it started from.
    SettingValues changes;
    std::size_t tried = 0;
    /// Before and after, on each part.
    std::array<RunScore, 2> searched;
    std::array<RunScore, 2> heldOut;

    /// How much shorter the wait is on the part that the search never saw.
    [[nodiscard]] double gainPercent() const { return 100 * (1 - heldOut[1].waitMs / heldOut[0].waitMs); }
    [[nodiscard]] bool isWorthApplying() const;
    [[nodiscard]] std::string verdict() const;
};

inline constexpr double kUsualSearchPercent = 60;

/// Searches the settings of `threshold` and `adaptive` for the shortest wait for an answer.
[[nodiscard]] Tuning tune(const CostModel& model, const Trace& trace, const PipelineSettings& pipeline,
                          const PolicySpec& current, double searchPercent = kUsualSearchPercent,
                          const IsCancelled& isCancelled = {});

} // namespace splitscope
