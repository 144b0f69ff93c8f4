#include "support/checks.h"
#include "support/fixtures.h"
#include "telemetry/intake.h"
#include "telemetry/query/chips.h"
#include "telemetry/query/fleet.h"
#include "telemetry/query/monitor.h"
#include "telemetry/query/steps.h"
#include "telemetry/record_encoder.h"

using namespace splitscope;
using namespace splitscope::test;

// The bodies follow the class because moc cannot read raw strings.
class LogTest : public QObject {
    Q_OBJECT

private slots:
    void everyRecordSurvivesARoundTripWhereverReadsEnd();
    void skipsAndCountsBadLinesAndLoadsTheRest();
    void failsOnAFileWithNoRecords();
    void passesOverALineBeyondTheLimit();
    void dropsRepeatsButNotTheSameNumbersAfterARestart();
    void neverOverwritesALogUnasked();
    void theFleetShowsTheStateAtTheCursor();
    void theMonitorPredictsFromTheLinkAtTheCursor();
    void theRewardIsThatOfOneChipAtTheCursor();
};

namespace {

struct Echo final : Sink {
    std::string text;

    void accept(std::span<DecodedLine> lines) override {
        for (const auto& line : lines) {
            text += (line.fault ? *line.fault : encodeRecord(line.record)) + '\n';
        }
    }
};

} // namespace

void LogTest::everyRecordSurvivesARoundTripWhereverReadsEnd() {
    const auto log = minuteLog();
    Echo echo;
    Intake intake(echo);
    for (std::size_t at = 0, size = 1; at < log.size(); at += size, size = size % 300 + 1) {
        intake.feed(std::string_view(log).substr(at, size));
    }
    intake.close();
    QVERIFY(echo.text == log);
}

void LogTest::skipsAndCountsBadLinesAndLoadsTheRest() {
    const auto state = loadLog("\xef\xbb\xbf"
                               R"({"type":"frame","t":1,"gateway":"a","edge_ms":4,"cloud_ms":1,"new":[{}]})"
                               "\r\n\n"
                               R"(garbage
{"type":"frame","t":2,"gateway":"a","total_ms":-1}
{"type":"frame","t":1700000000000,"gateway":"a"}
{"type":"hello","t":2,"gateway":"a","version":2}
{"type":"profile","t":2,"gateway":"a","profile":{"input_bytes":1,"layers":[{"name":"x"}]}}
{"type":"weather","t":2,"gateway":"a"}
{"type":"Frame","t":3,"gateway":"a","total_ms":12.3,"split":2.0}
{"type":"frame","t":4,"gateway":"a","outcome":"dropped"}
{"type":"frame","t":5,"gate)");
    QCOMPARE(state.skipped.count, 6U);
    VERIFY_CONTAINS(state.skipped.examples[1], "loaded.jsonl: line 4: total_ms");
    VERIFY_CONTAINS(state.skipped.examples[4], R"(layer 1 "x": edge_latency_ms)");
    const auto& totals = state.data->totals;
    QCOMPARE(totals.records, 4U);
    QCOMPARE(totals.frames, 2U);
    QCOMPARE(totals.droppedFrames, 1U);
    QCOMPARE(totals.meanMs(), 8.65);
}

void LogTest::failsOnAFileWithNoRecords() {
    VERIFY_CONTAINS(loadLog("time,rate\n1,2\n").sources[0].status.detail, "line 1: not one whole JSON object");
}

void LogTest::passesOverALineBeyondTheLimit() {
    Echo echo;
    Intake intake(echo);
    const std::string block(kMaxLineBytes / 4, 'x');
    for (int count = 0; count < 5; ++count) {
        intake.feed(block);
    }
    intake.feed("\n"
                R"({"type":"link","t":1,"gateway":"a"})"
                "\n");
    QCOMPARE(echo.text, "longer than the limit of 16 MiB\n"
                        R"({"type":"link","t":1,"gateway":"a"})"
                        "\n");
}

void LogTest::dropsRepeatsButNotTheSameNumbersAfterARestart() {
    const auto line = [](const char* boot) { return encodeRecord({1, "a", FrameRecord{}, "main", boot, 5}) + '\n'; };
    const auto totals = loadLog(line("x") + line("x") + line("y") + line("") + line("")).data->totals;
    QCOMPARE(totals.frames, 4U);
    QCOMPARE(totals.duplicates, 1U);
}

void LogTest::neverOverwritesALogUnasked() {
    const auto path = writeScratch("kept.jsonl", "kept");
    VERIFY_CONTAINS(errorOf([&] { return LogWriter(path.toStdString(), Overwrite::Refuse); }), "exists");
    QCOMPARE(readAll(path), "kept");
}

void LogTest::theFleetShowsTheStateAtTheCursor() {
    const auto data = loadLog(minuteLog()).data;
    const auto during = fleetAt(*data, kStart + 32 * kSecond);
    QCOMPARE(during[0].status.health, Health::WeakLink);
    QCOMPARE(during[0].status.split, 3U);
    VERIFY_NEAR(during[0].status.p50Ms, 22, 0.22);
    VERIFY_NEAR(during[0].status.p99Ms, 210, 2.1);
    QCOMPARE(during[1].status.health, Health::Ok);

    const auto after = fleetAt(*data, kStart + 50 * kSecond);
    QCOMPARE(after[0].status.split, 1U);
    QCOMPARE(after[1].status.health, Health::Stale);
    QCOMPARE(after[1].status.silentFor, 20 * kSecond);
    QVERIFY(isMissing(after[1].sparklineMs.back()));
    QCOMPARE(fleetTotals(after).slowest->id.gateway, "dock");
    QCOMPARE(fleetAt(*data, kStart - 1)[0].status.health, Health::NotYetSeen);
}

void LogTest::theMonitorPredictsFromTheLinkAtTheCursor() {
    const auto data = loadLog(minuteLog()).data;
    const auto monitor = monitorAt(*data, {"dock"}, data->extent, kStart + 25 * kSecond, 1000);
    QCOMPARE(monitor.curve->latencies[1].totalMs(), 112.0);
    QCOMPARE(monitor.splits.size(), 3U);
    QVERIFY(monitor.splits[1].times == (TimeRange{kStart + 20 * kSecond, kStart + 40 * kSecond}));
    QCOMPARE(monitor.marks.migrations.size(), 2U);
    QCOMPARE(monitor.layerTimes->at(0).first, 11.0);
    QVERIFY(!monitorAt(*data, {"gate"}, data->extent, kStart, 1000).curve);
    QCOMPARE(afterSteps(data->find({"dock"}), kStart + kSecond, -3), kStart + 700 * kMillisecond);
}

void LogTest::theRewardIsThatOfOneChipAtTheCursor() {
    const auto data = loadLog(minuteLog()).data;
    const auto rewardAt = [&](TimeUs time) {
        return computeReward(chipsAt(*data, {.range = data->extent, .cursor = time}).rewardInput).total;
    };
    QCOMPARE(rewardAt(kStart + 10 * kSecond), 0.3);
    VERIFY_NEAR(rewardAt(kStart + 25 * kSecond), 0.05, 1e-9);
    QVERIFY(isMissing(rewardAt(kStart + 2 * kMinute)));
}

QTEST_GUILESS_MAIN(LogTest)
#include "log_test.moc"
