#include "gateway/reporter.h"

#include "model/folders.h"
#include "telemetry/record_encoder.h"

#include <csignal>

namespace splitscope {
namespace {

constexpr TimeUs kPumpPeriod = 20 * kMillisecond;
constexpr TimeUs kClosingTime = 2 * kSecond;
constexpr std::uint64_t kSmallestSpoolBytes = 65'536;

/// Set from the wall clock once, and never stepped, so that one correction at the console holds for a whole run.
Clock steadyWallClock() {
    return [offset = wallClock() - steadyClock()] { return steadyClock() + offset; };
}

UplinkOptions identityOf(const ReporterOptions& options, std::function<void(const CommandRecord&)> onCommand) {
    const auto name = options.name.empty() ? defaultGatewayName(options.endpoint) : options.name;
    if (name.size() > kMaxNameBytes || trimmed(name) != name) {
        throw InputError("the name must have at most {} bytes, and no space at either end", kMaxNameBytes);
    }
    return {options.endpoint,
            name,
            randomId(),
            options.stateFolder.empty() ? userFolder(Folder::State) + '/' + escapedName(name) : options.stateFolder,
            std::max(options.spoolBytes, kSmallestSpoolBytes),
            steadyWallClock(),
            std::move(onCommand),
            [url = options.endpoint.url.text()](const std::string& why) {
                fmt::print(stderr, "splitscope: {}: {}\n", url, why.empty() ? "connected" : printable(why));
            }};
}

GatewayConfig withIdentity(GatewayConfig config, const UplinkOptions& identity) {
    config.name = identity.gateway;
    config.boot = identity.boot;
    config.journalPath = identity.spoolFolder + "/commands.jsonl";
    return config;
}

} // namespace

Reporter::Reporter(const ReporterOptions& options, std::function<void(const CommandRecord&)> onCommand)
    : identity_(identityOf(options, std::move(onCommand))), uplink_(loop_, identity_) {}

void Reporter::add(const Record& record) {
    uplink_.add(record, encodeRecord(record));
}

void Reporter::start(std::function<void()> collect) {
    loop_.every(kPumpPeriod, [this, collect = std::move(collect)] {
        const TimeUs deadline = closeBy_;
        collect();
        uplink_.commit();
        if (deadline != 0) {
            uplink_.flush();
            if (uplink_.spool().isDrained() || !uplink_.problem().empty() || steadyClock() > deadline) {
                loop_.stop();
            }
        }
    });
    thread_ = std::thread([this] { run(); });
}

void Reporter::stop() {
    if (thread_.joinable()) {
        closeBy_ = steadyClock() + kClosingTime;
        thread_.join();
    }
}

void Reporter::run() {
    // Signals are for the program's own threads.
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    try {
        loop_.run({});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "splitscope: reporting has stopped, though the work goes on: %s\n", error.what());
    }
}

LiveGateway::LiveGateway(GatewayConfig config, const ReporterOptions& options,
                         const std::function<void(const ControlState&)>& onChange)
    : reporter_(options,
                [this, onChange](const CommandRecord& command) {
                    gateway_.obey(command);
                    if (onChange) {
                        onChange(gateway_.state());
                    }
                }),
      gateway_(withIdentity(std::move(config), reporter_.identity()), reporter_.identity().clock,
               [this](const Record& record) { reporter_.add(record); }) {
    if (onChange) {
        onChange(gateway_.state());
    }
    reporter_.start([this] { gateway_.pump(); });
}

} // namespace splitscope
