#include "formats/chips/chip_text.h"
#include "formats/text_log.h"
#include "model/text.h"
#include "support/checks.h"
#include "support/exporter.h"
#include "support/fixtures.h"
#include "support/programs.h"
#include "telemetry/query/chips.h"

#include <QFileInfo>

using namespace splitscope;
using namespace splitscope::test;

class ChipTextTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void dcgmGivesOneReadingAnInstance();
    void blanksAreGapsAndOneBadSampleCostsOnlyItself();
    void anInstanceKeepsItsIdentityWhenItsPodChanges();
    void aScrapeThatArrivesInPiecesLeavesNoFalseGap();
    void readsHamiCambriconAndAscend();
    void aMappingAddsAnExporter();
    void aBadMappingNamesThePlaceAndTheCause();
    void theNewerSeriesWinsInAQueryResult();
    void readsNvidiaSmiAsPeopleSaveIt();
    void saysWhatItAssumesWithoutAHeader();
    void readsDmonWithAndWithoutTimes();
    void readsBoards();
    void anEnginesLogIsStillItsOwn();
    void madeUpTimesEndWhenTheFileWasSaved();
    void refusesWhatItCannotReadWithTheCause();
    void tellsIdleStarvedAndStaleApart();
    void readsEveryPublicFile();
};

namespace {

SessionState load(const QString& path, const std::vector<std::string>& mappings = {}) {
    Session session(only(std::make_unique<TextLog>(path.toStdString(), Follow::No, "h", mappings)));
    session.wait();
    return session.state();
}

SessionState loadText(const QByteArray& text, const std::vector<std::string>& mappings = {}) {
    return load(writeScratch("chips.txt", text.toStdString()), mappings);
}

std::vector<InstanceStatus> instancesOf(const SessionState& state) {
    return state.extent.empty() ? std::vector<InstanceStatus>() : instancesAt(*state.data, state.extent.end, {});
}

/// Every reading, as "chip / instance: 5 - 7; ...", with a dash for a gap and ! for an impossible value. Or the
/// failure.
QString readings(const SessionState& state) {
    QStringList rows;
    for (const auto& status : instancesOf(state)) {
        auto row = QString::fromStdString(status.label()) + ':';
        for (const auto& sample : status.instance->samples.samples(state.extent)) {
            const double percent = sample.values[ChipColumn::UtilizationPercent];
            const auto* gap = isMissing(sample.values[ChipColumn::ImpossiblePercent]) ? "-" : "!";
            row += ' ' + (isMissing(percent) ? QString(gap) : QString::number(percent, 'g', 4));
        }
        rows << row;
    }
    const auto* failed = state.firstIn(SourceState::Failed);
    return failed != nullptr ? QString::fromStdString(failed->status.detail) : rows.join("; ");
}

QString readings(const QByteArray& text) {
    return readings(loadText(text));
}

QString caveats(const SessionState& state) {
    return QString::fromStdString(listed(caveatsOf(instancesOf(state))));
}

} // namespace

void ChipTextTest::initTestCase() {
    qputenv("TZ", "CST-8");
    tzset();
}

void ChipTextTest::dcgmGivesOneReadingAnInstance() {
    QCOMPARE(readings(R"(DCGM_FI_PROF_GR_ENGINE_ACTIVE{UUID="whole"} 0.25
DCGM_FI_DEV_GPU_UTIL{UUID="whole"} 31
DCGM_FI_DEV_GPU_UTIL{UUID="mig",GPU_I_ID="3"} 99
DCGM_FI_DEV_SM_CLOCK{UUID="mig",GPU_I_ID="4"} 1410
)" + migSample("mig", 3, "0.125") +
                      migSample("mig", 10, "1.00002")),
             "mig / 3: 12.5; mig / 4: -; mig / 10: 100; whole: 31");
}

