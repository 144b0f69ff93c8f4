#include "telemetry/store/ledger.h"

namespace splitscope {

bool Ledger::enter(const Record& record) {
    if (const auto* presence = std::get_if<PresenceRecord>(&record.body)) {
        boots_[presence->forBoot].skew = skew_ = presence->skew;
        everSkewed_ = everSkewed_ || skew_ != 0;
    }
    // Without a boot, a sender that restarts would repeat its numbers for new records.
    if (!record.seq || record.boot.empty()) {
        return true;
    }
    auto& boot = boots_[record.boot];
    if (!record.isIntroduction()) {
        boot.owedFrom = std::min(boot.owedFrom.value_or(*record.seq), *record.seq);
    }
    return boot.seen.insert(*record.seq);
}

TimeUs Ledger::timeOf(const Record& record) const {
    if (!everSkewed_ || !record.isFromGateway()) {
        return record.time;
    }
    const auto found = boots_.find(record.boot);
    return record.time - (found != boots_.end() ? found->second.skew.value_or(skew_) : skew_);
}

std::vector<SeqRange> Ledger::missing(std::span<const SeqRange> sent, std::size_t recent) {
    const auto isOwed = [&](const SeqRange& range) {
        const auto found = boots_.find(range.boot);
        return found != boots_.end() && found->second.owedFrom;
    };
    // Every start after the first one known is owed whole. If that one has left the gateway's spool, they all are.
    bool owedWhole = std::ranges::none_of(sent, isOwed) &&
                     std::ranges::any_of(boots_, [](const auto& entry) { return entry.second.owedFrom.has_value(); });
    std::vector<SeqRange> wanted;
    for (const auto& range : sent) {
        const auto newer = static_cast<std::size_t>(&sent.back() - &range);
        owedWhole = owedWhole || newer < recent;
        if (!owedWhole && newer > 0 && !isOwed(range)) {
            continue;
        }
        auto& boot = boots_[range.boot];
        const auto from = owedWhole ? range.first : range.end;
        boot.owedFrom = std::min(boot.owedFrom.value_or(from), from);
        for (const auto& [first, end] : boot.seen.gaps(std::max(*boot.owedFrom, range.first), range.end)) {
            wanted.push_back({range.boot, first, end});
        }
        owedWhole = true;
    }
    return wanted;
}

std::uint64_t Ledger::missingCount() const {
    std::uint64_t count = 0;
    for (const auto& [name, boot] : boots_) {
        for (const auto& [first, end] : boot.seen.gaps(boot.owedFrom.value_or(boot.seen.end()), boot.seen.end())) {
            count += end - first;
        }
    }
    return count;
}

} // namespace splitscope
