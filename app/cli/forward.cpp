#include "cli/command.h"
#include "cli/commands.h"
#include "cli/interrupt.h"
#include "gateway/forwarder.h"
#include "gateway/interface_meter.h"
#include "gateway/uplink.h"
#include "model/folders.h"

namespace splitscope {
namespace {

struct Options {
    ForwardOptions forward{.stateFolder = userFolder(Folder::State)};
    std::string to;
    bool follow = false;
    double patienceSeconds = 30;
};

Report runForward(const Options& options) {
    auto setup = options.forward;
    const bool fromPipe = setup.path.empty() || setup.path == "-";
    setup.path = fromPipe ? "/dev/stdin" : setup.path;
    setup.follow = options.follow ? Follow::Yes : Follow::No;
    setup.endpoint.url = Url::parse(options.to);
    setup.patience = fromSeconds(options.patienceSeconds);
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
    Command command(app, "forward", "Send a gateway's records, or its classic engine's output, onward");
    auto& options = command.options<Options>();
    command.text("file", options.forward.path, "A log; standard input if left out");
    command.text("--to", options.to, "A broker, or a console or recorder that listens");
    command.require("--to");
    command.flag("--follow", options.follow, "Go on reading the file as it grows");
    command.text("--credentials", options.forward.endpoint.credentialsFolder,
                 "This gateway's folder from splitctl credentials");
    command.text("--gateway", options.forward.gateway, "The name for the engine's lines, in place of their host");
    command.text("--interface", options.forward.interface,
                 "Whose traffic to report, or none [that of the default route]");
    command.text("--state", options.forward.stateFolder, "Where to keep the spool");
    command.number("--wait", options.patienceSeconds, 0, 1e9, "Seconds to go on trying once the input has ended");
    command.run([&] { return runForward(options); });
}

} // namespace splitscope
