#include "agent/commands.h"
#include "agent/model_options.h"
#include "cli/interrupt.h"
#include "cli/shared_options.h"
#include "graph/generated_models.h"
#include "model/folders.h"
#include "runtime/cloud_server.h"
#include "runtime/image.h"
#include "runtime/measure.h"
#include "runtime/stream.h"
#include "sim/samples.h"

#include <sys/prctl.h>

#include <csignal>

namespace splitscope {
namespace {

constexpr double kEdgeOnlyMs = 300;
constexpr double kFramesPerSecond = 2.5;
constexpr double kMaxError = 0.02;

struct GenerateOptions {
    std::string name;
    std::string output;
    std::int64_t seed = 1;
    ForceOption force;
};

Report runGenerate(const GenerateOptions& options) {
    const auto bytes = generateModel(options.name, static_cast<std::uint32_t>(options.seed));
    File::create(options.output, options.force.overwrite).write(bytes);
    Report report;
    report.add("bytes", bytes.size(), "Written", formatBytes(static_cast<double>(bytes.size())));
    report.addLine("Its weights are random, so its answers mean nothing.");
    return report;
}

Report runDemo(const std::string& url) {
    // Nothing of an earlier demo should be delivered or obeyed in this one.
    const PrivateFolder folder;
    const auto path = folder.path() + "/resnet14.onnx";
    File::create(path, Overwrite::Refuse).write(generateModel("resnet14"));
    catchInterrupts();
    // A console that crashes must not leave it running.
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    const Network network(path, {.threads = 1});
    const Preprocessor preprocessor(network.graph, {});
    const auto picture = [](std::uint64_t number) { return drawPicture(320, 240, number); };
    const auto measured = measure(network, preprocessor, {.frames = {picture(0)}, .measuresErrors = true, .runs = 3});
    const double slowdown = std::max(1.0, std::round(kEdgeOnlyMs / measured.modelMs));

    const Endpoint console{Url::parse(url)};
    const auto quiet = [](const std::string&) {};
    const CloudServer cloud(network, {{{.port = 0}}, 2, {console, "demo-cloud", folder.path() + "/cloud"}, quiet});
    FrameRunner runner(network, preprocessor,
                       {std::make_shared<const Profile>(withSlowerEdge(measured.profile, slowdown)),
                        {.cost = {.maxError = kMaxError, .frameRate = kFramesPerSecond}},
                        {console, "demo-gateway", folder.path() + "/gateway"},
                        CloudLinkOptions{.endpoint = {cloud.url()},
                                         .probeBytesPerDay = 1e10,
                                         .emulatedLink = sampleTrace("generated_4g_driving")},
                        slowdown,
                        quiet});
    say(fmt::format("Running a generated model, with the edge slowed {:g} times and an emulated link; reporting to {}",
                    slowdown, console.url.text()));
    const auto source = playFrames(picture, std::numeric_limits<std::uint32_t>::max(), kFramesPerSecond, true);
    const auto totals = runStream(*source, runner, network.graph, {1, [](std::string_view) {}, say, wasInterrupted});
    Report report;
    report.addCount("frames", totals.answered, "Frames");
    return report;
}

} // namespace

void addDemoCommands(CLI::App& app) {
    Command generate(app, "generate", "Write an ONNX model with random weights, to try things on");
    auto& options = generate.options<GenerateOptions>();
    generate.choice("name", options.name, kGeneratedModels, "Its architecture");
    generate.text("--output", options.output, "The file to write");
    generate.require("name");
    generate.require("--output");
    generate.count("--seed", options.seed, 0, 1'000'000'000, "For the weights");
    options.force.declare(generate);
    generate.run([&] { return runGenerate(options); });

    Command demo(app, "demo", "Run both halves on a generated model, over an emulated link, until Ctrl+C");
    auto& url = demo.options<std::string>() = Url().text();
    demo.text("--report", url, "Where a console listens");
    demo.run([&] { return runDemo(url); });
}

} // namespace splitscope
