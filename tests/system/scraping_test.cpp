#include "net/scrape_source.h"
#include "support/broker.h"
#include "support/checks.h"
#include "support/exporter.h"
#include "support/fixtures.h"
#include "telemetry/query/chips.h"

#include <QFile>
#include <QJsonArray>

using namespace splitscope;
using namespace splitscope::test;

class ScrapingTest : public QObject {
    Q_OBJECT

private slots:
    void chipsListsTheLatestOfEachInstance();
    void refusesBadAddressesAndAnswersWithTheCause();
    void aSilentExporterGoesStaleAndHoldsUpNoOther();
    void scrapesOverTlsOnlyFromATrustedServer();
    void recordsAndForwardsChips();
    void readsHistoryFromARealPrometheusAndKeepsUp();
    void theEmbeddedLibraryNeedsNoLibcurl();
};

namespace {

QString statesOf(Session& session) {
    const auto state = session.state();
    QStringList states;
    for (const auto& status : instancesAt(*state.data, std::max<TimeUs>(state.extent.end, 0), {})) {
        states << QString::fromStdString(status.label() + ' ' + status.stateText());
    }
    return states.join(", ");
}

/// Ten minutes of an instance whose pod changes half-way, as promtool imports them.
std::string backfill(std::int64_t end) {
    QByteArray text;
    for (auto time = end - 600; time < end; time += 10) {
        const bool isOld = time < end - 300;
        text +=
            migSample("GPU-a", 1, (isOld ? "0.2 " : "0.8 ") + QByteArray::number(qint64{time}), isOld ? "old" : "new");
    }
    return text.toStdString() + "# EOF\n";
}

} // namespace

void ScrapingTest::chipsListsTheLatestOfEachInstance() {
    const Exporter exporter(migSample("GPU-a", 1, "0.408") + migSample("GPU-a", 2, "bad") +
                            migSample("GPU-a", 3, "200"));
    const auto listed = splitctl({"chips", "http://" + exporter.host(), "--json"});
    const auto instances = listed.json()["instances"].toArray();
    QCOMPARE(instances.size(), 3);
    QCOMPARE(instances[0]["chip"].toString(), "GPU-a");
    QCOMPARE(instances[0]["instance"].toString(), "1");
    QCOMPARE(instances[0]["utilization_percent"].toDouble(), 40.8);
    QVERIFY(instances[1]["utilization_percent"].isNull());
    QVERIFY(instances[2]["utilization_percent"].isNull());
    QCOMPARE(instances[2]["impossible_percent"].toDouble(), 20000);
    VERIFY_CONTAINS(listed.errors, "line 2");
    VERIFY_CONTAINS(splitctl({"chips", exporter.url()}).output, "impossible: 20000%");
}

void ScrapingTest::refusesBadAddressesAndAnswersWithTheCause() {
    Exporter exporter("up 1\n");
    const Exporter elsewhere(migSample("GPU-a", 1, "1"));
    const auto refusal = [](const QString& url, const char* timeout = "20") {
        const auto finished = splitctl({"chips", url, "--timeout", timeout});
        return finished.status == 2 && !finished.errors.contains("secret") ? finished.errors : QString();
    };
    VERIFY_CONTAINS(refusal(exporter.url() + "?key=secret"), exporter.url() + ": none of its metrics");
    VERIFY_CONTAINS(refusal("http://me:secret@" + exporter.host()), "cannot hold a user or a password");
    VERIFY_CONTAINS(refusal(exporter.url() + "?history=soon"), "history must be");
    exporter.serve("", "302 Found\r\nLocation: " + elsewhere.url().toUtf8());
    VERIFY_CONTAINS(refusal(exporter.url()), "redirects are not followed");
    exporter.serve(QByteArray(kMaxHttpBytes + 1, '#'));
    VERIFY_CONTAINS(refusal(exporter.url()), "over the limit of 64 MiB");
    exporter.hang();
    VERIFY_CONTAINS(refusal(exporter.url(), "0.1"), "no whole answer came in 0.1 s");
}

void ScrapingTest::aSilentExporterGoesStaleAndHoldsUpNoOther() {
    Exporter slow(migSample("slow", 1, "0.5", "old"));
    const Exporter quick(migSample("quick", 1, "0.5") + migSample("quick", 2, "bad"));
    auto sources = only(scrape(slow.url().toStdString(), {.timeout = kMinute}));
    sources.push_back(scrape(quick.url().toStdString()));
    Session session(std::move(sources));
    const QString others = "quick / 1 working, quick / 2 not available, ";
    QTRY_COMPARE_WITH_TIMEOUT(statesOf(session), others + "slow / 1 working", kPatienceMs);
    slow.hang();
    QTRY_COMPARE_WITH_TIMEOUT(statesOf(session), others + "slow / 1 stale", kPatienceMs);
    slow.serve(migSample("slow", 1, "0.5", "new"));
    QTRY_COMPARE_WITH_TIMEOUT(statesOf(session), others + "slow / 1 working", kPatienceMs);
    QCOMPARE(session.state().skipped.count, 1);
}

