#include "support/checks.h"
#include "views/lab/gantt_plot.h"
#include "views/lab/lab_tables.h"
#include "widgets/console.h"

#include <QPushButton>

using namespace splitscope;
using namespace splitscope::test;

namespace {

void openLab(Console& console) {
    console.window.showView("chips");
    console.settle();
    console.click("labTab");
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetSettings(); }

    void comparesSchedulersWithoutASourceAndFollowsTheSliders() {
        Console console;
        openLab(console);
        QCOMPARE(console.column("trialTable", TrialModel::Name).size(), 6);
        QCOMPARE(console.column("instanceTable", InstancePairModel::Name), (QStringList{"dense", "sparse"}));
        const auto waits = console.column("trialTable", TrialModel::MeanWait);
        const auto rewards = console.column("trialTable", TrialModel::RewardSum);
        console.enter("balance_weight", "0");
        QCOMPARE(console.column("trialTable", TrialModel::MeanWait).front(), waits.front());
        QVERIFY(console.column("trialTable", TrialModel::RewardSum).front() != rewards.front());
        console.enter("memory", "2");
        QCOMPARE(console.column("instanceTable", InstancePairModel::Name).back(), "memory 2");

        auto* first = console.find<GanttPlot>("firstGantt");
        auto* second = console.find<GanttPlot>("secondGantt");
        const auto spanOf = [](const GanttPlot* plot) {
            return plot->xAt(plot->area().right()) - plot->xAt(plot->area().left());
        };
        console.wheel(first, 3);
        QVERIFY(spanOf(first) < 600);
        VERIFY_NEAR(spanOf(second), spanOf(first), 1e-6);

        console.click("addKernels");
        console.chooseFile(writeScratch("mine.csv", "name,duration_us\na,30\nb,4\n"));
        QCOMPARE(console.column("instanceTable", InstancePairModel::Name).back(), "mine");
        console.click("resetLab");
        QCOMPARE(console.column("trialTable", TrialModel::MeanWait), waits);
    }

    void trainsUntilStoppedAndSavesWhatItLearnt() {
        Console console;
        openLab(console);
        const auto waits = console.column("trialTable", TrialModel::MeanWait);
        console.enter("task_view", "5");
        QTest::mouseClick(console.find("trainPolicy"), Qt::LeftButton);
        QCOMPARE(console.text("trainPolicy"), "Stop");
        console.click("trainPolicy");
        QCOMPARE(console.text("trainPolicy"), "Train");
        const auto trained = console.column("trialTable", TrialModel::MeanWait);
        QVERIFY(trained != waits && trained.front() == waits.front());
        console.click("savePolicy");
        console.chooseFile(scratchPath("mine.json"));
        QVERIFY(readAll(scratchPath("mine.json")).contains("task_view\":5,"));

        Console other;
        openLab(other);
        other.click("loadPolicy");
        other.chooseFile(scratchPath("mine.json"));
        QCOMPARE(other.column("trialTable", TrialModel::MeanWait), trained);
    }
};

QTEST_MAIN(LabTest)
#include "lab_test.moc"
