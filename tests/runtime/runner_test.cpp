#include "net/live_sources.h"
#include "runtime/cloud_server.h"
#include "runtime/image.h"
#include "runtime/measure.h"
#include "runtime/models.h"
#include "runtime/stream.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "telemetry/query/commands.h"

using namespace splitscope;
using namespace splitscope::test;

namespace {

/// Both halves in one program, with a session that listens as a console would.
struct Halves {
    Halves() {
        while (session.state().sources.front().status.detail.empty()) {
            std::this_thread::yield();
        }
        cloud.emplace(network, CloudOptions{{{.port = 0}}, 2, reportAs("gpu"), [](const std::string&) {}});
        // Figures of its own, so that the choice of cut does not depend on this machine.
        for (auto& layer : profile.layers) {
            layer.edgeMs = layer.name.ends_with('1') ? 1000 : 10'000;
            layer.cloudMs = 1;
            layer.detail.codecs.clear();
        }
    }

    ReporterOptions reportAs(const std::string& name) {
        return {{Url::parse(session.state().sources.front().status.detail)},
                name,
                scratchPath(QString::fromStdString(randomId())).toStdString()};
    }

    RunnerOptions options(const PolicySpec& policy, const std::string& name = "dock") {
        return {std::make_shared<const Profile>(profile), policy, reportAs(name),
                CloudLinkOptions{{cloud->url()}},         1,      [](const std::string&) {}};
    }

    /// Runs frames until the cloud answers one on a plan that `wanted` likes. Returns the largest error on the way.
    double runUntil(FrameRunner& runner, const std::function<bool(const Plan&)>& wanted) {
        double error = 0;
        for (const TimeUs end = steadyClock() + fromMs(kPatienceMs); steadyClock() < end;
             std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
            auto frame = drawPicture(40, 30, frames++);
            frame.arrival = steadyClock();
            auto expected = preprocessor.inputsOf(frame);
            whole.run(LayerSet(network.graph.size(), true), expected);
            const auto outcome = runner.run(frame);
            error = std::max(error, network.errorBetween(outcome.values, expected));
            if (outcome.report.outcome == Outcome::Ok && wanted(outcome.report.plan)) {
                return error;
            }
        }
        return kNever;
    }

    ModelBuilder builder = twoBranchModel();
    Network network = load(builder, "branches");
    Preprocessor preprocessor{network.graph, {}};
    Chain whole{network, {}};
    Profile profile = measure(network, preprocessor, {}).profile;
    Session session{only(listenOn({{.port = 0}}))};
    std::optional<CloudServer> cloud;
    std::atomic<std::uint64_t> frames = 0;
};

} // namespace

class RunnerTest : public QObject {
    Q_OBJECT

private slots:
    void runsTheSolversCutAcrossBranchesAndObeysCommands() {
        Halves halves;
        FrameRunner runner(halves.network, halves.preprocessor, halves.options({.cost = {.keepInputLocal = true}}));
        const auto isAcross = [](const Plan& plan) { return plan.split == 2 && plan.acrossBranches != nullptr; };
        QVERIFY(halves.runUntil(runner, isAcross) < 1e-4);

        const auto dock = [&] { return halves.session.state().data; };
        const auto command = [&](const CommandRecord& wanted) {
            halves.session.command(addressCommand(*dock(), "dock", wanted));
        };
        QTRY_VERIFY_WITH_TIMEOUT(dock()->find({"dock"}).gateway->hello().controllable, kPatienceMs);
        command({.action = Action::Pin, .steering = {.pin = 7}});
        QVERIFY(halves.runUntil(runner, [](const Plan& plan) { return plan == Plan{7}; }) < 1e-4);
        command({.action = Action::Release});
        QVERIFY(halves.runUntil(runner, isAcross) < 1e-4);

        const auto newest = [&] {
            return dock()->find({"dock"}).stream->migrations.valueAt(std::numeric_limits<TimeUs>::max());
        };
        QTRY_VERIFY_WITH_TIMEOUT(newest() && newest()->from == 7U, kPatienceMs);
        QCOMPARE(newest()->edgeLayers, (std::vector<std::string>{"left1", "right1"}));
        QTRY_COMPARE_WITH_TIMEOUT(dock()->instances.size(), 2U, kPatienceMs);
        QCOMPARE(dock()->instances[0]->chip, "gpu");
        const auto layers = dock()->find({"dock"}).stream->layers[0].value;
        QVERIFY(layers->edgeMs[4] > 0 && isMissing(layers->cloudMs[4]) && layers->cloudMs[3] > 0 &&
                isMissing(layers->edgeMs[3]));
    }

    void usesALossyCodecOnlyWithinTheErrorAllowed() {
        Halves halves;
        halves.profile.layers[6].detail.codecs = {{Codec::Int8, 4000, 0, 0, 0.01}, {Codec::Int4, 2000, 0, 0, 0.2}};
        for (const auto& [maxError, codec] : {std::pair(0.0, Codec::Raw), {0.05, Codec::Int8}}) {
            FrameRunner runner(halves.network, halves.preprocessor,
                               halves.options({"fixed:7", {.maxError = maxError}}));
            const double error =
                halves.runUntil(runner, [expected = Plan{7, codec}](const Plan& plan) { return plan == expected; });
            QVERIFY(maxError == 0 ? error < 1e-4 : error > 1e-4 && error < maxError);
        }
    }

    void oneCloudServesManyGatewaysOnDifferentCuts() {
        Halves halves;
        std::vector<std::unique_ptr<FrameRunner>> runners;
        while (runners.size() < 8) {
            const auto split = std::to_string(runners.size());
            runners.push_back(std::make_unique<FrameRunner>(halves.network, halves.preprocessor,
                                                            halves.options({"fixed:" + split}, split)));
        }
        std::array<double, 8> errors{};
        {
            std::vector<std::jthread> threads;
            threads.reserve(runners.size());
            for (std::size_t split = 0; split < runners.size(); ++split) {
                threads.emplace_back([&, split] {
                    int left = 20;
                    errors.at(split) = halves.runUntil(
                        *runners[split], [&](const Plan& plan) { return plan.split == split && --left == 0; });
                });
            }
        }
        QVERIFY(std::ranges::max(errors) < 1e-4);
        QVERIFY(halves.cloud->framesServed() >= 160);
    }
};

QTEST_GUILESS_MAIN(RunnerTest)
#include "runner_test.moc"
