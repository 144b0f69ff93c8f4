#pragma once

#include "split/pipeline.h"
#include "telemetry/control.h"

#include <atomic>

namespace splitscope {

/// Whether the runtime can run a plan that offloads at this moment.
using IsReady = std::function<bool(const Plan&)>;

/// Runs the policy for callers that must not wait. One that finds it busy leaves its sample for later, or takes the
/// plan that is already in force. Its plans last as long as it does.
class Decider {
public:
    explicit Decider(const ControlState& state);
    ~Decider();

    /// Returns the filtered bandwidth, where that is known.
    double sampleLink(const LinkSample& sample);
    /// Until the policy's plan is ready, the one before stays, or else the frame runs on the edge.
    [[nodiscard]] std::pair<Plan, std::optional<PlanChange>> nextPlan(double timeMs, const IsReady& isReady);
    [[nodiscard]] UploadVerdict judgeUpload(const UploadProgress& progress);
    void frameDone(const FrameResult& frame);
    /// By the profile, on the link as the policy sees it.
    [[nodiscard]] Latency predict(const Plan& plan);

    /// This one may wait and allocate. The new policy starts from the old one's bandwidth and plan.
    void change(const ControlState& state);

private:
    struct Engine;
    class Turn;

    [[nodiscard]] std::unique_ptr<Engine> engineFor(const ControlState& state);
    [[nodiscard]] Decision standIn(const IsReady& isReady) const;
    [[nodiscard]] Latency latencyOf(const Plan& plan) const;
    [[nodiscard]] Plan publish(const Plan& plan);
    void takeDeferredSample();

    /// Those that are not plain. They outlive the engine that found them, since a frame under way may hold one.
    std::map<std::tuple<std::size_t, Codec, LayerSet>, Plan> lastingPlans_;
    std::atomic_flag busy_;
    /// The plan in force is the first of these that is not null.
    std::atomic<const Plan*> lastingPlan_ = nullptr;
    std::atomic<std::size_t> split_;
    std::atomic<double> deferredMbps_{kMissing};

    // Only for the caller whose turn it is.
    std::unique_ptr<Engine> engine_;
    LinkSample lastSample_;
    std::optional<Decision> decision_;
};

} // namespace splitscope
