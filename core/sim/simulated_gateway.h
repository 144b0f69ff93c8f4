#pragma once

#include "sim/chip_instance.h"
#include "sim/fleet_spec.h"
#include "sim/pipeline_reporter.h"

namespace splitscope {

/// A real policy on a modelled board: compute times wander around the profile, and uploads drain through a trace.
class SimulatedGateway final : public PipelineReporter {
public:
    SimulatedGateway(GatewaySpec spec, ChipInstance& instance, TimeUs start, std::uint64_t seed, RecordHandler handler);

    void advanceTo(double timeMs) { pipeline_.advanceTo(timeMs); }

private:
    [[nodiscard]] Slowdown slowdownAt(double timeMs) override;
    void onFrameDone(const FrameResult& frame) override;
    [[nodiscard]] LayersRecord layerTimes(Plan plan);

    GatewaySpec spec_;
    ChipInstance& instance_;
    std::mt19937_64 random_;
    CostModel model_;
    std::unique_ptr<Policy> policy_;
    Pipeline pipeline_;
    /// How far the clock has been scaled from the profiled one.
    double drift_ = 0;
    Slowdown slowdown_;
    double nextLayersMs_ = 0;
};

} // namespace splitscope
