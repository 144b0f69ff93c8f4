#pragma once

#include "graph/onnx_file.h"
#include "graph/tensor_type.h"

#include <span>
#include <unordered_map>

namespace onnx {
class NodeProto;
class TensorProto;
class ValueInfoProto;
} // namespace onnx

namespace splitscope {

struct NamedType {
    std::string name;
    TensorType type;
};

/// Part of a model, as a model of its own.
struct Piece {
    std::string bytes;
    /// The external files that it names. They are views of the whole model's weights.
    std::vector<std::pair<std::string, std::string_view>> weights;
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
};

/// A model's nodes in an order that can run, and what each reads. Nodes that lead to no output are left out.
class NodeGraph {
public:
    struct Node {
        const onnx::NodeProto* proto;
        std::string name;
        std::string type;
        /// With the outer tensors that its bodies read.
        std::vector<std::string> reads;
        std::vector<std::string> writes;
        /// It is the same for every frame, so it is no layer, and goes into each piece that needs it.
        bool isConstant = false;
    };
    struct Output {
        /// As the model calls it.
        std::string label;
        std::string tensor;
    };

    /// Throws an InputError if the graph cannot run.
    explicit NodeGraph(OnnxFile file);

    [[nodiscard]] const OnnxFile& file() const { return file_; }
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    /// Without the weights that old exporters list among them.
    [[nodiscard]] const std::vector<NamedType>& inputs() const { return inputs_; }
    [[nodiscard]] const std::vector<Output>& outputs() const { return outputs_; }
    [[nodiscard]] std::vector<NamedType> weightTypes() const;

    /// The nodes at these positions, in order. Each is renamed so that nodeOfKernel knows it.
    [[nodiscard]] Piece piece(std::span<const std::size_t> nodes, const std::vector<NamedType>& inputs,
                              const std::vector<std::string>& outputs) const;
    /// A model that has every tensor as an output and no large weights, to ask a runtime for the types.
    [[nodiscard]] Piece survey() const;
    /// The node that a runtime's kernel takes its name from, if that can be told.
    [[nodiscard]] std::optional<std::size_t> nodeOfKernel(std::string_view kernel) const;

private:
    class Cutter;

    void nameOutputs();
    void sortNodes();
    void markConstants();

    OnnxFile file_;
    std::vector<Node> nodes_;
    std::vector<NamedType> inputs_;
    std::vector<Output> outputs_;
    /// Null for sparse ones.
    std::unordered_map<std::string, const onnx::TensorProto*> weights_;
    std::unordered_map<std::string, std::size_t> writers_;
    std::unordered_map<std::string, Element> statedElements_;
};

} // namespace splitscope
