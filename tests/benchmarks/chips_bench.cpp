#include "benchmarks/frame_timing.h"
#include "benchmarks/workloads.h"
#include "formats/chips/scrape_reader.h"
#include "model/file.h"
#include "model/text.h"
#include "support/exporter.h"

#include <QScrollBar>

namespace splitscope::test {
namespace {

constexpr int kInstances = 1000;

/// An hour of readings every two seconds. One instance in ten is idle, and one in fifty is starved.
QString hourOfChips(int instancesOnAChip) {
    const auto path = scratchPath(QString("chips-%1.jsonl").arg(instancesOnAChip));
    auto file = File::create(path.toStdString(), Overwrite::Allow);
    for (int second = 0; second < 3600; second += 2) {
        std::string lines;
        for (int index = 0; index < kInstances; ++index) {
            lines += fmt::format(
                R"({{"type":"chip","t":{},"gateway":"g","chip":"GPU-{}","instance":{},"utilization_percent":{},"wait_us":{}}})"
                "\n",
                kStart / kSecond + second, fingerprint(std::to_string(index / instancesOnAChip)),
                index % instancesOnAChip, freshRandom()() % (index % 10 == 0 ? 4 : 100), index % 50 == 0 ? 900 : 20);
        }
        file.write(lines);
    }
    return path;
}

/// Each frame has a new cursor, zoom and place in the list. The argument is the instances on a chip.
void redrawChips(benchmark::State& state) {
    Console console;
    console.open(hourOfChips(static_cast<int>(state.range())));
    auto* scroll = console.find<QScrollBar>("instanceScroll");
    double notch = 0.8;
    timeFrames(state, console, [&] {
        {
            // The move below asks for the frame, and one input must not be timed as two.
            const QSignalBlocker quiet(scroll);
            scroll->setValue((scroll->value() + 3) % scroll->maximum());
        }
        console.window.workspace().editTimeline([&](Timeline& timeline) {
            const auto visible = timeline.visible();
            notch = visible.length() < kMinute ? 1.25 : (visible.contains(timeline.extent()) ? 0.8 : notch);
            timeline.seek(std::uniform_int_distribution(visible.start, visible.end)(freshRandom()));
            timeline.zoom(notch, timeline.cursor());
        });
    });
}
BENCHMARK(redrawChips)->Arg(8)->Arg(kInstances)->Iterations(500)->Unit(benchmark::kMillisecond);

/// Fifteen metrics an instance, as dcgm-exporter has, of which one is read.
void readScrape(benchmark::State& state) {
    QByteArray page;
    for (int index = 0; index < kInstances; ++index) {
        const auto line = migSample(fingerprint(std::to_string(index / 8)).c_str(), index % 8, "0.5", "pod");
        page += line + ("OTHER_" + line).repeated(14);
    }
    ScrapeReader reader(ExporterMappings::load(), "host",
                        [](ChipReading reading) { benchmark::DoNotOptimize(reading); });
    for ([[maybe_unused]] auto iteration : state) {
        for (std::string_view rest(page.data(), page.size()); !rest.empty();) {
            reader.readLine(takeLine(rest));
        }
        reader.endScrape();
    }
}
BENCHMARK(readScrape)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace splitscope::test
