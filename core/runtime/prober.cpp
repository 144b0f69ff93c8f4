#include "runtime/prober.h"

namespace splitscope {
namespace {

/// Five packets.
constexpr std::size_t kFirstRound = 7000;
constexpr std::size_t kGrowth = 3;
constexpr std::size_t kLastRound = 27 * kFirstRound;
constexpr double kLongEnoughMs = 15;
/// It leaves room under 1% for the headers of TCP and TLS.
constexpr double kShareOfLink = 0.009;
/// A link that has stalled says nothing of how soon it may be back.
constexpr double kSlowestMbps = 0.1;
constexpr TimeUs kShortestPause = 2 * kSecond;
constexpr double kUsInADay = 86'400e6;
/// The share of a day's bytes that can be saved up. The rest comes evenly, so a gateway is never blind until midnight.
constexpr double kSavedShare = 0.1;

} // namespace

Prober::Prober(double bytesPerDay, TimeUs now)
    : mostSaved_(bytesPerDay * kSavedShare), bytesPerUs_((bytesPerDay - mostSaved_) / kUsInADay), saved_(mostSaved_),
      savedAt_(now), due_(now) {}

std::size_t Prober::spend(TimeUs now, std::size_t bytes, double needed) {
    saved_ = std::min(mostSaved_, saved_ + bytesPerUs_ * static_cast<double>(now - savedAt_));
    savedAt_ = now;
    const auto cost = static_cast<double>(bytes);
    if (saved_ < std::max(cost, needed)) {
        return 0;
    }
    saved_ -= cost;
    sent_ += cost;
    return round_ = bytes;
}

std::size_t Prober::start(TimeUs now) {
    // It waits until it can afford as much as last time, or the first rounds would use up every byte.
    if (isProbing() || now < due_ || spend(now, kFirstRound, probeBytes_) == 0) {
        return 0;
    }
    probeBytes_ = kFirstRound;
    lastStart_ = now;
    return round_;
}

std::size_t Prober::onRoundEnd(TimeUs now, const LinkMeter::Reading& reading) {
    if (reading.spanMs < kLongEnoughMs && round_ < kLastRound) {
        const auto next = round_ * kGrowth;
        probeBytes_ = std::min(mostSaved_, probeBytes_ + static_cast<double>(next));
        if (spend(now, next, 0) > 0) {
            return next;
        }
    }
    finish(now, reading.mbps);
    return 0;
}

void Prober::finish(TimeUs now, double mbps) {
    if (isProbing()) {
        round_ = 0;
        const double linkMs = probeBytes_ / std::max(valueOr(mbps, kNever), kSlowestMbps) / kBytesPerMsPerMbps;
        due_ = now + std::max(kShortestPause, fromMs(linkMs / kShareOfLink));
    }
}

void Prober::onMeasured(TimeUs now) {
    due_ = std::max(due_, now + kShortestPause);
}

void Prober::hurry(TimeUs now) {
    round_ = 0;
    due_ = std::max(now, lastStart_ + 3 * kShortestPause);
}

} // namespace splitscope
