#pragma once

#include "split/cancellation.h"
#include "split/pipeline.h"
#include "split/policies.h"

namespace splitscope {

inline constexpr double kMaxReplayFrames = 20e6;

/// How a run went. What a recorded one does not tell is missing.
struct RunScore {
    std::size_t answered = 0;
    std::size_t dropped = 0;
    std::size_t migrations = 0;
    /// Answered after the deadline; missing without one.
    double deadlineMisses = kMissing;
    double meanMs = kMissing;
    /// Nearest rank.
    double p99Ms = kMissing;
    /// From any frame's arrival until it or a newer one is answered. Unlike the mean, it cannot gain from drops.
    double waitMs = kMissing;
    /// Mean edge compute for a frame.
    double edgeBusyMs = kMissing;
    double sentBytes = kMissing;
    /// Those sent for frames that the edge then won.
    double wastedBytes = kMissing;

    [[nodiscard]] double wastedShare() const { return sentBytes > 0 ? wastedBytes / sentBytes : 0; }
};

struct ReplayOptions {
    PipelineObserver* observer = nullptr;
    /// In place of the trace's.
    std::optional<double> durationMs;
    /// A cancelled replay scores the part that it played.
    IsCancelled isCancelled;
};

/// Those of makePolicy, and the hindsight policies `static` and `oracle`. The model and the trace must outlive it.
[[nodiscard]] std::unique_ptr<Policy> makeReplayPolicy(const PolicySpec& spec, const CostModel& model,
                                                       const Trace& trace, const PipelineSettings& settings);

/// One pass over the trace.
[[nodiscard]] RunScore replay(const CostModel& model, const Trace& trace, Policy& policy,
                              const PipelineSettings& settings, const ReplayOptions& options = {});

/// The model that a policy runs on when frames come as `settings` say.
[[nodiscard]] CostModel replayModelOf(const Profile& profile, CostSettings cost, const PipelineSettings& settings);

/// Keeps the frames that get an answer.
class FrameList final : public PipelineObserver {
public:
    explicit FrameList(PipelineObserver* next = nullptr) : PipelineObserver(next) {}

    void onFrameDone(const FrameResult& frame) override;
    /// In order of arrival.
    [[nodiscard]] std::vector<FrameResult> sorted() &&;

private:
    std::vector<FrameResult> frames_;
};

} // namespace splitscope
