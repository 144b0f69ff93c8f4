#include "model/profile_json.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/programs.h"

#include <QJsonArray>

using namespace splitscope;
using namespace splitscope::test;

namespace {

QString towers() {
    return writeScratch("towers.json", profileToJson(twoTowerProfile()));
}

QString chain() {
    return writeScratch("chain.json", profileToJson(bottleneckProfile()));
}

QJsonObject jsonOf(const QStringList& arguments) {
    return splitctl(arguments + QStringList{"--json"}).json();
}

} // namespace

class WhatIfCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void solvesAcrossBranchesUnlessToldNotTo() {
        const auto any = jsonOf({"solve", towers(), "--bandwidth", "10", "--pareto"});
        QCOMPARE(any["edge_layers"].toArray(), (QJsonArray{"left1", "right1"}));
        QCOMPARE(any["crossing"].toArray(), (QJsonArray{"left1", "right1"}));
        QVERIFY(any["exact"].toBool() && !any["layer_order"].toBool());
        QCOMPARE(any["pareto"][0]["total_ms"].toDouble(), 43.0);
        QCOMPARE(jsonOf({"solve", towers(), "--bandwidth", "10", "--layer-order"})["total_ms"].toDouble(), 242.0);
        QVERIFY(!jsonOf({"solve", towers(), "--bandwidth", "10", "--objective", "Throughput"})["exact"].toBool());
        const auto ranges = jsonOf({"envelope", towers()})["ranges"];
        QCOMPARE(ranges[0]["name"].toString(), "edge-only");
        QCOMPARE(jsonOf({"envelope", towers(), "--over", "rtt"})["map"].toArray().size(), 7);
    }

    void saysWhichConstraintBindsAndExitsOne() {
        const auto result =
            splitctl({"solve", chain(), "--bandwidth", "10", "--deadline-ms", "100", "--keep-local", "l1", "--json"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.json()["binding"].toArray(), (QJsonArray{"keep_local", "deadline_ms"}));
        QVERIFY(!result.json().contains("split"));
        VERIFY_CONTAINS(splitctl({"solve", chain(), "--bandwidth", "1", "--keep-local", "L1"}).errors, "no layer");
    }

    void aProfileCanMarkItsOwnPrivateLayers() {
        const auto solve = [](const char* mark) {
            const auto table = fmt::format("edge_ms,cloud_ms,bytes,Keep local\n10,1,9,{}\n50,1,9,no\n50,1,9,\n", mark);
            return splitctl(
                {"solve", writeScratch("marked.csv", table), "--input-bytes", "9", "--bandwidth", "9", "--json"});
        };
        QCOMPARE(solve("").json()["split"].toInt(-1), 0);
        QCOMPARE(solve("TRUE").json()["split"].toInt(), 2);
        VERIFY_CONTAINS(solve("maybe").errors, "keep_local");
    }

    void aSavedScenarioGivesTheSameAnswerAndKeepsItsPrivacy() {
        const auto path = scratchPath("scenario.json");
        const QStringList solve{"solve",        towers(), "--bandwidth",  "10", "--rtt",  "7",
                                "--keep-local", "right1", "--edge-speed", "2",  "--save", path};
        const auto first = jsonOf(solve);
        QCOMPARE(jsonOf({"solve", path}), first);
        QCOMPARE(splitctl(solve).status, 2);
        QCOMPARE(jsonOf({"solve", towers(), "--bandwidth", "1", "--compare", path})["compared"].toObject()["total_ms"],
                 first["total_ms"]);
        const auto trace = writeScratch("fast.txt", "0 1000\n5 1000\n");
        VERIFY_CONTAINS(splitctl({"replay", path, trace, "--policy", "cloud"}).errors, "ruled out by keep_local");
        const auto misspelt =
            writeScratch("misspelt.json", readAll(path).replace("keep_input_local", "keep_input").toStdString());
        VERIFY_CONTAINS(splitctl({"solve", misspelt}).errors, "no setting");
    }

    void plansStreamsTogether() {
        const auto plan = jsonOf({"share", chain(), chain(), "--bandwidth", "10", "--weights", "3,1"});
        QCOMPARE(plan["streams"][0]["total_ms"].toDouble(), 2 + 20 * 4.0 / 3);
        QCOMPARE(plan["streams"][1]["total_ms"].toDouble(), 42.0);
        QCOMPARE(splitctl({"share", chain(), chain(), "--bandwidth", "10", "--weights", "3"}).status, 2);
    }

    void aRerunOfALogUnderItsOwnPolicyRepeatsItAndTuningBeatsIt() {
        std::string rows;
        for (int second = 0; second < 300; ++second) {
            rows += fmt::format("{} {}\n", second, second % 50 < 20 ? 12 : 1.25);
        }
        const auto log = scratchPath("history.jsonl");
        const auto replayed = jsonOf({"replay", chain(), writeScratch("steps.txt", rows), "--policy", "threshold",
                                      "--period", "125", "--rtt", "12", "--log", log});
        const auto rerun = jsonOf({"rerun", log, "--deadline-ms", "150"});
        QCOMPARE(rerun["period_ms"].toDouble(), 125.0);
        for (const char* key : {"mean_ms", "migrations", "dropped", "sent_bytes"}) {
            const double expected = replayed[key].toDouble();
            QVERIFY(expected > 0);
            VERIFY_NEAR(rerun["recorded"][key].toDouble(), expected, expected / 100);
            VERIFY_NEAR(rerun["replayed"][key].toDouble(), expected, expected / 100);
        }
        VERIFY_NEAR(rerun["replayed"]["deadline_misses"].toDouble(), rerun["recorded"]["deadline_misses"].toDouble(-9),
                    2);
        QCOMPARE(jsonOf({"rerun", log, "--policy", "edge"})["replayed"].toObject()["sent_bytes"].toDouble(-1), 0.0);

        const auto tuned = scratchPath("tuned.json");
        const auto tuning = jsonOf({"tune", log, "--save", tuned});
        QVERIFY(tuning["worth_applying"].toBool());
        QVERIFY(jsonOf({"rerun", log, "--profile", tuned})["replayed"].toObject()["mean_ms"].toDouble(1e9) <
                0.8 * replayed["mean_ms"].toDouble());
        VERIFY_CONTAINS(splitctl({"tune", log}).output, "splitctl control policy");
        const auto bare = writeScratch("bare.jsonl", minuteLog());
        VERIFY_CONTAINS(splitctl({"rerun", bare, "--gateway", "gate"}).errors, "nothing to replay");
    }
};

QTEST_GUILESS_MAIN(WhatIfCommandsTest)
#include "what_if_commands_test.moc"
