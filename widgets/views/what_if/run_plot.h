#pragma once

#include "plots/plot.h"
#include "telemetry/query/rerun.h"

namespace splitscope {

/// Two runs' latencies over the same time, above a lane of splits for each.
class RunPlot final : public Plot {
public:
    RunPlot();

    struct Span {
        /// Nothing for a trace, which has no place in time.
        std::optional<TimeUs> start;
        double durationMs = 0;
    };

    void present(std::array<std::vector<RunSlice>, 2> runs, std::array<QString, 2> names, Span span,
                 std::shared_ptr<const Profile> profile, double deadlineMs);
    void clear(const QString& why) { setPlaceholder(why); }

    [[nodiscard]] std::optional<Readout> readout() const override;

private:
    void paintOver(QPainter& painter) override;
    [[nodiscard]] double secondsAt(double slice) const;

    std::array<std::vector<RunSlice>, 2> runs_;
    std::array<QString, 2> names_;
    Span span_;
    std::shared_ptr<const Profile> profile_;
    double deadlineMs_ = 0;
};

} // namespace splitscope
