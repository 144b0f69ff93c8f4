#include "support/checks.h"
#include "support/fixtures.h"
#include "telemetry/store/history.h"
#include "telemetry/store/sequence_set.h"
#include "telemetry/store/series.h"

#include <random>
#include <set>

using namespace splitscope;

class SeriesTest : public QObject {
    Q_OBJECT

private slots:
    void answersAsAPlainScanWouldWhateverTheOrderOfArrival() {
        std::mt19937_64 random(7);
        const auto below = [&](TimeUs limit) {
            return static_cast<TimeUs>(random() % static_cast<std::uint64_t>(limit));
        };
        Pager pager(test::scratchPath("").toStdString(), 1 << 30);
        Series series(1);
        std::map<TimeUs, float> truth;
        for (TimeUs index = 0; index < 30'000; ++index) {
            const TimeUs time = below(50) == 0 ? below(index * 100 + 1) : index * 100;
            const auto value = std::lognormal_distribution(3.0F, 1.5F)(random);
            if (truth.emplace(time, value).second) {
                series.add(time, {value}, &pager);
            }
            if (below(300) == 0) {
                series.flush(&pager);
            }
        }
        series.flush();

        for (int query = 0; query < 60; ++query) {
            const TimeUs start = below(2'900'000);
            const TimeRange range{start, start + 200 + below(query % 2 == 0 ? 3'000'000 : 5000)};
            std::vector<float> values;
            std::for_each(truth.lower_bound(range.start), truth.upper_bound(range.end),
                          [&](auto entry) { values.push_back(entry.second); });
            std::ranges::sort(values);
            const auto stats = series.summary(range)[0];
            QCOMPARE(stats.count, values.size());
            QCOMPARE(series.samples(range).size(), values.size());
            QCOMPARE(stats.low, values.front());
            QCOMPARE(stats.high, values.back());
            for (const double fraction : {0.5, 0.99}) {
                const double exact = values[static_cast<std::size_t>(std::ceil(fraction * stats.count)) - 1];
                VERIFY_NEAR(series.histogram(range).quantile(fraction), exact, exact / 100);
            }
            QCOMPARE(series.atOrBefore(start)->time, std::prev(truth.upper_bound(start))->first);
            QCOMPARE(series.after(start)->values[0], truth.upper_bound(start)->second);
        }
    }

    void showsAOneSampleSpikeAtEveryZoom() {
        constexpr TimeUs kSpike = 123'457;
        Series series(1);
        for (TimeUs time = 0; time < 300'000; ++time) {
            series.add(time, {time == kSpike ? 99.0 : 1.0});
        }
        series.flush();
        for (TimeUs reach = 10; reach < 1'000'000; reach *= 3) {
            const auto bins = series.bins({kSpike - reach, kSpike + reach}, 200);
            QVERIFY(bins.size() <= 204);
            const auto spike = std::ranges::find(bins, 99.0F, [](const Bin& bin) { return bin[0].high; });
            QVERIFY(spike != bins.end());
            QVERIFY(spike->times.contains(kSpike));
            QVERIFY(spike->times.length() <= 2 * (reach / 100 + 1));
        }
    }

    void leavesAGapForSilenceButNotForASlowFrame() {
        Series series(2, true);
        for (const auto& [second, ms] :
             {std::pair(0, 10.0), {1, 10}, {2, 10}, {3, 7000}, {10, 10}, {11, 10}, {30, 10}}) {
            series.add(second * kSecond, {ms, kMissing});
        }
        series.flush();
        const auto bins = series.bins({0, 30 * kSecond}, 300);
        QCOMPARE(bins[3].until, 10 * kSecond);
        QCOMPARE(bins[5].until, 12 * kSecond);
        QVERIFY(isMissing(bins[0][1].mean()));
        QVERIFY(series.currentAt(9 * kSecond));
        QVERIFY(!series.currentAt(20 * kSecond));
    }

    void aCopyDoesNotSeeLaterSamples() {
        Series series(1);
        series.add(1, {1});
        series.flush();
        const auto copy = series;
        series.add(0, {2});
        series.flush();
        QCOMPARE(copy.summary({0, 9})[0].count, 1U);
        QCOMPARE(series.summary({0, 9})[0].count, 2U);
    }

    void historyPutsLateEventsInTheirPlace() {
        History<std::size_t> history;
        for (int value = 0; value < 1000; value += 2) {
            history.add(value, static_cast<std::size_t>(value));
            history.flush();
        }
        const auto before = history;
        history.add(301, 301);
        history.flush();
        QCOMPARE(*history.valueAt(301), 301U);
        QCOMPARE(*before.valueAt(301), 300U);
        QCOMPARE(history.timeAt(history.countUpTo(301)), 302);
        QCOMPARE(history[500].time, 998);
        QCOMPARE(*history.valueAt(-5), 0U);
        QVERIFY(!history.atOrBefore(-5));
    }

    void aLongPagedHistoryAnswersAsASortedListWould() {
        std::mt19937_64 random(5);
        Pager pager(test::scratchPath("").toStdString(), 1 << 30);
        History<std::size_t> history;
        std::vector<TimeUs> truth;
        for (std::size_t index = 1; index <= 20'000; ++index) {
            const auto time = index % 2500 == 0 ? random() % (index * 10) : index * 10;
            history.add(static_cast<TimeUs>(time), time, &pager);
            truth.push_back(static_cast<TimeUs>(time));
        }
        history.flush(&pager);
        std::ranges::sort(truth);
        QCOMPARE(history.size(), truth.size());
        for (std::size_t index = 0; index < truth.size(); index += 7) {
            QCOMPARE(history.timeAt(index), truth[index]);
            QCOMPARE(static_cast<TimeUs>(*history[index].value), truth[index]);
            const auto upTo = std::ranges::upper_bound(truth, truth[index] + 3) - truth.begin();
            QCOMPARE(history.countUpTo(truth[index] + 3), static_cast<std::size_t>(upTo));
        }
    }

    void sequenceSetKnowsRepeatsInAnyOrder() {
        std::mt19937_64 random(3);
        SequenceSet seen;
        std::set<std::uint64_t> truth;
        for (int draw = 0; draw < 1000; ++draw) {
            const auto seq = random() % 300;
            QCOMPARE(seen.insert(seq), truth.insert(seq).second);
        }
    }
};

QTEST_GUILESS_MAIN(SeriesTest)
#include "series_test.moc"
