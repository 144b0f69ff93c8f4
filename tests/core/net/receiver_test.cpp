#include "net/receiver.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "telemetry/compression.h"
#include "telemetry/query/fleet.h"
#include "telemetry/record_encoder.h"

using namespace splitscope;
using namespace splitscope::test;

namespace {

struct Logger final : Sink {
    std::string text;
    QStringList faults;

    void accept(std::span<DecodedLine> lines) override {
        for (const auto& line : lines) {
            text.append(line.text).push_back('\n');
            faults += line.fault ? QStringList{asQString(*line.fault)} : QStringList();
        }
    }
};

bool anyone(const std::string& /*gateway*/) {
    return true;
}

std::string frame(const char* gateway, TimeUs time) {
    return encodeRecord({time, gateway, FrameRecord{.totalMs = 5}}) + '\n';
}

} // namespace

class ReceiverTest : public QObject {
    Q_OBJECT

private slots:
    void correctsAWrongClockAndSaysSo() {
        for (const TimeUs skew : {90 * kMinute, kMinute - wallClock()}) {
            Logger log;
            Receiver receiver(log, [](const auto&, const auto&) {});
            receiver.onStatus({"dock", "x", true, wallClock() + skew}, false);
            receiver.onRecords(compress(frame("dock", wallClock() + skew - 20 * kSecond), 1), anyone);
            const auto data = loadLog(log.text).data;
            VERIFY_NEAR(toSeconds(wallClock() - data->extent.end), 20, 10);
            const auto status = fleetAt(*data, wallClock()).at(0).status;
            VERIFY_CONTAINS(cautions(data->find(status.id), status, wallClock()).at(0),
                            skew > 0 ? "90 min ahead" : "days behind");
        }
    }

    void bareRecordsCannotComeFromTheFutureButMayBeLate() {
        Logger log;
        Receiver receiver(log, {});
        receiver.onRecords(frame("ahead", wallClock() + 600 * kMinute) + frame("late", kStart), anyone);
        const auto extent = loadLog(log.text).data->extent;
        QCOMPARE(extent.start, kStart);
        QVERIFY(extent.end <= wallClock());
    }

    void aWillFromBeforeARestartDoesNotMarkTheGatewayDown() {
        Logger log;
        Receiver receiver(log, {});
        receiver.onStatus({"dock", "new", true, wallClock()}, false);
        receiver.onRecords(frame("dock", wallClock()), anyone);
        receiver.onStatus({"dock", "old", false}, false);
        QCOMPARE(fleetAt(*loadLog(log.text).data, wallClock()).at(0).status.health, Health::Ok);
        receiver.onGone("dock");
        QCOMPARE(fleetAt(*loadLog(log.text).data, wallClock()).at(0).status.health, Health::Down);
    }

    void keepsNothingThatASenderSaysForAnother() {
        Logger log;
        Receiver receiver(log, {});
        receiver.onRecords(frame("dock", kStart) + frame("gate", kStart) + frame("gate", kStart),
                           [](const std::string& name) { return name == "dock"; });
        receiver.onRecords(compress(std::string(kMaxLineBytes + 1, ' '), 1), anyone);
        QCOMPARE(log.text.find("gate\""), std::string::npos);
        QCOMPARE(log.faults.size(), 3);
        VERIFY_CONTAINS(log.faults[2], "16 MiB at most");
    }

    void splitsLinesAndFramesWhereverReadsEnd() {
        const std::vector<std::string> messages{"one", compress(std::string(500, '\n'), 1), "two", compress("x", 1)};
        const auto stream = messages[0] + '\n' + messages[1] + messages[2] + '\n' + messages[3];
        for (const std::size_t size : {1, 3, 1000}) {
            MessageSplitter splitter;
            std::vector<std::string> got;
            for (std::size_t at = 0; at < stream.size(); at += size) {
                splitter.feed(std::string_view(stream).substr(at, size),
                              [&](std::string_view message) { got.emplace_back(message); });
            }
            QVERIFY(got == messages);
        }
    }
};

QTEST_GUILESS_MAIN(ReceiverTest)
#include "receiver_test.moc"
