#include "complexity/operator_kind.h"

#include "model/error.h"
#include "model/profile_builder.h"
#include "model/text.h"

#include <algorithm>

namespace splitscope {
namespace {

constexpr double kBytesPerValue = 4;

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

} // namespace

OperatorKind operatorKind(std::string_view type) {
    const auto word = keyword(type);
    if (isOneOf(word, {"conv", "conv2d", "convolution", "convtranspose"})) {
        return OperatorKind::Convolution;
    }
    if (isOneOf(word, {"gemm", "matmul", "linear", "dense", "fc"})) {
        return OperatorKind::MatrixMultiply;
    }
    if (isOneOf(word, {"pool", "pooling", "maxpool", "avgpool", "averagepool", "globalaveragepool", "globalmaxpool"})) {
        return OperatorKind::Pooling;
    }
    if (isOneOf(word, {"relu", "relu6", "leakyrelu", "prelu", "clip", "sigmoid", "tanh", "gelu", "hardswish",
                       "hardsigmoid", "add", "sub", "mul", "div", "sum"})) {
        return OperatorKind::ElementWise;
    }
    return OperatorKind::Other;
}

Profile singleOperatorProfile(const std::string& type, const OperatorSize& size) {
    const auto kind = operatorKind(type);
    if (kind == OperatorKind::Other) {
        throw InputError("the operator \"{}\" is unknown; try conv, matmul, maxpool, relu or add", type);
    }
    const auto real = [](std::int64_t value) { return static_cast<double>(value); };
    const double positions = real(size.batch) * real(size.size) * real(size.size);
    const double taps = kind == OperatorKind::Convolution ? real(size.kernel) * real(size.kernel) : 1;
    const bool hasWeights = kind == OperatorKind::Convolution || kind == OperatorKind::MatrixMultiply;
    const double weights = hasWeights ? real(size.inChannels) * real(size.outChannels) * taps : 0;
    const std::size_t inputs = isOneOf(keyword(type), {"add", "sub", "mul", "div", "sum"}) ? 2 : 1;

    ProfileBuilder builder(
        {TensorSpec{.bytes = static_cast<double>(inputs) * positions * real(size.inChannels) * kBytesPerValue}});
    LayerSpec layer{.name = type, .outputs = {{.bytes = positions * real(size.outChannels) * kBytesPerValue}}};
    auto& op = layer.op.emplace();
    op.type = type;
    op.inputShapes.assign(inputs, {size.batch, size.inChannels, size.size, size.size});
    op.outputShapes = {{size.batch, size.outChannels, size.size, size.size}};
    op.weightBytes = wholeNumber(weights * kBytesPerValue, kMaxTensorBytes, "weight_bytes");
    op.macs = wholeNumber(weights * positions, 1e18, "macs");
    builder.add(std::move(layer));
    return std::move(builder).finish();
}

} // namespace splitscope
