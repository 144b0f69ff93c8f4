#include "runtime/network.h"

#include "model/error.h"
#include "model/text.h"

#include <sys/utsname.h>

#include <fstream>

namespace splitscope {
namespace {

/// The runtime infers the types, since it knows every opset that it can run.
LayerGraph readGraph(const std::string& path, const EngineOptions& options) {
    auto file = readOnnxFile(path);
    return atPlace(path, [&] {
        NodeGraph nodes(std::move(file));
        const auto types = OnnxSession(nodes.survey(), options, OnnxSession::Purpose::ReadTypes).outputTypes();
        return LayerGraph(std::move(nodes), types);
    });
}

std::string processorName() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        if (line.starts_with("model name")) {
            return std::string(trimmed(std::string_view(line).substr(line.find(':') + 1)));
        }
    }
    utsname system{};
    uname(&system);
    return system.machine;
}

} // namespace

Network::Network(const std::string& modelPath, EngineOptions options)
    : path(modelPath), engine(std::move(options)), graph(readGraph(modelPath, engine)) {}

std::string Network::device() const {
    if (keyword(engine.provider) != "cpu") {
        return fmt::format("{} on {}", engine.provider, processorName());
    }
    return processorName() +
           (engine.threads > 0 ? fmt::format(", {} thread{}", engine.threads, engine.threads > 1 ? "s" : "") : "");
}

double Network::errorBetween(const Values& actual, const Values& expected) const {
    double error = 0;
    for (const auto& result : graph.results()) {
        error = std::max(error, relativeError(actual[result.value], expected[result.value]));
    }
    return error;
}

} // namespace splitscope
