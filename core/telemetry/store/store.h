#pragma once

#include "telemetry/store/ledger.h"
#include "telemetry/store/snapshot.h"

#include <unordered_map>

namespace splitscope {

/// Files records under their gateway, stream or chip instance. One thread at a time; readers take snapshots.
class Store {
public:
    /// False for a record that is already here, by its gateway, boot and seq, or as a command by its id.
    bool add(const Record& record);

    [[nodiscard]] Ledger& ledgerOf(const std::string& gateway) { return gatewaySlot(gateway).ledger; }
    [[nodiscard]] TimeRange extent() const { return next_.extent; }
    /// Copies only what changed since the last one.
    [[nodiscard]] std::shared_ptr<const Snapshot> snapshot();

private:
    struct GatewaySlot {
        GatewayData data;
        Ledger ledger;
        /// When each command was first heard of, which is where its acknowledgement goes.
        std::map<std::string, TimeUs> commandTimes;
        std::size_t index = 0;
        bool changed = false;
    };
    struct InstanceSlot {
        InstanceData data;
        std::size_t index = 0;
        bool changed = false;
    };

    GatewaySlot& gatewaySlot(const std::string& name);
    void file(GatewaySlot& slot, const Record& record, TimeUs time);
    void addFrame(StreamData& stream, TimeUs time, const FrameRecord& frame);
    void addChip(TimeUs time, const ChipRecord& chip);

    std::unordered_map<std::string, GatewaySlot> gateways_;
    std::map<std::pair<std::string, std::string>, InstanceSlot> instances_;
    Snapshot next_;
    /// Null once something has been added to it.
    std::shared_ptr<const Snapshot> published_;
};

} // namespace splitscope
