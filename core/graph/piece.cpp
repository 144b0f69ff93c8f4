#include "graph/node_graph.h"

#include <fmt/core.h>
#include <onnx/onnx_pb.h>

#include <charconv>
#include <set>

namespace splitscope {
namespace {

/// Smaller weights stay in the model, where shape inference can read them.
constexpr std::size_t kLargeBytes = 4096;
/// Before it, every weight had to be listed as an input.
constexpr std::int64_t kOldestIrVersion = 4;
constexpr std::string_view kNodeMark = "node#";

void declare(onnx::ValueInfoProto& info, const std::string& name, const TensorType& type) {
    info.set_name(name);
    if (type.element == Element::None) {
        return;
    }
    auto& tensor = *info.mutable_type()->mutable_tensor_type();
    tensor.set_elem_type(static_cast<std::int32_t>(type.element));
    for (const auto size : type.shape) {
        if (auto* dimension = tensor.mutable_shape()->add_dim(); size >= 0) {
            dimension->set_dim_value(size);
        }
    }
}

} // namespace

class NodeGraph::Cutter {
public:
    explicit Cutter(const NodeGraph& whole) : whole_(whole), graph_(*model_.mutable_graph()) {
        const auto& source = *whole.file_.proto;
        model_.set_ir_version(std::max(source.ir_version(), kOldestIrVersion));
        *model_.mutable_opset_import() = source.opset_import();
        *model_.mutable_functions() = source.functions();
        graph_.set_name(whole.file_.name);
    }

    void addInput(const NamedType& input) {
        declare(*graph_.add_input(), input.name, input.type);
        piece_.inputs.push_back(input.name);
    }

    /// Exporters' shapes are often stale, so only their element types are kept, for operators that infer none.
    void addOutput(const std::string& name) {
        const auto stated = whole_.statedElements_.find(name);
        declare(*graph_.add_output(), name, {stated != whole_.statedElements_.end() ? stated->second : Element::None});
        piece_.outputs.push_back(name);
    }

    /// With the constant nodes that they need. Returns the weights that they all read.
    std::set<std::string> addNodes(std::span<const std::size_t> wanted) {
        std::set<std::size_t> nodes(wanted.begin(), wanted.end());
        std::set<std::string> weights;
        for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
            for (const auto& name : whole_.nodes_[*node].reads) {
                if (const auto writer = whole_.writers_.find(name); writer == whole_.writers_.end()) {
                    weights.insert(name);
                } else if (whole_.nodes_[writer->second].isConstant) {
                    nodes.insert(writer->second);
                }
            }
        }
        for (const auto node : nodes) {
            (*graph_.add_node() = *whole_.nodes_[node].proto).set_name(fmt::format("{}{}#", kNodeMark, node));
        }
        for (const auto& sparse : whole_.file_.proto->graph().sparse_initializer()) {
            if (weights.contains(sparse.values().name())) {
                *graph_.add_sparse_initializer() = sparse;
            }
        }
        std::erase_if(weights, [&](const std::string& name) {
            const auto found = whole_.weights_.find(name);
            return found == whole_.weights_.end() || found->second == nullptr;
        });
        return weights;
    }

    void addWeights(const onnx::TensorProto& tensor) {
        auto& added = *graph_.add_initializer();
        if (tensor.raw_data().size() < kLargeBytes) {
            added = tensor;
            return;
        }
        const auto& [file, bytes] =
            piece_.weights.emplace_back(fmt::format("weights{}", piece_.weights.size()), tensor.raw_data());
        added.set_name(tensor.name());
        added.set_data_type(tensor.data_type());
        *added.mutable_dims() = tensor.dims();
        added.set_data_location(onnx::TensorProto::EXTERNAL);
        auto& location = *added.add_external_data();
        location.set_key("location");
        location.set_value(file);
    }

    Piece finish() && {
        piece_.bytes = model_.SerializeAsString();
        return std::move(piece_);
    }

private:
    const NodeGraph& whole_;
    onnx::ModelProto model_;
    onnx::GraphProto& graph_;
    Piece piece_;
};

Piece NodeGraph::piece(std::span<const std::size_t> nodes, const std::vector<NamedType>& inputs,
                       const std::vector<std::string>& outputs) const {
    Cutter cutter(*this);
    for (const auto& input : inputs) {
        cutter.addInput(input);
    }
    for (const auto& name : cutter.addNodes(nodes)) {
        cutter.addWeights(*weights_.at(name));
    }
    for (const auto& name : outputs) {
        cutter.addOutput(name);
    }
    return std::move(cutter).finish();
}

Piece NodeGraph::survey() const {
    Cutter cutter(*this);
    std::vector<std::size_t> all;
    for (const auto& input : inputs_) {
        cutter.addInput(input);
    }
    for (const auto& node : nodes_) {
        all.push_back(all.size());
        for (const auto& name : node.writes) {
            cutter.addOutput(name);
        }
    }
    for (const auto& name : cutter.addNodes(all)) {
        if (const auto& tensor = *weights_.at(name); tensor.raw_data().size() < kLargeBytes) {
            cutter.addWeights(tensor);
        } else {
            cutter.addInput(
                {name, {static_cast<Element>(tensor.data_type()), {tensor.dims().begin(), tensor.dims().end()}}});
        }
    }
    return std::move(cutter).finish();
}

std::optional<std::size_t> NodeGraph::nodeOfKernel(std::string_view kernel) const {
    if (const auto mark = kernel.find(kNodeMark); mark != std::string_view::npos) {
        std::size_t node = nodes_.size();
        std::from_chars(kernel.begin() + mark + kNodeMark.size(), kernel.end(), node);
        return node < nodes_.size() ? std::optional(node) : std::nullopt;
    }
    // A kernel for another memory layout is named after its output, with suffixes.
    for (auto end = kernel.size(); end != std::string_view::npos && end > 0; end = kernel.rfind('_', end - 1)) {
        if (const auto writer = writers_.find(std::string(kernel.substr(0, end))); writer != writers_.end()) {
            return writer->second;
        }
    }
    return std::nullopt;
}

} // namespace splitscope
