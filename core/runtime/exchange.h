#pragma once

#include "model/units.h"
#include "runtime/preprocessor.h"

// What gateway and cloud say to each other. Every reader checks sizes before it allocates, and throws an InputError.

namespace splitscope {

/// Edge layers, by the key that requests name them with.
using CutTable = std::map<std::string, LayerSet>;

[[nodiscard]] std::string keyOf(const LayerSet& cut);

[[nodiscard]] std::string packHello(const InputSettings& settings);
[[nodiscard]] InputSettings unpackHello(std::string_view payload);

[[nodiscard]] std::string packCuts(const std::vector<LayerSet>& cuts);
[[nodiscard]] CutTable unpackCuts(std::string_view payload, const LayerGraph& graph);

struct Readiness {
    std::string chip;
    std::vector<std::string> cuts;
};

[[nodiscard]] std::string pack(const Readiness& readiness);
[[nodiscard]] Readiness unpackReadiness(std::string_view payload);

struct Request {
    LayerSet edge;
    Values values;
    bool wantsLayerTimes = false;
};

/// The tensors that cross the cut. Where the input is among them and is a picture, `frame` goes in its place.
[[nodiscard]] std::string pack(const Request& request, const Frame& frame, Codec codec, const LayerGraph& graph);
[[nodiscard]] Request unpackRequest(std::string_view body, const CutTable& cuts, const LayerGraph& graph,
                                    const Preprocessor& preprocessor);

struct Answer {
    std::uint64_t request = 0;
    /// If it is not empty, nothing below is set.
    std::string error;
    std::size_t worker = 0;
    /// From the request's last byte to the answer, with any wait for a worker.
    double cloudMs = 0;
    std::vector<double> layerMs;
    Values values;

    void addResultsTo(Values& edgeValues) const;
};

/// The results that the cloud's layers write.
[[nodiscard]] std::string pack(const Answer& answer, const LayerSet& edge, const LayerGraph& graph);
/// Nothing, if it answers another request.
[[nodiscard]] std::optional<Answer> unpackAnswer(std::string_view payload, std::uint64_t request, const LayerSet& edge,
                                                 const LayerGraph& graph);

} // namespace splitscope
