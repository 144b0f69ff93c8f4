#pragma once

#include "split/cost_model.h"

namespace splitscope {

enum class Objective : std::uint8_t { Latency, Throughput, Energy, Bytes };
inline constexpr std::array kObjectiveNames{"latency", "throughput", "energy", "bytes"};

/// A cut on one link, by every objective.
struct Candidate {
    Cut cut;
    Latency latency;
    /// With edge, link and cloud each working on a different frame.
    double framesPerSecond = 0;
    /// The gateway's, for a frame. Missing unless its powers are stated.
    double energyMj = 0;

    bool operator==(const Candidate& other) const { return cut == other.cut && latency == other.latency; }
};

struct Solution {
    /// If nothing is feasible, what a gateway would run all the same. It never breaks a privacy constraint.
    Candidate best;
    /// False where a cut that was not searched might be better.
    bool exact = true;
    /// If nothing is feasible: the constraints that stand in the way, and a sentence on them.
    Constraints binding;
    std::string obstacle;

    [[nodiscard]] bool feasible() const { return obstacle.empty(); }
    bool operator==(const Solution&) const = default;
};

/// Throws an InputError if the objective is energy and the powers are not stated.
[[nodiscard]] Solution solve(const CostModel& model, Link link, Objective objective = Objective::Latency);

/// The feasible cuts that no other equals or beats by every objective, from the fastest.
[[nodiscard]] std::vector<Candidate> paretoFront(const CostModel& model, Link link);

/// Throws an InputError that names the binding constraints if no cut is allowed, whatever the link.
void requireAllowedCut(const CostModel& model);

/// Throws an InputError for an unknown name.
[[nodiscard]] Objective objectiveNamed(std::string_view name);

} // namespace splitscope
