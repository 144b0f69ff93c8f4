#pragma once

#include "model/trace.h"
#include "split/cost_model.h"
#include "split/policy.h"

#include <utility>

namespace splitscope {

enum class Load : std::uint8_t {
    /// One frame in flight and the newest one waiting; the rest are dropped.
    Camera,
    /// Every frame finds an idle pipeline.
    Isolated,
};

struct PipelineSettings {
    Load load = Load::Camera;
    double periodMs = 1000;
    double rttMs = 30;
    double switchMs = 5;
    /// Where in the trace time 0 falls.
    double traceOffsetMs = 0;
    std::size_t periodsInASample = 1;
    /// Whether the gateway can finish a frame itself while its upload is under way.
    bool canResume = true;

    [[nodiscard]] double sampleMs() const { return periodMs * static_cast<double>(periodsInASample); }
    /// Samples the link as near to this often as whole periods allow.
    void sampleEvery(double ms) {
        periodsInASample = static_cast<std::size_t>(std::max(1.0, std::round(ms / periodMs)));
    }
};

struct PlanChange {
    double timeMs;
    Plan from;
    Decision to;
    /// What the two plans were expected to take on the link as it was then known.
    double beforeMs;
    double afterMs;
};

/// How much longer than profiled each side takes for one frame.
struct Slowdown {
    double edge = 1;
    double cloud = 1;
};

/// Hears what happens in a pipeline, in time order, and passes it on to `next`.
class PipelineObserver {
public:
    explicit PipelineObserver(PipelineObserver* next = nullptr) : next_(next) {}
    virtual ~PipelineObserver() = default;

    virtual void onLinkSample(const LinkSample& sample, double filteredMbps);
    virtual void onPlanChange(const PlanChange& change);
    virtual void onFrameDone(const FrameResult& frame);
    virtual void onFrameDropped(double arrivalMs);
    [[nodiscard]] virtual Slowdown slowdownAt(double /*timeMs*/) { return {}; }

private:
    PipelineObserver* next_;
};

/// From the start of the edge part to the answer, with nothing else in the way.
[[nodiscard]] double runTimeMs(const CostModel& model, const Trace& trace, const PipelineSettings& settings, Plan plan,
                               double startMs, Slowdown slowdown = {});

/// One stream's frames passing through edge, link and cloud, as discrete events. The policy hears of each event only
/// once it has happened. Everything passed in must outlive the pipeline.
class Pipeline {
public:
    Pipeline(const CostModel& model, const Trace& trace, const PipelineSettings& settings, Policy& policy,
             PipelineObserver& observer);

    /// Plays every event before `timeMs`.
    void advanceTo(double timeMs);
    /// The time of the event that is being played.
    [[nodiscard]] double nowMs() const { return nowMs_; }
    /// Lets the frames that have arrived finish, and admits no more.
    void drain();

private:
    struct Flight {
        FrameResult result;
        double uploadStartMs = 0;
        double edgeSlowdown = 1;
        /// What the trace had carried when the upload started, once that has been looked up.
        double carriedBefore = kMissing;
        double nextEventMs = 0;

        [[nodiscard]] double doneMs() const { return result.arrivalMs + result.latencyMs; }
        bool operator>(const Flight& other) const {
            return std::pair(nextEventMs, result.frame) > std::pair(other.nextEventMs, other.result.frame);
        }
    };

    [[nodiscard]] double periodEndMs(std::size_t period) const;
    [[nodiscard]] double nextEventMs() const;
    void playNextEvent();
    void endPeriod();
    void start(std::size_t frame, double timeMs);
    void reportProgress(Flight& flight);
    void siftLast();
    void finishLast();

    const CostModel& model_;
    const Trace& trace_;
    PipelineSettings settings_;
    Policy& policy_;
    PipelineObserver& observer_;

    double nowMs_ = 0;
    std::size_t periods_ = 0;
    bool admitting_ = true;
    double lastSampleMbps_ = kMissing;
    std::optional<Plan> plan_;
    std::optional<std::size_t> waiting_;
    /// A heap, with the next event first.
    std::vector<Flight> flights_;
};

} // namespace splitscope
