#include "split/replay.h"
#include "support/checks.h"
#include "support/fixtures.h"

using namespace splitscope;
using namespace splitscope::test;

namespace {

struct Played : RunScore {
    std::vector<FrameResult> frames;
};

Played play(const CostModel& model, const Trace& trace, Policy& policy, const PipelineSettings& settings) {
    FrameList frames;
    return {replay(model, trace, policy, settings, {&frames}), std::move(frames).sorted()};
}

Played run(const PolicySpec& spec, const std::vector<double>& rates, const PipelineSettings& settings) {
    const CostModel model(bottleneckProfile(), spec.cost);
    const auto trace = traceOf(rates);
    return play(model, trace, *makeReplayPolicy(spec, model, trace, settings), settings);
}

struct Impatient final : Policy {
    Decision onFrameStart(double /*timeMs*/) override { return {{1}}; }
    [[nodiscard]] bool watchesUploads() const override { return true; }
    UploadVerdict onUploadProgress(const UploadProgress& upload) override {
        const bool late = upload.elapsedMs >= 60 && upload.acknowledgedBytes < upload.totalBytes;
        return late ? UploadVerdict::ResumeLocally : UploadVerdict::KeepWaiting;
    }
};

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void startsHalfWayAndFiltersFromTenMbps() {
        const CostModel model(bottleneckProfile());
        ThresholdPolicy policy(model, {});
        QCOMPARE(policy.onFrameStart(0).plan.split, 1U);
        policy.onLinkSample({0, 20, 0});
        QCOMPARE(policy.filteredMbps(), 13.0);
        policy.onLinkSample({0, kMissing, 0});
        QCOMPARE(policy.filteredMbps(), 13.0);
    }

    void keepsSplitWhenSavingIsBelowHysteresis() {
        const CostModel model(bottleneckProfile());
        for (const auto& [hysteresisMs, split] : {std::pair(10.0, 1U), {5.0, 0U}}) {
            ThresholdPolicy policy(model, {.filterWeight = 1, .hysteresisMs = hysteresisMs});
            policy.onLinkSample({0, 5000, 0});
            QCOMPARE(policy.onFrameStart(0).plan.split, split);
        }
    }

    void goesEdgeOnlyBelowTheFloorEvenIfACutIsFaster() {
        const CostModel model(bottleneckProfile());
        ThresholdPolicy policy(model, {.filterWeight = 1});
        policy.onLinkSample({0, 1.9, 0});
        QCOMPARE(policy.onFrameStart(0).plan.split, 3U);
        QCOMPARE(reasonFor(policy.onFrameStart(0)), "1.9 Mbps is below the floor");
    }

    void chargesASwitchToTheFirstFrameOfANewPlan() {
        const auto result =
            run({.name = "threshold", .threshold = {.filterWeight = 1}}, {10, 1, 1, 1}, {.load = Load::Isolated});
        QCOMPARE(result.migrations, 1U);
        QCOMPARE(result.frames.size(), 3U);
        VERIFY_NEAR(result.frames[0].latencyMs, 10 + 100 + 30 + 2, 1e-6);
        QCOMPARE(result.frames[1].latencyMs, 215.0);
        QCOMPARE(result.frames[2].latencyMs, 210.0);
        QCOMPARE(result.p99Ms, 215.0);
    }

    void cameraLoadKeepsOnlyTheNewestWaitingFrame() {
        // Frames come at 100 to 900 ms and take 210: those of 100, 300, 500, 700 and 900 ms run, each 10 ms later.
        const auto result = run({"edge"}, {10}, {.periodMs = 100});
        QCOMPARE(result.frames.size(), 5U);
        QCOMPARE(result.dropped, 4U);
        QCOMPARE(result.frames[1].arrivalMs, 300.0);
        QCOMPARE(result.meanMs, 230.0);
        VERIFY_NEAR(result.waitMs, (5 * 230 + 320 + 330 + 340 + 350) / 9.0, 1e-9);
        QCOMPARE(run({"edge"}, {10}, {.load = Load::Isolated, .periodMs = 100}).meanMs, 210.0);
    }

    void hindsightBeatsEveryOtherPolicy() {
        const std::vector<double> rates{9, 0.2, 0.1, 40, 0, 0, 900, 900, 3};
        const PipelineSettings isolated{.load = Load::Isolated, .switchMs = 0};
        const double staticMs = run({"static"}, rates, isolated).meanMs;
        const double oracleMs = run({"oracle"}, rates, isolated).meanMs;
        double bestFixedMs = kNever;
        for (const char* name : {"cloud", "fixed:1", "fixed:2", "edge"}) {
            bestFixedMs = std::min(bestFixedMs, run({name}, rates, isolated).meanMs);
        }
        QCOMPARE(staticMs, bestFixedMs);
        QVERIFY(oracleMs < staticMs);
        QVERIFY(oracleMs < run({}, rates, isolated).meanMs);
    }

    void runsOnTheEdgeWhenTheTraceCarriesNothing() { QCOMPARE(run({"cloud"}, {0, 0, 0}, {}).meanMs, 210.0); }

    void takesTheFirstAnswerWhenAPolicyResumesLocally() {
        const CostModel model(bottleneckProfile());
        Impatient policy;
        const auto result = play(model, traceOf({10, 0, 1, 10}), policy, {.load = Load::Isolated});
        // The upload starts at 10 ms, and the report 60 ms later still shows too little acknowledged.
        QCOMPARE(result.frames[0].fallbackMs, 70.0);
        QCOMPARE(result.frames[0].latencyMs, 270.0);
        QCOMPARE(result.frames[0].edgeMs, 210.0);
        VERIFY_NEAR(result.frames[1].latencyMs, 142, 1e-6);
        VERIFY_NEAR(result.frames[1].lostRaceMs, 72, 1e-6);
        VERIFY_NEAR(result.edgeBusyMs, (210 + 10 + 72 + 10) / 3.0, 1e-6);
        QVERIFY(!result.frames[2].fallbackMs);
    }

    void refusesWhatItCannotReplay() {
        VERIFY_CONTAINS(errorOf([] { return run({"fixed:4"}, {1, 1}, {}); }), "from 0 to 3");
        VERIFY_CONTAINS(errorOf([] { return run({"best"}, {1, 1}, {}); }), "no policy");
        VERIFY_CONTAINS(errorOf([] { return run({"cloud", {.keepInputLocal = true}}, {1, 1}, {}); }), "ruled out");
        VERIFY_CONTAINS(errorOf([] { return run({}, {1}, {}); }), "before the first frame");
    }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "replay_test.moc"
