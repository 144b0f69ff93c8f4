#include "telemetry/query/chips.h"

#include "cli/commands.h"
#include "cli/log_options.h"
#include "cli/shared_options.h"
#include "formats/text_log.h"
#include "model/text.h"
#include "net/scrape_source.h"

namespace splitscope {
namespace {

struct Options {
    std::vector<std::string> places;
    ScrapeOptions scrape{.follow = Follow::No};
    double timeoutSeconds = toSeconds(ScrapeOptions().timeout);
};

SessionState read(const Options& options) {
    auto scrapeOptions = options.scrape;
    scrapeOptions.timeout = fromSeconds(options.timeoutSeconds);
    std::vector<std::unique_ptr<Source>> sources;
    SessionOptions setup{.cache = CacheOptions::forUser()};
    for (const auto& place : options.places) {
        if (HttpUrl::matches(place)) {
            sources.push_back(scrape(place, scrapeOptions));
            setup.cache = {};
        } else {
            sources.push_back(std::make_unique<TextLog>(place == "-" ? "/dev/stdin" : place, Follow::No,
                                                        place == "-" ? "stdin" : "", scrapeOptions.mappingPaths));
        }
    }
    return readToEnd(std::move(sources), std::move(setup));
}

/// The store keeps single precision, so this is the shortest number that stands for the value.
Json asStored(double value) {
    return isMissing(value) ? Json() : Json(std::strtod(fmt::format("{}", static_cast<float>(value)).c_str(), nullptr));
}

Report listChips(const Options& options) {
    // A server is judged as of now, and a file as of its end.
    const TimeUs asked = std::ranges::any_of(options.places, HttpUrl::matches) ? wallClock() : 0;
    const auto state = read(options);
    const auto instances = instancesAt(*state.data, std::max(state.extent.end, asked), AlertRules());
    if (instances.empty()) {
        throw InputError("{}: it holds no chip readings", state.sources.front().name);
    }
    Json rows = Json::array();
    Table table{{"Chip", "Instance", "Latest", "Mean", "Peak", "Readings", "State", "About"}};
    for (const auto& status : instances) {
        const auto& instance = *status.instance;
        const auto latest = instance.samples.atOrBefore(state.extent.end).value();
        const auto whole = instance.samples.summary(state.extent);
        const auto& percent = whole[ChipColumn::UtilizationPercent];
        rows.push_back({{"chip", instance.chip},
                        {"instance", instance.name},
                        {"utilization_percent", asStored(latest.values[ChipColumn::UtilizationPercent])},
                        {"wait_us", asStored(latest.values[ChipColumn::WaitUs])},
                        {"impossible_percent", asStored(latest.values[ChipColumn::ImpossiblePercent])},
                        {"t", instance.untimed ? Json() : Json(toSeconds(latest.time))},
                        {"state", kInstanceStateNames.at(static_cast<std::size_t>(status.state))},
                        {"mean_percent", asStored(percent.mean())},
                        {"max_percent", asStored(percent.max())},
                        {"readings", percent.count},
                        {"impossible_readings", whole[ChipColumn::ImpossiblePercent].count},
                        {"about", instance.about}});
        table.push_back({instance.chip, instance.name.empty() ? "whole chip" : instance.name,
                         formatPercent(latest.values[ChipColumn::UtilizationPercent]), formatPercent(percent.mean()),
                         formatPercent(percent.max()), std::to_string(percent.count), status.stateText(),
                         instance.about});
    }
    Report report;
    report.set("instances", std::move(rows));
    report.addTable(table);
    const auto caveats = caveatsOf(instances);
    report.set("caveats", caveats);
    report.set("skipped", state.skipped.count);
    report.set("simulated", state.data->simulated);
    if (state.data->simulated) {
        report.addLine("These figures are simulated.");
    }
    for (const auto& caveat : caveats) {
        report.addLine(caveat);
    }
    for (const auto& example : state.skipped.examples) {
        fmt::print(stderr, "Skipped {}\n", printable(example));
    }
    return report;
}

} // namespace

void addChipsCommand(CLI::App& app) {
    Command command(app, "chips", "Each chip instance's utilisation, from an exporter, Prometheus or a tool's output");
    auto& options = command.options<Options>();
    command.texts("source", options.places, "Files, - for standard input, or http(s):// addresses");
    command.require("source");
    declareMappings(command, options.scrape.mappingPaths);
    command.text("--credentials", options.scrape.credentialsFolder, "For https://, a folder from splitctl credentials");
    command.number("--timeout", options.timeoutSeconds, 0.01, 3600, "Seconds to wait for each answer");
    command.run([&] { return listChips(options); });
}

} // namespace splitscope
