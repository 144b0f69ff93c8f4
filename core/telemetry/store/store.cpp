#include "telemetry/store/store.h"

#include "telemetry/control.h"

#include <numeric>

namespace splitscope {
namespace {

/// Hellos, profiles and presence stay in memory, since views hold on to them.
void flush(GatewayData& gateway, Pager* pager, bool sealAll) {
    gateway.hellos.flush();
    gateway.presence.flush();
    gateway.responses.flush();
    gateway.link.flush(pager, sealAll);
    for (auto& [key, track] : gateway.alerts) {
        track.past.flush(pager);
    }
    for (auto& [name, stream] : gateway.streams) {
        stream.profiles.flush();
        stream.notes.flush();
        stream.frames.flush(pager, sealAll);
        stream.drops.flush(pager, sealAll);
        stream.layers.flush(pager, sealAll);
        stream.migrations.flush(pager, sealAll);
        stream.splits.flush(pager);
        stream.activity.flush(pager, sealAll);
    }
}

template <typename Data>
void publish(std::vector<std::shared_ptr<const Data>>& list, std::size_t index, const Data& data) {
    list.resize(std::max(list.size(), index + 1));
    list[index] = std::make_shared<const Data>(data);
}

} // namespace

/// Puts one record where it belongs, by its type.
class Store::Filer {
public:
    Filer(Store& store, GatewaySlot& slot, const Record& record, TimeUs time)
        : store_(store), slot_(slot), gateway_(slot.data), record_(record), time_(time),
          pager_(store.next_.pager.get()) {}

    void operator()(const UnknownRecord& /*unknown*/) {}

    void operator()(const PresenceRecord& presence) {
        gateway_.presence.add(time_, presence);
        slot_.watch.onPresence(context(), presence);
    }

    void operator()(const HelloRecord& hello) {
        gateway_.hellos.add(time_, hello);
        store_.next_.simulated = store_.next_.simulated || hello.simulated;
        slot_.watch.onHello(hello);
    }

    void operator()(const ProfileRecord& record) {
        const auto& profile = record.profile;
        const double key = std::accumulate(profile->layers.begin(), profile->layers.end(), 0.0,
                                           [](double sum, const Layer& layer) { return sum + layer.edgeMs; });
        const auto [first, end] = store_.profiles_.equal_range(key);
        const auto same = std::find_if(first, end, [&](const auto& entry) { return *entry.second == *profile; });
        stream().profiles.add(time_, (same != end ? same : store_.profiles_.emplace(key, profile))->second);
        slot_.watch.onProfile(record_.stream, *profile);
    }

    void operator()(const LinkRecord& link) {
        gateway_.link.add(time_, {link.rawMbps, link.filteredMbps, link.rttMs, link.trafficMbps, link.ceilingMbps},
                          pager_);
        slot_.watch.onLink(context(), link);
    }

    void operator()(const FrameRecord& frame) {
        auto& totals = store_.next_.totals;
        slot_.watch.onFrame(context(), record_.stream, frame);
        if (frame.outcome == Outcome::Dropped) {
            stream().drops.add(time_, {1}, pager_);
            ++totals.droppedFrames;
            return;
        }
        const auto* server = frame.chip.empty() ? nullptr : store_.instanceSlot(frame.chip, frame.instance);
        stream().frames.add(time_,
                            {frame.totalMs, frame.edgeMs, frame.transferMs, frame.cloudMs, frame.split,
                             server != nullptr ? static_cast<double>(server->index) : kMissing, frame.bytes},
                            pager_);
        if (frame.outcome == Outcome::Fallback) {
            stream().hasResumed = true;
        }
        ++totals.frames;
        if (!isMissing(frame.totalMs)) {
            ++totals.timedFrames;
            totals.sumMs += frame.totalMs;
            totals.maxMs = std::max(frame.totalMs, valueOr(totals.maxMs, 0));
        }
    }

    void operator()(const LayersRecord& layers) { stream().layers.add(time_, layers, pager_); }

    void operator()(const MigrationRecord& migration) {
        const auto kept = std::make_shared<const MigrationRecord>(migration);
        stream().migrations.add(time_, kept, pager_);
        stream().splits.add(time_, migration.to, pager_);
        addActivity({.kind = Activity::Kind::Migration, .migration = kept});
        ++store_.next_.totals.migrations;
        slot_.watch.onMigration(context(), record_.stream);
    }

    void operator()(const ChipRecord& chip) {
        auto& instance = *store_.instanceSlot(chip.chip, chip.instance);
        instance.changed = true;
        auto& data = instance.data;
        data.samples.add(
            time_,
            {chip.utilizationPercent, chip.waitUs, chip.predictedTasks, chip.executedTasks, chip.impossiblePercent},
            pager_);
        data.about = chip.about.empty() ? data.about : chip.about;
        data.caveat = chip.caveat.empty() ? data.caveat : chip.caveat;
        data.untimed = data.untimed || chip.untimed;
        slot_.watch.onChip(context(), chip);
    }