void ChipTextTest::blanksAreGapsAndOneBadSampleCostsOnlyItself() {
    for (const auto* blank : {"2147483632", "2147483635", "9223372036854775794", "1.40737488355329e+14", "NaN"}) {
        QCOMPARE(readings(migSample("a", 1, blank)), "a / 1: -");
    }
    const auto state = loadText(migSample("a", 1, "ERROR - no value") + migSample("a", 2, "0.5") +
                                migSample("a", 3, "+Inf") + migSample("a", 4, "-0.1") +
                                "DCGM_FI_DRIVER_VERSION{UUID=\"a\"} 535.1.2\nDCGM_FI_DEV_GPU_UTIL{UUID=\"cut");
    QCOMPARE(readings(state), "a / 1: -; a / 2: 50; a / 3: !; a / 4: !");
    QCOMPARE(state.skipped.count, 2);
    VERIFY_CONTAINS(state.skipped.examples[0], "line 1: DCGM_FI_PROF_GR_ENGINE_ACTIVE: the value \"ERROR\"");
    QCOMPARE(readings("DCGM_FI_DEV_GPU_UTIL{UUID=\"a\"} 2147483634\nDCGM_FI_PROF_GR_ENGINE_ACTIVE{UUID=\"a\"} 0.5"),
             "a: 50");
}

void ChipTextTest::anInstanceKeepsItsIdentityWhenItsPodChanges() {
    const QByteArray type = "# TYPE DCGM_FI_PROF_GR_ENGINE_ACTIVE gauge\n";
    const auto state = loadText(type + migSample("a", 1, "0.1", "old") + type + migSample("a", 1, "0.2", "new") +
                                migSample("a", 1, "0.3", "new"));
    QCOMPARE(readings(state), "a / 1: 10 20 30");
    QCOMPARE(state.data->instances[0]->about, "new");
}

void ChipTextTest::aScrapeThatArrivesInPiecesLeavesNoFalseGap() {
    std::vector<double> percents;
    ChipText text({.host = "h"}, ReadingClock(), [&](const Record& record) {
        percents.push_back(std::get<ChipRecord>(record.body).utilizationPercent);
    });
    for (const auto* line : {"DCGM_FI_DEV_SM_CLOCK{UUID=\"a\"} 1410", "DCGM_FI_DEV_GPU_UTIL{UUID=\"a\"} 31",
                             "DCGM_FI_PROF_GR_ENGINE_ACTIVE{UUID=\"a\"} 0.25"}) {
        text.read(line);
        text.flush(Gaps::Hold);
    }
    text.flush();
    QCOMPARE(percents, std::vector{31.0});
}

void ChipTextTest::readsHamiCambriconAndAscend() {
    QCOMPARE(
        readings(
            R"(hami_container_device_utilization_ratio{container="c",device_uuid="u",namespace="n",pod="p",vdevice_index="0"} 0.5
hami_container_device_utilization_ratio{container="c",device_uuid="u",namespace="n",pod="q",vdevice_index="0"} 70
HostCoreUtilization{deviceuuid="u"} 71)"),
        "u: 71; u / n/p/c/0: 0.5; u / n/q/c/0: 70");
    QCOMPARE(readings(R"(mlu_utilization{mlu="0",sn="s",uuid="card",vf=""} 40
mlu_utilization{mlu="0",sn="s",uuid="own",vf="1"} 60
mlu_virtual_function_utilization{mlu="0",sn="s",uuid="own",vf="1"} 60)"),
             "s/mlu0: 40; s/mlu0 / 1: 60");
    const auto ascend = loadText(R"(npu_chip_info_utilization{id="2",vdie_id=""} 8 1700000000000
vnpu_pod_aicore_utilization{id="2",v_dev_id="100",pod_name="p"} 33 1700000000000)");
    QCOMPARE(readings(ascend), "h/npu2: 8; h/npu2 / 100: 33");
    QCOMPARE(ascend.extent.end, kStart);
    QCOMPARE(caveats(ascend), "");
    // The chip's own figure already includes its instances', so the reward leaves it out.
    QCOMPARE(chipsAt(*ascend.data, {.range = ascend.extent, .cursor = kStart}).rewardInput.utilizationPercent,
             std::vector{33.0});
    QCOMPARE(loadText("npu_chip_info_utilization{id=\"0\"} bad 1700000000000").extent.end, kStart);
    const auto inSeconds = loadText(R"(npu_chip_info_utilization{id="2"} 8 1700000000)");
    QCOMPARE(inSeconds.extent.end, kStart);
    VERIFY_CONTAINS(caveats(inSeconds), "read as seconds");
}

