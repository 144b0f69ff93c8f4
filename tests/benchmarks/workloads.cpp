#include "benchmarks/workloads.h"

#include "model/profile_builder.h"
#include "support/fixtures.h"
#include "telemetry/record_encoder.h"

#include <unistd.h>

#include <filesystem>

namespace splitscope::test {

std::mt19937_64& freshRandom() {
    static std::mt19937_64 random(std::random_device{}());
    return random;
}

Profile randomProfile(std::size_t layers) {
    std::lognormal_distribution spread(0.0, 0.7);
    auto& random = freshRandom();
    std::vector<LayerFigures> figures;
    for (std::size_t layer = 0; layer < layers; ++layer) {
        const double depth = static_cast<double>(layer) / static_cast<double>(layers);
        figures.push_back(
            {4 * spread(random), 0.1 * spread(random), std::round(8e5 * std::exp(-5 * depth) * spread(random))});
    }
    return chainProfile(602'112, figures);
}

Profile randomProfile(std::size_t layers, Branching shape) {
    const auto chain = randomProfile(layers);
    ProfileBuilder builder({TensorSpec{.bytes = static_cast<double>(chain.inputBytes())}});
    for (std::size_t index = 0; index < layers; ++index) {
        const auto back = [&](std::size_t steps) {
            return steps > index ? kModelInput : chain.layers[index - steps].name;
        };
        std::vector inputs{back(1 + freshRandom()() % 8), back(1 + freshRandom()() % 8)};
        if (const auto place = index % 9; shape == Branching::Blocks) {
            inputs = place == 8 ? std::vector{back(1), back(3), back(5), back(7)}
                                : std::vector{back(place % 2 == 0 ? place + 1 : 1)};
        } else if (shape == Branching::Towers) {
            inputs = {back(2), back(index + 1 == layers ? 1 : 2)};
        }
        const auto& layer = chain.layers[index];
        builder.add({layer.name,
                     layer.edgeMs,
                     layer.cloudMs,
                     {{.bytes = static_cast<double>(chain.bytesOf(layer.outputs))}},
                     inputs});
    }
    return std::move(builder).finish();
}

std::string noisyLog(std::size_t frames) {
    auto path = scratchPath(QString("noisy-%1.jsonl").arg(frames)).toStdString();
    if (std::filesystem::exists(path)) {
        return path;
    }
    LogWriter log(path, Overwrite::Refuse);
    constexpr std::size_t kLayers = 128;
    const auto profile = std::make_shared<const Profile>(randomProfile(kLayers));
    auto& random = freshRandom();
    const auto noisy = [&](double usual) {
        return std::round(100 * usual * std::lognormal_distribution(0.0, 0.4)(random)) / 100;
    };
    TimeUs time = kStart;
    const auto add = [&](RecordBody body) { log.add(encodeRecord({time, "noisy-01", std::move(body)})); };
    add(ProfileRecord{profile});
    std::size_t split = 0;
    for (std::size_t frame = 0; frame < frames; ++frame, time += kSecond / 30) {
        if (random() % 600 == 0) {
            const auto from = std::exchange(split, random() % (kLayers + 1));
            add(MigrationRecord{from, split, "faster at 12 Mbps", noisy(90), noisy(60)});
        }
        FrameRecord record{static_cast<double>(split), noisy(20), noisy(30), noisy(5)};
        record.totalMs = std::round(100 * (record.edgeMs + record.transferMs + record.cloudMs)) / 100;
        add(record);
        if (frame % 30 == 0) {
            add(LinkRecord{noisy(12), noisy(12), 30});
        }
    }
    LayersRecord times;
    for (const auto& layer : profile->layers) {
        times.edgeMs.push_back(noisy(layer.edgeMs));
    }
    add(times);
    log.flush();
    // Writing it back to the disk would compete with whatever is timed next.
    sync();
    log.flush();
    return path;
}

double memoryMb(qint64 process, const char* kind) {
    const auto status = QString(readAll(QString("/proc/%1/status").arg(process)));
    return status.section(QString(kind) + ':', 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

} // namespace splitscope::test
