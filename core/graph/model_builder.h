#pragma once

#include "graph/tensor_type.h"

#include <onnx/onnx_pb.h>

#include <random>
#include <variant>

namespace splitscope {

/// Writes ONNX models with seeded random weights. The same seed gives the same bytes on every machine.
class ModelBuilder {
public:
    using Attribute = std::variant<std::int64_t, float, std::string, Shape, onnx::GraphProto>;
    using Attributes = std::map<std::string, Attribute>;

    ModelBuilder(int opset, std::uint32_t seed);

    /// Each of these returns the name of its tensor. A negative dimension is left open.
    std::string input(const std::string& name, const Shape& shape, Element element = Element::Float);
    /// Evenly spread, up to `reach` either side of `middle`.
    std::string weights(const Shape& shape, float reach, float middle = 0);
    std::string integers(const Shape& values);
    std::string node(const std::string& type, const std::vector<std::string>& inputs, const Attributes& attributes = {},
                     const std::string& name = {});
    /// A square kernel with same-size padding, and weights that keep the activations' scale.
    std::string convolution(const std::string& input, std::int64_t from, std::int64_t to, std::int64_t kernel,
                            std::int64_t stride = 1, const std::string& name = {});
    void output(const std::string& name, Element element = Element::Float);

    [[nodiscard]] onnx::ModelProto& model() { return model_; }
    [[nodiscard]] onnx::GraphProto& graph() { return *model_.mutable_graph(); }

private:
    onnx::TensorProto& addTensor(const Shape& shape, Element element);
    [[nodiscard]] std::string newName();

    onnx::ModelProto model_;
    std::uint32_t seed_;
    std::mt19937 random_;
    int names_ = 0;
};

} // namespace splitscope
