#include "split/hindsight.h"

#include "split/policies.h"

namespace splitscope {
namespace {

/// What a cut would take on an infinitely fast link; no frame can beat it.
double lowerBoundMs(const CostModel& model, std::size_t id, double rttMs) {
    return model.latency(id, {kNever, rttMs}).totalMs();
}

/// The first allowed cut with the lowest cost. Cuts whose bound already loses are not tried.
template <typename Cost>
Plan cheapestPlan(const CostModel& model, double rttMs, const Cost& costMs) {
    std::pair best(costMs(model.cut(model.refuge()).plan()), model.refuge());
    for (std::size_t id = 0; id < model.cuts().size(); ++id) {
        if (const auto& cut = model.cut(id);
            cut.offloads && cut.allowed() && lowerBoundMs(model, id, rttMs) <= best.first) {
            best = std::min(best, {costMs(cut.plan()), id});
        }
    }
    return model.cut(best.second).plan();
}

struct MeanLatency final : PipelineObserver {
    double sumMs = 0;
    double frames = 0;

    void onFrameDone(const FrameResult& frame) override {
        sumMs += frame.latencyMs;
        ++frames;
    }
};

} // namespace

OraclePolicy::OraclePolicy(const CostModel& model, const Trace& trace, const PipelineSettings& settings)
    : model_(model), trace_(trace), settings_(settings) {}

Decision OraclePolicy::onFrameStart(double timeMs) {
    current_ = cheapestPlan(model_, settings_.rttMs, [&](Plan plan) {
        const double switchMs = current_ && *current_ != plan ? settings_.switchMs : 0;
        return switchMs + runTimeMs(model_, trace_, settings_, plan, timeMs + switchMs);
    });
    return {*current_, Cause::Hindsight};
}

Plan bestStaticPlan(const CostModel& model, const Trace& trace, const PipelineSettings& settings) {
    return cheapestPlan(model, settings.rttMs, [&](Plan plan) {
        FixedPolicy policy(plan);
        MeanLatency mean;
        Pipeline pipeline(model, trace, settings, policy, mean);
        pipeline.advanceTo(trace.durationMs());
        pipeline.drain();
        return mean.sumMs / mean.frames;
    });
}

} // namespace splitscope
