#pragma once

#include "split/pipeline.h"
#include "split/policies.h"
#include "telemetry/record.h"

namespace splitscope {

/// Tells what happens in a replay as the records of a gateway.
class PipelineReporter final : public PipelineObserver {
public:
    /// `start` is the moment that the pipeline calls 0 ms.
    PipelineReporter(std::string gateway, TimeUs start, RecordHandler handler);

    void introduce(const PolicySpec& policy, std::shared_ptr<const Profile> profile);

    void onLinkSample(const LinkSample& sample, double filteredMbps) override;
    void onPlanChange(const PlanChange& change) override;
    void onFrameDone(const FrameResult& frame) override;
    void onFrameDropped(double arrivalMs) override;

private:
    void report(double timeMs, RecordBody body);

    TimeUs start_;
    RecordHandler handler_;
    std::shared_ptr<const Profile> profile_;
    Record record_;
};

} // namespace splitscope
