#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

namespace splitscope {

/// How many tasks each action asks for.
inline constexpr std::array<std::size_t, 8> kActionTasks{0, 1, 2, 3, 5, 8, 16, 48};
using ActionSet = std::bitset<kActionTasks.size()>;
using ActionChances = std::array<float, kActionTasks.size()>;

/// vLFS's network: fully connected LeakyReLU layers of 64, 32, 16 and 8, and sigmoids normalised to probabilities.
class PolicyNetwork {
public:
    /// With random weights.
    PolicyNetwork(std::size_t inputs, std::uint64_t seed);

    /// From the output layer back to the first. Each has its biases, and then the weights of each of its inputs.
    [[nodiscard]] std::span<float> weights() { return weights_; }
    [[nodiscard]] std::span<const float> weights() const { return weights_; }

    /// Inputs that are left off the end count as 0.
    [[nodiscard]] ActionChances chances(std::span<const float> inputs, ActionSet allowed) const;
    /// Adds `scale` times the gradient of the logarithm of that action's chance.
    void addGradient(std::span<const float> inputs, ActionSet allowed, std::size_t action, float scale,
                     std::span<float> gradient) const;

private:
    std::vector<float> weights_;
};

/// Adam, climbing.
class Optimizer {
public:
    explicit Optimizer(std::size_t weights) : mean_(weights), square_(weights) {}

    void step(std::span<float> weights, std::span<const float> gradient, double rate);

private:
    std::vector<float> mean_;
    std::vector<float> square_;
    double steps_ = 0;
};

} // namespace splitscope
