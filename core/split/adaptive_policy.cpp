#include "split/adaptive_policy.h"

#include <algorithm>

namespace splitscope {
namespace {

constexpr double kFirstGuessMbps = 10;
constexpr double kSlowestMbps = 1e-3;
/// It bounds the time that a decision takes.
constexpr std::size_t kMostOptions = 16;
/// A plan is weighed on this many equally likely links, each this many times the odds of the last against a slower one.
constexpr int kCases = 5;
constexpr double kOddsBetweenCases = 1.8;
constexpr double kRegretKept = 0.7;
/// Edge-only gives up the chance that an upload wins, and measures nothing, so it takes more to go there.
constexpr double kPatienceToLeave = 5;
constexpr double kPatienceToReturn = 1.3;
/// An outage sends nothing and so wastes nothing, but one this long should still show as edge-only.
constexpr int kMostHopelessFrames = 30;
/// At a waste price of 1, sending this much in vain costs as much as one edge-only frame.
constexpr double kWasteUnitBytes = 1e5;
constexpr double kWasteStep = 0.002;
/// While waste lasts, the forecast is evidently too hopeful, so an upload must win at longer odds to count as useful.
constexpr double kWaryOdds = 20;
constexpr double kUsualWeight = 0.05;

} // namespace

std::span<const Setting<AdaptiveSettings>> AdaptiveSettings::fields() {
    using S = AdaptiveSettings;
    static constexpr auto kFields = std::to_array<Setting<S>>({
        {"memory_ms", &S::memoryMs, 1, 1e7, "How long the forecast remembers a link sample"},
        {"edge_price", &S::edgePrice, 1e-4, 10, "What edge compute costs beside latency; lower resumes sooner"},
        {"patience", &S::patience, 0, 100, "The saving, in frames' latencies, that is worth a migration"},
        {"waste_percent", &S::wastePercent, 0, 100, "The share of uploaded bytes that the edge may make useless"},
    });
    return kFields;
}

AdaptivePolicy::AdaptivePolicy(const CostModel& model, const AdaptiveSettings& settings,
                               const std::optional<Decision>& inherited)
    : model_(model), settings_(settings), options_{{model.refuge()}},
      forecast_(valueOr(inherited ? inherited->mbps : kMissing, kFirstGuessMbps), settings.memoryMs),
      current_(model.refuge()), decision_{model.cut(current_).plan(), Cause::Commanded} {
    const auto& lines = model.envelope().lines();
    const auto count = std::min(lines.size(), kMostOptions);
    for (std::size_t option = 0; option < count; ++option) {
        options_.push_back({lines[option * (lines.size() - 1) / std::max<std::size_t>(count - 1, 1)].id});
    }
}

void AdaptivePolicy::onLinkSample(const LinkSample& sample) {
    rttMs_ = sample.rttMs;
    if (!isMissing(sample.mbps)) {
        forecast_.add(sample.timeMs, sample.mbps);
        hasMeasured_ = true;
        caseStep_ = forecast_.slowdownAt(kOddsBetweenCases);
    }
}

inline AdaptivePolicy::Parts AdaptivePolicy::partsOf(std::size_t id) const {
    const auto& cut = model_.cut(id);
    const bool canResume = resumes_ && model_.cut(model_.edgeOnly()).allowed();
    return {cut.edgeMs * correction_.edge(),
            model_.uploadMs(id, std::max(forecast_.mbps(), kSlowestMbps)) * correction_.upload(),
            rttMs_ + cut.cloudMs * correction_.cloud() + cut.downloadMs,
            canResume ? model_.restMs(id) * correction_.edge() : kNever};
}

double AdaptivePolicy::expectedCost(std::size_t id) const {
    const auto& cut = model_.cut(id);
    const auto& settings = model_.settings();
    const auto [edgeMs, uploadMs, remoteMs, restMs] = partsOf(id);
    double sumMs = 0;
    double wasteMs = 0;
    double caseMs = uploadMs / (caseStep_ * caseStep_);
    for (int index = 0; cut.offloads && index < kCases; ++index, caseMs *= caseStep_) {
        sumMs += std::min(caseMs + remoteMs, restMs);
        if (wastePrice_ > 0 && caseMs * wariness_ + remoteMs > restMs) {
            const double bytes = cut.uploadBytes * (caseMs > restMs ? restMs / caseMs : 1);
            wasteMs += wastePrice_ * bytes * (edgeMs + restMs) * (1 / kWasteUnitBytes);
        }
    }
    const double ms = edgeMs + sumMs * (1.0 / kCases);
    const double marginMs = (edgeMs + cut.cloudMs * correction_.cloud()) * settings.marginPercent * 0.01;
    const bool isLate = settings.deadlineMs > 0 && ms + marginMs > settings.deadlineMs;
    return ms + wasteMs * (1.0 / kCases) + (settings.planWorstCase ? marginMs : 0) + (isLate ? settings.deadlineMs : 0);
}

double AdaptivePolicy::weighOptions() {
    const double currentMs = expectedCost(current_);
    double leastMs = currentMs;
    for (auto& option : options_) {
        // Most cuts take longer on the edge alone than the current one in all.
        if (option.regretMs == 0 && model_.cut(option.id).edgeMs * correction_.edge() >= currentMs) {
            continue;
        }
        const double ms = option.id == current_ ? currentMs : expectedCost(option.id);
        leastMs = std::min(leastMs, ms);
        option.regretMs = std::max(0.0, option.regretMs * kRegretKept + currentMs - ms);
    }
    return leastMs;
}

double AdaptivePolicy::patienceBefore(std::size_t rival) const {
    if (!isSettled_) {
        return 0;
    }
    if (rival == model_.edgeOnly()) {
        return settings_.patience * (resumes_ ? kPatienceToLeave : 1);
    }
    return settings_.patience * (current_ == model_.edgeOnly() ? kPatienceToReturn : 1);
}

bool AdaptivePolicy::isHopeless(double factor) const {
    return current_ != model_.edgeOnly() && std::ranges::all_of(options_, [&](const Option& option) {
               const auto parts = partsOf(option.id);
               return option.id == model_.edgeOnly() || parts.uploadMs + parts.remoteMs > factor * parts.restMs;
           });
}

void AdaptivePolicy::moveTo(std::size_t id) {
    const bool givesUp = id == model_.edgeOnly() && resumes_;
    current_ = id;
    decision_ = {model_.cut(id).plan(), givesUp ? Cause::UploadsLose : Cause::Faster, forecast_.mbps()};
    for (auto& option : options_) {
        option.regretMs = 0;
    }
}

Decision AdaptivePolicy::onFrameStart(double /*timeMs*/) {
    wariness_ = wastePrice_ > 0 ? forecast_.slowdownAt(1 + kWaryOdds * wastePrice_) : 1;
    const double leastMs = weighOptions();
    usualMs_ += (leastMs - usualMs_) * (isSettled_ ? kUsualWeight : 1);
    // Where offloading is far faster than the edge, a delay hurts the most, and the edge has the least to do.
    const double share = std::clamp(usualMs_ / std::max(partsOf(model_.edgeOnly()).edgeMs, 1e-9), 1e-3, 1.0);
    caution_ = forecast_.slowdownAt(1 / (settings_.edgePrice * share * share));

    hopelessFrames_ = isHopeless(2) ? hopelessFrames_ + 1 : 0;
    const auto rival = *std::ranges::max_element(options_, {}, &Option::regretMs);
    if (hopelessFrames_ >= (isSettled_ ? kMostHopelessFrames : 1) || (forecast_.hasCollapsed() && isHopeless(1))) {
        moveTo(model_.edgeOnly());
    } else if (rival.regretMs > patienceBefore(rival.id) * leastMs) {
        moveTo(rival.id);
    }
    isSettled_ = hasMeasured_;
    return decision_;
}

UploadVerdict AdaptivePolicy::onUploadProgress(const UploadProgress& progress) {
    wasAsked_ = resumes_ = true;
    const auto [edgeMs, uploadMs, remoteMs, restMs] = partsOf(model_.idOf(progress.plan));
    // The forecast counts for as much as a short spell of the upload itself.
    const double priorMs = 5 + 0.1 * std::min(uploadMs, restMs);
    const double unseenMs = std::min(progress.elapsedMs, rttMs_);
    const double done = progress.totalBytes > 0 ? progress.acknowledgedBytes / progress.totalBytes : 1;
    const double donePerMs = (priorMs / uploadMs + done) / (priorMs + progress.elapsedMs - unseenMs);
    const double leftMs = (done < 1 ? (1 - done) / donePerMs * caution_ : 0) - unseenMs + remoteMs;
    // An answer that is overdue may never come, though every byte has been acknowledged.
    const bool isOverdue = progress.elapsedMs > uploadMs + remoteMs + restMs;
    return leftMs > restMs || isOverdue ? UploadVerdict::ResumeLocally : UploadVerdict::KeepWaiting;
}

void AdaptivePolicy::onFrameDone(const FrameResult& frame) {
    if (const auto& cut = model_.cut(model_.idOf(frame.plan)); cut.uploadBytes > 0) {
        resumes_ = wasAsked_;
        const double sentShare = valueOr(frame.bytes / cut.uploadBytes, 1);
        wastePrice_ += kWasteStep * sentShare * ((frame.edgeWon ? 1 : 0) - settings_.wastePercent / 100);
        wastePrice_ = std::clamp(wastePrice_, 0.0, 1.0);
    }
    hasMeasured_ = true;
    correction_.learnFrom(frame, model_, {forecast_.mbps(), rttMs_});
}

} // namespace splitscope
