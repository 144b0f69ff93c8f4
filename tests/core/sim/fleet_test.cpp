#include "sim/samples.h"
#include "sim/simulated_fleet.h"
#include "support/checks.h"

using namespace splitscope;

class FleetTest : public QObject {
    Q_OBJECT

private slots:
    void theSamplesHaveThePublishedOperationCounts() {
        for (const auto& [name, macs] : {std::pair("alexnet", 714'188'480LL),
                                         {"vgg16", 15'470'264'320LL},
                                         {"resnet18", 1'814'073'344LL},
                                         {"resnet50", 4'089'184'256LL},
                                         {"mobilenet_v2", 300'774'272LL}}) {
            const auto profile = sampleProfile(name);
            long long sum = 0;
            for (const auto& layer : profile->layers) {
                sum += *layer.op->macs;
            }
            QCOMPARE(sum, macs);
            QCOMPARE(profile->basis, Basis::Modelled);
        }
    }

    void theFirstDemoGatewayMigratesToTheMiddleInAnyTwentySeconds() {
        std::map<std::string, std::size_t> layers;
        TimeUs last = 0;
        TimeUs longestWait = 0;
        SimulatedFleet fleet(sampleFleet(1), 0, 1, [&](const Record& record) {
            if (const auto* profile = std::get_if<ProfileRecord>(&record.body)) {
                layers[record.gateway] = profile->profile->layers.size();
            }
            const auto* migration = std::get_if<MigrationRecord>(&record.body);
            last = migration != nullptr && migration->to > 0 && migration->to < layers[record.gateway] ? record.time
                                                                                                       : last;
            longestWait = std::max(longestWait, record.time - last);
        });
        fleet.advanceTo(5 * kMinute);
        QVERIFY(last > 4 * kMinute);
        QVERIFY(longestWait < 20 * kSecond);
    }

    void theSeedAloneDecidesTheFigures() {
        const auto latencies = [](std::uint64_t seed, TimeUs stride) {
            std::vector<double> values;
            SimulatedFleet fleet(sampleFleet(3), 0, seed, [&](const Record& record) {
                if (const auto* frame = std::get_if<FrameRecord>(&record.body)) {
                    values.push_back(valueOr(frame->totalMs, 0));
                }
            });
            for (TimeUs elapsed = stride; elapsed <= 21 * kSecond; elapsed += stride) {
                fleet.advanceTo(elapsed);
            }
            return values;
        };
        QVERIFY(latencies(1, 21 * kSecond) == latencies(1, 7 * kMillisecond));
        QVERIFY(latencies(1, kSecond) != latencies(2, kSecond));
    }
};

QTEST_GUILESS_MAIN(FleetTest)
#include "fleet_test.moc"