void ChipTextTest::aMappingAddsAnExporter() {
    const QByteArray page = "acme_busy{card=\"0\",slice=\"a\\\"}\"} 0.2\nacme_wait{card=\"0\",slice=\"a\\\"}\"} 0.9\n"
                            "acme_busy{card=\"1\"} -1\n";
    VERIFY_CONTAINS(readings(page), "a mapping file");
    const auto mapping =
        writeScratch("acme.json", R"({"chip": "{$host}/acme{card}", "instance": "{slice}", "blanks": -1,
        "metrics": [{"name": "acme_busy", "unit": "ratio"}, {"name": "acme_wait", "unit": "wait_ms"}]})");
    const auto state = loadText(page, {mapping.toStdString()});
    QCOMPARE(readings(state), "h/acme0 / a\"}: 20; h/acme1: -");
    QCOMPARE(instancesOf(state)[0].state, InstanceState::Starved);

    const auto coarse =
        writeScratch("coarse.json", R"({"chip": "{card}", "metrics": [{"name": "b", "unit": "percent"}]})");
    VERIFY_CONTAINS(caveats(loadText("b{card=\"0\",core=\"0\"} 1\nb{card=\"0\",core=\"1\"} 2", {coarse.toStdString()})),
                    "Several series of b name one instance");
}

void ChipTextTest::aBadMappingNamesThePlaceAndTheCause() {
    for (const auto& [text, cause] :
         {std::pair(R"({"metrics": [{"name": "b", "unit": "ratio"}]})", "metric 1: chip is missing"),
          {R"({"chip": "{a", "metrics": [{"name": "b", "unit": "ratio"}]})", "between braces"},
          {R"({"chip": "{a}", "metrics": [{"name": "b", "unit": "volts"}]})", "unit must be"},
          {R"({"chip": "{a}", "metrics": [{"name": "b\"} or up{", "unit": "ratio"}]})", "only letters"},
          {R"({"chip": "{a}", "instanse": "{b}", "metrics": []})", "\"instanse\" is not a field"}}) {
        const auto error = readings(loadText(migSample("a", 1, "1"), {writeScratch("bad.json", text).toStdString()}));
        VERIFY_CONTAINS(error, "bad.json: ");
        VERIFY_CONTAINS(error, cause);
    }
}

void ChipTextTest::theNewerSeriesWinsInAQueryResult() {
    const auto series = [](const char* pod, const char* values) {
        return QByteArray(
                   R"({"metric":{"__name__":"npu_chip_info_utilization","id":"0","job":"j","instance":"n:1","pod":")") +
               pod + R"("},"values":)" + values + '}';
    };
    QCOMPARE(readings(R"({"status":"success","data":{"resultType":"matrix","result":[)" +
                      series("a", R"([[20,"7"],[30,"8"]])") + ',' + series("b", R"([[10,"1"],[20,"1"],[30,"1"]])") +
                      "]}}"),
             "n:1/npu0: 1 7 8");
}

void ChipTextTest::readsNvidiaSmiAsPeopleSaveIt() {
    const QByteArray clean = "timestamp, index, utilization.memory [%], utilization.gpu [%]\n"
                             "2023/11/15 06:13:20.000, 0, 1 %, 40 %\n2023/11/15 06:13:20.002, 1, 1 %, [N/A]\n"
                             "2023/11/15 06:13:21.000, 0, 1 %, [Not Supported]\n2023/11/15 06:13:21.002, 1, 1 %, 7 %\n";
    const auto changed = [&](const char* from, const char* to) { return QByteArray(clean).replace(from, to); };
    for (const auto& text : {clean, changed("\n", "\r\n"), changed(", ", ";"), changed(", ", "\t"), changed(" %", ""),
                             changed(" %", "\u00a0%"), changed(", 0,", ",\" 0\","), clean.toUpper(),
                             changed("\n", "\n,,,\n\n"), QByteArray("\xef\xbb\xbf" + clean),
                             QByteArray("Night run\nme@box:~$ nvidia-smi --query-gpu=utilization.gpu\n" + clean)}) {
        const auto state = loadText(text);
        QCOMPARE(readings(state), "h/gpu0: 40 -; h/gpu1: - 7");
        QCOMPARE(state.extent.start, kStart);
        QCOMPARE(caveats(state), "");
    }
    const auto torn = loadText(clean + "2023/11/15 06:13:22.000, 0, 1");
    QCOMPARE(readings(torn), "h/gpu0: 40 -; h/gpu1: - 7");
    VERIFY_CONTAINS(torn.skipped.examples.at(0), "line 6: it has 3 columns where the table has 4");
    QCOMPARE(
        readings("uuid, index, utilization.gpu [%]\nGPU-1, 0, 5 %\nuuid, index, utilization.gpu [%]\nGPU-1, 0, 6 %"),
        "GPU-1: 5 6");
}