    void operator()(const EventRecord& event) {
        addActivity(
            {event.isError ? Activity::Kind::Error : Activity::Kind::Warning, event.text, event.text, event.count});
        if (event.split) {
            stream().splits.add(time_, *event.split, pager_);
        }
    }

    void operator()(const CommandRecord& command) {
        addActivity({Activity::Kind::CommandSent, describe(command), command.id});
    }

    void operator()(const AckRecord& ack) {
        const bool done = ack.error.empty();
        time_ = slot_.commandTimes.emplace(ack.id, time_).first->second;
        addActivity({done ? Activity::Kind::CommandDone : Activity::Kind::CommandRefused,
                     done ? ack.command : ack.command + ": " + ack.error, ack.id});
    }

    void operator()(const AlertRecord& response) { gateway_.responses.add(time_, response); }

    void operator()(const NoteRecord& note) {
        stream().notes.add(time_, note);
        addActivity({Activity::Kind::Note, note.text, note.text});
    }

private:
    StreamData& stream() { return gateway_.streams[record_.stream]; }
    void addActivity(const Activity& activity) { stream().activity.add(time_, activity, pager_); }
    AlertWatch::Context context() { return {gateway_, store_.rules_, pager_, time_}; }

    Store& store_;
    GatewaySlot& slot_;
    GatewayData& gateway_;
    const Record& record_;
    TimeUs time_;
    Pager* pager_;
};

bool Store::add(const Record& record, std::optional<std::string>& fault) {
    published_.reset();
    auto* slot = gatewaySlot(record.gateway);
    fault = overLimit(slot, record);
    if (fault) {
        return false;
    }
    const auto* command = std::get_if<CommandRecord>(&record.body);
    if (command != nullptr ? !slot->commandTimes.emplace(command->id, record.time).second
                           : !slot->ledger.enter(record)) {
        ++next_.totals.duplicates;
        return false;
    }
    ++next_.totals.records;
    slot->changed = true;
    const TimeUs time = slot->ledger.timeOf(record);
    std::visit(Filer(*this, *slot, record, time), record.body);
    // An introduction can be days older than the log that repeats it.
    if (!record.isIntroduction() && record.isFromGateway() && !std::holds_alternative<UnknownRecord>(record.body)) {
        next_.extent.include({time, time});
    }
    return true;
}

std::optional<std::string> Store::overLimit(const GatewaySlot* slot, const Record& record) {
    if (slot == nullptr) {
        return fmt::format("over the limit of {} gateways", kMaxGateways);
    }
    if (slot->data.streams.size() >= kMaxStreams && !slot->data.streams.contains(record.stream)) {
        return fmt::format("over the limit of {} streams for a gateway", kMaxStreams);
    }
    if (const auto* chip = std::get_if<ChipRecord>(&record.body);
        chip != nullptr && instanceSlot(chip->chip, chip->instance) == nullptr) {
        return fmt::format("over the limit of {} chip instances", kMaxInstances);
    }
    return std::nullopt;
}

Ledger* Store::ledgerOf(const std::string& gateway) {
    auto* slot = gatewaySlot(gateway);
    return slot != nullptr ? &slot->ledger : nullptr;
}

std::shared_ptr<const Snapshot> Store::snapshot(bool sealAll) {
    if (published_ && !sealAll) {
        return published_;
    }
    for (auto& [name, slot] : gateways_) {
        if (std::exchange(slot.changed, false) || sealAll) {
            flush(slot.data, next_.pager.get(), sealAll);
            slot.data.missingRecords = slot.ledger.missingCount();
            publish(next_.gateways, slot.index, slot.data);
        }
    }
    for (auto& [chip, instances] : instances_) {
        for (auto& [name, slot] : instances) {
            if (std::exchange(slot.changed, false) || sealAll) {
                slot.data.samples.flush(next_.pager.get(), sealAll);
                publish(next_.instances, slot.index, slot.data);
            }
        }
    }
    published_ = std::make_shared<const Snapshot>(next_);
    return published_;
}

Store::GatewaySlot* Store::gatewaySlot(const std::string& name) {
    if (const auto found = gateways_.find(name); found != gateways_.end()) {
        return &found->second;
    }
    if (gateways_.size() == kMaxGateways) {
        return nullptr;
    }
    published_.reset();
    return &gateways_.emplace(name, GatewaySlot{.data = {name}, .index = gateways_.size()}).first->second;
}

Store::InstanceSlot* Store::instanceSlot(const std::string& chip, const std::string& instance) {
    if (const auto known = instances_.find(chip); known != instances_.end()) {
        if (const auto found = known->second.find(instance); found != known->second.end()) {
            return &found->second;
        }
    }
    if (instanceCount_ == kMaxInstances) {
        return nullptr;
    }
    return &instances_[chip].emplace(instance, InstanceSlot{{chip, instance}, instanceCount_++}).first->second;
}

} // namespace splitscope
