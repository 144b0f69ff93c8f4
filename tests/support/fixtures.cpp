#include "support/fixtures.h"

#include "formats/text_log.h"
#include "model/profile_builder.h"
#include "telemetry/record_encoder.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

namespace splitscope::test {
namespace {

/// No test, and no program that one starts, touches the user's own folders.
const bool userFoldersAreScratch = [] {
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) {
        qputenv(variable, scratchPath(variable).toUtf8());
    }
    return true;
}();

} // namespace

Profile chainProfile(double inputBytes, const std::vector<LayerFigures>& layers) {
    ProfileBuilder builder({TensorSpec{.bytes = inputBytes}});
    for (int number = 1; const auto& layer : layers) {
        builder.add({fmt::format("l{}", number++), layer.edgeMs, layer.cloudMs, {{.bytes = layer.bytes}}});
    }
    auto profile = std::move(builder).finish();
    profile.model = "chain";
    return profile;
}

Profile bottleneckProfile() {
    return chainProfile(625'000, {{10, 1, 12'500}, {100, 1, 125'000}, {100, 1, 1000}});
}

Profile twoTowerProfile() {
    ProfileBuilder builder({TensorSpec{.bytes = 625'000}});
    for (const std::string side : {"left", "right"}) {
        builder.add({side + '1', 10, 1, {{.bytes = 12'500}}, {{kModelInput}}});
        builder.add({side + '2', 200, 1, {{.bytes = 12'500}}});
    }
    builder.add({"join", 1, 1, {{.bytes = 100}}, {{"left2", "right2"}}});
    auto profile = std::move(builder).finish();
    profile.model = "towers";
    return profile;
}

Trace traceOf(const std::vector<double>& mbps) {
    std::vector<Trace::Step> steps;
    steps.reserve(mbps.size());
    for (const double rate : mbps) {
        steps.push_back({1000.0 * static_cast<double>(steps.size() + 1), rate * 125'000});
    }
    return Trace(steps);
}

std::string minuteLog() {
    std::string text;
    const auto add = [&](int tenths, const char* gateway, RecordBody body) {
        text += encodeRecord({kStart + tenths * kSecond / 10, gateway, std::move(body)}) + '\n';
    };
    add(0, "dock", HelloRecord{.simulated = true, .steering = {"threshold"}});
    add(0, "dock", ProfileRecord{std::make_shared<const Profile>(bottleneckProfile())});
    add(200, "dock", MigrationRecord{1, 3, "link fell", 112, 210});
    add(400, "dock", MigrationRecord{3, 1, "link is back", 210, 22});
    for (int tenths = 0; tenths <= 600; ++tenths) {
        const bool weak = tenths >= 200 && tenths < 400;
        add(tenths, "dock", weak ? FrameRecord{3, 210, 0, 0, 210} : FrameRecord{1, 10, 10, 2, 22});
        if (tenths <= 300) {
            add(tenths, "gate", FrameRecord{.totalMs = 50});
        }
        if (tenths % 10 == 0) {
            add(tenths, "dock", weak ? LinkRecord{0.5, 1, 0} : LinkRecord{12, 10, 0});
            add(tenths, "dock", LayersRecord{{11, kMissing, kMissing}, {kMissing, 1.5, 1.5}});
            add(tenths, "dock", ChipRecord{"chip", "a", 80, 10, 3, 3});
            add(tenths, "dock", ChipRecord{"chip", "b", weak ? 0.0 : 30.0, 11, 2, 1});
        }
    }
    return text;
}

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder(QDir::temp().filePath("splitscope-test-XXXXXX"));
    return folder.filePath(name);
}

QString writeScratch(const QString& name, std::string_view content) {
    auto path = scratchPath(name);
    File::create(path.toStdString(), Overwrite::Allow).write(content);
    return path;
}

QByteArray readAll(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<std::unique_ptr<Source>> only(std::unique_ptr<Source> source) {
    std::vector<std::unique_ptr<Source>> sources;
    sources.push_back(std::move(source));
    return sources;
}

SessionState loadLog(std::string_view text) {
    Session session(only(std::make_unique<TextLog>(writeScratch("loaded.jsonl", text).toStdString())));
    session.wait();
    return session.state();
}

} // namespace splitscope::test
