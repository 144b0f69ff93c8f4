#pragma once

#include "model/profile.h"
#include "split/cost_settings.h"

#include <array>
#include <bitset>

namespace splitscope {

/// What can rule a cut out. The last two depend on the link.
enum class Constraint : std::uint8_t { InputStays, OutputStays, WholeModel, EdgeMemory, DataBudget, Deadline, Uplink };
inline constexpr std::array kConstraintNames{"keep_input_local", "keep_local",  "whole_model_only", "edge_memory_mb",
                                             "data_budget_mb",   "deadline_ms", "bandwidth"};

class Constraints {
public:
    void set(Constraint constraint, bool broken) { bits_.set(static_cast<std::size_t>(constraint), broken); }
    [[nodiscard]] bool has(Constraint constraint) const { return bits_.test(static_cast<std::size_t>(constraint)); }
    [[nodiscard]] std::size_t count() const { return bits_.count(); }
    [[nodiscard]] bool breaksPrivacy() const { return has(Constraint::InputStays) || has(Constraint::OutputStays); }
    [[nodiscard]] std::vector<std::string> names() const;
    /// "keep_local and edge_memory_mb".
    [[nodiscard]] std::string text() const;
    bool operator==(const Constraints&) const = default;

private:
    std::bitset<kConstraintNames.size()> bits_;
};

/// What a cut costs whatever the link does.
struct Cut {
    /// How many layers run on the edge.
    std::size_t split = 0;
    /// Which ones; empty if they are the first.
    LayerSet acrossBranches;
    Codec codec = Codec::Raw;
    /// Of the outputs, as the profile measured it for the codec.
    double error = 0;
    /// The edge layers alone, and with serialisation and the codec.
    double layersMs = 0;
    double edgeMs = 0;
    double cloudMs = 0;
    double uploadBytes = 0;
    double downloadMs = 0;
    /// The edge layers' weights, and the most tensors alive at once.
    double edgeMemoryBytes = 0;
    bool offloads = true;
    Constraints broken;

    [[nodiscard]] bool allowed() const { return broken == Constraints(); }
    /// It refers to this cut.
    [[nodiscard]] Plan plan() const { return {split, codec, acrossBranches.empty() ? nullptr : &acrossBranches}; }
    [[nodiscard]] bool runsOnEdge(std::size_t layer) const { return plan().runsOnEdge(layer); }
    bool operator==(const Cut&) const = default;
};

/// The layers that write or read a tensor that may not leave.
[[nodiscard]] LayerSet layersThatStay(const Profile& profile, const CostSettings& settings);

/// Splits 0 to N, then a cut for each of `others`, which must hold the inputs of every layer that they hold.
[[nodiscard]] std::vector<Cut> cutsOf(const Profile& profile, const CostSettings& settings,
                                      const std::vector<LayerSet>& others = {});

/// The splits again, in order, with each of the profile's codecs that keeps within the allowed error.
[[nodiscard]] std::vector<Cut> codedCutsOf(const Profile& profile, const CostSettings& settings);

/// Indices into Profile::tensors.
[[nodiscard]] std::vector<std::size_t> crossingTensors(const Profile& profile, const Cut& cut);

/// As splitName, or "after conv3 and pool2" for a cut across branches, or "after conv3 as int8".
[[nodiscard]] std::string cutName(const Profile& profile, const Cut& cut);

} // namespace splitscope
