#pragma once

#include "split/cost_model.h"
#include "split/link_forecast.h"
#include "split/policy.h"
#include "split/profile_correction.h"

namespace splitscope {

struct AdaptiveSettings {
    double memoryMs = 100;
    double edgePrice = 0.06;
    double patience = 0.1;
    double wastePercent = 9;

    [[nodiscard]] static std::span<const Setting<AdaptiveSettings>> fields();
    bool operator==(const AdaptiveSettings&) const = default;
};

/// Takes the cut that costs least over a forecast of the link, counting on the edge to resume a frame whose upload runs
/// late. It moves once another cut has been cheaper by enough, over enough frames.
class AdaptivePolicy final : public Policy {
public:
    /// `model` must outlive the policy. One that takes over from another starts from its bandwidth.
    AdaptivePolicy(const CostModel& model, const AdaptiveSettings& settings,
                   const std::optional<Decision>& inherited = {});

    void onLinkSample(const LinkSample& sample) override;
    [[nodiscard]] Decision onFrameStart(double timeMs) override;
    void onFrameDone(const FrameResult& frame) override;
    [[nodiscard]] bool watchesUploads() const override { return true; }
    [[nodiscard]] UploadVerdict onUploadProgress(const UploadProgress& progress) override;
    [[nodiscard]] double filteredMbps() const override { return forecast_.mbps(); }

private:
    /// A cut that may be taken, and what staying away from it has lately cost.
    struct Option {
        std::size_t id;
        double regretMs = 0;
    };
    /// A cut's times, corrected by the frames that have been measured.
    struct Parts {
        double edgeMs;
        double uploadMs;
        /// The round trip, the cloud and the download.
        double remoteMs;
        /// What the edge would have left to do; infinite if it cannot resume.
        double restMs;
    };

    [[nodiscard]] Parts partsOf(std::size_t id) const;
    [[nodiscard]] double expectedCost(std::size_t id) const;
    /// Adds this frame to each option's regret, and returns the least cost.
    double weighOptions();
    [[nodiscard]] double patienceBefore(std::size_t rival) const;
    /// Whether every upload would take this many times longer than finishing on the edge.
    [[nodiscard]] bool isHopeless(double factor) const;
    void moveTo(std::size_t id);

    const CostModel& model_;
    AdaptiveSettings settings_;
    std::vector<Option> options_;
    LinkForecast forecast_;
    double rttMs_ = 0;
    ProfileCorrection correction_;
    std::size_t current_;
    Decision decision_;
    /// Until it has decided on something measured, a move costs nothing.
    bool isSettled_ = false;
    bool hasMeasured_ = false;
    /// What the cheapest cut has lately cost.
    double usualMs_ = 0;
    int hopelessFrames_ = 0;
    /// How many times slower than forecast the link is taken to be: between two cases, for waste, and in an upload.
    double caseStep_ = 1;
    double wariness_ = 1;
    double caution_ = 1;
    /// Rises while more than the allowed share of bytes goes up in vain.
    double wastePrice_ = 0;
    /// A gateway whose program never asks about an upload cannot resume one.
    bool wasAsked_ = false;
    bool resumes_ = true;
};

} // namespace splitscope
