#include "common/workspace.h"
#include "model/file.h"
#include "shell/opener.h"
#include "support/checks.h"
#include "support/exporter.h"
#include "views/chips/heatmap.h"
#include "widgets/console.h"

#include <QApplication>
#include <QScrollBar>

using namespace splitscope;
using namespace splitscope::test;

class ChipsViewTest : public QObject {
    Q_OBJECT

private slots:
    void init();
    void aChipToolsCsvOpensInChipsAndSaysWhatIsMadeUp();
    void namesFiltersAndScrollsAThousandInstances();
    void connectsToAnExporterAndShowsItsFailure();
    void followsAGrowingFile();
    void aProfileWithAGpuColumnIsStillAProfile();
};

namespace {

bool shows(const QImage& image, const QColor& color) {
    for (int y = 0; y < image.height(); ++y) {
        if (image.pixelColor(image.width() / 2, y) == color) {
            return true;
        }
    }
    return false;
}

} // namespace

void ChipsViewTest::init() {
    forgetSettings();
}

void ChipsViewTest::aChipToolsCsvOpensInChipsAndSaysWhatIsMadeUp() {
    Console console;
    console.open(writeScratch("box.csv", "index, utilization.gpu [%]\n0, 80 %\n1, [N/A]\n2, 20000 %\n"));
    QCOMPARE(console.text("instanceCounts"), "3 instances · 1 impossible · 1 not available");
    VERIFY_CONTAINS(console.text("chipCaveats"), "made-up times");
    VERIFY_CONTAINS(console.text("starvedInstances"), "unknown");
    const auto heat = console.find("heatmap")->grab().toImage();
    QVERIFY(shows(heat, utilizationColor(80)) && shows(heat, theme().bad));
    QVERIFY(!shows(heat, utilizationColor(0)) && !shows(heat, utilizationColor(100)));
}

void ChipsViewTest::namesFiltersAndScrollsAThousandInstances() {
    std::string log;
    for (int index = 0; index < 1000; ++index) {
        log += fmt::format(
            R"({{"type":"chip","t":1,"gateway":"g","chip":"c{}","instance":{},"utilization_percent":{},"wait_us":{}}})"
            "\n",
            index / 8, index % 8, index == 500 || index == 999 ? 0 : 70, index == 999 ? 900 : 9);
    }
    Console console(log);
    QCOMPARE(console.text("starvedInstances"), "Starved: c124 / 7");
    QCOMPARE(console.text("idleInstances"), "Idle: c62 / 4");
    auto* scroll = console.find<QScrollBar>("instanceScroll");
    QCOMPARE(scroll->maximum() + scroll->pageStep(), 1000);
    emit console.window.workspace().instanceWanted("c62", "4");
    console.settle();
    QVERIFY(scroll->value() <= 500 && 500 < scroll->value() + scroll->pageStep());
    QTest::keyClick(console.find("instanceFilter"), Qt::Key_Down);
    console.settle();
    QCOMPARE(scroll->maximum() + scroll->pageStep(), 1);
}

void ChipsViewTest::connectsToAnExporterAndShowsItsFailure() {
    Exporter exporter(migSample("<b>card", 1, "0") + migSample("<b>card", 2, "0.9"));
    Console console;
    console.connectTo(exporter.url());
    QTRY_COMPARE_WITH_TIMEOUT(console.text("idleInstances"), "Idle: <b>card / 1", kPatienceMs);
    exporter.serve("", "500 Broken");
    QTRY_VERIFY_WITH_TIMEOUT(console.text("notice").contains("HTTP status 500"), kPatienceMs);
    QTRY_COMPARE_WITH_TIMEOUT(console.text("instanceCounts"), "2 instances · 2 stale", kPatienceMs);
}

void ChipsViewTest::followsAGrowingFile() {
    const auto path = writeScratch("dmon.txt", "# gpu sm\n# Idx %\n0 50\n");
    Console console;
    console.window.opener().open({path}, {}, Follow::Yes);
    QTRY_COMPARE_WITH_TIMEOUT(console.text("instanceCounts"), "1 instance", kPatienceMs);
    File::append(path.toStdString()).write("0 50\n1 0\n");
    QTRY_COMPARE_WITH_TIMEOUT(console.text("idleInstances"), "Idle: dmon/gpu1", kPatienceMs);
}

void ChipsViewTest::aProfileWithAGpuColumnIsStillAProfile() {
    Console console;
    console.open(writeScratch("layers.csv", "name,edge_ms,cloud_ms,bytes,GPU utilization\na,1,1,9,50\n"));
    const auto* question = QApplication::activeModalWidget();
    QVERIFY(question != nullptr);
    QCOMPARE(question->windowTitle(), "Input size");
}

QTEST_MAIN(ChipsViewTest)
#include "chips_view_test.moc"
