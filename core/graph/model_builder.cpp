#include "graph/model_builder.h"

#include "model/profile_builder.h"

#include <fmt/core.h>

#include <cmath>

namespace splitscope {
namespace {

struct AttributeWriter {
    onnx::AttributeProto& attribute;

    void operator()(std::int64_t value) const {
        attribute.set_type(onnx::AttributeProto::INT);
        attribute.set_i(value);
    }
    void operator()(float value) const {
        attribute.set_type(onnx::AttributeProto::FLOAT);
        attribute.set_f(value);
    }
    void operator()(const std::string& value) const {
        attribute.set_type(onnx::AttributeProto::STRING);
        attribute.set_s(value);
    }
    void operator()(const Shape& values) const {
        attribute.set_type(onnx::AttributeProto::INTS);
        attribute.mutable_ints()->Add(values.begin(), values.end());
    }
    void operator()(const onnx::GraphProto& body) const {
        attribute.set_type(onnx::AttributeProto::GRAPH);
        *attribute.mutable_g() = body;
    }
};

onnx::TypeProto::Tensor& declare(onnx::ValueInfoProto& info, const std::string& name, Element element) {
    info.set_name(name);
    auto& type = *info.mutable_type()->mutable_tensor_type();
    type.set_elem_type(static_cast<std::int32_t>(element));
    return type;
}

} // namespace

ModelBuilder::ModelBuilder(int opset, std::uint32_t seed) : seed_(seed), random_(seed) {
    model_.set_ir_version(opset > 18 ? 10 : 8);
    model_.set_producer_name("splitscope");
    model_.add_opset_import()->set_version(opset);
    graph().set_name("generated");
}

std::string ModelBuilder::input(const std::string& name, const Shape& shape, Element element) {
    auto& dimensions = *declare(*graph().add_input(), name, element).mutable_shape();
    for (const auto size : shape) {
        if (auto* dimension = dimensions.add_dim(); size >= 0) {
            dimension->set_dim_value(size);
        } else {
            dimension->set_dim_param(newName());
        }
    }
    return name;
}

std::string ModelBuilder::weights(const Shape& shape, float reach, float middle) {
    const auto bytes = checkedBytes(Element::Float, shape, static_cast<std::size_t>(kMaxTensorBytes));
    std::vector<float> values(bytes / sizeof(float));
    // The standard fixes the generator's numbers, but not those of its distributions.
    std::ranges::generate(values,
                          [&] { return std::fma(reach, static_cast<float>(random_() >> 8) * 0x1p-23F - 1, middle); });
    auto& tensor = addTensor(shape, Element::Float);
    tensor.set_raw_data(values.data(), bytes);
    return tensor.name();
}

std::string ModelBuilder::integers(const Shape& values) {
    auto& tensor = addTensor({std::ssize(values)}, Element::Int64);
    tensor.mutable_int64_data()->Add(values.begin(), values.end());
    return tensor.name();
}

std::string ModelBuilder::node(const std::string& type, const std::vector<std::string>& inputs,
                               const Attributes& attributes, const std::string& name) {
    auto& node = *graph().add_node();
    node.set_op_type(type);
    node.set_name(name);
    node.mutable_input()->Add(inputs.begin(), inputs.end());
    node.add_output(newName());
    for (const auto& [key, value] : attributes) {
        auto& attribute = *node.add_attribute();
        attribute.set_name(key);
        std::visit(AttributeWriter{attribute}, value);
    }
    return node.output(0);
}

std::string ModelBuilder::convolution(const std::string& input, std::int64_t from, std::int64_t to, std::int64_t kernel,
                                      std::int64_t stride, const std::string& name) {
    const auto filters = weights({to, from, kernel, kernel}, std::sqrt(6 / static_cast<float>(from * kernel * kernel)));
    return node("Conv", {input, filters}, {{"pads", Shape(4, kernel / 2)}, {"strides", Shape(2, stride)}}, name);
}

void ModelBuilder::output(const std::string& name, Element element) {
    declare(*graph().add_output(), name, element);
}

onnx::TensorProto& ModelBuilder::addTensor(const Shape& shape, Element element) {
    auto& tensor = *graph().add_initializer();
    tensor.set_name(newName());
    tensor.set_data_type(static_cast<std::int32_t>(element));
    tensor.mutable_dims()->Add(shape.begin(), shape.end());
    return tensor;
}

/// With the seed, so that a body from another builder shares no name with the graph around it.
std::string ModelBuilder::newName() {
    return fmt::format("t{}.{}", seed_, names_++);
}

} // namespace splitscope
