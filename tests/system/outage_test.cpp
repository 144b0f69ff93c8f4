#include "model/text.h"
#include "support/broker.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "telemetry/record_decoder.h"

#include <numeric>
#include <set>

using namespace splitscope;
using namespace splitscope::test;

// The bodies follow the class because moc cannot read raw strings.
class OutageTest : public QObject {
    Q_OBJECT

private slots:
    void everyRecordArrivesExactlyOnce();
};

namespace {

std::map<std::string, std::multiset<std::uint64_t>> numbersByBoot(std::string_view log) {
    std::map<std::string, std::multiset<std::uint64_t>> numbers;
    RecordDecoder decoder;
    while (!log.empty()) {
        if (Record record; !decoder.decode(takeLine(log), record) && record.seq) {
            numbers[record.boot].insert(*record.seq);
        }
    }
    return numbers;
}

} // namespace

void OutageTest::everyRecordArrivesExactlyOnce() {
    // The recorder stands for the console: both are a Session on the same source.
    const auto credentials = scratchPath("fleet");
    const auto port = freePort();
    QCOMPARE(splitctl({"credentials", credentials, "--gateway", "dock", "--watch", "viewer", "--port",
                       QString::number(port)})
                 .status,
             0);
    Broker broker(credentials, port);
    Relay link(port);
    const auto log = scratchPath("outage.jsonl");
    std::optional<Background> recorder;
    std::optional<Background> gateway;
    const auto startRecorder = [&] {
        recorder.emplace(programPath("splitctl"), QStringList{"record", broker.url(), "--credentials",
                                                              credentials + "/viewer", "--log", log, "--append"});
    };
    const auto startGateway = [&](const char* frames = "99999") {
        gateway.emplace(programPath("splitscope-example"),
                        QStringList{projectPath("sample_profiles/models/alexnet.json"),
                                    QString("mqtts://127.0.0.1:%1").arg(link.port()), frames, credentials + "/dock"});
    };
    const auto framesLogged = [&] { return readAll(log).count(R"("type":"frame")"); };
    const auto flows = [&] {
        return QTest::qWaitFor([&, before = framesLogged()] { return framesLogged() > before; }, 2 * kPatienceMs);
    };
    qsizetype framesRun = 0;
    const auto killGateway = [&] {
        gateway->kill();
        framesRun += gateway->wait().output.count('\n');
    };
    startRecorder();
    startGateway();
    QVERIFY(flows());

    broker.kill();
    QTest::qWait(3000);
    broker.start();
    QVERIFY(flows());

    recorder->kill();
    QTest::qWait(3000);
    killGateway();
    startGateway();
    QTest::qWait(3000);
    startRecorder();
    QVERIFY(flows());

    link.setCut(true);
    QTest::qWait(30'000);
    killGateway();
    startGateway();
    QTest::qWait(30'000);
    link.setCut(false);
    QVERIFY(flows());

    killGateway();
    // A last short run delivers what the killed one left in its spool, and ends cleanly.
    startGateway("90");
    QTRY_COMPARE_WITH_TIMEOUT(gateway->process().state(), QProcess::NotRunning, kPatienceMs);
    framesRun += 90;

    // A kill takes the frames that had no number yet: 20 ms of them, or more on a busy machine.
    constexpr qsizetype kFramesInASecond = 30;
    constexpr int kKills = 3;
    QTRY_VERIFY_WITH_TIMEOUT(framesLogged() >= framesRun - kKills * kFramesInASecond, kPatienceMs);
    QVERIFY(framesLogged() <= framesRun + kKills);
    QVERIFY(framesRun > 1000);
    const auto numbers = numbersByBoot(readAll(log).toStdString());
    QCOMPARE(numbers.size(), kKills + 1U);
    for (const auto& [boot, seqs] : numbers) {
        std::vector<std::uint64_t> expected(seqs.size());
        std::iota(expected.begin(), expected.end(), 0);
        QVERIFY2(std::ranges::equal(seqs, expected), boot.c_str());
    }
}

QTEST_GUILESS_MAIN(OutageTest)
#include "outage_test.moc"
