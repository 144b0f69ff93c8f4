#pragma once

#include "models/table_model.h"
#include "views/lab/lab_result.h"

namespace splitscope {

/// Every scheduler's figures, and its reward by term.
class TrialModel final : public TableModel {
public:
    enum Columns : std::uint8_t {
        Name,
        MeanWait,
        P99Wait,
        Utilization,
        UtilizationTerm,
        BalanceTerm,
        DeviationTerm,
        RewardSum
    };

    explicit TrialModel(QObject* parent);
    /// Null empties it.
    void present(std::shared_ptr<const LabResult> result);

private:
    [[nodiscard]] Cell cell(std::size_t row, int column) const override;

    std::shared_ptr<const LabResult> result_;
};

/// Each instance under two schedulers.
class InstancePairModel final : public TableModel {
public:
    enum Columns : std::uint8_t { Name, Wait, Utilization, Total };

    explicit InstancePairModel(QObject* parent);
    void present(std::shared_ptr<const LabResult> result, std::array<std::size_t, 2> trials);

private:
    [[nodiscard]] Cell cell(std::size_t row, int column) const override;

    std::shared_ptr<const LabResult> result_;
    std::array<std::size_t, 2> trials_{};
};

} // namespace splitscope
