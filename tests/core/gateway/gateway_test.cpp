#include "gateway/gateway.h"
#include "gateway/splitscope.h"
#include "gateway/spool.h"
#include "model/profile_json.h"
#include "support/broker.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "telemetry/compression.h"
#include "telemetry/query/commands.h"
#include "telemetry/record_encoder.h"
#include "telemetry/store/ledger.h"

#include <QDir>

#include <thread>

using namespace splitscope;
using namespace splitscope::test;

namespace {

CommandRecord pin(std::size_t split) {
    return {.id = randomId(), .action = Action::Pin, .steering = {.pin = split}};
}

std::string lineOf(std::uint64_t seq) {
    return encodeRecord({kStart, "dock", FrameRecord{}, "main", "x", seq});
}

/// A gateway whose clock stands still, and all that it has said.
struct Rig {
    explicit Rig(GatewayConfig config = {})
        : gateway(
              completed(std::move(config)), [] { return kStart; },
              [this](const Record& record) { records.push_back(record); }) {}

    static GatewayConfig completed(GatewayConfig config) {
        config.name = "dock";
        config.profile = config.profile ? config.profile : std::make_shared<const Profile>(bottleneckProfile());
        config.policy.name = "threshold";
        config.policy.threshold.filterWeight = 1;
        return config;
    }

    template <typename Body>
    [[nodiscard]] Body last() const {
        return std::get<Body>(std::find_if(records.rbegin(), records.rend(), [](const Record& of) {
                                  return std::holds_alternative<Body>(of.body);
                              })->body);
    }

    /// The gateway's objection, if it has one.
    std::string obey(CommandRecord command) {
        command.expires = command.expires == 0 ? kStart + kSecond : command.expires;
        gateway.obey(command);
        return last<AckRecord>().error;
    }

    std::string undo() {
        return obey({.id = randomId(), .action = Action::Undo, .undoes = last<HelloRecord>().undoId});
    }

    [[nodiscard]] std::string log() const {
        std::string text;
        for (const auto& record : records) {
            text += encodeRecord(record) + '\n';
        }
        return text;
    }

    std::vector<Record> records;
    Gateway gateway;
};

} // namespace

class GatewayTest : public QObject {
    Q_OBJECT

private slots:
    void reportsItsMovesWithTheirReasons() {
        Rig rig;
        QCOMPARE(rig.gateway.nextPlan().split, 1U);
        rig.gateway.sampleLink(1, 0);
        QCOMPARE(rig.gateway.nextPlan().split, 3U);
        rig.gateway.reportFrame({{3}, 210.00049, 0, 0, 250});
        rig.gateway.pump();
        QCOMPARE(rig.last<MigrationRecord>().reason, "1 Mbps is below the floor");
        QCOMPARE(rig.last<FrameRecord>().edgeMs, 210.0);
        QCOMPARE(rig.records.back().time, kStart - 250 * kMillisecond);
    }

    void aFullQueueLeavesAGapInTheNumbers() {
        Rig rig({.queueLength = 4});
        for (int frame = 0; frame < 10; ++frame) {
            rig.gateway.reportFrame({});
        }
        rig.gateway.pump();
        rig.gateway.report(kStart, LinkRecord{});
        QCOMPARE(loadLog(rig.log()).data->gateways[0]->missingRecords, 6U);
    }

    void takesCallsFromSeveralThreadsWhileItIsCommanded() {
        Rig rig;
        {
            const auto work = [&] {
                for (int frame = 0; frame < 1000; ++frame) {
                    rig.gateway.sampleLink(frame % 7, 10);
                    rig.gateway.reportFrame({rig.gateway.nextPlan()});
                }
            };
            const std::array threads{std::jthread(work), std::jthread(work)};
            for (int round = 0; round < 50; ++round) {
                QCOMPARE(rig.obey(pin(round % 4)), "");
            }
        }
        rig.gateway.pump();
        QCOMPARE(loadLog(rig.log()).data->totals.frames, 2000U);
    }

