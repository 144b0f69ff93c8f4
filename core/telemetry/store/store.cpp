#include "telemetry/store/store.h"

#include "telemetry/control.h"

namespace splitscope {
namespace {

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

void flush(GatewayData& gateway) {
    gateway.hellos.flush();
    gateway.presence.flush();
    gateway.link.flush();
    for (auto& [name, stream] : gateway.streams) {
        stream.frames.flush();
        stream.drops.flush();
        stream.profiles.flush();
        stream.layers.flush();
        stream.migrations.flush();
        stream.splits.flush();
        stream.activity.flush();
    }
}

} // namespace

bool Store::add(const Record& record) {
    published_.reset();
    auto& slot = gatewaySlot(record.gateway);
    const auto* command = std::get_if<CommandRecord>(&record.body);
    if (command != nullptr ? !slot.commandTimes.emplace(command->id, record.time).second : !slot.ledger.enter(record)) {
        ++next_.totals.duplicates;
        return false;
    }
    ++next_.totals.records;
    slot.changed = true;
    const bool isPresence = std::holds_alternative<PresenceRecord>(record.body);
    const TimeUs time = record.time - (command != nullptr || isPresence ? 0 : slot.ledger.skewOf(record.boot));
    file(slot, record, time);
    // An introduction can be days older than the log that repeats it.
    if (!record.isIntroduction() && !std::holds_alternative<UnknownRecord>(record.body)) {
        next_.extent.include({time, time});
    }
    return true;
}

void Store::file(GatewaySlot& slot, const Record& record, TimeUs time) {
    using Kind = Activity::Kind;
    auto& gateway = slot.data;
    const auto stream = [&]() -> StreamData& { return gateway.streams[record.stream]; };
    std::visit(Overloaded{
                   [](const UnknownRecord&) {},
                   [&](const PresenceRecord& presence) { gateway.presence.add(time, presence); },
                   [&](const HelloRecord& hello) {
                       gateway.hellos.add(time, hello);
                       next_.simulated = next_.simulated || hello.simulated;
                   },
                   [&](const ProfileRecord& profile) { stream().profiles.add(time, profile.profile); },
                   [&](const LinkRecord& link) {
                       gateway.link.add(
                           time, {link.rawMbps, link.filteredMbps, link.rttMs, link.trafficMbps, link.ceilingMbps});
                   },
                   [&](const FrameRecord& frame) { addFrame(stream(), time, frame); },
                   [&](const LayersRecord& layers) { stream().layers.add(time, layers); },
                   [&](const MigrationRecord& migration) {
                       const auto kept = std::make_shared<const MigrationRecord>(migration);
                       stream().migrations.add(time, kept);
                       stream().splits.add(time, {kept, &kept->to});
                       stream().activity.add(time, Activity{.migration = kept});
                       ++next_.totals.migrations;
                   },
                   [&](const ChipRecord& chip) { addChip(time, chip); },
                   [&](const EventRecord& event) {
                       stream().activity.add(time, Activity{event.isError ? Kind::Error : Kind::Warning, event.text,
                                                            event.text, event.count});
                       if (event.split) {
                           stream().splits.add(time, *event.split);
                       }
                   },
                   [&](const CommandRecord& command) {
                       stream().activity.add(time, Activity{Kind::CommandSent, describe(command), command.id});
                   },
                   [&](const AckRecord& ack) {
                       const bool done = ack.error.empty();
                       stream().activity.add(slot.commandTimes.emplace(ack.id, time).first->second,
                                             Activity{done ? Kind::CommandDone : Kind::CommandRefused,
                                                      done ? ack.command : ack.command + ": " + ack.error, ack.id});
                   },
               },
               record.body);
}

std::shared_ptr<const Snapshot> Store::snapshot() {
    if (published_) {
        return published_;
    }
    for (auto& [name, slot] : gateways_) {
        if (std::exchange(slot.changed, false)) {
            flush(slot.data);
            slot.data.missingRecords = slot.ledger.missingCount();
            next_.gateways[slot.index] = std::make_shared<const GatewayData>(slot.data);
        }
    }
    for (auto& [name, slot] : instances_) {
        if (std::exchange(slot.changed, false)) {
            slot.data.samples.flush();
            next_.instances[slot.index] = std::make_shared<const InstanceData>(slot.data);
        }
    }
    published_ = std::make_shared<const Snapshot>(next_);
    return published_;
}

Store::GatewaySlot& Store::gatewaySlot(const std::string& name) {
    const auto [found, isNew] = gateways_.try_emplace(name);
    if (isNew) {
        published_.reset();
        found->second.changed = true;
        found->second.data.name = name;
        found->second.index = next_.gateways.size();
        next_.gateways.emplace_back();
    }
    return found->second;
}

void Store::addFrame(StreamData& stream, TimeUs time, const FrameRecord& frame) {
    auto& totals = next_.totals;
    if (frame.outcome == Outcome::Dropped) {
        stream.drops.add(time, {1});
        ++totals.droppedFrames;
        return;
    }
    stream.frames.add(time, {frame.totalMs, frame.edgeMs, frame.transferMs, frame.cloudMs, frame.split, frame.bytes});
    ++totals.frames;
    if (!isMissing(frame.totalMs)) {
        ++totals.timedFrames;
        totals.sumMs += frame.totalMs;
        totals.maxMs = std::max(frame.totalMs, valueOr(totals.maxMs, 0));
    }
}

void Store::addChip(TimeUs time, const ChipRecord& chip) {
    const auto [found, isNew] = instances_.try_emplace({chip.chip, chip.instance});
    auto& slot = found->second;
    if (isNew) {
        slot.data.chip = chip.chip;
        slot.data.name = chip.instance;
        slot.index = next_.instances.size();
        next_.instances.emplace_back();
    }
    slot.changed = true;
    slot.data.samples.add(time, {chip.utilizationPercent, chip.waitUs, chip.predictedTasks, chip.executedTasks});
}

} // namespace splitscope
