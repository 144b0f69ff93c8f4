#include "graph/node_graph.h"

#include "model/error.h"

#include <queue>

#include <onnx/onnx_pb.h>

#include <set>
#include <unordered_set>

namespace splitscope {
namespace {

using Names = std::vector<std::string>;

Names readsOf(const onnx::NodeProto& node);

void addOuterReads(const onnx::GraphProto& body, Names& reads) {
    std::unordered_set<std::string> own;
    Names used;
    for (const auto& input : body.input()) {
        own.insert(input.name());
    }
    for (const auto& tensor : body.initializer()) {
        own.insert(tensor.name());
    }
    for (const auto& node : body.node()) {
        own.insert(node.output().begin(), node.output().end());
        std::ranges::move(readsOf(node), std::back_inserter(used));
    }
    for (const auto& output : body.output()) {
        used.push_back(output.name());
    }
    std::ranges::copy_if(used, std::back_inserter(reads), [&](const std::string& name) { return !own.contains(name); });
}

Names readsOf(const onnx::NodeProto& node) {
    Names reads(node.input().begin(), node.input().end());
    for (const auto& attribute : node.attribute()) {
        if (attribute.has_g()) {
            addOuterReads(attribute.g(), reads);
        }
    }
    // An optional input that is left out has an empty name.
    std::erase(reads, "");
    return reads;
}

TensorType typeOf(const onnx::ValueInfoProto& info) {
    const auto& tensor = info.type().tensor_type();
    TensorType type{static_cast<Element>(tensor.elem_type())};
    for (const auto& dimension : tensor.shape().dim()) {
        type.shape.push_back(dimension.dim_value() > 0 ? dimension.dim_value() : -1);
    }
    return type;
}

bool isRandom(const std::string& type) {
    return type.starts_with("Random") || type == "Bernoulli" || type == "Multinomial";
}

} // namespace

NodeGraph::NodeGraph(OnnxFile file) : file_(std::move(file)) {
    const auto& graph = file_.proto->graph();
    for (const auto& tensor : graph.initializer()) {
        weights_[tensor.name()] = &tensor;
    }
    for (const auto& sparse : graph.sparse_initializer()) {
        weights_[sparse.values().name()] = nullptr;
    }
    for (const auto& input : graph.input()) {
        if (!weights_.contains(input.name())) {
            inputs_.push_back({input.name(), typeOf(input)});
        }
    }
    for (const auto* infos : {&graph.value_info(), &graph.output()}) {
        for (const auto& info : *infos) {
            statedElements_[info.name()] = typeOf(info).element;
        }
    }
    nameOutputs();
    sortNodes();
    markConstants();
}

/// An output that is an input or a weight gets a node, so that some layer writes every output.
void NodeGraph::nameOutputs() {
    auto& graph = *file_.proto->mutable_graph();
    for (const auto& output : graph.output()) {
        auto& named = outputs_.emplace_back(Output{output.name(), output.name()});
        if (weights_.contains(named.label) || std::ranges::count(inputs_, named.label, &NamedType::name) > 0) {
            auto& copy = *graph.add_node();
            named.tensor = fmt::format("{}#output{}", named.label, outputs_.size());
            copy.set_op_type("Identity");
            copy.add_input(named.label);
            copy.add_output(named.tensor);
        }
    }
}

/// It keeps the file's order wherever that can run.
void NodeGraph::sortNodes() {
    std::vector<Node> listed;
    std::unordered_map<std::string, std::size_t> writers;
    for (const auto& node : file_.proto->graph().node()) {
        listed.push_back(
            {&node, node.name(), node.op_type(), readsOf(node), {node.output().begin(), node.output().end()}});
        std::erase(listed.back().writes, "");
        for (const auto& name : listed.back().writes) {
            if (!writers.emplace(name, listed.size() - 1).second) {
                throw InputError("two nodes write the tensor \"{}\"", name);
            }
        }
    }
    std::vector<std::vector<std::size_t>> readers(listed.size());
    std::unordered_map<std::size_t, std::size_t> awaited;
    std::vector<std::size_t> unvisited;
    const auto need = [&](const std::string& name, std::optional<std::size_t> reader) {
        if (const auto writer = writers.find(name); writer != writers.end()) {
            if (awaited.try_emplace(writer->second).second) {
                unvisited.push_back(writer->second);
            }
            if (reader) {
                readers[writer->second].push_back(*reader);
                ++awaited[*reader];
            }
        } else if (!weights_.contains(name) && std::ranges::count(inputs_, name, &NamedType::name) == 0) {
            throw InputError("nothing writes the tensor \"{}\"", name);
        }
    };
    for (const auto& output : outputs_) {
        need(output.tensor, std::nullopt);
    }
    std::priority_queue<std::size_t, std::vector<std::size_t>, std::greater<>> ready;
    while (!unvisited.empty()) {
        const auto node = unvisited.back();
        unvisited.pop_back();
        for (const auto& name : listed[node].reads) {
            need(name, node);
        }
        if (awaited[node] == 0) {
            ready.push(node);
        }
    }
    while (!ready.empty()) {
        const auto node = ready.top();
        ready.pop();
        nodes_.push_back(std::move(listed[node]));
        for (const auto reader : readers[node]) {
            if (--awaited[reader] == 0) {
                ready.push(reader);
            }
        }
    }
    if (nodes_.size() < awaited.size()) {
        throw InputError("its nodes form a cycle");
    }
}

void NodeGraph::markConstants() {
    std::unordered_set<std::string> results;
    for (const auto& output : outputs_) {
        results.insert(output.tensor);
    }
    const auto isFixed = [&](const std::string& name) {
        const auto writer = writers_.find(name);
        return writer != writers_.end() ? nodes_[writer->second].isConstant : weights_.contains(name);
    };
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        auto& node = nodes_[index];
        node.isConstant =
            !isRandom(node.type) && std::ranges::all_of(node.reads, isFixed) &&
            std::ranges::none_of(node.writes, [&](const std::string& name) { return results.contains(name); });
        for (const auto& name : node.writes) {
            writers_[name] = index;
        }
    }
}

std::vector<NamedType> NodeGraph::weightTypes() const {
    std::vector<NamedType> types;
    for (const auto& tensor : file_.proto->graph().initializer()) {
        types.push_back(
            {tensor.name(), {static_cast<Element>(tensor.data_type()), {tensor.dims().begin(), tensor.dims().end()}}});
    }
    return types;
}

} // namespace splitscope
