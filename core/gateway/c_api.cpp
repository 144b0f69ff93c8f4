#include "formats/number_reader.h"
#include "formats/profile_file.h"
#include "gateway/gateway.h"
#include "gateway/splitscope.h"
#include "gateway/uplink.h"
#include "model/folders.h"
#include "telemetry/record_encoder.h"

#include <csignal>
#include <sstream>
#include <thread>

namespace splitscope {
namespace {

constexpr TimeUs kPumpPeriod = 20 * kMillisecond;
constexpr TimeUs kClosingTime = 2 * kSecond;
constexpr std::uint64_t kSmallestSpoolBytes = 65'536;

thread_local std::string lastError;

std::string textOr(const char* text, const std::function<std::string()>& fallback) {
    return text != nullptr && text[0] != '\0' ? text : fallback();
}

double figure(double value) {
    return value >= 0 && value < 1e12 ? value : kMissing;
}

/// What the configuration's `settings` say.
struct GivenSettings {
    SettingValues values;
    std::vector<std::string> keepLocal;
};

GivenSettings settingsOf(const splitscope_config& config) {
    GivenSettings given;
    std::istringstream words(config.settings != nullptr ? config.settings : "");
    for (std::string word; words >> word;) {
        const auto key = word.substr(0, word.find('='));
        if ((key != "keep_local" && !PolicySpec().values().contains(key)) || key == word) {
            throw InputError("settings: \"{}\" is not a setting's name, = and a number", word);
        }
        if (const auto value = word.substr(key.size() + 1); key == "keep_local") {
            given.keepLocal.push_back(value);
        } else {
            given.values[key] = NumberReader().read(value, key);
        }
    }
    return given;
}

GatewayConfig gatewayConfigOf(const splitscope_config& config, const Endpoint& endpoint) {
    if (config.profile == nullptr) {
        throw InputError("the configuration names no profile");
    }
    const auto given = settingsOf(config);
    GatewayConfig result{
        .name = textOr(config.name, [&] { return defaultGatewayName(endpoint); }),
        .profile = std::make_shared<const Profile>(withLocalOutputs(readProfile(config.profile), given.keepLocal)),
        .policy = PolicySpec{textOr(config.policy, [] { return PolicySpec().name; })}.with(given.values),
        .simulated = config.simulated != 0};
    if (result.name.size() > kMaxNameBytes || trimmed(result.name) != result.name) {
        throw InputError("the name must have at most {} bytes, and no space at either end", kMaxNameBytes);
    }
    return result;
}

/// Set from the wall clock once, and never stepped, so that one correction at the console holds for a whole run.
Clock steadyWallClock() {
    return [offset = wallClock() - steadyClock()] { return steadyClock() + offset; };
}

} // namespace
} // namespace splitscope

using namespace splitscope;

struct splitscope_gateway {
    splitscope_gateway(const splitscope_config& config, const Endpoint& endpoint, GatewayConfig setup) {
        const auto folder =
            textOr(config.state_folder, [&] { return userFolder(Folder::State) + '/' + escapedName(setup.name); });
        const auto clock = steadyWallClock();
        setup.journalPath = folder + "/commands.jsonl";
        layers = setup.profile->layers.size();
        uplink.emplace(loop, UplinkOptions{endpoint, setup.name, setup.boot, folder,
                                           config.spool_bytes > 0 ? std::max(config.spool_bytes, kSmallestSpoolBytes)
                                                                  : kDefaultSpoolBytes,
                                           clock, [this](const CommandRecord& command) { gateway->obey(command); },
                                           [url = endpoint.url.text()](const std::string& why) {
                                               fmt::print(stderr, "splitscope: {}: {}\n", url,
                                                          why.empty() ? "connected" : printable(why));
                                           }});
        gateway.emplace(std::move(setup), clock,
                        [this](const Record& record) { uplink->add(record, encodeRecord(record)); });
        loop.every(kPumpPeriod, [this] { pump(); });
        thread = std::thread([this] { run(); });
    }

