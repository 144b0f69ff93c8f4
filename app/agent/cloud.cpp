#include "agent/commands.h"
#include "agent/model_options.h"
#include "cli/interrupt.h"
#include "runtime/cloud_server.h"
#include "runtime/tensor_wire.h"

namespace splitscope {
namespace {

struct Options {
    ModelOptions model;
    ReportOptions report;
    std::string listen = Url{.port = kCloudPort}.text();
    std::int64_t workers = static_cast<std::int64_t>(CloudOptions().workers);
};

Report runCloud(const Options& options) {
    const CloudOptions setup{{Url::parse(options.listen, kCloudPort), options.report.credentials},
                             static_cast<std::size_t>(options.workers),
                             options.report.reporter("-cloud"),
                             say};
    const auto network = options.model.load();
    catchInterrupts();
    const CloudServer server(network, setup);
    say(fmt::format("Serving {} on {}", network.graph.file().name, server.url().text()));
    while (!wasInterrupted()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    Report report;
    report.addCount("frames", server.framesServed(), "Frames served");
    return report;
}

} // namespace

void addCloudCommand(CLI::App& app) {
    Command command(app, "cloud", "Finish frames for gateways, until Ctrl+C");
    auto& options = command.options<Options>();
    options.model.declare(command);
    command.text("--listen", options.listen, "tcp:// on loopback, or tls://");
    command.count("--workers", options.workers, 1, 256, "How many frames run at once; each is a chip instance");
    options.report.declare(command, "This cloud's folder from splitctl credentials");
    command.run([&] { return runCloud(options); });
}

} // namespace splitscope
