#include "models/activity_model.h"
#include "models/alert_model.h"
#include "plots/plot.h"
#include "support/checks.h"
#include "telemetry/record_encoder.h"
#include "widgets/console.h"

#include <QComboBox>
#include <QDir>
#include <QInputDialog>

using namespace splitscope;
using namespace splitscope::test;

class IncidentTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        forgetSettings();
        QFile::remove(scratchPath("opened.jsonl.notes"));
    }

    void anAlertIsAcknowledgedForGoodAndLeadsToItsCause() {
        {
            Console console(minuteLog());
            QCOMPARE(console.text("alerts"), "1 alert");
            console.click("alerts");
            QCOMPARE(console.column("alertTable", AlertModel::What),
                     (QStringList{"Stale gateway: silent", "Link collapse: down to 0.5 Mbps"}));
            console.clickRow("alertTable", 0);
            console.click("acknowledge");
            QCOMPARE(console.text("alerts"), "No alerts");
        }
        Console console(minuteLog());
        console.click("alerts");
        QCOMPARE(console.column("alertTable", AlertModel::State), (QStringList{"Acknowledged", "Ended"}));
        console.clickRow("alertTable", 1);
        console.press(Qt::Key_Return);
        QCOMPARE(console.timeline().selection().start, kStart + 20 * kSecond);
        VERIFY_CONTAINS(console.text("cause"), "more than just before: edge +");
        QCOMPARE(console.text("alerts"), "1 alert");
    }

    void aNewRuleAppliesToTheOpenLog() {
        Console console(minuteLog());
        console.click("alerts");
        console.click("alertRules");
        auto* field = console.find("deadline_ms")->findChild<QWidget*>("qt_spinbox_lineedit")->parentWidget();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, "100");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(
            console.column("alertTable", AlertModel::What).contains("Deadline missed: up to 210 ms"), kPatienceMs);
    }

    void theCursorsShowDifferencesAndTheRangeExports() {
        Console console(minuteLog());
        console.type("[b[,a");
        VERIFY_CONTAINS(console.text("ends"), "(20.1 s) · Latency 22 ms → 22 ms, same");
        console.drag(console.find("latencyPlot"), 0.2, 0.55, Qt::ShiftModifier);
        VERIFY_CONTAINS(console.text("ends"), "Latency 22 ms → 210 ms, +188 ms");
        for (const auto* name : {"range.html", "range.png", "range.jsonl"}) {
            console.click("exportSelection");
            console.chooseFile(scratchPath(name));
            QTRY_COMPARE_WITH_TIMEOUT(console.text("notice"), "Saved " + scratchPath(name), kPatienceMs);
            QTest::qWait(50);
        }
        QVERIFY(readAll(scratchPath("range.html")).contains("Simulated"));
        QCOMPARE(QImage(scratchPath("range.png")).width(), 1366);
        QVERIFY(
            console.timeline().selection().contains(loadLog(readAll(scratchPath("range.jsonl")).toStdString()).extent));

        console.click("clearSelection");
        console.window.findChild<QAction*>("compare")->trigger();
        console.chooseFile(scratchPath("range.jsonl"));
        QTRY_VERIFY_WITH_TIMEOUT(console.text("compared").startsWith("dock · this whole run"), kPatienceMs);
        QCOMPARE(console.column("comparisonTable", 1).filter("601").size(), 1);
    }

    void aNoteOpensWithItsLogWhichStaysUntouched() {
        {
            Console console(minuteLog());
            console.type("[n");
            auto* dialog = console.window.findChild<QInputDialog*>();
            QTest::keyClicks(dialog->focusWidget(), "van left the tunnel");
            QTest::keyClick(dialog, Qt::Key_Return);
            console.settle();
            QVERIFY(readAll(scratchPath("opened.jsonl")).toStdString() == minuteLog());
        }
        const Console console(minuteLog());
        QCOMPARE(console.column("activityTable", ActivityModel::Detail).front(), "van left the tunnel");
    }

    void theSlowestFrameLeadsToItsChipInstance() {
        const TimeUs time = kStart + 30'050 * kMillisecond;
        Console console(minuteLog() +
                        encodeRecord({time, "dock", FrameRecord{.totalMs = 900, .chip = "other", .instance = "7"}}) +
                        '\n' + encodeRecord({time, "dock", ChipRecord{"other", "7", 99}}));
        console.type("[b[a");
        console.click("slowestFrame");
        QCOMPARE(console.timeline().cursor(), time);
        console.click("servedBy");
        QVERIFY(console.find("chip")->isVisible());
        QCOMPARE(console.find<QComboBox>("chip")->currentText(), "other");
    }

    void aLiveSessionRecordsItself() {
        Console console;
        console.click("welcome-demo");
        QTRY_VERIFY_WITH_TIMEOUT(console.totals().frames > 0, kPatienceMs);
        const auto files = QDir(asQString(RecordingRules::forUser().folder)).entryInfoList({"auto-*.jsonl"});
        QCOMPARE(files.size(), 1);
        QVERIFY(loadLog(readAll(files[0].filePath()).toStdString()).data->totals.frames >= console.totals().frames);
    }
};

QTEST_MAIN(IncidentTest)
#include "incident_test.moc"
