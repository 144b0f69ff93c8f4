#include "gateway/uplink.h"

#include "telemetry/compression.h"
#include "telemetry/record_decoder.h"

#include <unistd.h>

namespace splitscope {
namespace {

/// Shorter batches compress worse and pay more in packet headers; longer ones would make a gateway look stale.
constexpr TimeUs kBatchPeriod = 2 * kSecond;
constexpr TimeUs kStatusPeriod = 10 * kSecond;
constexpr std::size_t kMostInFlight = 16;

} // namespace

Uplink::Uplink(EventLoop& loop, UplinkOptions options)
    : options_(std::move(options)), spool_(options_.spoolFolder, options_.spoolBytes), firstOwnBatch_(spool_.end()),
      transport_(makeTransport(loop, options_.endpoint, options_.gateway,
                               encode(GatewayStatus{options_.gateway, options_.boot, false}),
                               {[this] { onConnected(); }, [this] { onDelivered(); },
                                [this](Topic kind, std::string_view line) { onLine(kind, line); },
                                [this](const std::string& why) {
                                    connected_ = false;
                                    setProblem(why);
                                }})) {
    // A fleet that starts together should not send together.
    const auto phase = static_cast<TimeUs>(std::hash<std::string>()(options_.boot) % kBatchPeriod);
    loop.after(phase, [this, &loop] {
        loop.every(kBatchPeriod, [this] { flush(); });
        loop.every(kStatusPeriod, [this] { sendStatus(); });
    });
}

void Uplink::add(const Record& record, std::string_view line) {
    spool_.add(record.boot, *record.seq, line);
    if (record.isIntroduction()) {
        introduce(record, line);
    }
    // It also goes ahead of any backlog, where it would wait until the command had timed out.
    if (std::holds_alternative<AckRecord>(record.body)) {
        urgent_.append(line).push_back('\n');
    }
}

void Uplink::introduce(const Record& record, std::string_view line) {
    introductions_.keep(record, line);
    introductionsChanged_ = true;
}

void Uplink::commit() {
    spool_.persist();
    if (!urgent_.empty()) {
        flush();
        sendUnspooled(Topic::Records, std::exchange(urgent_, {}));
    }
}

void Uplink::flush() {
    spool_.seal();
    if (connected_ && std::exchange(introductionsChanged_, false)) {
        std::string lines;
        introductions_.forEachLine([&](std::string_view line) { lines.append(line).push_back('\n'); });
        sendUnspooled(Topic::About, lines);
    }
    sendBatches();
}

std::uint64_t Uplink::endOf(const std::string& boot) const {
    for (auto batch = spool_.end(); batch > spool_.begin(); --batch) {
        if (const auto& range = spool_.rangeOf(batch - 1); range.boot == boot) {
            return range.end;
        }
    }
    return 0;
}

void Uplink::onConnected() {
    connected_ = true;
    introductionsChanged_ = true;
    inFlight_.clear();
    nextBatch_ = spool_.delivered();
    sendStatus();
    flush();
}

void Uplink::onDelivered() {
    if (inFlight_.empty()) {
        return;
    }
    // Only now is it sure that the other end has accepted the credentials.
    setProblem({});
    if (const auto batch = inFlight_.front()) {
        spool_.setDelivered(*batch + 1);
    }
    inFlight_.pop_front();
    sendBatches();
}

void Uplink::onLine(Topic kind, std::string_view line) {
    if (kind == Topic::Commands) {
        Record record;
        const auto* command = RecordDecoder().decode(line, record) ? nullptr : std::get_if<CommandRecord>(&record.body);
        if (command != nullptr && record.gateway == options_.gateway && options_.onCommand) {
            options_.onCommand(*command);
            commit();
        }
    } else if (const auto request = decodeResend(line)) {
        for (auto batch = spool_.begin(); batch < nextBatch_ && !request->ranges.empty(); ++batch) {
            const auto& held = spool_.rangeOf(batch);
            if (std::ranges::any_of(request->ranges, [&](const SeqRange& wanted) {
                    return wanted.first < held.end && held.first < wanted.end && wanted.boot == held.boot;
                })) {
                askedAgain_.insert(batch);
            }
        }
        if (request->wantsStatus) {
            sendStatus();
        }
        sendBatches();
    }
}

void Uplink::setProblem(const std::string& why) {
    if (std::exchange(problem_, why) != why && options_.onProblem) {
        options_.onProblem(why);
    }
}

void Uplink::sendBatches() {
    askedAgain_.erase(askedAgain_.begin(), askedAgain_.lower_bound(spool_.begin()));
    nextBatch_ = std::max(nextBatch_, spool_.begin());
    while (connected_ && inFlight_.size() < kMostInFlight && (!askedAgain_.empty() || nextBatch_ < spool_.end())) {
        // New records go first, so that a long backfill does not make the gateway look stale.
        const bool isNew = nextBatch_ < spool_.end();
        const auto batch = isNew ? nextBatch_++ : askedAgain_.extract(askedAgain_.begin()).value();
        if (const auto payload = spool_.read(batch); !payload.empty()) {
            inFlight_.push_back(isNew ? std::optional(batch) : std::nullopt);
            transport_->send(Topic::Records, payload);
        }
    }
}

void Uplink::sendStatus() {
    if (!connected_) {
        return;
    }
    GatewayStatus status{options_.gateway, options_.boot, true, options_.clock(), steadyClock() - started_};
    SeqRange own{options_.boot};
    std::map<std::string_view, std::size_t> positions;
    for (auto batch = spool_.begin(); batch < nextBatch_; ++batch) {
        const auto& range = spool_.rangeOf(batch);
        if (range.boot == own.boot) {
            own = {own.boot, own.end == 0 ? range.first : own.first, range.end};
        } else if (!range.boot.empty()) {
            const auto [position, isNew] = positions.try_emplace(range.boot, status.sent.size());
            if (isNew) {
                status.sent.push_back(range);
                status.ownRanges += batch >= firstOwnBatch_ ? 1 : 0;
            }
            status.sent[position->second].end = range.end;
        }
    }
    status.sent.push_back(own);
    ++status.ownRanges;
    transport_->send(Topic::Status, encode(status));
}

void Uplink::sendUnspooled(Topic kind, std::string_view lines) {
    constexpr int kCompressionLevel = 9;
    if (connected_) {
        inFlight_.emplace_back();
        transport_->send(kind, compress(lines, kCompressionLevel));
    }
}

std::string defaultGatewayName(const Endpoint& endpoint) {
    auto name = endpoint.loadCredentials().identity.name;
    std::array<char, 256> host{};
    return !name.empty() || gethostname(host.data(), host.size() - 1) != 0 ? name : host.data();
}

} // namespace splitscope
