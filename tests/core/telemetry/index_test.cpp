#include "formats/text_log.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "telemetry/compression.h"
#include "telemetry/query/explanation.h"
#include "telemetry/query/monitor.h"
#include "telemetry/record_encoder.h"
#include "telemetry/store/store.h"

#include <QDir>

using namespace splitscope;
using namespace splitscope::test;

namespace {

/// Enough for a log to be worth an index.
constexpr std::uint64_t kFrames = 50'000;
constexpr std::uint64_t kSpike = 23'456;

TimeUs timeOf(std::uint64_t frame) {
    return kStart + static_cast<TimeUs>(frame) * 33 * kMillisecond;
}

std::string framesLog(std::uint64_t first, std::uint64_t end) {
    std::string text;
    for (auto frame = first; frame < end; ++frame) {
        const double ms = frame == kSpike ? 7777 : static_cast<double>(20 + frame * 7919 % 50);
        text +=
            encodeRecord({timeOf(frame), "a", FrameRecord{.split = 1, .totalMs = ms}, "main", "frames", frame}) + '\n';
        if (frame % 100 == 0) {
            text += encodeRecord({timeOf(frame), "a", MigrationRecord{0, 1, std::to_string(frame)}, "main", "moves",
                                  frame / 100}) +
                    '\n';
        }
    }
    return text;
}

/// Counts the lines that a log delivers.
class CountedLog final : public Source, private Sink {
public:
    CountedLog(const QString& path, std::uint64_t& lines) : log_(path.toStdString()), lines_(lines) {}

    [[nodiscard]] std::string name() const override { return log_.name(); }
    [[nodiscard]] std::string path() const override { return log_.path(); }
    [[nodiscard]] bool isLive() const override { return false; }
    void resume(const ReadPosition& position) override { log_.resume(position); }
    void run(Sink& sink, const std::stop_token& stop) override {
        next_ = &sink;
        log_.run(*this, stop);
    }

private:
    void accept(std::span<DecodedLine> lines) override {
        lines_ += lines.size();
        next_->accept(lines);
    }
    void reachedEnd(const ReadPosition& position) override { next_->reachedEnd(position); }

    TextLog log_;
    std::uint64_t& lines_;
    Sink* next_ = nullptr;
};

struct Opened {
    SessionState state;
    std::uint64_t linesRead = 0;
};

Opened open(const QStringList& paths, std::uint64_t cacheBytes = 1 << 30) {
    Opened opened;
    std::vector<std::unique_ptr<Source>> sources;
    for (const auto& path : paths) {
        sources.push_back(std::make_unique<CountedLog>(path, opened.linesRead));
    }
    Session session(std::move(sources), {.cache = {scratchPath("cache").toStdString(), cacheBytes}});
    session.wait();
    opened.state = session.state();
    return opened;
}

/// Figures that need the totals, the overviews, the detail and the events.
QString digest(const SessionState& state) {
    const auto& data = *state.data;
    const auto close = monitorAt(data, {"a"}, {timeOf(kSpike - 50), timeOf(kSpike + 50)}, timeOf(kSpike), 500);
    const auto whole = monitorAt(data, {"a"}, data.extent, timeOf(100), 500);
    return asQString(fmt::format("{} {} {} {} {} {} {}", data.totals.records, data.totals.meanMs(), close.frames.size(),
                                 close.rangeP99Ms, whole.rangeP50Ms, whole.marks.migrations.size(),
                                 close.activity.front().value->migration->reason));
}

} // namespace

class IndexTest : public QObject {
    Q_OBJECT

private slots:
    void aReopenedLogIsNotReadAgainAndAnswersAlike() {
        const auto path = writeScratch("reopened.jsonl", framesLog(0, kFrames) + "bad\n");
        const auto first = open({path});
        const auto second = open({path});
        QCOMPARE(first.linesRead, kFrames + kFrames / 100 + 1);
        QCOMPARE(second.linesRead, 0U);
        QCOMPARE(second.state.skipped.count, 1U);
        QCOMPARE(digest(second.state), digest(first.state));
        QCOMPARE(digest(second.state), digest(loadLog(readAll(path).toStdString())));
        const auto& data = *second.state.data;
        QCOMPARE(explain(data, {"a"}, data.extent).slowest->time, timeOf(kSpike));
    }

