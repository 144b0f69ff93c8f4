#include "model/profile_json.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/programs.h"

#include <QJsonArray>

using namespace splitscope;
using namespace splitscope::test;

// The bodies follow the class because moc cannot read raw strings.
class SplitctlTest : public QObject {
    Q_OBJECT

private slots:
    void solvesAndNamesTheEdgeLayers();
    void aReplayedLogInspectsToTheSameFigures();
    void reportsTracesRewardsAndBuckets();
    void badInputExitsTwoWithTheCause();
    void aLateRecorderGetsAllThatASimulationServed();
};

namespace {

QString profilePath() {
    return writeScratch("chain.json", profileToJson(bottleneckProfile()));
}

} // namespace

void SplitctlTest::solvesAndNamesTheEdgeLayers() {
    const auto json = splitctl({"solve", profilePath(), "--bandwidth", "10", "--rtt", "30", "--json"}).json();
    QCOMPARE(json["total_ms"].toDouble(), 52.0);
    QCOMPARE(json["transfer_ms"].toDouble(), 40.0);
    QCOMPARE(json["worst_ms"].toDouble(), 54.4);
    QCOMPARE(json["edge_layers"].toArray(), QJsonArray{"l1"});
    QCOMPARE(splitctl({"solve", profilePath(), "--bandwidth", "0", "--edge-speed", "2", "--json"})
                 .json()["total_ms"]
                 .toDouble(),
             105.0);
    VERIFY_CONTAINS(splitctl({"solve", profilePath(), "--bandwidth", "10", "--all"}).output, "Cut after l1");
}

void SplitctlTest::aReplayedLogInspectsToTheSameFigures() {
    const auto trace = projectPath("sample_profiles/traces/generated_4g_driving.txt");
    const auto log = scratchPath("replay.jsonl");
    const auto frames = scratchPath("frames.csv");
    const QStringList command{"replay",    profilePath(), trace, "--period", "100",  "--policy",
                              "threshold", "--log",       log,   "--frames", frames, "--json"};
    const auto replayed = splitctl(command).json();
    const auto inspected = splitctl({"inspect", log, "--json"}).json();
    for (const char* key : {"frames", "dropped", "migrations", "mean_ms"}) {
        QVERIFY(replayed[key].toDouble() > 0);
        QCOMPARE(inspected[key].toDouble(), replayed[key].toDouble());
    }
    QVERIFY(inspected["simulated"].toBool());
    QVERIFY(readAll(frames).startsWith("t_ms,split,fallback_ms,latency_ms\n100,1,,"));
    QCOMPARE(readAll(frames).count('\n'), replayed["frames"].toInt() + 1);
    QCOMPARE(splitctl(command).status, 2);
    QCOMPARE(splitctl(command + QStringList{"--force"}).status, 0);
}

void SplitctlTest::reportsTracesRewardsAndBuckets() {
    QCOMPARE(splitctl({"trace", writeScratch("t.txt", "0 2\n1 4\n"), "--json"}).json()["mean_mbps"].toDouble(), 3.0);
    const auto reward = splitctl({"reward", "--utilization", "80,30", "--wait", "10,11", "--json"}).json();
    QCOMPARE(reward["reward"].toDouble(), 0.5);
    QVERIFY(reward["deviation"].isNull());
    const auto op =
        splitctl({"bucket", "--op", "conv", "--in-channels", "3", "--out-channels", "64", "--size", "224", "--json"})
            .json();
    QCOMPARE(op["levels"]["size"].toString(), "high");
    QCOMPARE(op["out_of_range"].toArray(), (QJsonArray{"in_channels", "size"}));
    QCOMPARE(op["regime"].toString(), "bandwidth");
    const auto model = splitctl({"bucket", projectPath("sample_profiles/models/alexnet.json"), "--json"}).json();
    QCOMPARE(model["layers"][0]["macs"].toInt(), 64 * 3 * 11 * 11 * 55 * 55);
}

void SplitctlTest::badInputExitsTwoWithTheCause() {
    const auto broken = writeScratch("broken.json", R"({"input_bytes":1,"layers":[{"name":"\u001b[2J"}]})");
    const QList<std::pair<QStringList, QString>> cases{
        {{"solve", broken, "--bandwidth", "1"}, R"(broken.json: layer 1 " [2J": edge_latency_ms is missing)"},
        {{"solve", profilePath(), "--bandwidth", "nan"}, "--bandwidth"},
        {{"solve", profilePath()}, "--bandwidth is required"},
        {{"inspect", scratchPath("absent.jsonl")}, "absent.jsonl: No such file"},
        {{"reward", "--utilization", "120"}, "from 0 to 100"},
        {{"simulate", "--listen", "0.0.0.0:0"}, "loopback"},
        {{"nonsense"}, "nonsense"}};
    for (const auto& [arguments, cause] : cases) {
        const auto finished = splitctl(arguments);
        QCOMPARE(finished.status, 2);
        QCOMPARE(finished.output, "");
        VERIFY_CONTAINS(finished.errors, cause);
    }
}

void SplitctlTest::aLateRecorderGetsAllThatASimulationServed() {
    const auto served = scratchPath("served.jsonl");
    const auto recorded = scratchPath("recorded.jsonl");
    Background fleet(programPath("splitctl"),
                     {"simulate", "--gateways", "3", "--listen", "127.0.0.1:0", "--log", served});
    const auto url = fleet.announcedUrl();
    QTRY_VERIFY(readAll(served).contains(R"("type":"chip")"));
    const auto soFar = readAll(served).count('\n');
    Background recorder(programPath("splitctl"), {"record", url, "--log", recorded, "--json"});
    QTRY_VERIFY(readAll(recorded).count('\n') > soFar);
    const auto records = recorder.interrupt().json()["records"].toInt();
    QCOMPARE(fleet.interrupt().status, 0);
    auto expected = readAll(served).split('\n').first(records);
    auto got = readAll(recorded).trimmed().split('\n');
    std::ranges::sort(expected);
    std::ranges::sort(got);
    QCOMPARE(got, expected);
    QCOMPARE(splitctl({"inspect", recorded, "--json"}).json()["gateways"].toInt(), 3);
}

QTEST_GUILESS_MAIN(SplitctlTest)
#include "splitctl_test.moc"