    void commandsSurviveARestartAndCanStillBeUndone() {
        const GatewayConfig config{.journalPath = scratchPath("commands.jsonl").toStdString()};
        auto faster = bottleneckProfile();
        faster.layers[0].edgeMs = 1;
        const auto first = pin(2);
        {
            Rig rig(config);
            QCOMPARE(rig.obey(first), "");
            QCOMPARE(rig.obey({.id = "p", .action = Action::Profile, .profile = std::make_shared<Profile>(faster)}),
                     "");
            QCOMPARE(rig.obey(pin(kEdgeOnly)), "");
        }
        Rig rig(config);
        QCOMPARE(rig.gateway.nextPlan().split, 3U);
        QVERIFY(*rig.last<ProfileRecord>().profile == faster);
        QCOMPARE(rig.obey(first), "");
        QCOMPARE(rig.gateway.nextPlan().split, 3U);
        for (const std::size_t split : {2, 2, 1}) {
            QCOMPARE(rig.undo(), "");
            QCOMPARE(rig.gateway.nextPlan().split, split);
        }
        QVERIFY(*rig.last<ProfileRecord>().profile == bottleneckProfile());
        QCOMPARE(rig.undo(), "there is nothing to undo");
    }

    void oldCommandsStayInForceOnceTheyCanNoLongerBeUndone() {
        Rig rig;
        QCOMPARE(rig.obey({.id = "a", .action = Action::Policy, .steering = {"cloud"}}), "");
        QCOMPARE(rig.obey({.id = "b", .action = Action::Policy, .steering = {"", {{"floor_mbps", 7}}}}), "");
        for (int round = 0; round < 40; ++round) {
            QCOMPARE(rig.obey(pin(1)), "");
        }
        QCOMPARE(rig.last<HelloRecord>().steering.policy, "cloud");
        QCOMPARE(rig.last<HelloRecord>().steering.settings.at("floor_mbps"), 7.0);
    }

    void refusesWhatIsLateImpossibleOrBreaksPrivacy() {
        Rig rig({.policy = {.cost = {.keepInputLocal = true}}});
        auto late = pin(2);
        late.expires = kStart - 1;
        VERIFY_CONTAINS(rig.obey(late), "expired");
        VERIFY_CONTAINS(rig.obey(pin(4)), "only 3 layers");
        VERIFY_CONTAINS(rig.obey(pin(0)), "ruled out");
        VERIFY_CONTAINS(rig.obey({.id = "a", .action = Action::Policy, .steering = {"cloud"}}), "ruled out");
        VERIFY_CONTAINS(rig.obey({.id = "b", .action = Action::Policy, .steering = {"", {{"keep_input_local", 0}}}}),
                        "not by command");
        VERIFY_CONTAINS(rig.obey({.id = "c",
                                  .action = Action::Profile,
                                  .profile = std::make_shared<Profile>(chainProfile(1, {{1, 1, 1}}))}),
                        "layers differ");
        QCOMPARE(rig.gateway.nextPlan().split, 1U);
    }

    void noCommandLetsAPrivateOutputLeave() {
        Rig rig({.profile = std::make_shared<const Profile>(withLocalOutputs(bottleneckProfile(), {"l1"}))});
        QCOMPARE(
            rig.obey({.id = "a", .action = Action::Profile, .profile = std::make_shared<Profile>(bottleneckProfile())}),
            "");
        VERIFY_CONTAINS(rig.obey(pin(1)), "ruled out by keep_local");
        VERIFY_CONTAINS(rig.obey({.id = "b", .action = Action::Policy, .steering = {"fixed:0"}}), "keep_local");
        QCOMPARE(rig.obey({.id = "c", .action = Action::Policy, .steering = {"adaptive"}}), "");
        rig.gateway.sampleLink(1000, 0);
        QCOMPARE(rig.gateway.nextPlan().split, 2U);
    }

