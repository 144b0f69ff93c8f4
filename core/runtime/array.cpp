#include "runtime/array.h"

#include "model/error.h"
#include "model/units.h"

#include <fp16.h>

#include <algorithm>

namespace splitscope {
namespace {

template <typename Number>
std::vector<double> widened(const Array& array) {
    const auto numbers = array.as<const Number>();
    return {numbers.begin(), numbers.end()};
}

} // namespace

Array Array::allocate(Element element, Shape shape, std::size_t limit) {
    const auto bytes = checkedBytes(element, shape, limit);
    const std::shared_ptr<char[]> memory(new char[bytes]);
    return {element, std::move(shape), {memory.get(), bytes}, memory};
}

std::vector<double> Array::numbers() const {
    switch (element) {
    case Element::Float:
        return widened<float>(*this);
    case Element::Double:
        return widened<double>(*this);
    case Element::Bool:
    case Element::Uint8:
        return widened<std::uint8_t>(*this);
    case Element::Int8:
        return widened<std::int8_t>(*this);
    case Element::Uint16:
        return widened<std::uint16_t>(*this);
    case Element::Int16:
        return widened<std::int16_t>(*this);
    case Element::Int32:
        return widened<std::int32_t>(*this);
    case Element::Int64:
        return widened<std::int64_t>(*this);
    case Element::Float16: {
        std::vector<double> result;
        std::ranges::transform(as<const std::uint16_t>(), std::back_inserter(result), fp16_ieee_to_fp32_value);
        return result;
    }
    default:
        throw InputError("an output has ONNX element type {}, which cannot be written as numbers",
                         static_cast<int>(element));
    }
}

double relativeError(const Array& actual, const Array& expected) {
    if (actual.element != expected.element || actual.shape != expected.shape) {
        return kNever;
    }
    const auto given = actual.numbers();
    double difference = 0;
    double magnitude = 0;
    for (std::size_t index = 0; const double wanted : expected.numbers()) {
        const double value = given[index++];
        const bool isSame = value == wanted || (std::isnan(value) && std::isnan(wanted));
        difference = std::max(difference, isSame ? 0 : valueOr(std::abs(value - wanted), kNever));
        magnitude = std::max(magnitude, std::isfinite(wanted) ? std::abs(wanted) : 0);
    }
    return difference > 0 ? difference / magnitude : 0;
}

} // namespace splitscope
