#pragma once

#include "graph/layer_graph.h"
#include "runtime/array.h"
#include "runtime/frame.h"

namespace splitscope {

/// As in Profile::runtime: shape, resize, channels, mean and std, beside the model's sha256.
using InputSettings = std::map<std::string, std::string>;

/// Turns frames into a model's inputs. Gateway and cloud make it from the same settings, and so get the same numbers.
class Preprocessor {
public:
    /// Throws an InputError for a bad setting, an open dimension other than the batch, or another model's hash.
    Preprocessor(const LayerGraph& graph, const InputSettings& given);

    /// Complete, and spelt one way.
    [[nodiscard]] const InputSettings& settings() const { return settings_; }
    /// "1x3x224x224: stretch, rgb, (pixel − 0) / 255".
    [[nodiscard]] std::string describe() const;
    /// Throws an InputError unless the model has one input, shaped as a picture.
    void requirePictures() const;
    /// Of a frame of tensors.
    [[nodiscard]] std::size_t tensorBytes() const;

    /// Room for all the graph's values, with the inputs set. Throws an InputError for a frame that cannot be read.
    [[nodiscard]] Values inputsOf(const Frame& frame) const;
    /// A frame of tensors: floats from 0 to 1, and other numbers 0 or 1.
    [[nodiscard]] Frame sample(std::uint32_t seed = 1) const;

private:
    enum class Resize : std::uint8_t { Stretch, Crop, Pad };
    struct Layout {
        std::int64_t width;
        std::int64_t height;
        std::int64_t channels;
        bool isPlanar;
    };

    void readShapes(const LayerGraph& graph, std::string_view text);
    [[nodiscard]] Array resampled(const Frame& picture) const;

    InputSettings settings_;
    std::size_t valueCount_;
    std::vector<TensorType> inputs_;
    std::optional<Layout> layout_;
    Resize resize_ = Resize::Stretch;
    bool isBgr_ = false;
    std::array<float, 3> mean_{};
    std::array<float, 3> deviation_{};
};

} // namespace splitscope
