#pragma once

#include "sim/chip_instance.h"
#include "sim/fleet_spec.h"

namespace splitscope {

/// The gateway library on a modelled board: compute times wander around the profile, and uploads drain through a trace.
class SimulatedGateway final : private PipelineObserver {
public:
    SimulatedGateway(GatewaySpec spec, ChipInstance& instance, TimeUs start, std::uint64_t seed, RecordHandler handler);

    [[nodiscard]] const std::string& name() const { return spec_.name; }
    void advanceTo(double timeMs);
    void obey(const CommandRecord& command) { gateway_.obey(command); }
    void report(RecordBody body) { gateway_.report(now(), std::move(body)); }

private:
    /// The pipeline's policy, which leaves the choice to the library.
    struct LibraryPolicy final : Policy {
        explicit LibraryPolicy(Gateway& library) : gateway(library) {}
        void onLinkSample(const LinkSample& sample) override { gateway.sampleLink(sample.mbps, sample.rttMs); }
        [[nodiscard]] Decision onFrameStart(double /*timeMs*/) override { return {gateway.nextPlan()}; }
        [[nodiscard]] bool watchesUploads() const override { return true; }
        [[nodiscard]] UploadVerdict onUploadProgress(const UploadProgress& progress) override {
            return gateway.judgeUpload(progress);
        }

        Gateway& gateway;
    };

    void onLinkSample(const LinkSample& /*sample*/, double /*filteredMbps*/) override { gateway_.pump(); }
    void onFrameDone(const FrameResult& frame) override;
    void onFrameDropped(double arrivalMs) override;
    [[nodiscard]] Slowdown slowdownAt(double timeMs) override;

    [[nodiscard]] TimeUs now() const { return start_ + fromMs(std::max(idleMs_, pipeline_.nowMs())); }
    void reportLayers(Plan plan);

    GatewaySpec spec_;
    ChipInstance& instance_;
    TimeUs start_;
    /// How far time has passed between events.
    double idleMs_ = 0;
    std::mt19937_64 random_;
    /// What the board really takes, whatever profile a command gives the library.
    CostModel model_;
    LibraryPolicy policy_{gateway_};
    Pipeline pipeline_;
    Gateway gateway_;
    /// How far the clock has been scaled from the profiled one.
    double drift_ = 0;
    Slowdown slowdown_;
    double nextLayersMs_ = 0;
};

} // namespace splitscope
