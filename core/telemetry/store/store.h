#pragma once

#include "telemetry/store/alert_watch.h"
#include "telemetry/store/ledger.h"

#include <unordered_map>

namespace splitscope {

inline constexpr std::size_t kMaxGateways = 10'000;
inline constexpr std::size_t kMaxStreams = 64;
inline constexpr std::size_t kMaxInstances = 10'000;

/// Files records under their gateway, stream or chip instance. One thread at a time; readers take snapshots.
class Store {
public:
    /// Without a pager, everything stays in memory.
    void setPager(std::shared_ptr<Pager> pager) { next_.pager = std::move(pager); }
    /// For the records that come from now on.
    void setRules(const AlertRules& rules) { rules_ = rules; }

    /// False for a record that is already here, by its gateway, boot and seq, or as a command by its id; and for one
    /// that is over a limit, which `fault` then names.
    bool add(const Record& record, std::optional<std::string>& fault);

    /// Null if the gateway would be one too many.
    [[nodiscard]] Ledger* ledgerOf(const std::string& gateway);
    [[nodiscard]] TimeRange extent() const { return next_.extent; }
    /// Copies only what changed since the last one. With `sealAll`, all detail goes to the pager first, as it must
    /// before the store is packed.
    [[nodiscard]] std::shared_ptr<const Snapshot> snapshot(bool sealAll = false);

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(gateways_, instances_, instanceCount_, profiles_, next_.extent.start, next_.extent.end, next_.totals,
                next_.simulated);
    }

private:
    struct GatewaySlot {
        GatewayData data;
        Ledger ledger;
        AlertWatch watch;
        /// When each command was first heard of, which is where its acknowledgement goes.
        std::map<std::string, TimeUs> commandTimes;
        std::size_t index = 0;
        bool changed = true;

        template <typename Archive>
        void serialize(Archive& archive) {
            archive(data, ledger, watch, commandTimes, index);
        }
    };
    struct InstanceSlot {
        InstanceData data;
        std::size_t index = 0;
        bool changed = true;

        template <typename Archive>
        void serialize(Archive& archive) {
            archive(data, index);
        }
    };
    class Filer;

    [[nodiscard]] GatewaySlot* gatewaySlot(const std::string& name);
    [[nodiscard]] InstanceSlot* instanceSlot(const std::string& chip, const std::string& instance);
    [[nodiscard]] std::optional<std::string> overLimit(const GatewaySlot* slot, const Record& record);

    std::unordered_map<std::string, GatewaySlot> gateways_;
    std::map<std::string, std::map<std::string, InstanceSlot>> instances_;
    std::size_t instanceCount_ = 0;
    /// A fleet mostly runs a few models, so equal profiles are kept once.
    std::multimap<double, std::shared_ptr<const Profile>> profiles_;
    AlertRules rules_;
    Snapshot next_;
    /// Null once something has been added to it.
    std::shared_ptr<const Snapshot> published_;
};

} // namespace splitscope
