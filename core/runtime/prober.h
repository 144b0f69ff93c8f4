#pragma once

#include "runtime/link_meter.h"

namespace splitscope {

/// Says when to send padding so that an idle link is still measured, and how much. A probe grows in rounds until one
/// takes long enough to time. Probes use under 1% of the link, and no more than a given number of bytes in any day.
class Prober {
public:
    Prober(double bytesPerDay, TimeUs now);

    [[nodiscard]] bool isProbing() const { return round_ > 0; }
    /// The size of a first round, if one is due; else 0.
    [[nodiscard]] std::size_t start(TimeUs now);
    /// The size of the next round; 0 if the probe is over, and the reading stands.
    [[nodiscard]] std::size_t onRoundEnd(TimeUs now, const LinkMeter::Reading& reading);
    /// Ends any probe, and counts the pause before the next at this rate.
    void finish(TimeUs now, double mbps);
    /// An upload has measured the link, so no probe is needed for a while.
    void onMeasured(TimeUs now);
    /// The link may have changed, as after an outage.
    void hurry(TimeUs now);

    [[nodiscard]] double sentBytes() const { return sent_; }

private:
    [[nodiscard]] std::size_t spend(TimeUs now, std::size_t bytes, double needed);

    double mostSaved_;
    double bytesPerUs_;
    double saved_;
    TimeUs savedAt_;
    TimeUs due_;
    TimeUs lastStart_ = std::numeric_limits<TimeUs>::min() / 2;
    std::size_t round_ = 0;
    /// Of the probe under way, or else the last.
    double probeBytes_ = 0;
    double sent_ = 0;
};

} // namespace splitscope
