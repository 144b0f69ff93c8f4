#include "support/checks.h"
#include "vlfs/reward.h"

using namespace splitscope;

class RewardTest : public QObject {
    Q_OBJECT

private slots:
    void addsUpItsThreeTerms() {
        const auto reward = computeReward({{80, 30}, {10, 11}, 5, 4});
        VERIFY_NEAR(reward.utilization, 0, 1e-12);
        QCOMPARE(reward.cv, 0.5 / 10.5);
        QCOMPARE(reward.balance, 0.5);
        QCOMPARE(reward.deviation, -0.2);
        QCOMPARE(reward.total, 0.3);
        QCOMPARE(computeReward({{100}, {1, 1}, 0, 9}, {.balanceWeight = 3, .deviationWeight = 2}).total, 2.0);
    }

    void stepsTheBalanceAtItsThresholds() {
        const auto balance = [](std::vector<double> waits) {
            return computeReward({.waits = std::move(waits)}).balance;
        };
        QCOMPARE(balance({0, 0}), 1.0);
        QCOMPARE(balance({99.5, 100.5}), 1.0);
        QCOMPARE(balance({0.99, 1.01}), 0.5);
        QCOMPARE(balance({0.85, 1.15}), 0.5);
        QCOMPARE(balance({80, 120}), -0.2);
        QCOMPARE(balance({0, 0, 0, 9}), -1.0);
    }

    void leavesOutTermsWithoutData() {
        const auto reward = computeReward({{30, kMissing}, {kMissing, kMissing}});
        QVERIFY(isMissing(reward.balance));
        QVERIFY(isMissing(reward.deviation));
        QCOMPARE(reward.total, -0.5);
        QVERIFY(isMissing(computeReward({}).total));
    }
};

QTEST_GUILESS_MAIN(RewardTest)
#include "reward_test.moc"
