#include "sim/pipeline_reporter.h"

#include "model/text.h"
#include "telemetry/plan_records.h"

namespace splitscope {

PipelineReporter::PipelineReporter(std::string gateway, TimeUs start, RecordHandler handler)
    : start_(start), handler_(std::move(handler)),
      record_{.gateway = std::move(gateway), .boot = randomId(), .seq = 0} {}

void PipelineReporter::introduce(const PolicySpec& policy, std::shared_ptr<const Profile> profile) {
    report(0, HelloRecord{.simulated = true, .steering = {policy.name, policy.values()}});
    profile_ = std::move(profile);
    report(0, ProfileRecord{profile_});
}

void PipelineReporter::report(double timeMs, RecordBody body) {
    record_.time = start_ + fromMs(timeMs);
    record_.body = std::move(body);
    handler_(record_);
    ++*record_.seq;
}

void PipelineReporter::onLinkSample(const LinkSample& sample, double filteredMbps) {
    report(sample.timeMs, LinkRecord{sample.mbps, filteredMbps, sample.rttMs, "trace"});
}

void PipelineReporter::onPlanChange(const PlanChange& change) {
    report(change.timeMs, recordOf(change, *profile_));
}

void PipelineReporter::onFrameDone(const FrameResult& frame) {
    report(frame.arrivalMs, withPlan({kMissing, frame.edgeMs, frame.transferMs, frame.cloudMs, frame.latencyMs,
                                      std::ceil(frame.bytes), frame.edgeWon ? Outcome::Fallback : Outcome::Ok},
                                     frame.plan));
}

void PipelineReporter::onFrameDropped(double arrivalMs) {
    report(arrivalMs, FrameRecord{.outcome = Outcome::Dropped});
}

} // namespace splitscope