void ScrapingTest::scrapesOverTlsOnlyFromATrustedServer() {
    const auto fleet = scratchPath("fleet");
    QCOMPARE(splitctl({"credentials", fleet, "--host", "127.0.0.1", "--watch", "recorder"}).status, 0);
    const Exporter exporter(migSample("GPU-a", 1, "0.5"));
    const auto address = QString("127.0.0.1:%1").arg(freePort());
    const Background recorder(programPath("splitctl"),
                              {"record", exporter.url(), "--log", scratchPath("tls.jsonl"), "--metrics",
                               "tls://" + address, "--credentials", fleet + "/recorder"});
    const auto mapping = writeScratch("own.json", R"({"chip": "{chip}", "instance": "{chip_instance}",
        "metrics": [{"name": "splitscope_instance_utilization_ratio", "unit": "ratio"}]})");
    const QStringList command{"chips", "https://" + address, "--mapping", mapping};
    QTRY_VERIFY_WITH_TIMEOUT(
        splitctl(command + QStringList{"--credentials", fleet + "/recorder"}).output.contains("50%"), kPatienceMs);
    VERIFY_CONTAINS(splitctl(command).errors, "certificate");
}

void ScrapingTest::recordsAndForwardsChips() {
    const Exporter direct(migSample("GPU-direct", 1, "0.5"));
    const Exporter beside(R"(npu_chip_info_utilization{id="0"} 9 1000)");
    const auto log = scratchPath("chips.jsonl");
    const auto url = QString("tcp://127.0.0.1:%1").arg(freePort());
    const Background recorder(programPath("splitctl"), {"record", direct.url(), "--listen", url, "--log", log});
    const auto load = writeScratch("load", "NPU load:  Core0: 11%,\n");
    Background forwarder(programPath("splitctl"), {"forward", "--to", url, "--gateway", "van", "--interface", "none",
                                                   "--chips", load, "--chips", beside.url()});
    forwarder.process().write("RAM 1/9MB (lfb 1x4MB) GR3D_FREQ 33%\n");
    for (const auto* part : {R"("chip":"GPU-direct")", R"("chip":"van/npu0")", R"("utilization_percent":11)",
                             R"("chip":"van/gpu","instance":"","utilization_percent":33)"}) {
        QTRY_VERIFY2_WITH_TIMEOUT(readAll(log).contains(part), part, kPatienceMs);
    }
    writeScratch("load", "NPU load:  Core0: 22%,\n");
    QTRY_VERIFY_WITH_TIMEOUT(readAll(log).contains(R"("utilization_percent":22)"), kPatienceMs);
    QCOMPARE(forwarder.wait().status, 0);
    const auto instances = splitctl({"chips", log, "--json"}).json()["instances"].toArray();
    QCOMPARE(instances.size(), 4);
    // The exporter's own stamp is from 1970.
    QVERIFY(instances[3]["t"].toDouble() > toSeconds(kStart));
}

void ScrapingTest::readsHistoryFromARealPrometheusAndKeepsUp() {
    const auto data = scratchPath("tsdb");
    const auto past = writeScratch("past.txt", backfill(wallClock() / kSecond - 600));
    QCOMPARE(run("promtool", {"tsdb", "create-blocks-from", "openmetrics", past, data}).status, 0);
    Exporter exporter(migSample("GPU-b", 2, "0.5"));
    const auto configuration = writeScratch(
        "prometheus.yml",
        fmt::format(
            "scrape_configs: [{{job_name: gpus, scrape_interval: 1s, static_configs: [{{targets: ['{}']}}]}}]\n",
            exporter.host().toStdString()));
    const auto address = QString("127.0.0.1:%1").arg(freePort());
    const Background prometheus("prometheus", {"--config.file", configuration, "--storage.tsdb.path", data,
                                               "--web.listen-address", address, "--log.level", "error"});
    QTRY_COMPARE_WITH_TIMEOUT(splitctl({"chips", "http://" + address}).status, 0, kPatienceMs);
    const auto old = splitctl({"chips", "http://" + address, "--json"}).json()["instances"][0];
    QCOMPARE(old["instance"].toString(), "1");
    QCOMPARE(old["state"].toString(), "stale");
    QCOMPARE(old["utilization_percent"].toDouble(), 80);
    // Five minutes of each pod and five of Prometheus's look-back, in steps of 5 s, and none of them twice.
    VERIFY_NEAR(old["readings"].toDouble(), 178, 2);
    VERIFY_NEAR(old["mean_percent"].toDouble(), 60, 1);

    Session session(only(scrape("http://" + address.toStdString() + "?history=1m")));
    QTRY_COMPARE_WITH_TIMEOUT(statesOf(session), "GPU-b / 2 working", 2 * kPatienceMs);
    exporter.serve(migSample("GPU-b", 2, "7", "next"));
    QTRY_COMPARE_WITH_TIMEOUT(statesOf(session), "GPU-b / 2 impossible: 700%", kPatienceMs);
}

void ScrapingTest::theEmbeddedLibraryNeedsNoLibcurl() {
    const auto needed = run("ldd", {programPath("../lib/libsplitscope.so")}).output;
    VERIFY_CONTAINS(needed, "libssl");
    QVERIFY2(!needed.contains("libcurl"), qPrintable(needed));
}

QTEST_GUILESS_MAIN(ScrapingTest)
#include "scraping_test.moc"
