#include "runtime/verify.h"

#include "runtime/chain.h"
#include "runtime/exchange.h"

namespace splitscope {
namespace {

/// Cuts this far apart share one chain, so a model is built a few times, not once for each layer.
constexpr std::size_t kStride = 12;

Values wholeResults(const Network& network, const Values& inputs) {
    const auto& graph = network.graph;
    const auto given = std::span(inputs).first(graph.inputCount());
    const auto outputs = *OnnxSession(network.path, network.engine).run({given.begin(), given.end()});
    Values values(inputs.size());
    for (std::size_t index = 0; const auto& result : graph.results()) {
        values[result.value] = outputs.at(index++);
    }
    return values;
}

} // namespace

Verification verify(const Network& network, const Preprocessor& preprocessor, const Frame& frame,
                    const std::vector<LayerSet>& others, const Progress& progress) {
    const auto& graph = network.graph;
    const auto inputs = preprocessor.inputsOf(frame);
    const auto expected = wholeResults(network, inputs);
    std::vector<std::vector<LayerSet>> batches(std::min(kStride, graph.size() + 1));
    for (std::size_t split = 0; split <= graph.size(); ++split) {
        batches[split % kStride].push_back(Plan{split}.edgeLayers(graph.size()));
    }
    if (!others.empty()) {
        batches.push_back(others);
    }
    Verification result;
    for (const auto& cuts : batches) {
        const Chain chain(network, cuts);
        for (const auto& edge : cuts) {
            progress("Verifying cuts", shareDone(result.cuts, graph.size() + 1 + others.size()));
            Request sent{edge, inputs};
            chain.run(edge, sent.values);
            const auto codec = ++result.cuts % 2 == 0 ? Codec::Raw : Codec::Zstd;
            auto received = unpackRequest(pack(sent, frame, codec, graph), {{keyOf(edge), edge}}, graph, preprocessor);
            chain.run(otherLayers(edge), received.values);
            unpackAnswer(pack(Answer{.values = received.values}, edge, graph), 0, edge, graph)
                ->addResultsTo(sent.values);
            if (const double error = network.errorBetween(sent.values, expected); error >= result.maxRelativeError) {
                result = {result.cuts, error, edge};
            }
        }
    }
    return result;
}

} // namespace splitscope
