#pragma once

#include "models/table_model.h"
#include "split/what_if.h"

namespace splitscope {

/// The cuts on a Pareto front, by each objective.
class FrontModel final : public TableModel {
public:
    enum Columns : std::uint8_t { Name, LatencyMs, Throughput, Energy, Sent };

    explicit FrontModel(QObject* parent);

    void present(std::vector<Candidate> front, const SplitCurve& curve);

private:
    [[nodiscard]] Cell cell(std::size_t row, int column) const override;

    std::vector<Candidate> front_;
    std::shared_ptr<const Profile> profile_;
    Cut best_;
    /// Of each column, for the length of its bars.
    std::array<double, Sent + 1> largest_{};
};

} // namespace splitscope
