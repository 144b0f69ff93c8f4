#include "formats/iw_link.h"
#include "formats/log_prefix.h"
#include "formats/text_log.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/programs.h"
#include "telemetry/query/fleet.h"

#include <QDir>
#include <QFile>

using namespace splitscope;
using namespace splitscope::test;

// The bodies follow the class because moc cannot read raw strings.
class ClassicTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void takesTimeAndHostFromEveryPrefix();
    void collapsesRepeatsAndPassesOverOtherPrograms();
    void silenceIsNotStalenessAndFaultsAreNamed();
    void aBareFileIsNamedAfterItselfAndSaysThatItsTimesAreMadeUp();
    void followsAFileThroughGrowthAndRotation();
    void readsTheTransmitRateOfARadio();
};

namespace {

std::string journal() {
    std::string text = "-- Boot 1f2e --\n";
    int second = 10;
    const auto add = [&](const char* origin, const char* message, int times = 1) {
        for (; times > 0; --times) {
            text += fmt::format("2023-11-15T06:13:{}+0800 {}: {}\n", ++second, origin, message);
        }
    };
    add("dock split[7]", "[ERROR] no memory");
    add("db mysqld[9]", "[ERROR] not ours");
    add("dock split[7]", "[INFO] 切分点迁移: 12 → 7 (延迟 85.20 → 61.40 ms, 节省 23.80 ms)");
    add("dock split[7]", "[INFO] 带宽 1.42 Mbps < 2.00，强制全边缘推理", 5);
    add("dock cron[3]", "ran a job");
    add("dock split[7]", "[INFO] 切分点迁移：20→5（延迟 90→70 ms）");
    add("dock split[7]", "[WARN] 带宽采样失败，保持当前切分点 k=5", 3);
    add("gate split[8]", "[INFO] 切分点迁移: 9 → 0 (延迟 85.20 → 7.40 ms, 节省 77.80 ms)");
    return text;
}

} // namespace

void ClassicTest::initTestCase() {
    qputenv("TZ", "CST-8");
    tzset();
}

void ClassicTest::takesTimeAndHostFromEveryPrefix() {
    for (const std::string prefix :
         {"Nov 15 06:13:20 gw-1 split[42]: ", "11月 15 06:13:20.000000 gw-1 split[42]: ",
          "2023-11-15T06:13:20+0800 gw-1 split: ", "2023-11-14T17:13:20.000-05:00 gw-1 split[42]: ",
          "Tue 2023-11-14 22:13:20 UTC gw-1 split[42]: ", "1700000000.000000 gw-1 split[42]: ",
          "<14>Nov 15 06:13:20 gw-1 user.info split[42]: ", "<14>1 2023-11-14T22:13:20Z gw-1 split 42 - - "}) {
        const auto line = readPrefix(prefix + "[INFO] a: 1", kStart + kSecond * 86'400 * 100);
        QVERIFY2(line.time == kStart, prefix.c_str());
        QCOMPARE(line.host, "gw-1");
        QCOMPARE(line.program, "split");
        QVERIFY(line.message.ends_with("[INFO] a: 1"));
    }
    const auto json =
        readPrefix(R"({"MESSAGE":[104,105],"_HOSTNAME":"gw-1","__REALTIME_TIMESTAMP":"1700000000000000"})", 0);
    QCOMPARE(json.time, kStart);
    QCOMPARE(json.message, "hi");
    QCOMPARE(readPrefix("[2023-11-15 06:13:20] [INFO] a: 1", 0).time, kStart);
    QVERIFY(!readPrefix("[INFO] a: 1", 0).time);
}

void ClassicTest::collapsesRepeatsAndPassesOverOtherPrograms() {
    const auto state = loadLog(journal());
    QCOMPARE(state.skipped.count, 0U);
    QCOMPARE(state.data->gateways.size(), 2U);
    QStringList lines;
    const auto& activity = state.data->find({"dock"}).stream->activity;
    for (std::size_t index = 0; index < activity.size(); ++index) {
        const auto entry = *activity[index].value;
        lines << asQString(entry.migration
                               ? fmt::format("{} {}", splitName(nullptr, entry.migration->to), entry.migration->afterMs)
                               : fmt::format("{}x {}", entry.count, entry.text));
    }
    QCOMPARE(lines, (QStringList{"1x no memory", "split 7 61.4", "edge-only nan", "split 5 70",
                                 "3x bandwidth sampling failed, split kept"}));
}

void ClassicTest::silenceIsNotStalenessAndFaultsAreNamed() {
    const auto data = loadLog(journal()).data;
    const TimeUs later = data->extent.end + 600 * kMinute;
    const auto fleet = fleetAt(*data, later);
    QCOMPARE(fleet[0].status.health, Health::Ok);
    QCOMPARE(fleet[0].status.split, 5U);
    VERIFY_CONTAINS(cautions(data->find({"dock"}), fleet[0].status, later).at(0), "On 4G");
    VERIFY_CONTAINS(cautions(data->find({"gate"}), fleet[1].status, later).at(0),
                    "its 7.4 ms leaves out sending the input");
}

void ClassicTest::aBareFileIsNamedAfterItselfAndSaysThatItsTimesAreMadeUp() {
    const auto data = loadLog("starting\n\x1b[32m[INFO]\x1b[0m 切分点迁移：3->1（延迟 9→5ms，节省 4ms）\r\n").data;
    const auto status = fleetAt(*data, data->extent.end).at(0).status;
    QCOMPARE(status.id.gateway, "loaded");
    QCOMPARE(status.split, 1U);
    VERIFY_CONTAINS(cautions(data->find(status.id), status, data->extent.end).at(0), "made-up times");
    VERIFY_CONTAINS(loadLog("Nov 15 06:13:20 host cron[1]: hello\n").sources[0].status.detail,
                    "no line that the classic engine prints");
}

void ClassicTest::followsAFileThroughGrowthAndRotation() {
    const std::string line = "[INFO] 切分点迁移: 3 → 1\n";
    const auto path = writeScratch("followed.log", line);
    Session session(only(std::make_unique<TextLog>(path.toStdString(), Follow::Yes)));
    QTRY_COMPARE(session.state().data->totals.migrations, 1U);
    File::append(path.toStdString()).write(line + "[INFO] 切分");
    QTRY_COMPARE(session.state().data->totals.migrations, 2U);
    QVERIFY(QFile::rename(path, path + ".1"));
    writeScratch("followed.log", line);
    QTRY_COMPARE(session.state().data->totals.migrations, 3U);
}

void ClassicTest::readsTheTransmitRateOfARadio() {
    QCOMPARE(radioRateMbps(
                 "Connected to 00:11 (on wlan0)\n\trx bitrate: 866.7 MBit/s\n\ttx bitrate: 433.3 MBit/s VHT-MCS 9\n"),
             433.3);
    QVERIFY(isMissing(radioRateMbps("Not connected.\n")));
    const QDir real(projectPath("../shared/data/wifi"));
    if (!real.exists()) {
        QSKIP("the public Wi-Fi samples are not here");
    }
    QCOMPARE(radioRateMbps(readAll(real.filePath("Intel_AX200.iw_link.txt")).toStdString()), 490.0);
    QVERIFY(isMissing(radioRateMbps(readAll(real.filePath("UWE_5622.iw_link.txt")).toStdString())));
}

QTEST_GUILESS_MAIN(ClassicTest)
#include "classic_test.moc"
