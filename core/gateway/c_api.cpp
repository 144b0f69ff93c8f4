#include "formats/number_reader.h"
#include "formats/profile_file.h"
#include "gateway/reporter.h"
#include "gateway/splitscope.h"

#include <sstream>

namespace splitscope {
namespace {

thread_local std::string lastError;

std::string textOr(const char* text, const std::string& fallback = {}) {
    return text != nullptr && text[0] != '\0' ? text : fallback;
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

GatewayConfig gatewayConfigOf(const splitscope_config& config) {
    if (config.profile == nullptr) {
        throw InputError("the configuration names no profile");
    }
    const auto given = settingsOf(config);
    const auto policy = PolicySpec{textOr(config.policy, PolicySpec().name)}.with(given.values);
    if (policy.cost.anyCut) {
        throw InputError("settings: any_cut is for splitscope-agent; this library answers with a number of layers");
    }
    return {.profile = std::make_shared<const Profile>(withLocalOutputs(readProfile(config.profile), given.keepLocal)),
            .policy = policy,
            .simulated = config.simulated != 0};
}

} // namespace
} // namespace splitscope

using namespace splitscope;

struct splitscope_gateway {
    [[nodiscard]] Plan planOf(int split) const {
        return {std::min(static_cast<std::size_t>(std::max(split, 0)), layers)};
    }

    std::size_t layers;
    LiveGateway gateway;
};

splitscope_gateway* splitscope_open(const splitscope_config* config) {
    try {
        const ReporterOptions options{
            {config->url != nullptr ? Url::parse(config->url) : Url(), textOr(config->credentials)},
            textOr(config->name),
            textOr(config->state_folder),
            config->spool_bytes > 0 ? config->spool_bytes : kDefaultSpoolBytes};
        const auto setup = gatewayConfigOf(*config);
        return new splitscope_gateway{setup.profile->layers.size(), {setup, options}};
    } catch (const std::exception& error) {
        lastError = printable(error.what());
        return nullptr;
    }
}

const char* splitscope_error() {
    return lastError.c_str();
}

void splitscope_close(splitscope_gateway* gateway) {
    delete gateway;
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
