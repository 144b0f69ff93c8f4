#include "graph/generated_models.h"

#include "graph/model_builder.h"

#include <fmt/core.h>

namespace splitscope {
namespace {

class ResNet {
public:
    explicit ResNet(std::uint32_t seed) : builder_(17, seed) {}

    std::string build(std::int64_t width, const std::array<int, 4>& blocks) && {
        constexpr std::int64_t kClasses = 1000;
        auto x = relu(unit({builder_.input("image", {1, 3, 224, 224}), 3}, width, 7, 2, "stem"), "stem");
        x.name = builder_.node("MaxPool", {x.name},
                               {{"kernel_shape", Shape{3, 3}}, {"pads", Shape(4, 1)}, {"strides", Shape{2, 2}}},
                               "stem.pool");
        for (std::size_t stage = 0; stage < blocks.size(); ++stage) {
            for (int block = 0; block < blocks.at(stage); ++block) {
                x = bottleneck(x, width << stage, stage > 0 && block == 0 ? 2 : 1,
                               fmt::format("stage{}.{}", stage + 1, block + 1));
            }
        }
        const auto pooled =
            builder_.node("Flatten", {builder_.node("GlobalAveragePool", {x.name}, {}, "pool")}, {}, "flatten");
        const auto weights = builder_.weights({x.channels, kClasses}, std::sqrt(3 / static_cast<float>(x.channels)));
        builder_.node("Gemm", {pooled, weights, builder_.weights({kClasses}, 0.1F)}, {}, "classifier");
        builder_.graph().mutable_node()->rbegin()->set_output(0, "scores");
        builder_.output("scores");
        return builder_.model().SerializeAsString();
    }

private:
    struct Features {
        std::string name;
        std::int64_t channels;
    };

    Features unit(const Features& input, std::int64_t channels, std::int64_t kernel, std::int64_t stride,
                  const std::string& name, float gain = 1) {
        const std::vector inputs{
            builder_.convolution(input.name, input.channels, channels, kernel, stride, name + ".conv"),
            builder_.weights({channels}, gain / 5, gain), builder_.weights({channels}, 0.1F),
            builder_.weights({channels}, 0.1F), builder_.weights({channels}, 0.2F, 1)};
        return {builder_.node("BatchNormalization", inputs, {}, name + ".norm"), channels};
    }

    Features relu(const Features& input, const std::string& name) {
        return {builder_.node("Relu", {input.name}, {}, name + ".relu"), input.channels};
    }

    Features bottleneck(const Features& input, std::int64_t width, std::int64_t stride, const std::string& name) {
        // A weak branch keeps the sums from growing with depth, as training would.
        constexpr float kBranchGain = 0.25F;
        auto x = relu(unit(input, width, 1, 1, name + ".a"), name + ".a");
        x = relu(unit(x, width, 3, stride, name + ".b"), name + ".b");
        x = unit(x, 4 * width, 1, 1, name + ".c", kBranchGain);
        const auto skip = input.channels == x.channels ? input : unit(input, x.channels, 1, stride, name + ".skip");
        return relu({builder_.node("Add", {x.name, skip.name}, {}, name + ".add"), x.channels}, name);
    }

    ModelBuilder builder_;
};

} // namespace

std::string generateModel(const std::string& name, std::uint32_t seed) {
    return name == "resnet50" ? ResNet(seed).build(64, {3, 4, 6, 3}) : ResNet(seed).build(32, {1, 1, 1, 1});
}

} // namespace splitscope
