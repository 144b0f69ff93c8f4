#include "support/checks.h"
#include "telemetry/timeline.h"

using namespace splitscope;

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void aLogOpensWholeWithTheCursorAtItsEnd() {
        Timeline timeline;
        timeline.setExtent({0, kMinute});
        timeline.setExtent({0, 2 * kMinute});
        QVERIFY(timeline.visible() == (TimeRange{0, 2 * kMinute}));
        QCOMPARE(timeline.cursor(), 2 * kMinute);
    }

    void playsFromTheStartAtItsSpeedAndStopsAtTheEnd() {
        Timeline timeline;
        timeline.setExtent({0, kMinute});
        timeline.setSpeed(0.01);
        timeline.play();
        timeline.advance(kSecond);
        QCOMPARE(timeline.cursor(), kSecond / 10);
        timeline.setSpeed(100);
        timeline.advance(kSecond);
        QCOMPARE(timeline.cursor(), kMinute);
        QCOMPARE(timeline.state(), PlayState::Paused);
    }

    void zoomsAroundTheAnchorAndKeepsAPlayingCursorInView() {
        Timeline timeline;
        timeline.setExtent({0, 100 * kSecond});
        timeline.zoom(0.1, 20 * kSecond);
        QVERIFY(timeline.visible() == (TimeRange{18 * kSecond, 28 * kSecond}));
        timeline.seek(20 * kSecond);
        timeline.play();
        timeline.advance(30 * kSecond);
        QVERIFY(timeline.visible().contains(50 * kSecond));
        timeline.pan(-kMinute);
        QCOMPARE(timeline.visible().start, 0);
    }

    void staysLiveWhileZoomingAndHoldsStillWhenPaused() {
        Timeline timeline(true);
        timeline.setExtent({0, 5 * kMinute});
        timeline.zoom(0.5, 4 * kMinute);
        timeline.setExtent({0, 6 * kMinute});
        QVERIFY(timeline.visible() == (TimeRange{5 * kMinute, 6 * kMinute}));
        timeline.pause();
        timeline.setExtent({0, 7 * kMinute});
        QCOMPARE(timeline.cursor(), 6 * kMinute);
        timeline.play();
        timeline.advance(2 * kMinute);
        QCOMPARE(timeline.state(), PlayState::Live);
    }
};

QTEST_GUILESS_MAIN(TimelineTest)
#include "timeline_test.moc"