void ChipTextTest::saysWhatItAssumesWithoutAHeader() {
    const auto state =
        loadText("2023/11/15 06:13:20.000, 0, 40 %, 9 %, 2 MiB\n2023/11/15 06:13:20.001, 1, [N/A], 9 %, 2 MiB\n");
    QCOMPARE(readings(state), "h/gpu0: 40; h/gpu1: -");
    VERIFY_CONTAINS(caveats(state), "column 3, the first that can be a percentage");
    QCOMPARE(
        readings("$ nvidia-smi --query-gpu=index,fan.speed,utilization.gpu --format=csv,noheader,nounits\n0, 30, 8"),
        "h/gpu0: 8");
}

void ChipTextTest::readsDmonWithAndWithoutTimes() {
    const QByteArray head = "# gpu  pwr  sm  mem\n# Idx  W  %  %\n";
    const auto untimed = loadText(head + "  0 90 10 1\n  1 90 - -\n" + head + "  0 90 20 1\n  1 90 30 1\n");
    QCOMPARE(readings(untimed), "h/gpu0: 10 20; h/gpu1: - 30");
    VERIFY_CONTAINS(caveats(untimed), "made-up times");
    const auto dated = loadText("#Date Time gpu sm\n#YYYYMMDD HH:MM:SS Idx %\n 20231115 06:13:20 0 5\n");
    QCOMPARE(dated.extent.end, kStart);
    const auto overMidnight = loadText("#Time gpu sm\n23:59:59 0 5\n00:00:01 0 6\n");
    QCOMPARE(readings(overMidnight), "h/gpu0: 5 6");
    QCOMPARE(overMidnight.extent.length(), 2 * kSecond);
    VERIFY_CONTAINS(caveats(overMidnight), "the day is made up");
}

void ChipTextTest::readsBoards() {
    QByteArray tegra;
    for (const auto* gpu : {"GR3D_FREQ 5%", "GR3D_FREQ 6%@611", "GR3D_FREQ 7%@[305,305]", "GR3D_FREQ @[494,494]", ""}) {
        tegra += QByteArray("RAM 10/80MB (lfb 2x4MB) CPU [9%@102] EMC_FREQ 3%@408 ") + gpu + " VIC_FREQ 44%@115\n";
    }
    QCOMPARE(readings(tegra), "h/gpu: 5 6 7 - -");
    QCOMPARE(loadText("11-15-2023 06:13:20 " + tegra).extent.start, kStart);
    QCOMPARE(readings("NPU load:  Core0: 80%, Core1: 20000%,\nNPU load:  Core0:  0%, Core1:  3%,\n"),
             "h/npu / core0: 80 0; h/npu / core1: ! 3");
    QCOMPARE(readings("2023-11-14T22:13:20+00:00 dock sh[1]: NPU load:  4%"), "dock/npu: 4");
    const auto looped =
        loadText("Tue Nov 14 22:13:20 UTC 2023\nNPU load: 4%\nTue Nov 14 22:13:50 UTC 2023\nNPU load: 5%\n");
    QCOMPARE(looped.extent, (TimeRange{kStart, kStart + 30 * kSecond}));
    QCOMPARE(caveats(looped), "");
}

void ChipTextTest::anEnginesLogIsStillItsOwn() {
    const QByteArray move = "[INFO] 切分点迁移: 9 → 4 (延迟 85.20 → 61.40 ms, 节省 23.80 ms)\n";
    const auto state =
        loadText("2023/11/15 06:13:20.000, " + move + "settings{mode=\"fast\"} 1\nNPU load: 4%\n" + move);
    QCOMPARE(state.data->totals.migrations, 2);
    QCOMPARE(readings(state), "h/npu: 4");
}

void ChipTextTest::madeUpTimesEndWhenTheFileWasSaved() {
    const auto path =
        writeScratch("load.txt", QByteArray("NPU load: Core0: 1%, Core1: 2%,\n").repeated(100).toStdString());
    const TimeUs saved = QFileInfo(path).lastModified().toSecsSinceEpoch() * kSecond;
    QCOMPARE(load(path).extent, (TimeRange{saved - 99 * kSecond, saved}));
}

