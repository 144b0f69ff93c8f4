#include "split/cost_settings.h"

#include "model/units.h"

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
        {"any_cut", &S::anyCut, 0, 1,
         "The gateway cuts across branches and has the profile's codecs, as the agent does"},
        {"max_error", &S::maxError, 0, 1, "The relative output error that a codec may cause; 0 is lossless"},
        {"keep_input_local", &S::keepInputLocal, 0, 1, "The input may not leave the gateway"},
        {"edge_memory_mb", &S::edgeMemoryMb, 0, 1e9, "Room for the edge layers' weights and tensors; 0 is no limit"},
        {"deadline_ms", &S::deadlineMs, 0, 1e9, "The longest that a frame may take at its worst; 0 is no limit"},
        {"data_budget_mb", &S::dataBudgetMb, 0, 1e12, "What the stream may upload in a day; 0 is no limit"},
        {"frame_rate", &S::frameRate, 1e-6, 1e4, "Frames a second, over which the data budget is spread"},
        {"edge_watts", &S::edgeWatts, 0, 1e5, "The gateway's power while it computes"},
        {"radio_watts", &S::radioWatts, 0, 1e5, "Its power while it uploads"},
        {"idle_watts", &S::idleWatts, 0, 1e5, "Its power while it waits for the answer"},
    });
    return kFields;
}

double CostSettings::downloadMs(double bytes) const {
    return downloadMbps > 0 ? bytes / kBytesPerMsPerMbps / downloadMbps : 0;
}

} // namespace splitscope
