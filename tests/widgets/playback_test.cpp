#include "models/activity_model.h"
#include "plots/plot.h"
#include "support/checks.h"
#include "widgets/console.h"

#include <QComboBox>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QTableView>

using namespace splitscope;
using namespace splitscope::test;

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetSettings(); }

    void aDroppedLogOpensWholeAndSaysThatItIsSimulated() {
        Console console;
        QVERIFY(console.find("welcome-demo")->isVisible());
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(writeScratch("dropped.jsonl", minuteLog()))});
        QDragEnterEvent enter({}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(&console.window, &enter);
        QApplication::sendEvent(&console.window, &drop);
        console.settle();
        QCOMPARE(console.text("gatewayTile"), "dock");
        QCOMPARE(console.timeline().visible().length(), kMinute);
        QVERIFY(console.find("simulatedBadge")->isVisible());
        QVERIFY(!console.find("skippedLines")->isVisible());
    }

    void clickingAMigrationShowsTheStateThen() {
        Console console(minuteLog());
        QCOMPARE(console.text("splitTile"), "after l1");
        QCOMPARE(console.column("activityTable", ActivityModel::Detail), (QStringList{"link is back", "link fell"}));
        console.clickRow("activityTable", 1);
        QCOMPARE(console.timeline().cursor(), kStart + 20 * kSecond);
        QCOMPARE(console.text("splitTile"), "edge-only");
        QCOMPARE(console.text("uplinkTile"), "1 Mbps");
    }

    void keysStepAndJumpBothWays() {
        Console console(minuteLog());
        console.type("[[");
        QCOMPARE(console.timeline().cursor(), kStart + 20 * kSecond);
        console.type(",,,.");
        QCOMPARE(console.timeline().cursor(), kStart + 19'800 * kMillisecond);
        QCOMPARE(console.text("splitTile"), "after l1");
        console.click("nextMigration");
        QCOMPARE(console.text("splitTile"), "edge-only");
    }

    void playsAtTheChosenSpeedUntilTheEnd() {
        Console console(minuteLog());
        console.click("playPause");
        QTRY_VERIFY(console.timeline().cursor() > kStart);
        console.type(" ");
        QCOMPARE(console.timeline().state(), PlayState::Paused);
        QVERIFY(console.timeline().cursor() < kStart + kMinute);
        console.type(">>>>>> ");
        QCOMPARE(console.find<QComboBox>("speed")->currentText(), "100×");
        QTRY_COMPARE(console.timeline().cursor(), kStart + kMinute);
        QCOMPARE(console.timeline().state(), PlayState::Paused);
    }

    void scrubsEitherWay() {
        Console console(minuteLog());
        console.drag(console.find("scrubber"), 0.9, 0.5);
        VERIFY_NEAR(toSeconds(console.timeline().cursor() - kStart), 30, 0.5);
        console.drag(console.find("scrubber"), 0.5, 1.2);
        QCOMPARE(console.timeline().cursor(), kStart + kMinute);
    }

    void timePlotsShareZoomPanAndPointer() {
        Console console(minuteLog());
        auto* latency = console.find<Plot>("latencyPlot");
        auto* bandwidth = console.find<Plot>("bandwidthPlot");
        console.wheel(latency, 6);
        const auto zoomed = console.timeline().visible();
        QVERIFY(zoomed.length() < 20 * kSecond);
        QTest::mouseMove(latency, latency->area().center());
        QCOMPARE(latency->readout()->rows.back().value, "210 ms");
        QCOMPARE(bandwidth->readout()->rows.front().value, "0.5 Mbps");
        VERIFY_NEAR(bandwidth->xAt(bandwidth->area().left()), toSeconds(zoomed.start), 0.1);
        console.drag(bandwidth, 0.5, 0.8);
        QVERIFY(console.timeline().visible().start < zoomed.start);
        QCOMPARE(console.timeline().visible().length(), zoomed.length());
        QTest::mouseDClick(latency, Qt::LeftButton);
        QCOMPARE(console.timeline().visible().length(), kMinute);
    }

    void silenceIsDrawnAsAGap() {
        Console console(minuteLog());
        console.clickRow("gatewayList", 1);
        auto* plot = console.find<Plot>("latencyPlot");
        const auto image = plot->grab().toImage();
        const auto colorAt = [&](int seconds) {
            return image.pixelColor(qRound(plot->xPixel(toSeconds(kStart) + seconds)), qRound(plot->yPixel(25)));
        };
        QCOMPARE(colorAt(15), theme().faint);
        QCOMPARE(colorAt(45), theme().surface);
    }

    void badLinesAreCountedWhereThePersonSeesThem() {
        Console console(minuteLog() + "<b>oops\n{\"type\":");
        QCOMPARE(console.text("skippedLines"), "2 lines skipped");
        console.click("skippedLines");
        VERIFY_CONTAINS(console.window.findChild<QMessageBox*>()->text(), "not one whole JSON object");
    }

    void aFileThatCannotBeOpenedLeavesTheSessionAsItWas() {
        Console console(minuteLog());
        console.open(writeScratch("notes.jsonl", "not a log"));
        VERIFY_CONTAINS(console.text("notice"), "notes.jsonl: line 1");
        QCOMPARE(console.text("gatewayTile"), "dock");
    }
};

QTEST_MAIN(PlaybackTest)
#include "playback_test.moc"
