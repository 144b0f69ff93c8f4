#include "fuzz/targets.h"
#include "support/checks.h"

#include <random>

using namespace splitscope;

class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void everyParserAcceptsItsSeedsAndSurvivesDamageToThem() {
        const std::array<std::string_view, 10> pieces{"0",  "-",    "99999999999", "1e300", "\"",
                                                      "\n", "null", "[",           ",",     "\xff"};
        std::mt19937_64 random(5);
        for (const auto& target : test::fuzzTargets()) {
            for (const auto& seed : target.seeds) {
                QVERIFY2(test::fuzzOnce(target, seed), target.name);
                for (int round = 0; round < 300; ++round) {
                    auto input = seed;
                    for (auto changes = random() % 3 + 1; changes > 0; --changes) {
                        const auto at = random() % input.size();
                        input.replace(at, random() % 3, pieces.at(random() % pieces.size()));
                    }
                    test::fuzzOnce(target, input);
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(MutationTest)
#include "mutation_test.moc"
