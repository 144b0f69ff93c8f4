#include "sim/fleet_spec.h"

#include "model/text.h"
#include "sim/samples.h"

#include <array>

namespace splitscope {
namespace {

struct Site {
    const char* name;
    const char* model;
    const char* trace;
    double periodMs;
    double rttMs;
    /// 4 stands for 8-bit activations.
    double codecRatio;
};

constexpr auto kSites = std::to_array<Site>({
    {"dock", "alexnet", "generated_4g_driving", 250, 35, 4},
    {"gate", "resnet18", "generated_wifi_yard", 400, 14, 4},
    {"yard", "resnet50", "generated_5g_walking", 800, 22, 4},
    {"lobby", "mobilenet_v2", "generated_5g_walking", 100, 12, 4},
    {"van", "resnet18", "generated_4g_driving", 400, 48, 4},
    {"crane", "vgg16", "generated_wifi_yard", 1000, 16, 1},
});

constexpr double kTraceStaggerMs = 17'000;

} // namespace

std::vector<GatewaySpec> sampleFleet(std::size_t count) {
    std::vector<GatewaySpec> fleet;
    fleet.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const auto& site = kSites[index % kSites.size()];
        GatewaySpec spec;
        if (index < kSites.size()) {
            spec = {.profile = sampleProfile(site.model),
                    .trace = sampleTrace(site.trace),
                    .policy = {.cost = {.codecRatio = site.codecRatio, .codecMs = site.codecRatio > 1 ? 1.5 : 0}},
                    .pipeline = {.periodMs = site.periodMs, .rttMs = site.rttMs}};
        } else {
            spec = fleet[index % kSites.size()];
        }
        spec.name = fmt::format("{}-{:02}", site.name, index + 1);
        spec.boot = randomId();
        spec.pipeline.traceOffsetMs = static_cast<double>(index) * kTraceStaggerMs;
        fleet.push_back(std::move(spec));
    }
    return fleet;
}

} // namespace splitscope
