#include "gateway/gateway.h"

#include "gateway/command_journal.h"
#include "telemetry/plan_records.h"

#include <boost/lockfree/queue.hpp>

namespace splitscope {
namespace {

constexpr std::size_t kLayerBuffers = 8;

template <typename Item>
using FixedQueue = boost::lockfree::queue<Item, boost::lockfree::fixed_sized<true>>;

struct LinkReport {
    double mbps;
    double filteredMbps;
    double rttMs;
};

struct LayersReport {
    Plan plan;
    std::size_t buffer;
    std::size_t count;
};

struct Report {
    TimeUs time;
    std::variant<LinkReport, FrameReport, PlanChange, LayersReport> content;
};

/// To the microsecond. No timer is finer, and the digits beyond would cost a third of the telemetry.
double measured(double value) {
    return value >= 0 && value < 1e12 ? std::round(value * 1000) / 1000 : kMissing;
}

} // namespace

struct Gateway::Parts {
    Parts(GatewayConfig setup, Clock now, RecordHandler emit)
        : config(std::move(setup)), clock(std::move(now)), handler(std::move(emit)),
          journal({config.profile, config.policy}, config.journalPath), decider(journal.state()),
          reports(config.queueLength), record{.gateway = config.name, .boot = config.boot, .seq = 0} {
        for (std::size_t buffer = 0; buffer < kLayerBuffers; ++buffer) {
            layerBuffers.emplace_back(config.profile->layers.size());
            freeBuffers.bounded_push(buffer);
        }
    }

    void enqueue(const Report& report) {
        if (!reports.bounded_push(report)) {
            ++lost;
            if (const auto* layers = std::get_if<LayersReport>(&report.content)) {
                freeBuffers.bounded_push(layers->buffer);
            }
        }
    }

    static RecordBody bodyOf(const LinkReport& link) {
        return LinkRecord{measured(link.mbps), measured(link.filteredMbps), measured(link.rttMs)};
    }

    static RecordBody bodyOf(const FrameReport& frame) {
        if (frame.outcome == Outcome::Dropped) {
            return FrameRecord{.outcome = Outcome::Dropped};
        }
        return withPlan({kMissing, measured(frame.edgeMs), measured(frame.transferMs), measured(frame.cloudMs),
                         measured(frame.totalMs), frame.bytes, frame.outcome, std::string(frame.chip),
                         std::string(frame.instance)},
                        frame.plan);
    }

    [[nodiscard]] RecordBody bodyOf(PlanChange change) const {
        change.beforeMs = measured(change.beforeMs);
        change.afterMs = measured(change.afterMs);
        return recordOf(change, *config.profile);
    }

    RecordBody bodyOf(const LayersReport& layers) {
        LayersRecord times;
        for (std::size_t layer = 0; layer < layers.count; ++layer) {
            const double ms = measured(layerBuffers[layers.buffer][layer]);
            times.edgeMs.push_back(layers.plan.runsOnEdge(layer) ? ms : kMissing);
            times.cloudMs.push_back(layers.plan.runsOnEdge(layer) ? kMissing : ms);
        }
        freeBuffers.bounded_push(layers.buffer);
        return times;
    }

    [[nodiscard]] HelloRecord hello() const {
        HelloRecord result{.simulated = config.simulated, .controllable = true};
        journal.describeTo(result);
        return result;
    }

    GatewayConfig config;
    Clock clock;
    RecordHandler handler;
    CommandJournal journal;
    Decider decider;
    FixedQueue<Report> reports;
    FixedQueue<std::size_t> freeBuffers{kLayerBuffers};
    std::vector<std::vector<double>> layerBuffers;
    std::atomic<std::uint64_t> lost = 0;
    /// The next one, whose body and time are yet to be set.
    Record record;
};

Gateway::Gateway(GatewayConfig config, Clock clock, RecordHandler handler)
    : parts_(std::make_unique<Parts>(std::move(config), std::move(clock), std::move(handler))) {
    report(parts_->clock(), parts_->hello());
    report(parts_->clock(), ProfileRecord{parts_->journal.state().profile});
}

Gateway::~Gateway() = default;

void Gateway::sampleLink(double mbps, double rttMs) {
    const TimeUs now = parts_->clock();
    parts_->enqueue({now, LinkReport{mbps, parts_->decider.sampleLink({toMs(now), mbps, rttMs}), rttMs}});
}

Plan Gateway::nextPlan(const IsReady& isReady) {
    const TimeUs now = parts_->clock();
    const auto [plan, move] = parts_->decider.nextPlan(toMs(now), isReady);
    if (move) {
        parts_->enqueue({now, *move});
    }
    return plan;
}

Latency Gateway::predict(const Plan& plan) {
    return parts_->decider.predict(plan);
}

UploadVerdict Gateway::judgeUpload(const UploadProgress& progress) {
    return parts_->decider.judgeUpload(progress);
}

void Gateway::reportFrame(const FrameReport& frame) {
    const TimeUs arrival = std::max<TimeUs>(0, parts_->clock() - fromMs(valueOr(frame.totalMs, 0)));
    if (frame.outcome != Outcome::Dropped) {
        parts_->decider.frameDone({0, toMs(arrival), frame.plan, frame.edgeMs, frame.transferMs, frame.cloudMs,
                                   frame.totalMs, frame.bytes, std::nullopt, frame.outcome == Outcome::Fallback});
    }
    parts_->enqueue({arrival, frame});
}

void Gateway::reportLayers(Plan plan, std::span<const double> layerMs) {
    std::size_t buffer = 0;
    if (!parts_->freeBuffers.pop(buffer)) {
        ++parts_->lost;
        return;
    }
    auto& times = parts_->layerBuffers[buffer];
    const auto count = std::min(times.size(), layerMs.size());
    std::copy_n(layerMs.begin(), count, times.begin());
    parts_->enqueue({parts_->clock(), LayersReport{plan, buffer, count}});
}

void Gateway::pump() {
    // No more than a queue's worth, or a caller in a tight loop would keep this thread here for good.
    Report next{};
    for (auto count = parts_->config.queueLength; count > 0 && parts_->reports.pop(next); --count) {
        report(next.time, std::visit([this](const auto& content) { return parts_->bodyOf(content); }, next.content));
    }
    *parts_->record.seq += parts_->lost.exchange(0);
}

void Gateway::obey(const CommandRecord& command) {
    auto& journal = parts_->journal;
    const auto profile = journal.state().profile;
    const TimeUs now = parts_->clock();
    auto answer = journal.obey(command, now);
    pump();
    if (answer.error.empty()) {
        parts_->decider.change(journal.state());
        report(now, parts_->hello());
    }
    if (journal.state().profile != profile) {
        report(now, ProfileRecord{journal.state().profile});
    }
    report(now, std::move(answer));
}

const ControlState& Gateway::state() const {
    return parts_->journal.state();
}

void Gateway::report(TimeUs time, RecordBody body) {
    auto& record = parts_->record;
    record.time = time;
    record.body = std::move(body);
    parts_->handler(record);
    ++*record.seq;
}

} // namespace splitscope
