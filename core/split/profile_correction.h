#pragma once

#include "split/cost_model.h"
#include "split/policy.h"

namespace splitscope {

/// How many times longer than expected each part of a frame takes, learnt from the frames that are measured.
class ProfileCorrection {
public:
    /// `link` is what was forecast.
    void learnFrom(const FrameResult& frame, const CostModel& model, Link link);

    [[nodiscard]] double edge() const { return edge_; }
    [[nodiscard]] double cloud() const { return cloud_; }
    /// 1 unless the link's samples mislead, as a Wi-Fi radio rate does.
    [[nodiscard]] double upload() const { return upload_ > kLeastBias || upload_ < 1 / kLeastBias ? upload_ : 1; }

private:
    /// Uploads stray from their forecast by chance; only a lasting gap this wide is a bias.
    static constexpr double kLeastBias = 1.5;

    double edge_ = 1;
    double cloud_ = 1;
    double upload_ = 1;
    double lastArrivalMs_ = kMissing;
};

} // namespace splitscope
