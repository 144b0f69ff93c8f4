#include "gateway/forwarder.h"

#include "formats/text_log.h"
#include "gateway/interface_meter.h"
#include "gateway/uplink.h"
#include "telemetry/record_encoder.h"

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

namespace splitscope {
namespace {

constexpr std::size_t kMostGateways = 1000;
constexpr TimeUs kMeterPeriod = 2 * kSecond;

/// The input, the meter and the chip sources each run on a thread and leave their records here, and the loop takes them
/// to the uplinks.
class Forwarder final : private Sink {
public:
    explicit Forwarder(const ForwardOptions& options)
        : options_(options), ownName_(options.gateway.empty() ? defaultGatewayName(options.endpoint) : options.gateway),
          renames_(!options.gateway.empty() || options.endpoint.url.usesTls()) {
        if (!options.interface.empty()) {
            meter_.emplace(options.interface);
        }
    }

    ForwardResult run() {
        const std::jthread reader([this](const std::stop_token& stop) { read(stop); });
        const std::jthread metering([this](const std::stop_token& stop) { measure(stop); });
        chipReaders_.reserve(options_.chips.size());
        for (const auto& source : options_.chips) {
            chipReaders_.emplace_back([this, source](const std::stop_token& stop) { readChips(*source, stop); });
        }
        loop_.every(20 * kMillisecond, [this] { tick(); });
        loop_.run({});
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        return result_;
    }

private:
    struct Item {
        Record record;
        std::string text;
        /// What to number it under, if it has no number of its own.
        std::string boot;
    };
    struct Route {
        std::unique_ptr<Uplink> uplink;
        /// For each boot, the next number to give and the first that the spool did not have already.
        std::map<std::string, std::pair<std::uint64_t, std::uint64_t>> numbering;
    };

    /// A failing chip source leaves a gap, and the rest goes on.
    class ChipSink final : public Sink {
    public:
        ChipSink(Forwarder& owner, std::string name) : owner_(owner), name_(std::move(name)) {}

        void accept(std::span<DecodedLine> lines) override {
            const std::scoped_lock lock(owner_.mutex_);
            for (const auto& line : lines) {
                if (line.fault) {
                    owner_.skipped_.push_back(fmt::format("{}: line {}: {}", name_, line.number, *line.fault));
                } else if (line.record.isFromGateway()) {
                    owner_.waiting_.push_back({line.record, std::string(line.text), owner_.boot_});
                }
            }
        }

        void report(const SourceStatus& status) override {
            if (std::exchange(problem_, status.detail) != status.detail && owner_.options_.onChipProblem) {
                owner_.options_.onChipProblem(name_, status.detail);
            }
        }

    private:
        Forwarder& owner_;
        std::string name_;
        std::string problem_;
    };

    void readChips(Source& source, const std::stop_token& stop) {
        ChipSink sink(*this, source.name());
        try {
            source.run(sink, stop);
        } catch (const std::exception&) {
            // Only a bad mapping or bad credentials end one, and trying again would not help.
            loop_.post([this, failure = std::current_exception()] { failure_ = failure; });
        }
    }

    void read(const std::stop_token& stop) {
        if (options_.path.empty()) {
            return;
        }
        readerStop_ = stop;
        std::exception_ptr failure;
        try {
            TextLog(options_.path, options_.follow, ownName_, options_.mappingPaths).run(*this, stop);
        } catch (const std::exception&) {
            failure = std::current_exception();
        }
        loop_.post([this, failure] {
            failure_ = failure ? failure : failure_;
            endedAt_ = steadyClock();
            std::ranges::for_each(chipReaders_, &std::jthread::request_stop);
        });
    }

    void measure(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (meter_ && !changed_.wait_for(lock, stop, std::chrono::microseconds(kMeterPeriod),
                                            [&] { return stop.stop_requested(); })) {
            Record record{.gateway = firstGateway_.value_or(ownName_)};
            lock.unlock();
            record.body = meter_->read();
            record.time = wallClock();
            lock.lock();
            waiting_.push_back({record, encodeRecord(record), boot_});
        }
    }

    void begin(const std::string& identity) override { inputBoot_ = fingerprint(ownName_ + identity); }

    void accept(std::span<DecodedLine> lines) override {
        constexpr std::size_t kMostWaiting = 20'000;
        std::unique_lock lock(mutex_);
        changed_.wait(lock, readerStop_, [this] { return waiting_.size() < kMostWaiting; });
        for (auto& line : lines) {
            if (line.fault) {
                skipped_.push_back(fmt::format("line {}: {}", line.number, *line.fault));
            } else if (renames_ && line.number == 0) {
                line.record.gateway = ownName_;
                waiting_.push_back({line.record, encodeRecord(line.record), inputBoot_});
            } else if (line.record.isFromGateway()) {
                waiting_.push_back({line.record, std::string(line.text), inputBoot_});
            }
            firstGateway_ = firstGateway_ || line.fault ? firstGateway_ : line.record.gateway;
        }
    }

