#pragma once

#include "telemetry/control.h"

#include <atomic>

namespace splitscope {

/// A move to another plan, with what each was expected to take.
struct Move {
    Plan from;
    Decision to;
    double beforeMs;
    double afterMs;
};

/// Runs the policy for callers that must not wait. One that finds it busy leaves its sample for later, or takes the
/// plan that is already in force.
class Decider {
public:
    explicit Decider(const ControlState& state);
    ~Decider();

    /// Returns the filtered bandwidth, where that is known.
    double sampleLink(const LinkSample& sample);
    [[nodiscard]] std::pair<Plan, std::optional<Move>> nextPlan(double timeMs);
    [[nodiscard]] UploadVerdict judgeUpload(const UploadProgress& progress);
    void frameDone(const FrameResult& frame);

    /// This one may wait and allocate. The new policy starts from the old one's bandwidth and plan.
    void change(const ControlState& state);

private:
    struct Engine;
    class Turn;

    void takeDeferredSample();

    std::atomic_flag busy_;
    std::atomic<std::size_t> split_;
    std::atomic<double> deferredMbps_{kMissing};

    // Only for the caller whose turn it is.
    std::unique_ptr<Engine> engine_;
    LinkSample lastSample_;
    std::optional<Decision> decision_;
};

} // namespace splitscope
