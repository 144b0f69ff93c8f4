#include "vlfs/policy_network.h"

#include "vlfs/random.h"

#include <algorithm>
#include <numeric>

// Without fused multiply-add, so that both versions give the same bits. A sanitizer cannot start up with them.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
#define SPLITSCOPE_WIDE [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define SPLITSCOPE_WIDE
#endif

namespace splitscope {
namespace {

constexpr float kLeak = 0.05F;
/// Small sigmoids keep their slope, and their ratios can grow without bound.
constexpr float kOutputBias = -3;
constexpr std::size_t kActions = kActionTasks.size();

/// Where each layer starts among the weights.
constexpr std::size_t kOutput = 0;
constexpr std::size_t kFourth = kOutput + kActions * (1 + 8);
constexpr std::size_t kThird = kFourth + std::size_t{8} * (1 + 16);
constexpr std::size_t kSecond = kThird + std::size_t{16} * (1 + 32);
constexpr std::size_t kFirst = kSecond + std::size_t{32} * (1 + 64);

template <std::size_t Width>
using Units = std::array<float, Width>;

template <std::size_t Width>
Units<Width> sums(const float* layer, std::span<const float> inputs) {
    Units<Width> units{};
    std::copy_n(layer, Width, units.begin());
    for (const float input : inputs) {
        layer += Width;
#pragma GCC unroll 64
        for (std::size_t unit = 0; unit < Width; ++unit) {
            units[unit] += layer[unit] * input;
        }
    }
    return units;
}

template <std::size_t Width>
Units<Width> leaky(Units<Width> units) {
    for (float& unit : units) {
        unit = std::max(unit, kLeak * unit);
    }
    return units;
}

template <std::size_t Width>
void addOuter(float* __restrict layer, std::span<const float> inputs, const Units<Width>& slopes) {
    std::transform(slopes.begin(), slopes.end(), layer, layer, std::plus());
    for (const float input : inputs) {
        layer += Width;
        for (std::size_t unit = 0; unit < Width; ++unit) {
            layer[unit] += slopes[unit] * input;
        }
    }
}

/// Adds a layer's gradient, and returns the slopes of the sums of the layer before.
template <std::size_t Before, std::size_t Width>
Units<Before> back(const float* weights, float* gradient, std::size_t start, const Units<Before>& inputs,
                   const Units<Width>& slopes) {
    constexpr std::size_t kLanes = 8;
    addOuter(gradient + start, inputs, slopes);
    Units<Before> before{};
    for (std::size_t input = 0; input < Before; ++input) {
        const float* row = weights + start + (input + 1) * Width;
        Units<kLanes> lanes{};
        for (std::size_t unit = 0; unit < Width; unit += kLanes) {
            for (std::size_t lane = 0; lane < kLanes; ++lane) {
                lanes[lane] += row[unit + lane] * slopes[unit + lane];
            }
        }
        before[input] = std::accumulate(lanes.begin(), lanes.end(), 0.0F) * (inputs[input] > 0 ? 1 : kLeak);
    }
    return before;
}

struct Activations {
    Units<64> first;
    Units<32> second;
    Units<16> third;
    Units<8> fourth;
    /// 0 for an action that is not allowed.
    Units<kActions> sigmoids;
    float total;
};

SPLITSCOPE_WIDE Activations forward(const float* weights, std::span<const float> inputs, ActionSet allowed) {
    Activations pass{leaky(sums<64>(weights + kFirst, inputs))};
    pass.second = leaky(sums<32>(weights + kSecond, pass.first));
    pass.third = leaky(sums<16>(weights + kThird, pass.second));
    pass.fourth = leaky(sums<8>(weights + kFourth, pass.third));
    const auto outputs = sums<kActions>(weights + kOutput, pass.fourth);
    for (std::size_t action = 0; action < kActions; ++action) {
        constexpr float kFarthest = 40;
        pass.total += pass.sigmoids[action] =
            allowed[action] ? 1 / (1 + std::exp(std::fmin(-outputs[action], kFarthest))) : 0;
    }
    return pass;
}

SPLITSCOPE_WIDE void backward(const float* weights, float* gradient, std::span<const float> inputs,
                              const Activations& pass, const Units<kActions>& slopes) {
    const auto fourth = back(weights, gradient, kOutput, pass.fourth, slopes);
    const auto third = back(weights, gradient, kFourth, pass.third, fourth);
    const auto second = back(weights, gradient, kThird, pass.second, third);
    addOuter(gradient + kFirst, inputs, back(weights, gradient, kSecond, pass.first, second));
}

} // namespace

PolicyNetwork::PolicyNetwork(std::size_t inputs, std::uint64_t seed) : weights_(kFirst + 64 * (1 + inputs)) {
    Random random(seed);
    const auto fill = [&](std::size_t start, std::size_t width, std::size_t before, double gain) {
        const double reach = gain * std::sqrt(6 / static_cast<double>(before));
        std::ranges::generate(std::span(weights_).subspan(start + width, width * before),
                              [&] { return static_cast<float>(random.between(-reach, reach)); });
    };
    fill(kFirst, 64, inputs, 1);
    fill(kSecond, 32, 64, 1);
    fill(kThird, 16, 32, 1);
    fill(kFourth, 8, 16, 1);
    fill(kOutput, kActions, 8, 0.1);
    std::fill_n(weights_.begin(), kActions, kOutputBias);
}

ActionChances PolicyNetwork::chances(std::span<const float> inputs, ActionSet allowed) const {
    auto pass = forward(weights_.data(), inputs, allowed);
    for (float& sigmoid : pass.sigmoids) {
        sigmoid /= pass.total;
    }
    return pass.sigmoids;
}

void PolicyNetwork::addGradient(std::span<const float> inputs, ActionSet allowed, std::size_t action, float scale,
                                std::span<float> gradient) const {
    const auto pass = forward(weights_.data(), inputs, allowed);
    Units<kActions> slopes{};
    for (std::size_t other = 0; other < kActions; ++other) {
        const float sigmoid = pass.sigmoids[other];
        const float slope = scale * (1 - sigmoid) * ((other == action ? 1.0F : 0.0F) - sigmoid / pass.total);
        // Their products would be denormal, which is slow.
        slopes[other] = std::abs(slope) > 1e-12F ? slope : 0;
    }
    backward(weights_.data(), gradient.data(), inputs, pass, slopes);
}

void Optimizer::step(std::span<float> weights, std::span<const float> gradient, double rate) {
    constexpr float kMeanKept = 0.9F;
    constexpr float kSquareKept = 0.99F;
    constexpr float kTiny = 1e-9F;
    ++steps_;
    const auto size =
        static_cast<float>(rate * std::sqrt(1 - std::pow(kSquareKept, steps_)) / (1 - std::pow(kMeanKept, steps_)));
    for (std::size_t index = 0; index < weights.size(); ++index) {
        mean_[index] += (1 - kMeanKept) * (gradient[index] - mean_[index]);
        square_[index] += (1 - kSquareKept) * (gradient[index] * gradient[index] + kTiny - square_[index]);
        weights[index] += size * mean_[index] / std::sqrt(square_[index]);
    }
}

} // namespace splitscope
