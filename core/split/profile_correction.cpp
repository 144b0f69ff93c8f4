#include "split/profile_correction.h"

#include "split/link_forecast.h"

#include <algorithm>
#include <utility>

namespace splitscope {
namespace {

constexpr double kComputeWeight = 0.1;
constexpr double kUploadWeight = 0.03;
/// An edge-only gateway measures neither link nor cloud, so what it learnt of them fades, and they get another try.
constexpr double kForgetMs = 300'000;

void correct(double& factor, double measuredMs, double expectedMs, double weight) {
    // Under a millisecond, the timer's own noise would pass for a change.
    if (expectedMs >= 1 && measuredMs > 0) {
        const double error = std::clamp(measuredMs / (expectedMs * factor), 0.25, 4.0);
        factor = std::clamp(factor * (1 + 2 * weight * (error - 1) / (error + 1)), 1e-3, 1e3);
    }
}

} // namespace

void ProfileCorrection::learnFrom(const FrameResult& frame, const CostModel& model, Link link) {
    const auto id = model.idOf(frame.plan);
    const auto& cut = model.cut(id);
    const double restMs = frame.edgeWon ? model.restMs(id) : 0;
    correct(edge_, frame.edgeMs, cut.edgeMs + restMs, kComputeWeight);
    const double sinceMs = frame.arrivalMs - std::exchange(lastArrivalMs_, frame.arrivalMs);
    if (!cut.offloads) {
        const double faded = sinceMs > 0 ? sinceMs / (sinceMs + kForgetMs) : 0;
        cloud_ += (1 - cloud_) * faded;
        upload_ += (1 - upload_) * faded;
        return;
    }
    correct(cloud_, frame.cloudMs, cut.cloudMs, kComputeWeight);

    // An upload that was cut short still shows its rate. A dead link, or one far faster than its round trip, does not.
    const double forecastMs = model.uploadMs(id, std::max(link.mbps, kDeadMbps));
    const double tookMs = frame.edgeWon ? (frame.transferMs + restMs * edge_) * cut.uploadBytes / frame.bytes
                                        : frame.transferMs - link.rttMs - cut.downloadMs;
    const bool showsRate = !frame.edgeWon || (frame.bytes > 0 && frame.bytes < cut.uploadBytes);
    if (showsRate && link.mbps > kDeadMbps && std::max(forecastMs, tookMs) > link.rttMs / 4) {
        correct(upload_, tookMs, forecastMs, kUploadWeight);
    }
}

} // namespace splitscope
