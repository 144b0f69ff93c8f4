#include "runtime/prober.h"
#include "support/checks.h"

using namespace splitscope;

namespace {

/// A token bucket, a round trip of 40 ms, and a receiver on another clock.
struct ShapedLink {
    double mbps;
    double burstBytes;
    LinkMeter meter{};
    TimeUs now = 0;

    std::vector<LinkMeter::Reading> send(std::uint64_t bytes) {
        constexpr TimeUs kOneWay = 20 * kMillisecond;
        constexpr std::uint64_t kPacket = 1400;
        const TimeUs start = now;
        const auto before = meter.queued();
        std::vector<LinkMeter::Reading> readings;
        meter.onQueued(now, bytes);
        for (std::uint64_t sent = 0; sent < bytes + kPacket; sent += kPacket) {
            const auto arrived = std::min(bytes, sent + 1);
            const TimeUs at =
                start + kOneWay +
                fromMs(std::max(0.0, static_cast<double>(arrived) - burstBytes) / mbps / kBytesPerMsPerMbps);
            now = at + kOneWay;
            if (const auto reading = meter.onAck(now, before + arrived, at + 1000 * kSecond)) {
                readings.push_back(*reading);
            }
        }
        return readings;
    }

    /// Probes for that long, and returns what each found.
    std::vector<double> idle(Prober& prober, TimeUs length) {
        std::vector<double> found;
        for (const TimeUs end = now + length; now < end; now += kSecond / 2) {
            for (auto round = prober.start(now); round > 0;) {
                const auto readings = send(round);
                round = prober.onRoundEnd(now, readings.back());
                if (round == 0) {
                    found.push_back(valueOr(readings.back().mbps, readings.front().mbps));
                }
            }
        }
        return found;
    }
};

} // namespace

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    void anUploadShowsTheRateAndNotTheBurst() {
        for (const double mbps : {0.2, 1.0, 7.0, 50.0}) {
            ShapedLink link{mbps, 30'000};
            const auto readings = link.send(150'000);
            QVERIFY(!isMissing(readings.front().mbps));
            for (const auto& reading : readings) {
                VERIFY_NEAR(valueOr(reading.mbps / mbps, 1), 1, 0.01);
            }
            VERIFY_NEAR(link.meter.rttMs(), 40, 0.01);
            QVERIFY(link.meter.isIdle());
        }
    }

    void tooFewBytesSayNothingAndSilenceIsCounted() {
        ShapedLink link{20, 30'000};
        QVERIFY(isMissing(link.send(20'000).back().mbps));
        link.meter.onQueued(link.now, 5000);
        QCOMPARE(link.meter.silence(link.now + kSecond), kSecond);
        link.meter.onWithdrawn(5000);
        QCOMPARE(link.meter.silence(link.now + kSecond), 0);
    }

    void probesFindTheRateOnUnderOnePercentOfTheLink() {
        constexpr TimeUs kHour = 60 * kMinute;
        for (const double mbps : {0.2, 0.5, 1.0, 5.0, 20.0, 50.0}) {
            for (const double burst : {0.0, 3100.0, 16'000.0}) {
                ShapedLink link{mbps, burst};
                Prober prober(1e12, 0);
                const auto found = link.idle(prober, kHour);
                QVERIFY(found.size() > 20);
                VERIFY_NEAR(found.back() / mbps, 1, 0.01);
                QVERIFY(prober.sentBytes() < 0.01 * mbps * kBytesPerMsPerMbps * toMs(kHour));
            }
        }
    }

    void probesKeepToTheDailyCapAndStillGoOnAllDay() {
        ShapedLink link{20, 3100};
        Prober prober(10e6, 0);
        static_cast<void>(link.idle(prober, kMinute * 60 * 23));
        QVERIFY(link.idle(prober, 60 * kMinute).size() >= 3);
        QVERIFY(prober.sentBytes() <= 10e6);
        Prober off(0, link.now);
        QVERIFY(link.idle(off, kMinute).empty());
    }
};

QTEST_GUILESS_MAIN(LinkTest)
#include "link_test.moc"
