#include "model/profile_json.h"
#include "models/command_model.h"
#include "models/comparison_model.h"
#include "models/front_model.h"
#include "support/checks.h"
#include "support/programs.h"
#include "telemetry/record_encoder.h"
#include "views/what_if/graph_view.h"
#include "views/what_if/map_plot.h"
#include "widgets/console.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QInputDialog>

#include <thread>

using namespace splitscope;
using namespace splitscope::test;

namespace {

void choose(Console& console, const char* name, const QString& text) {
    auto* box = console.find<QComboBox>(name);
    box->showPopup();
    QTest::keyClicks(box->view(), text);
    QTest::keyClick(box->view(), Qt::Key_Return);
    console.settle();
    console.window.activateWindow();
}

QString figure(const Console& console, const QString& name, ComparisonModel::Columns side) {
    return console.column("replayTable", side)
        .value(console.column("replayTable", ComparisonModel::Figure).indexOf(name));
}

} // namespace

class WhatIfTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetSettings(); }

    void theGraphShowsTheCutAndAClickKeepsALayerLocal() {
        Console console;
        console.open(writeScratch("towers.json", profileToJson(twoTowerProfile())));
        VERIFY_CONTAINS(console.text("verdict"), "Cut after left1 and right1: 73 ms");
        console.click("pinScenario");
        console.click("graphTab");
        // The rows are the input, left1 and right1, then the cut.
        QTest::mouseClick(console.find<GraphView>("graphView")->viewport(), Qt::LeftButton, {},
                          {200, GraphView::kRowHeight * 5 / 2});
        console.settle();
        VERIFY_CONTAINS(console.text("verdict"), "Cut after left1 and right2");
        VERIFY_CONTAINS(console.text("contrast"),
                        "after left1 and right1: 73 ms, sends 25 kB. This one is 199 ms slower");
        console.click("frontTab");
        QCOMPARE(console.column("frontTable", FrontModel::Name).front(), "after left1 and right2");
        console.click("anyCut");
        VERIFY_CONTAINS(console.text("verdict"), "on the edge");
    }

    void aScenarioIsSavedAndLoadedWhole() {
        const auto path = scratchPath("saved.json");
        QString verdict;
        {
            Console console(minuteLog());
            console.click("what-if");
            console.enter("bandwidth", "3");
            console.enter("edgeSpeed", "0.5");
            verdict = console.text("verdict");
            console.click("saveScenario");
            console.chooseFile(path);
        }
        Console console;
        console.open(path);
        QCOMPARE(console.text("verdict"), verdict);
        QCOMPARE(splitctl({"solve", path, "--json"}).json()["verdict"].toString(), verdict);
    }

    void theMapNamesCutsAndAClickMovesTheScenario() {
        Console console(minuteLog());
        console.click("what-if");
        console.click("mapTab");
        auto* map = console.find<MapPlot>("mapPlot");
        const auto at = [&](double mbps, double speed) {
            return QPointF(map->xPixel(mbps), map->yPixel(speed)).toPoint();
        };
        QTest::mouseMove(console.window.windowHandle(), map->mapTo(&console.window, at(10, 1)));
        QCOMPARE(map->readout()->title, "after l1");
        QTest::mouseClick(map, Qt::LeftButton, {}, at(0.3, 5));
        console.settle();
        VERIFY_CONTAINS(console.text("verdict"), "on the edge: 4");
        choose(console, "objective", "Least");
        VERIFY_CONTAINS(console.text("verdict"), "cannot be solved");
    }

    void aGatewayWithSeveralStreamsGetsAJointPlan() {
        const auto profile = std::make_shared<const Profile>(bottleneckProfile());
        Console console(minuteLog() + encodeRecord({kStart, "dock", ProfileRecord{profile}, "rear"}) + '\n');
        console.click("what-if");
        VERIFY_CONTAINS(console.text("jointPlan"), "main after l1 and rear after l1, for a mean of 42 ms");
    }

    void aLogsLinkIsReplayedOverWhatHappened() {
        Console console;
        console.click("what-if");
        console.click("replayTab");
        // The sample that stood in until now must give way to the gateway.
        console.open(writeScratch("minute.jsonl", minuteLog()));
        QVERIFY(!console.window.workspace().pickedProfile());
        VERIFY_CONTAINS(console.text("replayedLink"), "dock");
        QCOMPARE(figure(console, "Migrations", ComparisonModel::First), "2");
        QCOMPARE(figure(console, "Frames", ComparisonModel::First), "601");
        const auto dropped = figure(console, "Dropped", ComparisonModel::Second).toInt();
        VERIFY_NEAR(figure(console, "Frames", ComparisonModel::Second).toInt() + dropped, 619, 1);
        console.enter("floor_mbps", "20");
        QCOMPARE(figure(console, "Data used", ComparisonModel::Second), "0 B");
        console.click("tune");
        VERIFY_CONTAINS(console.text("tuneNote"), "less on the part that was held out");
        QVERIFY(figure(console, "Data used", ComparisonModel::Second) != "0 B");
        QVERIFY(!console.find("applyPolicy")->isEnabled());
    }

    void anAmbiguousTraceAsksForItsUnit() {
        Console console;
        console.click("what-if");
        console.settle();
        console.click("replayTab");
        VERIFY_CONTAINS(console.text("replayedLink"), "generated");
        choose(console, "replayLink", "A trace");
        console.chooseFile(writeScratch("link.csv", "time (s),rate\n0,800\n30,800\n"));
        auto* question = console.find<QInputDialog>("traceQuestion");
        question->setTextValue("kbps");
        QTest::keyClick(question, Qt::Key_Return);
        console.settle();
        VERIFY_CONTAINS(console.text("replayedLink"), "at a mean of 0.8 Mbps");
        QCOMPARE(figure(console, "Frames", ComparisonModel::Second), "59");
    }

    void whatWasTriedIsAppliedToTheGateway() {
        Background fleet(programPath("splitctl"), {"simulate", "--gateways", "1", "--listen", "127.0.0.1:0"});
        Console console;
        console.connectTo(fleet.announcedUrl());
        QTRY_VERIFY_WITH_TIMEOUT(console.totals().frames > 3, kPatienceMs);
        console.click("what-if");
        console.click("replayTab");
        console.enter("patience", "0.5");
        console.enter("edgeSpeed", "3");
        console.click("applyPolicy");
        QTRY_COMPARE_WITH_TIMEOUT(console.column("commandTable", CommandModel::Result),
                                  QStringList{"will use adaptive patience=0.5"}, kPatienceMs);
        console.click("sendCommand");
        const auto patience = [&] {
            return console.window.workspace().state().data->gateways[0]->hello().steering.settings.at("patience");
        };
        QTRY_COMPARE_WITH_TIMEOUT(patience(), 0.5, kPatienceMs);
    }

    void supersededWorkIsCancelledAndOnlyTheNewestIsShown() {
        LatestJob job;
        QList<int> shown;
        const auto show = [&](int result) { shown << result; };
        job.runCancellable(
            [](const IsCancelled& isCancelled) {
                while (!isCancelled()) {
                    std::this_thread::yield();
                }
                return 1;
            },
            show);
        job.run([] { return 2; }, show);
        job.run([] { return 3; }, show);
        QTRY_COMPARE_WITH_TIMEOUT(shown, QList{3}, kPatienceMs);
    }
};

QTEST_MAIN(WhatIfTest)
#include "what_if_test.moc"
