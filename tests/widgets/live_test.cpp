#include "models/fleet_model.h"
#include "plots/plot.h"
#include "support/checks.h"
#include "support/programs.h"
#include "widgets/console.h"

using namespace splitscope;
using namespace splitscope::test;

class LiveTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetSettings(); }

    void watchesPausesAndRecordsAServedFleetWithoutLoss() {
        const auto served = scratchPath("served.jsonl");
        const auto recorded = scratchPath("recorded.jsonl");
        Background fleet(programPath("splitctl"),
                         {"simulate", "--gateways", "4", "--listen", "127.0.0.1:0", "--log", served});
        Console console;
        console.connectTo(fleet.announcedUrl());
        QTRY_COMPARE_WITH_TIMEOUT(console.text("gatewayTile"), "dock-01", kPatienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(console.totals().frames > 0, kPatienceMs);
        console.wheel(console.find("latencyPlot"), 5);
        QCOMPARE(console.timeline().state(), PlayState::Live);

        console.click("record");
        console.chooseFile(recorded);
        QTRY_COMPARE_WITH_TIMEOUT(console.text("record"), "Stop recording", kPatienceMs);

        console.click("playPause");
        const TimeUs pausedAt = console.timeline().cursor();
        const auto frames = console.totals().frames;
        QTRY_VERIFY_WITH_TIMEOUT(console.totals().frames > frames + 10, kPatienceMs);
        QCOMPARE(console.timeline().cursor(), pausedAt);
        console.click("goLive");
        QVERIFY(console.timeline().cursor() > pausedAt);

        const auto sent = static_cast<std::uint64_t>(fleet.interrupt().status == 0 ? readAll(served).count('\n') : 0);
        QTRY_COMPARE_WITH_TIMEOUT(console.totals().records, sent, kPatienceMs);
        const auto lines = readAll(recorded).trimmed().split('\n');
        QVERIFY(readAll(served).trimmed().endsWith(lines.mid(8).join('\n')));
        console.click("record");
        QTRY_COMPARE_WITH_TIMEOUT(console.text("record"), "Record…", kPatienceMs);
        console.open(recorded);
        QVERIFY(!console.timeline().canGoLive());
        QCOMPARE(console.column("fleetTable", FleetModel::Model).front(), "AlexNet");
    }

    void marksASilentGatewayStaleAndReconnectsByItself() {
        Background first(programPath("splitctl"), {"simulate", "--gateways", "1", "--listen", "127.0.0.1:0"});
        const auto url = first.announcedUrl();
        Console console;
        console.connectTo(url);
        QTRY_COMPARE_WITH_TIMEOUT(console.column("fleetTable", FleetModel::State), QStringList{"OK"}, kPatienceMs);
        first.kill();
        QTRY_VERIFY_WITH_TIMEOUT(console.text("notice").contains("Trying again"), kPatienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(console.column("fleetTable", FleetModel::State), QStringList{"Stale"}, kPatienceMs);
        const Background second(programPath("splitctl"), {"simulate", "--gateways", "1", "--listen", url});
        QTRY_COMPARE_WITH_TIMEOUT(console.column("fleetTable", FleetModel::State), QStringList{"OK"}, kPatienceMs);
        QCOMPARE(console.text("notice"), "");
    }

    void saysWhatIsWrongWithAnAddress() {
        Console console;
        console.connectTo("localhost:http");
        VERIFY_CONTAINS(console.text("connectHint"), "no port");
    }

    void theDemoStartsFromTheWelcomePage() {
        Console console;
        console.click("welcome-demo");
        QTRY_COMPARE_WITH_TIMEOUT(console.column("fleetTable", FleetModel::Gateway).size(), 10, kPatienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(!console.column("activityTable", 0).isEmpty(), kPatienceMs);
        QVERIFY(console.find("simulatedBadge")->isVisible());
    }
};

QTEST_MAIN(LiveTest)
#include "live_test.moc"