    void aGrownLogIsReadOnFromItsLastWholeLine() {
        const auto text = framesLog(0, 2 * kFrames);
        const auto path = writeScratch("grown.jsonl", text.substr(0, text.size() / 2));
        QCOMPARE(open({path}).state.skipped.count, 1U);
        File::append(path.toStdString()).write(text.substr(text.size() / 2));
        const auto grown = open({path});
        QVERIFY(grown.linesRead < kFrames + kFrames / 10);
        QCOMPARE(grown.state.skipped.count, 0U);
        QCOMPARE(digest(grown.state), digest(loadLog(text)));
        QCOMPARE(digest(open({path}).state), digest(grown.state));
    }

    void aChangedLogOrADamagedIndexIsReadAfresh() {
        auto text = framesLog(0, kFrames);
        const auto path = writeScratch("changed.jsonl", text);
        QCOMPARE(open({path}).state.data->totals.maxMs, 7777.0);
        text.replace(text.find("_ms\":7777"), 9, "_ms\":8888");
        writeScratch("changed.jsonl", text + framesLog(kFrames, kFrames + 5));
        QCOMPARE(open({path}).state.data->totals.maxMs, 8888.0);
        for (const auto& index : QDir(scratchPath("cache")).entryInfoList({"*.index"})) {
            QVERIFY(QFile::resize(index.filePath(), index.size() / 2));
        }
        QCOMPARE(open({path}).state.data->totals.frames, kFrames + 5);
    }

    void overlappingLogsMergeWithEachRecordOnce() {
        const auto later = writeScratch("part-1.jsonl.zst", compress(framesLog(kFrames / 3, kFrames), 1));
        const auto earlier = writeScratch("part-2.jsonl", framesLog(0, kFrames - 1000));
        const auto merged = open({earlier, later}).state;
        QCOMPARE(merged.data->totals.frames, kFrames);
        QCOMPARE(merged.data->totals.migrations, kFrames / 100);
        QCOMPARE(merged.data->gateways[0]->missingRecords, 0U);
        QCOMPARE(open({earlier, later}).linesRead, 0U);
    }

    void aCompressedLogThatIsCutShortOrABombIsNamed() {
        const auto packed = compress(framesLog(0, kFrames), 1);
        const auto cut = loadLog(packed.substr(0, packed.size() / 2));
        QVERIFY(cut.data->totals.frames > kFrames / 3);
        VERIFY_CONTAINS(cut.skipped.examples.back(), "cut short");
        std::string bomb;
        for (const auto frame = compress(std::string(1 << 20, ' '), 1); bomb.size() < 100'000;) {
            bomb += frame;
        }
        VERIFY_CONTAINS(loadLog(bomb).sources[0].status.detail, "limit of 1000 times");
    }

    void theCacheKeepsToItsSizeAndAnOpenLogOutlivesItsIndex() {
        const auto opened = open({writeScratch("pruned.jsonl", framesLog(0, kFrames))}, 1);
        QVERIFY(QDir(scratchPath("cache")).isEmpty());
        QCOMPARE(digest(opened.state), digest(loadLog(framesLog(0, kFrames))));
    }

    void aFullScratchFileLosesOldDetailButKeepsTheOutline() {
        Pager pager(scratchPath("").toStdString(), 100'000);
        Series series(1);
        for (TimeUs time = 0; time < 400'000; ++time) {
            series.add(time, {time == 5000 ? 99 : std::sin(static_cast<double>(time)) + 1}, &pager);
        }
        series.flush(&pager);
        QVERIFY(!series.atOrBefore(5000));
        QCOMPARE(series.atOrBefore(399'000)->time, 399'000);
        QCOMPARE(series.summary({0, 100'000})[0].high, 99.0F);
    }

    void refusesGatewaysAndStreamsPastTheLimits() {
        std::string text;
        for (std::size_t index = 0; index <= kMaxStreams; ++index) {
            text += encodeRecord({1, "0", FrameRecord{}, std::to_string(index)}) + '\n';
        }
        for (std::size_t index = 0; index <= kMaxGateways; ++index) {
            text += encodeRecord({1, std::to_string(index + 1), UnknownRecord{}}) + '\n';
        }
        const auto skipped = loadLog(text + "{\"a\":" + std::string(2000, '[') + std::string(2000, ']') + '}').skipped;
        VERIFY_CONTAINS(skipped.examples.front(), "limit of 64 streams");
        VERIFY_CONTAINS(skipped.examples.at(1), "limit of 10000 gateways");
        VERIFY_CONTAINS(skipped.examples.back(), "nested deeper");
    }
};

QTEST_GUILESS_MAIN(IndexTest)
#include "index_test.moc"
