#include "cli/commands.h"
#include "cli/shared_options.h"
#include "split/joint_plan.h"
#include "telemetry/store/store.h"

namespace splitscope {
namespace {

struct Options {
    std::vector<std::string> paths;
    std::vector<double> weights;
    std::optional<double> inputBytes;
    std::optional<double> mbps;
    double rttMs = 0;
    SettingValues settings;
};

std::vector<SharedStream> streamsOf(const Options& options) {
    if (options.paths.size() > kMaxStreams) {
        throw InputError("a gateway has at most {} streams", kMaxStreams);
    }
    if (!options.weights.empty() && options.weights.size() != options.paths.size()) {
        throw InputError("--weights has {} values, for {} streams", options.weights.size(), options.paths.size());
    }
    std::vector<SharedStream> streams;
    for (const auto& path : options.paths) {
        const auto scenario = ProfileOptions{path, options.inputBytes}.readScenario().scenario;
        auto settings = withValues(scenario.settings, options.settings);
        settings.streamWeight = options.weights.empty() ? settings.streamWeight : options.weights[streams.size()];
        streams.push_back({scenario.profile->model, profileOf(scenario), settings});
    }
    return streams;
}

Report share(const Options& options) {
    const auto streams = streamsOf(options);
    const auto plan = planJointly(streams, {*options.mbps, options.rttMs});
    Table table{{"Stream", "Weight", "Together", "Takes", "Each for itself", "Takes"}};
    auto rows = Json::array();
    for (std::size_t index = 0; index < streams.size(); ++index) {
        const auto& [name, profile, settings] = streams[index];
        const double ms = plan.together.latencies[index].totalMs();
        const double apartMs = plan.apart.latencies[index].totalMs();
        table.push_back({name, formatNumber(settings.streamWeight),
                         splitName(profile.get(), plan.together.splits[index]), formatMs(ms),
                         splitName(profile.get(), plan.apart.splits[index]), formatMs(apartMs)});
        rows.push_back({{"model", name},
                        {"weight", settings.streamWeight},
                        {"split", plan.together.splits[index]},
                        {"total_ms", ms},
                        {"apart_split", plan.apart.splits[index]},
                        {"apart_ms", apartMs}});
    }
    Report report;
    report.addMs("mean_ms", plan.together.meanMs, "Predicted mean, by weight");
    report.addMs("apart_mean_ms", plan.apart.meanMs, "  if each chose for itself");
    report.addCount("missed_deadlines", plan.together.missedDeadlines, "Streams that miss their deadline");
    report.addTable(table);
    report.set("streams", std::move(rows));
    report.set("exact", plan.exact);
    if (!plan.exact) {
        report.addLine("This may not be exact: there are too many combinations to try them all.");
    }
    return report;
}

} // namespace

void addShareCommand(CLI::App& app) {
    Command command(app, "share", "Plan several streams that share one gateway and its uplink");
    auto& options = command.options<Options>();
    command.texts("profile", options.paths, "A profile or a saved scenario for each stream");
    command.require("profile");
    command.number("--bandwidth", options.mbps, 0, 1e7, "The whole uplink in Mbps");
    command.require("--bandwidth");
    command.number("--rtt", options.rttMs, 0, 1e6, "Round trip in ms");
    command.numbers("--weights", options.weights, 1e-3, 1e6, "One for each stream, such as 2,1");
    command.number("--input-bytes", options.inputBytes, 0, 1e12, "Size of each input; CSV profiles need it");
    command.settings<CostSettings>(options.settings, "Cost model");
    command.run([&] { return share(options); });
}

} // namespace splitscope
