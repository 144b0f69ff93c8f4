#pragma once

#include "model/profile.h"
#include "model/trace.h"
#include "telemetry/session.h"

#include <QByteArray>
#include <QString>

namespace splitscope::test {

/// How long a test waits for something that should take a moment. It is generous, so that a busy machine passes.
inline constexpr int kPatienceMs = 20'000;

/// 2023-11-14 22:13:20 UTC, where the fixture logs start.
inline constexpr TimeUs kStart = 1'700'000'000 * kSecond;

struct LayerFigures {
    double edgeMs;
    double cloudMs;
    double bytes;
};

/// Layers named l1, l2 and so on, each reading the one before.
[[nodiscard]] Profile chainProfile(double inputBytes, const std::vector<LayerFigures>& layers);

/// Edge-only takes 210 ms. At 10 Mbps and no round trip: cloud-only 503, after l1 12 + 10 = 22, after l2 211.
[[nodiscard]] Profile bottleneckProfile();

/// Two branches, listed one after the other, and a join. Edge-only takes 421 ms. At 10 Mbps and no round trip the best
/// cut is after the first layer of each, at 43 ms; the best in layer order takes 242.
[[nodiscard]] Profile twoTowerProfile();

/// One rate for each second.
[[nodiscard]] Trace traceOf(const std::vector<double>& mbps);

/// A minute of two gateways at ten frames a second. "dock" has the bottleneck profile and goes edge-only from 20 s to
/// 40 s; "gate" sends bare 50 ms frames and falls silent at 30 s. One chip has two instances.
[[nodiscard]] std::string minuteLog();

/// A path in a folder that lasts as long as the program.
[[nodiscard]] QString scratchPath(const QString& name);
QString writeScratch(const QString& name, std::string_view content);
[[nodiscard]] QByteArray readAll(const QString& path);

[[nodiscard]] SessionState loadLog(std::string_view text);

[[nodiscard]] std::vector<std::unique_ptr<Source>> only(std::unique_ptr<Source> source);

} // namespace splitscope::test