    void theCInterfaceSaysWhenToResumeAndPlansWithoutItIfNeverAsked() {
        const auto profile = writeScratch("c.json", profileToJson(bottleneckProfile())).toStdString();
        const auto url = fmt::format("tcp://127.0.0.1:{}", freePort());
        for (const bool asks : {true, false}) {
            const splitscope_config config{.profile = profile.c_str(), .url = url.c_str(), .name = asks ? "a" : "b"};
            auto* gateway = splitscope_open(&config);
            splitscope_link(gateway, 10, 0);
            QCOMPARE(splitscope_split(gateway), 1);
            if (asks) {
                QCOMPARE(splitscope_should_resume(gateway, 1, 5, 6000, 12'500), 0);
                QCOMPARE(splitscope_should_resume(gateway, 1, 100, 10, 12'500), 1);
                splitscope_resumed_frame(gateway, 1, 210, 100, 10, -1);
            } else {
                splitscope_frame(gateway, 1, 10, 10, 2, -1);
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(600));
            splitscope_link(gateway, 0.01, 0);
            QCOMPARE(splitscope_split(gateway), asks ? 1 : 3);
            splitscope_close(gateway);
        }
    }

    void aPreviewSaysWhatTheGatewayThenDoes() {
        Rig rig;
        rig.gateway.sampleLink(10, 0);
        static_cast<void>(rig.gateway.nextPlan());
        rig.gateway.reportFrame({{1}});
        rig.gateway.pump();
        const CommandRecord floor{.id = "a", .action = Action::Policy, .steering = {"", {{"floor_mbps", 20}}}};
        const auto preview = previewCommand(*loadLog(rig.log()).data, "dock", floor, kStart);
        QCOMPARE(preview.text(preview.before), "after l1 (22 ms)");
        QCOMPARE(preview.text(preview.after), "edge-only (210 ms)");
        QCOMPARE(rig.obey(floor), "");
        QCOMPARE(rig.gateway.nextPlan().split, 3U);
        QCOMPARE(previewCommand(*loadLog(rig.log()).data, "dock", {.action = Action::Undo}, kStart).after.split, 1U);
    }

    void theSpoolKeepsUnsealedRecordsThroughACrash() {
        const auto folder = scratchPath("crashed").toStdString();
        {
            Spool spool(folder, 1 << 20);
            VERIFY_CONTAINS(errorOf([&] { return Spool(folder, 1 << 20); }), "another program");
            for (std::uint64_t seq = 0; seq < 3; ++seq) {
                spool.seal();
                spool.add("x", seq, lineOf(seq));
            }
            spool.setDelivered(1);
            spool.persist();
        }
        File::append(folder + "/000000000000.spool").write("9 10 1 500\nxtorn");
        const Spool spool(folder, 1 << 20);
        QCOMPARE(spool.delivered(), 1U);
        QCOMPARE(spool.end(), 3U);
        QCOMPARE(decompress(spool.read(1), 1000), lineOf(1) + '\n');
        QCOMPARE(decompress(spool.read(2), 1000), lineOf(2) + '\n');
    }

    void theSpoolStaysWithinItsSizeByDroppingTheOldest() {
        constexpr qint64 kLimit = 65'536;
        const auto folder = scratchPath("bounded");
        Spool spool(folder.toStdString(), kLimit);
        for (std::uint64_t seq = 0; seq < 2000; ++seq) {
            spool.add("x", seq, lineOf(seq));
            spool.seal();
        }
        qint64 bytes = 0;
        for (const auto& file : QDir(folder).entryInfoList(QDir::Files)) {
            bytes += file.size();
        }
        QVERIFY(bytes > kLimit / 2 && bytes <= kLimit);
        QVERIFY(spool.begin() > 0);
        QCOMPARE(decompress(spool.read(spool.begin()), 1000), lineOf(spool.begin()) + '\n');
    }

    void aReceiverIsOwedWhatCameAfterItFirstHeard() {
        const std::vector<SeqRange> sent{{"old", 0, 50}, {"known", 0, 30}, {"new", 0, 9}};
        Ledger late;
        late.enter({0, "a", HelloRecord{}, "main", "new", 0});
        QVERIFY(late.missing(sent, 0).empty());
        QVERIFY(late.missing(std::vector<SeqRange>{{"new", 0, 12}}, 0) == (std::vector<SeqRange>{{"new", 9, 12}}));
        Ledger resumed;
        for (const std::uint64_t seq : {10, 11, 14}) {
            resumed.enter({0, "a", FrameRecord{}, "main", "known", seq});
        }
        QCOMPARE(resumed.missingCount(), 2U);
        QVERIFY(resumed.missing(sent, 0) ==
                (std::vector<SeqRange>{{"known", 12, 14}, {"known", 15, 30}, {"new", 0, 9}}));
    }
};

QTEST_GUILESS_MAIN(GatewayTest)
#include "gateway_test.moc"
