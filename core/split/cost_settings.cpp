#include "split/cost_settings.h"

#include <array>

namespace splitscope {

std::span<const Setting<CostSettings>> CostSettings::fields() {
    using S = CostSettings;
    static constexpr auto kFields = std::to_array<Setting<S>>({
        {"edge_speed", &S::edgeSpeed, 1e-3, 1e3, "How many times faster than profiled the edge runs"},
        {"cloud_speed", &S::cloudSpeed, 1e-3, 1e3, "How many times faster than profiled the cloud runs"},
        {"overhead_percent", &S::overheadPercent, 0, 1000, "Serialisation, added to both sides unless edge-only"},
        {"codec_ratio", &S::codecRatio, 0.1, 1e4, "How many times smaller activations are when sent"},
        {"codec_ms", &S::codecMs, 0, 1e6, "Edge time to encode the activations"},
        {"download_mbps", &S::downloadMbps, 0, 1e7, "Downlink for the result; 0 leaves the download out"},
        {"stream_weight", &S::streamWeight, 1e-3, 1e6, "This stream's weight on the uplink"},
        {"other_streams_weight", &S::otherStreamsWeight, 0, 1e6, "The other streams' weights, added up"},
        {"margin_percent", &S::marginPercent, 0, 100, "How far compute time may stray from the profile"},
        {"plan_worst_case", &S::planWorstCase, 0, 1, "Choose the cut by its worst case"},
        {"whole_model_only", &S::wholeModelOnly, 0, 1, "The runtime cannot run part of a model"},
        {"keep_input_local", &S::keepInputLocal, 0, 1, "The input may not leave the gateway"},
    });
    return kFields;
}

} // namespace splitscope
