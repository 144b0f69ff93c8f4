#include "cli/command.h"
#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/shared_options.h"
#include "formats/chips/polled_file.h"
#include "gateway/forwarder.h"
#include "gateway/interface_meter.h"
#include "gateway/uplink.h"
#include "model/folders.h"
#include "net/scrape_source.h"

#include <unistd.h>

namespace splitscope {
namespace {

struct Options {
    ForwardOptions forward{.stateFolder = userFolder(Folder::State)};
    std::string to;
    std::vector<std::string> chips;
    bool follow = false;
    double patienceSeconds = 30;
};

/// Those asked for, or else the board's own NPU if the input is live.
std::vector<std::shared_ptr<Source>> chipSources(std::vector<std::string> places, const ForwardOptions& setup,
                                                 bool isLive) {
    if (places.empty() && isLive && access(kRockchipLoadPath, R_OK) == 0) {
        places.emplace_back(kRockchipLoadPath);
    }
    std::erase(places, "none");
    const auto gateway = setup.gateway.empty() ? defaultGatewayName(setup.endpoint) : setup.gateway;
    std::vector<std::shared_ptr<Source>> sources;
    for (const auto& place : places) {
        if (HttpUrl::matches(place)) {
            sources.push_back(scrape(place, {setup.endpoint.credentialsFolder, setup.mappingPaths, gateway}));
        } else {
            std::ignore = File::open(place);
            sources.push_back(std::make_shared<PolledFile>(place, ChipTextOptions{gateway, setup.mappingPaths}));
        }
    }
    return sources;
}

Report runForward(const Options& options) {
    auto setup = options.forward;
    auto chips = options.chips;
    if (HttpUrl::matches(setup.path) || isPolled(setup.path)) {
        chips.push_back(std::exchange(setup.path, {}));
    }
    const bool fromPipe = options.forward.path.empty() || setup.path == "-";
    setup.path = fromPipe ? "/dev/stdin" : setup.path;
    setup.follow = options.follow ? Follow::Yes : Follow::No;
    setup.endpoint.url = Url::parse(options.to);
    setup.patience = fromSeconds(options.patienceSeconds);
    setup.chips = chipSources(chips, setup, fromPipe || options.follow);
    setup.onChipProblem = [](const std::string& source, const std::string& why) {
        fmt::print(stderr, "{}\n", printable(source + ": " + (why.empty() ? "read again" : why + "; trying again")));
    };
    if (setup.interface.empty() && (fromPipe || options.follow)) {
        setup.interface = defaultInterface();
    }
    setup.interface = setup.interface == "none" ? "" : setup.interface;
    setup.shouldStop = wasInterrupted;
    setup.onProblem = [url = setup.endpoint.url.text()](const std::string& why) {
        fmt::print(stderr, "{}: {}\n", url, why.empty() ? "connected" : printable(why) + "; trying again");
    };
    catchInterrupts();
    const auto result = forward(setup);

    Report report;
    report.addCount("records", result.records, "Records");
    report.addCount("skipped", result.skipped, "Skipped lines");
    if (result.skipped > 0) {
        report.addLine("The first was " + result.firstSkipped);
    }
    if (!result.undelivered.empty() && !wasInterrupted()) {
        report.fail(fmt::format("{}: {}; the records stay in the spool for the next run", setup.endpoint.url.text(),
                                result.undelivered));
    }
    return report;
}

} // namespace

void addForwardCommand(CLI::App& app) {
    Command command(app, "forward",
                    "Send a gateway's records, its classic engine's output or its chips' readings onward");
    auto& options = command.options<Options>();
    command.text("file", options.forward.path,
                 "A log, a chip tool's output or an exporter's URL; standard input if left out");
    command.text("--to", options.to, "A broker, or a console or recorder that listens");
    command.require("--to");
    command.flag("--follow", options.follow, "Go on reading the file as it grows");
    command.text("--credentials", options.forward.endpoint.credentialsFolder,
                 "This gateway's folder from splitctl credentials");
    command.text("--gateway", options.forward.gateway, "The name for the engine's lines, in place of their host");
    command.text("--interface", options.forward.interface,
                 "Whose traffic to report, or none [that of the default route]");
    command.texts("--chips", options.chips,
                  "An exporter's URL or a file to read every 2 s beside the input, or none [a Rockchip NPU's load]");
    declareMappings(command, options.forward.mappingPaths);
    command.text("--state", options.forward.stateFolder, "Where to keep the spool");
    command.number("--wait", options.patienceSeconds, 0, 1e9, "Seconds to go on trying once the input has ended");
    command.run([&] { return runForward(options); });
}

} // namespace splitscope