    void run() {
        // Signals are for the program's own threads.
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, nullptr);
        try {
            loop.run({});
        } catch (const std::exception& error) {
            std::fprintf(stderr, "splitscope: reporting has stopped, though splits are still chosen: %s\n",
                         error.what());
        }
    }

    void pump() {
        const TimeUs deadline = closeBy;
        gateway->pump();
        uplink->commit();
        if (deadline != 0) {
            uplink->flush();
            if (uplink->spool().isDrained() || !uplink->problem().empty() || steadyClock() > deadline) {
                loop.stop();
            }
        }
    }

    [[nodiscard]] Plan planOf(int split) const {
        return {std::min(static_cast<std::size_t>(std::max(split, 0)), layers)};
    }

    EventLoop loop;
    std::optional<Uplink> uplink;
    std::optional<Gateway> gateway;
    std::size_t layers = 0;
    std::atomic<TimeUs> closeBy = 0;
    std::thread thread;
};

splitscope_gateway* splitscope_open(const splitscope_config* config) {
    try {
        const Endpoint endpoint{config->url != nullptr ? Url::parse(config->url) : Url(),
                                config->credentials != nullptr ? config->credentials : ""};
        return new splitscope_gateway(*config, endpoint, gatewayConfigOf(*config, endpoint));
    } catch (const std::exception& error) {
        lastError = printable(error.what());
        return nullptr;
    }
}

const char* splitscope_error() {
    return lastError.c_str();
}

void splitscope_close(splitscope_gateway* gateway) {
    if (gateway != nullptr) {
        gateway->closeBy = steadyClock() + kClosingTime;
        gateway->thread.join();
        delete gateway;
    }
}

void splitscope_link(splitscope_gateway* gateway, double mbps, double rtt_ms) {
    gateway->gateway->sampleLink(figure(mbps), figure(rtt_ms));
}

int splitscope_split(splitscope_gateway* gateway) {
    return static_cast<int>(gateway->gateway->nextPlan().split);
}

void splitscope_frame(splitscope_gateway* gateway, int split, double edge_ms, double transfer_ms, double cloud_ms,
                      double total_ms) {
    FrameReport frame{gateway->planOf(split), figure(edge_ms), figure(transfer_ms), figure(cloud_ms)};
    frame.totalMs = valueOr(figure(total_ms), sumOfKnown({frame.edgeMs, frame.transferMs, frame.cloudMs}));
    gateway->gateway->reportFrame(frame);
}

int splitscope_should_resume(splitscope_gateway* gateway, int split, double elapsed_ms, double acknowledged_bytes,
                             double total_bytes) {
    const UploadProgress progress{gateway->planOf(split), valueOr(figure(elapsed_ms), 0),
                                  valueOr(figure(acknowledged_bytes), 0), valueOr(figure(total_bytes), 1)};
    return gateway->gateway->judgeUpload(progress) == UploadVerdict::ResumeLocally ? 1 : 0;
}

void splitscope_resumed_frame(splitscope_gateway* gateway, int split, double edge_ms, double waited_ms,
                              double sent_bytes, double total_ms) {
    FrameReport frame{gateway->planOf(split), figure(edge_ms), figure(waited_ms), 0};
    frame.totalMs = valueOr(figure(total_ms), frame.edgeMs + valueOr(frame.transferMs, 0));
    frame.bytes = figure(sent_bytes);
    frame.outcome = Outcome::Fallback;
    gateway->gateway->reportFrame(frame);
}

void splitscope_dropped(splitscope_gateway* gateway) {
    gateway->gateway->reportFrame({.outcome = Outcome::Dropped});
}

void splitscope_layers(splitscope_gateway* gateway, int split, const double* layer_ms, size_t layers) {
    gateway->gateway->reportLayers(gateway->planOf(split), {layer_ms, layers});
}
