#include "split/replay.h"

#include "split/hindsight.h"

#include <algorithm>

namespace splitscope {
namespace {

/// Keeps the score, and passes everything on.
class Scorer final : public PipelineObserver {
public:
    explicit Scorer(PipelineObserver* next) : next_(next != nullptr ? *next : nobody_) {}

    void onLinkSample(const LinkSample& sample, double filteredMbps) override {
        next_.onLinkSample(sample, filteredMbps);
    }
    void onPlanChange(const PlanChange& change) override {
        ++result_.migrations;
        next_.onPlanChange(change);
    }
    void onFrameDone(const FrameResult& frame) override {
        result_.frames.push_back(frame);
        next_.onFrameDone(frame);
    }
    void onFrameDropped(double arrivalMs) override {
        ++result_.dropped;
        next_.onFrameDropped(arrivalMs);
    }

    ReplayResult finish() && {
        auto& frames = result_.frames;
        if (!std::ranges::is_sorted(frames, {}, &FrameResult::frame)) {
            std::ranges::sort(frames, {}, &FrameResult::frame);
        }
        std::vector<double> latencies;
        latencies.reserve(frames.size());
        for (const auto& frame : frames) {
            latencies.push_back(frame.latencyMs);
            result_.meanMs += frame.latencyMs;
            result_.edgeBusyMs += frame.edgeMs;
        }
        const auto count = static_cast<double>(frames.size());
        result_.meanMs /= count;
        result_.edgeBusyMs /= count;
        const auto p99 = latencies.begin() + static_cast<std::ptrdiff_t>(std::ceil(0.99 * count)) - 1;
        std::ranges::nth_element(latencies, p99);
        result_.p99Ms = *p99;
        return std::move(result_);
    }

private:
    PipelineObserver nobody_;
    PipelineObserver& next_;
    ReplayResult result_;
};

void checkLength(const Trace& trace, const PipelineSettings& settings) {
    if (trace.durationMs() <= settings.periodMs) {
        throw InputError("the trace lasts {}, which is over before the first frame arrives at {}; shorten the period",
                         formatMs(trace.durationMs()), formatMs(settings.periodMs));
    }
    if (trace.durationMs() / settings.periodMs > kMaxReplayFrames) {
        throw InputError("the trace would hold {:.0f} frames, and a replay takes at most {:.0f}; lengthen the period",
                         trace.durationMs() / settings.periodMs, kMaxReplayFrames);
    }
}

} // namespace

std::unique_ptr<Policy> makeReplayPolicy(const PolicySpec& spec, const CostModel& model, const Trace& trace,
                                         const PipelineSettings& settings) {
    checkLength(trace, settings);
    if (spec.name == "oracle") {
        return std::make_unique<OraclePolicy>(model, trace, settings);
    }
    if (spec.name == "static") {
        return std::make_unique<FixedPolicy>(bestStaticPlan(model, trace, settings));
    }
    return makePolicy(spec, model);
}

ReplayResult replay(const CostModel& model, const Trace& trace, Policy& policy, const PipelineSettings& settings,
                    PipelineObserver* observer) {
    checkLength(trace, settings);
    Scorer scorer(observer);
    Pipeline pipeline(model, trace, settings, policy, scorer);
    pipeline.advanceTo(trace.durationMs());
    pipeline.drain();
    return std::move(scorer).finish();
}

} // namespace splitscope
