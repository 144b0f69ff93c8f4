#include "split/what_if.h"

#include "model/units.h"

namespace splitscope {
namespace {

constexpr double kUnsteadyJitterMs = 100;

std::string comparedWith(double ms, double otherMs, const char* other) {
    const double gain = otherMs / ms;
    if (std::isfinite(gain) && gain >= 1.05) {
        return fmt::format("{:.1f}× faster than {}", gain, other);
    }
    // A cut chosen for its worst case can be slower on the average.
    return fmt::format("{} {} than {}", formatMs(std::abs(otherMs - ms)), ms <= otherMs ? "faster" : "slower", other);
}

} // namespace

CostModel costModelOf(const Scenario& scenario) {
    if (scenario.inputBytes) {
        return CostModel(withInputBytes(*scenario.profile, *scenario.inputBytes), scenario.settings);
    }
    return CostModel(*scenario.profile, scenario.settings);
}

SplitCurve splitCurve(const Scenario& scenario) {
    const auto model = costModelOf(scenario);
    SplitCurve curve{.profile = scenario.profile, .link = scenario.link, .best = model.bestSplit(scenario.link)};
    for (std::size_t split = 0; split <= model.edgeOnly(); ++split) {
        curve.cuts.push_back(model.cut(split));
        curve.latencies.push_back(model.latency(split, scenario.link));
    }
    return curve;
}

std::vector<SweepPoint> sweepBandwidth(const Scenario& scenario, double fromMbps, double toMbps, int count) {
    const auto model = costModelOf(scenario);
    std::vector<SweepPoint> points;
    for (int index = 0; index < count; ++index) {
        const Link link{fromMbps * std::pow(toMbps / fromMbps, index / (count - 1.0)), scenario.link.rttMs};
        const auto totalMs = [&](std::size_t split) { return model.latency(split, link).totalMs(); };
        const auto best = model.bestSplit(link);
        points.push_back({link.mbps, best, totalMs(best), totalMs(model.edgeOnly()), totalMs(0)});
    }
    return points;
}

std::string verdict(const SplitCurve& curve) {
    const double ms = curve.latencies[curve.best].totalMs();
    if (curve.cuts[curve.best].offloads) {
        const auto action = curve.best == 0 ? "Don't split, run it all in the cloud"
                                            : "Cut " + splitName(curve.profile.get(), curve.best);
        return fmt::format("{}: {}, {}", action, formatMs(ms), comparedWith(ms, curve.edgeOnlyMs(), "edge-only"));
    }
    std::string why = "no allowed cut is faster";
    if (curve.link.mbps <= 0) {
        why = "as there is no uplink";
    } else if (curve.cuts[0].allowed) {
        why = comparedWith(ms, curve.latencies[0].totalMs(), "cloud-only");
    }
    return fmt::format("Don't split, run it all on the edge: {}, {}", formatMs(ms), why);
}

std::vector<std::string> advice(const Scenario& scenario) {
    std::vector<std::string> notes;
    if (scenario.jitterMs > kUnsteadyJitterMs) {
        notes.push_back(fmt::format("The round trip varies by {}, so offloaded frames will be unsteady.",
                                    formatMs(scenario.jitterMs)));
    }
    if (scenario.settings.wholeModelOnly) {
        notes.emplace_back("The runtime loads only whole models, so cuts in the middle are ruled out.");
    }
    if (scenario.settings.keepInputLocal) {
        notes.emplace_back("Cuts that send the input are ruled out. Early activations can still reveal much of it.");
    }
    return notes;
}

} // namespace splitscope
