#pragma once

#include "complexity/bucketing.h"
#include "models/table_model.h"
#include "telemetry/record.h"

namespace splitscope {

struct OperatorRows {
    std::shared_ptr<const Profile> profile;
    std::vector<Bucket> buckets;
    /// As last reported, if the profile is a gateway's.
    std::shared_ptr<const LayersRecord> layerTimes;
};

/// A profile's layers with their complexity and latency.
class OperatorModel final : public TableModel {
public:
    enum Columns : std::uint8_t {
        Number,
        Name,
        Batch,
        InChannels,
        OutChannels,
        Size,
        Class,
        WorkingSet,
        CacheRegime,
        Edge,
        Cloud,
        Live
    };

    explicit OperatorModel(QObject* parent);

    void present(OperatorRows rows);

private:
    [[nodiscard]] Cell cell(std::size_t row, int column) const override;
    [[nodiscard]] Cell liveCell(std::size_t row) const;

    OperatorRows rows_;
    double slowestEdgeMs_ = 0;
};

} // namespace splitscope
