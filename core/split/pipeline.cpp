#include "split/pipeline.h"

#include <algorithm>

namespace splitscope {
namespace {

constexpr double kProgressPeriodMs = 20;

} // namespace

void PipelineObserver::onLinkSample(const LinkSample& sample, double filteredMbps) {
    if (next_ != nullptr) {
        next_->onLinkSample(sample, filteredMbps);
    }
}

void PipelineObserver::onPlanChange(const PlanChange& change) {
    if (next_ != nullptr) {
        next_->onPlanChange(change);
    }
}

void PipelineObserver::onFrameDone(const FrameResult& frame) {
    if (next_ != nullptr) {
        next_->onFrameDone(frame);
    }
}

void PipelineObserver::onFrameDropped(double arrivalMs) {
    if (next_ != nullptr) {
        next_->onFrameDropped(arrivalMs);
    }
}

double runTimeMs(const CostModel& model, const Trace& trace, const PipelineSettings& settings, Plan plan,
                 double startMs, Slowdown slowdown) {
    const auto& cut = model.cut(model.idOf(plan));
    const double edgeMs = cut.edgeMs * slowdown.edge;
    if (!cut.offloads) {
        return edgeMs;
    }
    const double traceMs = settings.traceOffsetMs + startMs;
    const double uploadedMs = trace.uploadEndMs(traceMs + edgeMs, cut.uploadBytes / model.settings().uplinkShare());
    return uploadedMs - traceMs + settings.rttMs + cut.downloadMs + cut.cloudMs * slowdown.cloud;
}

Pipeline::Pipeline(const CostModel& model, const Trace& trace, const PipelineSettings& settings, Policy& policy,
                   PipelineObserver& observer)
    : model_(model), trace_(trace), settings_(settings), policy_(policy), observer_(observer) {}

void Pipeline::advanceTo(double timeMs) {
    while (nextEventMs() < timeMs) {
        playNextEvent();
    }
}

void Pipeline::drain() {
    admitting_ = false;
    while (!flights_.empty()) {
        playNextEvent();
    }
}

double Pipeline::periodEndMs(std::size_t period) const {
    return static_cast<double>(period) * settings_.periodMs;
}

double Pipeline::nextEventMs() const {
    // While draining, a link sample matters only to a frame that has yet to start.
    const double periodMs = admitting_ || waiting_ ? periodEndMs(periods_ + 1) : kNever;
    return flights_.empty() ? periodMs : std::min(periodMs, flights_.front().nextEventMs);
}

void Pipeline::playNextEvent() {
    nowMs_ = nextEventMs();
    if (flights_.empty() || flights_.front().nextEventMs > nowMs_) {
        endPeriod();
        return;
    }
    // A flight is large, so it changes in place, and a heap of one, as under camera load, never moves it.
    std::pop_heap(flights_.begin(), flights_.end(), std::greater());
    if (auto& flight = flights_.back(); flight.nextEventMs < flight.doneMs()) {
        reportProgress(flight);
        siftLast();
    } else {
        finishLast();
    }
}

void Pipeline::siftLast() {
    if (flights_.size() > 1) {
        std::push_heap(flights_.begin(), flights_.end(), std::greater());
    }
}

void Pipeline::endPeriod() {
    const double nowMs = periodEndMs(++periods_);
    if ((periods_ - 1) % settings_.periodsInASample == 0) {
        const double traceMs = settings_.traceOffsetMs + nowMs;
        lastSampleMbps_ = trace_.meanMbps(std::max(0.0, traceMs - settings_.sampleMs()), traceMs);
        const LinkSample sample{nowMs, lastSampleMbps_, settings_.rttMs};
        policy_.onLinkSample(sample);
        observer_.onLinkSample(sample, policy_.filteredMbps());
    }
    if (!admitting_) {
        return;
    }
    if (settings_.load == Load::Isolated || flights_.empty()) {
        start(periods_, nowMs);
    } else if (const auto displaced = std::exchange(waiting_, periods_)) {
        observer_.onFrameDropped(periodEndMs(*displaced));
    }
}

void Pipeline::start(std::size_t frame, double timeMs) {
    auto decision = policy_.onFrameStart(timeMs);
    if (trace_.carriesNothing()) {
        decision.plan = {model_.edgeOnly()}; // No upload would ever end.
    }
    if (const auto before = std::exchange(plan_, decision.plan); before && *before != decision.plan) {
        const Link link{valueOr(decision.mbps, lastSampleMbps_), settings_.rttMs};
        observer_.onPlanChange({timeMs, *before, decision, model_.latency(model_.idOf(*before), link).totalMs(),
                                model_.latency(model_.idOf(decision.plan), link).totalMs()});
        timeMs += settings_.switchMs;
    }
    const auto& cut = model_.cut(model_.idOf(decision.plan));
    const auto slowdown = observer_.slowdownAt(timeMs);
    const double runMs = runTimeMs(model_, trace_, settings_, decision.plan, timeMs, slowdown);
    auto& flight = flights_.emplace_back();
    auto& result = flight.result;
    result.frame = frame;
    result.arrivalMs = periodEndMs(frame);
    result.plan = decision.plan;
    result.edgeMs = cut.edgeMs * slowdown.edge;
    result.cloudMs = cut.cloudMs * slowdown.cloud;
    result.transferMs = std::max(0.0, runMs - result.edgeMs - result.cloudMs);
    result.latencyMs = timeMs - result.arrivalMs + runMs;
    result.bytes = cut.uploadBytes;
    flight.uploadStartMs = timeMs + result.edgeMs;
    flight.edgeSlowdown = slowdown.edge;
    flight.nextEventMs = flight.doneMs();
    if (cut.offloads && settings_.canResume && policy_.watchesUploads()) {
        flight.nextEventMs = std::min(flight.nextEventMs, flight.uploadStartMs);
    }
    siftLast();
}

void Pipeline::reportProgress(Flight& flight) {
    auto& result = flight.result;
    const double nowMs = flight.nextEventMs;
    const auto sentBy = [&](double timeMs) {
        if (timeMs <= flight.uploadStartMs) {
            return 0.0;
        }
        if (isMissing(flight.carriedBefore)) {
            flight.carriedBefore = trace_.bytesBy(settings_.traceOffsetMs + flight.uploadStartMs);
        }
        const double carried = trace_.bytesBy(settings_.traceOffsetMs + timeMs) - flight.carriedBefore;
        return std::min(result.bytes, carried * model_.settings().uplinkShare());
    };
    const UploadProgress progress{result.plan, nowMs - flight.uploadStartMs, sentBy(nowMs - settings_.rttMs),
                                  result.bytes};
    if (policy_.onUploadProgress(progress) == UploadVerdict::KeepWaiting) {
        flight.nextEventMs = std::min(flight.doneMs(), nowMs + kProgressPeriodMs);
        return;
    }
    // Both sides now race, and the first answer wins.
    const double restMs = model_.restMs(model_.idOf(result.plan)) * flight.edgeSlowdown;
    result.fallbackMs = nowMs - result.arrivalMs;
    result.edgeWon = restMs <= flight.doneMs() - nowMs;
    if (result.edgeWon) {
        result.edgeMs += restMs;
        result.latencyMs = *result.fallbackMs + restMs;
        result.transferMs = progress.elapsedMs;
        result.cloudMs = 0;
        result.bytes = sentBy(nowMs + restMs);
    } else {
        result.lostRaceMs = flight.doneMs() - nowMs;
    }
    flight.nextEventMs = flight.doneMs();
}

void Pipeline::finishLast() {
    policy_.onFrameDone(flights_.back().result);
    observer_.onFrameDone(flights_.back().result);
    flights_.pop_back();
    if (const auto frame = std::exchange(waiting_, std::nullopt)) {
        start(*frame, nowMs_);
    }
}

} // namespace splitscope
