#pragma once

#include "graph/tensor_type.h"

#include <memory>
#include <span>

namespace splitscope {

/// The most that one frame, or the tensors that cross a cut, may weigh.
inline constexpr std::size_t kMostFrameBytes = 512'000'000;

/// A tensor's numbers. Copies share them, and nothing changes them once they are shared.
struct Array {
    Element element = Element::None;
    Shape shape;
    std::span<char> data;
    std::shared_ptr<const void> owner;

    /// Its numbers are yet to be set. Throws an InputError if it would be over `limit`.
    [[nodiscard]] static Array allocate(Element element, Shape shape, std::size_t limit = kMostFrameBytes);

    [[nodiscard]] bool exists() const { return element != Element::None; }
    [[nodiscard]] std::string_view bytes() const { return {data.data(), data.size()}; }
    template <typename Number>
    [[nodiscard]] std::span<Number> as() const {
        return {reinterpret_cast<Number*>(data.data()), data.size() / sizeof(Number)};
    }
    /// Throws an InputError for an element type that has no such reading.
    [[nodiscard]] std::vector<double> numbers() const;
};

/// One frame's tensors, by their numbers in a LayerGraph.
using Values = std::vector<Array>;

/// The largest difference over the largest magnitude of `expected`. Infinite if the shapes differ.
[[nodiscard]] double relativeError(const Array& actual, const Array& expected);

} // namespace splitscope
