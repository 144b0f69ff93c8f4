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
    [[nodiscard]] double upload() const;

private:
    double edge_ = 1;
    double cloud_ = 1;
    double upload_ = 1;
    double lastArrivalMs_ = kMissing;
};

} // namespace splitscope
