#include "vlfs/policy_network.h"

#include "vlfs/random.h"

#include <algorithm>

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

/// Left to itself, the compiler adds these up one number at a time, which takes ten times longer.
constexpr std::size_t kLanes = 8;
/// Spell it out: `auto` would forget that it need not be aligned.
typedef float Lanes __attribute__((vector_size(kLanes * sizeof(float)), aligned(alignof(float)), may_alias));

template <std::size_t Width>
Units<Width> sums(const float* layer, std::span<const float> inputs) {
    constexpr std::size_t kParts = Width / kLanes;
    const Lanes* row = reinterpret_cast<const Lanes*>(layer);
    Lanes parts[kParts];
#pragma GCC unroll 8
    for (std::size_t part = 0; part < kParts; ++part) {
        parts[part] = row[part];
    }
    for (const float input : inputs) {
        row += kParts;
#pragma GCC unroll 8
        for (std::size_t part = 0; part < kParts; ++part) {
            parts[part] += row[part] * input;
        }
    }
    Units<Width> units;
#pragma GCC unroll 8
    for (std::size_t part = 0; part < kParts; ++part) {
        reinterpret_cast<Lanes*>(units.data())[part] = parts[part];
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
void addOuter(float* layer, std::span<const float> inputs, const Units<Width>& slopes) {
    constexpr std::size_t kParts = Width / kLanes;
    const Lanes* parts = reinterpret_cast<const Lanes*>(slopes.data());
    Lanes* row = reinterpret_cast<Lanes*>(layer);
    for (std::size_t part = 0; part < kParts; ++part) {
        row[part] += parts[part];
    }
    for (const float input : inputs) {
        row += kParts;
#pragma GCC unroll 8
        for (std::size_t part = 0; part < kParts; ++part) {
            row[part] += parts[part] * input;
        }
    }
}

/// Adds a layer's gradient, and returns the slopes of the sums of the layer before.
template <std::size_t Before, std::size_t Width>
Units<Before> back(const float* weights, float* gradient, std::size_t start, const Units<Before>& inputs,
                   const Units<Width>& slopes) {
    constexpr std::size_t kParts = Width / kLanes;
    addOuter(gradient + start, inputs, slopes);
    const Lanes* row = reinterpret_cast<const Lanes*>(weights + start);
    Units<Before> before{};
    for (std::size_t input = 0; input < Before; ++input) {
        row += kParts;
        Lanes sum{};
#pragma GCC unroll 8
        for (std::size_t part = 0; part < kParts; ++part) {
            sum += row[part] * reinterpret_cast<const Lanes*>(slopes.data())[part];
        }
        before[input] = ((sum[0] + sum[4]) + (sum[1] + sum[5]) + ((sum[2] + sum[6]) + (sum[3] + sum[7]))) *
                        (inputs[input] > 0 ? 1 : kLeak);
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
