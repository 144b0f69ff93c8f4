#pragma once

#include "graph/node_graph.h"
#include "runtime/array.h"

#include <stop_token>

namespace splitscope {

struct EngineOptions {
    /// An execution provider of ONNX Runtime: cpu, cuda, tensorrt, xnnpack, openvino and so on.
    std::string provider = "cpu";
    std::map<std::string, std::string> providerOptions;
    /// Shared by all sessions, so the first one's count holds for the program. 0 is one for each core.
    int threads = 0;
};

struct KernelTime {
    std::string name;
    std::string type;
    double ms;
};

/// One piece of a model in ONNX Runtime. Failures are InputErrors. Several threads may run it at once.
class OnnxSession {
public:
    enum class Purpose : std::uint8_t { Run, TimeKernels, ReadTypes };

    OnnxSession(const Piece& piece, const EngineOptions& options, Purpose purpose = Purpose::Run);
    /// A file as it is, the way that any other program would run it.
    OnnxSession(const std::string& path, const EngineOptions& options);
    ~OnnxSession();

    /// In the piece's order. Nothing, if it was stopped.
    [[nodiscard]] std::optional<Values> run(const Values& inputs, const std::stop_token& stop = {}) const;
    [[nodiscard]] std::vector<NamedType> outputTypes() const;
    /// For each run so far. The session then runs on without the cost of timing.
    [[nodiscard]] std::vector<std::vector<KernelTime>> takeKernelTimes();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace splitscope