    void tick() {
        // A file can wait for the link. A pipe cannot, or it would hold up the program that writes to it.
        const bool mustWait = isFile_ && std::ranges::any_of(routes_, [](const auto& entry) {
                                  return entry.second.uplink->spool().isFilling();
                              });
        const bool stopping = options_.shouldStop();
        if (!mustWait) {
            takeWaiting();
        }
        result_.undelivered = mustWait ? "the spool is full" : "";
        for (auto& [name, route] : routes_) {
            auto& uplink = *route.uplink;
            endedAt_ || stopping ? uplink.flush() : uplink.commit();
            if (!uplink.spool().isDrained()) {
                result_.undelivered = uplink.problem().empty() ? "the link is too slow" : uplink.problem();
            }
        }
        if (stopping || failure_ ||
            (endedAt_ && (result_.undelivered.empty() || steadyClock() - *endedAt_ > options_.patience))) {
            loop_.stop();
        }
    }

    void takeWaiting() {
        std::unique_lock lock(mutex_);
        auto items = std::exchange(waiting_, {});
        const auto skipped = std::exchange(skipped_, {});
        lock.unlock();
        changed_.notify_all();
        result_.firstSkipped = result_.skipped == 0 && !skipped.empty() ? skipped.front() : result_.firstSkipped;
        result_.skipped += skipped.size();
        std::ranges::for_each(items, [this](Item& item) { send(item); });
    }

    void send(Item& item) {
        auto& record = item.record;
        auto& route = routeOf(record.gateway);
        const bool isNumbered = record.seq && !record.boot.empty();
        record.boot = isNumbered ? record.boot : item.boot;
        const auto [numbering, isNew] = route.numbering.try_emplace(record.boot);
        auto& [next, firstNew] = numbering->second;
        // A follower that restarts passes over what it has spooled before.
        firstNew = isNew && !isNumbered && options_.follow == Follow::Yes ? route.uplink->endOf(record.boot) : firstNew;
        if (!isNumbered) {
            record.seq = next++;
            item.text.insert(1, fmt::format(R"("boot":"{}","seq":{},)", record.boot, *record.seq));
        }
        // The classic engine may not speak again for days, so a late console needs its last move.
        if (isClassicMove(record) || record.isIntroduction()) {
            route.uplink->introduce(record, item.text);
        }
        if (*record.seq >= firstNew) {
            route.uplink->add(record, item.text);
            ++result_.records;
        }
    }

    bool isClassicMove(const Record& record) {
        if (const auto* hello = std::get_if<HelloRecord>(&record.body)) {
            classic_ = hello->classic;
        }
        return classic_ && std::holds_alternative<MigrationRecord>(record.body);
    }

    Route& routeOf(const std::string& gateway) {
        if (const auto found = routes_.find(gateway); found != routes_.end()) {
            return found->second;
        }
        if (routes_.size() == kMostGateways) {
            throw InputError("{}: it names more than the limit of {} gateways", options_.path, kMostGateways);
        }
        auto uplink = std::make_unique<Uplink>(
            loop_, UplinkOptions{.endpoint = options_.endpoint,
                                 .gateway = gateway,
                                 .boot = boot_,
                                 .spoolFolder = options_.stateFolder + '/' + escapedName(gateway) + "/forward",
                                 .onProblem = options_.onProblem});
        return routes_.emplace(gateway, Route{std::move(uplink)}).first->second;
    }

    const ForwardOptions& options_;
    const std::string ownName_;
    const bool renames_;
    const bool isFile_ = std::filesystem::is_regular_file(options_.path);
    const std::string boot_ = randomId();
    std::optional<InterfaceMeter> meter_;

    // For the input's thread.
    std::string inputBoot_ = randomId();
    std::stop_token readerStop_;

    // Shared between the threads.
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<Item> waiting_;
    std::vector<std::string> skipped_;
    /// The first that the input names, which the interface's readings are put down to.
    std::optional<std::string> firstGateway_;

    // For the loop's thread.
    EventLoop loop_;
    std::map<std::string, Route> routes_;
    ForwardResult result_;
    std::exception_ptr failure_;
    std::optional<TimeUs> endedAt_;
    bool classic_ = false;
    /// Last, so that they end before what they use.
    std::vector<std::jthread> chipReaders_;
};

} // namespace

ForwardResult forward(const ForwardOptions& options) {
    return Forwarder(options).run();
}

} // namespace splitscope
