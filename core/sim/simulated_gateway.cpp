#include "sim/simulated_gateway.h"

namespace splitscope {
namespace {

/// What frequency scaling does to a layer's time.
constexpr double kMaxDrift = 0.15;
constexpr double kLayersPeriodMs = 5000;
/// It is pumped every period, so little ever waits.
constexpr std::size_t kQueueLength = 32;

GatewaySpec withFrameRate(GatewaySpec spec) {
    spec.policy.cost.frameRate = 1000 / spec.pipeline.periodMs;
    return spec;
}

} // namespace

SimulatedGateway::SimulatedGateway(GatewaySpec spec, ChipInstance& instance, TimeUs start, std::uint64_t seed,
                                   RecordHandler handler)
    : spec_(withFrameRate(std::move(spec))), instance_(instance), start_(start), random_(seed),
      model_(*spec_.profile, spec_.policy.cost), pipeline_(model_, *spec_.trace, spec_.pipeline, policy_, *this),
      gateway_(
          {.name = spec_.name,
           .boot = spec_.boot,
           .profile = spec_.profile,
           .policy = spec_.policy,
           .simulated = true,
           .queueLength = kQueueLength},
          [this] { return now(); }, std::move(handler)) {}

void SimulatedGateway::advanceTo(double timeMs) {
    pipeline_.advanceTo(timeMs);
    idleMs_ = timeMs;
    gateway_.pump();
}

Slowdown SimulatedGateway::slowdownAt(double /*timeMs*/) {
    drift_ = std::clamp(0.95 * drift_ + std::normal_distribution(0.0, 0.02)(random_), -kMaxDrift, kMaxDrift);
    slowdown_ = {1 + drift_, instance_.slowdown()};
    return slowdown_;
}

void SimulatedGateway::onFrameDone(const FrameResult& frame) {
    FrameReport report{frame.plan,
                       frame.edgeMs,
                       frame.transferMs,
                       frame.cloudMs,
                       frame.latencyMs,
                       std::ceil(frame.bytes),
                       frame.edgeWon ? Outcome::Fallback : Outcome::Ok};
    if (model_.cut(frame.plan.split).offloads && !frame.edgeWon) {
        instance_.serve(report);
    }
    gateway_.reportFrame(report);
    if (frame.arrivalMs >= nextLayersMs_) {
        nextLayersMs_ = frame.arrivalMs + kLayersPeriodMs;
        reportLayers(frame.plan);
    }
}

void SimulatedGateway::onFrameDropped(double arrivalMs) {
    gateway_.reportFrame({.totalMs = pipeline_.nowMs() - arrivalMs, .outcome = Outcome::Dropped});
}

void SimulatedGateway::reportLayers(Plan plan) {
    std::uniform_real_distribution jitter(0.97, 1.03);
    const auto& settings = model_.settings();
    std::vector<double> layerMs;
    for (const auto& layer : spec_.profile->layers) {
        const double ms = plan.runsOnEdge(layerMs.size()) ? layer.edgeMs * slowdown_.edge / settings.edgeSpeed
                                                          : layer.cloudMs * slowdown_.cloud / settings.cloudSpeed;
        layerMs.push_back(ms * jitter(random_));
    }
    gateway_.reportLayers(plan, layerMs);
}

} // namespace splitscope
