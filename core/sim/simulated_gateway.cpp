#include "sim/simulated_gateway.h"

namespace splitscope {
namespace {

/// What frequency scaling does to a layer's time.
constexpr double kMaxDrift = 0.15;
constexpr double kLayersPeriodMs = 2000;

/// No real timer is finer than a microsecond.
double asMeasured(double ms) {
    return toMs(fromMs(ms));
}

} // namespace

SimulatedGateway::SimulatedGateway(GatewaySpec spec, ChipInstance& instance, TimeUs start, std::uint64_t seed,
                                   RecordHandler handler)
    : PipelineReporter(spec.name, start, std::move(handler)), spec_(std::move(spec)), instance_(instance),
      random_(seed), model_(*spec_.profile, spec_.policy.cost), policy_(makePolicy(spec_.policy, model_)),
      pipeline_(model_, *spec_.trace, spec_.pipeline, *policy_, *this) {
    introduce(spec_.policy, spec_.profile);
}

Slowdown SimulatedGateway::slowdownAt(double /*timeMs*/) {
    drift_ = std::clamp(0.95 * drift_ + std::normal_distribution(0.0, 0.02)(random_), -kMaxDrift, kMaxDrift);
    slowdown_ = {1 + drift_, instance_.slowdown()};
    return slowdown_;
}

void SimulatedGateway::onFrameDone(const FrameResult& frame) {
    auto record = toRecord(frame);
    for (double* ms : {&record.edgeMs, &record.transferMs, &record.cloudMs, &record.totalMs}) {
        *ms = asMeasured(*ms);
    }
    if (model_.cut(frame.plan.split).offloads) {
        instance_.serve(record);
    }
    report(frame.arrivalMs, std::move(record));
    if (frame.arrivalMs >= nextLayersMs_) {
        nextLayersMs_ = frame.arrivalMs + kLayersPeriodMs;
        report(frame.arrivalMs, layerTimes(frame.plan));
    }
}

LayersRecord SimulatedGateway::layerTimes(Plan plan) {
    std::uniform_real_distribution jitter(0.97, 1.03);
    const auto& settings = model_.settings();
    LayersRecord times;
    for (const auto& layer : spec_.profile->layers) {
        const bool onEdge = plan.runsOnEdge(times.edgeMs.size());
        const double ms = onEdge ? layer.edgeMs * slowdown_.edge / settings.edgeSpeed
                                 : layer.cloudMs * slowdown_.cloud / settings.cloudSpeed;
        const double measuredMs = asMeasured(ms * jitter(random_));
        times.edgeMs.push_back(onEdge ? measuredMs : kMissing);
        times.cloudMs.push_back(onEdge ? kMissing : measuredMs);
    }
    return times;
}

} // namespace splitscope
