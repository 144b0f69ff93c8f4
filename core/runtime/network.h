#pragma once

#include "graph/layer_graph.h"
#include "runtime/onnx_session.h"

namespace splitscope {

/// A model, and the engine that runs it on this machine.
struct Network {
    /// Throws an InputError that names the file.
    Network(const std::string& modelPath, EngineOptions options);

    /// "AMD EPYC 7763, 4 threads" or "cuda on aarch64".
    [[nodiscard]] std::string device() const;
    /// The largest relative error among the model's outputs.
    [[nodiscard]] double errorBetween(const Values& actual, const Values& expected) const;

    std::string path;
    EngineOptions engine;
    LayerGraph graph;
};

} // namespace splitscope
