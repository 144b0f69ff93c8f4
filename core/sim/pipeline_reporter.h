#pragma once

#include "split/pipeline.h"
#include "split/policies.h"
#include "telemetry/record.h"

#include <functional>

namespace splitscope {

using RecordHandler = std::function<void(const Record&)>;

/// Tells what happens in a pipeline as the records of a simulated gateway.
class PipelineReporter : public PipelineObserver {
public:
    /// `start` is the moment that the pipeline calls 0 ms.
    PipelineReporter(std::string gateway, TimeUs start, RecordHandler handler);

    void introduce(const PolicySpec& policy, std::shared_ptr<const Profile> profile);
    void report(double timeMs, RecordBody body);

    void onLinkSample(const LinkSample& sample, double filteredMbps) override;
    void onPlanChange(const PlanChange& change) override;
    void onFrameDone(const FrameResult& frame) override;
    void onFrameDropped(double arrivalMs) override;

protected:
    [[nodiscard]] static FrameRecord toRecord(const FrameResult& frame);

private:
    TimeUs start_;
    RecordHandler handler_;
    Record record_;
};

} // namespace splitscope