void ChipTextTest::refusesWhatItCannotReadWithTheCause() {
    for (const auto& [text, cause] :
         {std::pair("index, memory.used [MiB]\n0, 2 MiB\n", "lacks utilization.gpu"),
          {"# gpu pwr gtemp\n0 90 40\n", "no sm column"},
          {"| NVIDIA-SMI 550.1 Driver Version: 550.1 |\n", "summary"},
          {"  0  90  40  41  10  1  0  0\n", "header that shows which column is sm"},
          {"# gpu pid type sm\n0 12 C 40\n", "pmon"},
          {"2023/11/15 06:13:20.000, 40, 9\n", "nothing shows which is utilization.gpu"},
          {"timestamp,utilization.gpu\n04/05/2023 06:13:20,5\n", "line 2: nothing shows whether the day or the month"},
          {"index, utilization.gpu [%]\n", "no rows"}}) {
        VERIFY_CONTAINS(readings(text), cause);
    }
}

void ChipTextTest::tellsIdleStarvedAndStaleApart() {
    std::string log;
    for (int second = 0; second <= 30; ++second) {
        const auto add = [&](const char* name, int percent, int waitUs) {
            log += fmt::format(
                R"({{"type":"chip","t":{},"gateway":"g","chip":"c","instance":"{}","utilization_percent":{},"wait_us":{}}})"
                "\n",
                second, name, percent, waitUs);
        };
        add("busy", 90, 900);
        add("idle", second < 15 ? 50 : 1, 0);
        add("pausing", second < 28 ? 50 : 0, 0);
        add("starved", 2, 900);
        if (second < 10) {
            add("gone", 50, 0);
        }
    }
    const auto state = loadLog(log);
    QStringList states;
    for (const auto& status : instancesOf(state)) {
        states << QString::fromStdString(status.stateText());
    }
    QCOMPARE(states, (QStringList{"working", "stale", "idle", "working", "starved"}));
    ChipsRequest request{
        .range = state.extent, .cursor = state.extent.end, .mostRows = 2, .reveal = {{"c", "starved"}}};
    QCOMPARE(chipsAt(*state.data, request).rows.at(1).label(), "c / starved");
    request.only = InstanceState::Idle;
    QCOMPARE(chipsAt(*state.data, request).rowCount, 1);
}

void ChipTextTest::readsEveryPublicFile() {
    const auto folder = projectPath("../shared/data/chips/");
    if (!QFileInfo::exists(folder)) {
        QSKIP("../shared/data/chips is not here");
    }
    struct Expected {
        const char* file;
        std::size_t instances;
        const char* part;
    };
    for (const auto& [file, instances, part] : {Expected{"dcgm/a100_mig_4_instances.prom", 4, " / 8: 40.85;"},
                                                {"dcgm/a100_mig_enabled_no_instances.prom", 1, ": 0.0033"},
                                                {"dcgm/a100_parent_plus_instance_docs.prom", 2, " / 13: 99.57"},
                                                {"dcgm/t4_x2_no_mig.prom", 2, ": 0;"},
                                                {"nvidia-smi/h100_dmon.txt", 1, ": 100 100 100 100 100"},
                                                {"nvidia-smi/h100_query.csv", 1, ": 100"},
                                                {"nvidia-smi/h200_mig_dmon.txt", 1, ": - - - - -"},
                                                {"nvidia-smi/h200_mig_query.csv", 1, ": -"},
                                                {"nvidia-smi/rtx2080s_windows_dmon.txt", 1, ": 7 7 7 7 7"},
                                                {"nvidia-smi/rtx2080s_windows_query.csv", 1, ": 7"},
                                                {"nvidia-smi/timeseries_noheader.csv", 1, " 45 "},
                                                {"other/ascend_mock.prom", 8, "h/npu7: 0"},
                                                {"other/cambricon_mock.prom", 14, "sn4/mlu3 / 1: 29.5"},
                                                {"other/hami.prom", 2, "check-2/npu/0: 0"},
                                                {"other/rknpu_load.txt", 3, "core2: 61 64 0"},
                                                {"other/tegrastats.txt", 1, ": 0 0 0 0 62 0 0 0 - -"}}) {
        const auto state = load(folder + file);
        VERIFY_CONTAINS(readings(state), part);
        QCOMPARE(instancesOf(state).size(), instances);
        QCOMPARE(state.skipped.count, 0);
    }
}

QTEST_GUILESS_MAIN(ChipTextTest)
#include "chip_text_test.moc"
