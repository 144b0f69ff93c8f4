#include "models/activity_model.h"
#include "models/command_model.h"
#include "models/fleet_model.h"
#include "support/broker.h"
#include "support/checks.h"
#include "widgets/console.h"

#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

using namespace splitscope;
using namespace splitscope::test;

class ControlTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetSettings(); }

    void pinsASelectionThroughABrokerAndUndoesIt() {
        const Broker broker;
        const Background fleet(programPath("splitctl"), {"simulate", "--gateways", "3", "--to", broker.url()});
        Console console;
        console.connectTo(broker.url());
        QTRY_COMPARE_WITH_TIMEOUT(console.column("fleetTable", FleetModel::Uplink).filter("Mbps").size(), 3,
                                  kPatienceMs);
        console.click("fleet");
        console.clickRow("fleetTable", 0);
        console.press(Qt::Key_Down, Qt::ShiftModifier);
        console.click("control");
        auto* split = console.find<QSpinBox>("commandSplit");
        split->selectAll();
        QTest::keyClicks(split, "20");
        QTRY_COMPARE_WITH_TIMEOUT(console.column("commandTable", CommandModel::Result),
                                  (QStringList{"AlexNet has only 11 layers", "will pin split 20"}), kPatienceMs);
        split->selectAll();
        QTest::keyClicks(split, "1");
        QTRY_COMPARE_WITH_TIMEOUT(
            console.column("commandTable", CommandModel::Predicted).filter("after conv1 (").size(), 2, kPatienceMs);
        console.click("sendCommand");
        QTRY_COMPARE_WITH_TIMEOUT(console.column("commandTable", CommandModel::Result), (QStringList{"done", "done"}),
                                  kPatienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(console.column("fleetTable", FleetModel::Split).filter("after conv1").size(), 2,
                                  kPatienceMs);

        console.click("undoCommand");
        QTRY_COMPARE_WITH_TIMEOUT(
            console.column("commandTable", CommandModel::Result).filter("will undo: pin split 1").size(), 2,
            kPatienceMs);
        console.click("sendCommand");
        QTRY_COMPARE_WITH_TIMEOUT(console.column("fleetTable", FleetModel::Split).filter("after conv1").size(), 0,
                                  kPatienceMs);
        console.click("closeControl");
        console.click("monitor");
        QCOMPARE(console.column("activityTable", ActivityModel::Detail).filter("pin split 1"),
                 (QStringList{"undo: pin split 1", "pin split 1"}));
    }

    void aCommandToAGatewayThatIsDownTimesOut() {
        const auto url = QString("tcp://127.0.0.1:%1").arg(freePort());
        Console console;
        console.connectTo(url, true);
        Background fleet(programPath("splitctl"), {"simulate", "--gateways", "1", "--to", url});
        QTRY_COMPARE_WITH_TIMEOUT(console.column("fleetTable", FleetModel::State), QStringList{"OK"}, kPatienceMs);
        fleet.kill();
        QTRY_COMPARE_WITH_TIMEOUT(console.column("fleetTable", FleetModel::State), QStringList{"Down"}, kPatienceMs);
        console.click("control");
        QTRY_VERIFY_WITH_TIMEOUT(console.find("sendCommand")->isEnabled(), kPatienceMs);
        console.click("sendCommand");
        QTRY_COMPARE_WITH_TIMEOUT(console.column("commandTable", CommandModel::Result), QStringList{"timed out"},
                                  2 * kPatienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(console.column("activityTable", ActivityModel::What).front(), "timed out",
                                  kPatienceMs);
    }

    void aFailedConnectionSaysWhyAndOneThatWorksIsSaved() {
        Broker broker;
        broker.kill();
        Console console(minuteLog());
        console.connectTo(broker.url());
        QTRY_VERIFY_WITH_TIMEOUT(console.text("connectHint").contains("nothing is listening on that port"),
                                 kPatienceMs);
        QCOMPARE(console.text("gatewayTile"), "dock");
        broker.start();
        QTRY_VERIFY_WITH_TIMEOUT(console.window.findChild<QDialog*>() == nullptr, kPatienceMs);
        QCOMPARE(console.text("emptyTitle"), "Waiting for a gateway");
        console.click("connect");
        QCOMPARE(console.find<QComboBox>("savedConnections")->currentText(), broker.url());
    }

    void aJournalSavedAsJsonOpensWithTheEnginesFault() {
        Console console;
        console.open(writeScratch("journal.json", "{\"__REALTIME_TIMESTAMP\":\"1700000000000000\",\"_HOSTNAME\":"
                                                  "\"van\",\"MESSAGE\":\"[INFO] 切分点迁移: 9 → 0\"}\n"));
        QCOMPARE(console.text("splitTile"), "cloud-only");
        VERIFY_CONTAINS(console.text("cautions"), "charges no upload at split 0");
        QVERIFY(!console.find("control")->isEnabled());
    }
};

QTEST_MAIN(ControlTest)
#include "control_test.moc"
