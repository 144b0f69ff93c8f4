#pragma once

#include "model/units.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace splitscope {

/// A series' labels, with their names in lower case.
class Labels {
public:
    void add(std::string_view name, std::string value);
    /// Empty if it is absent. Where Prometheus has renamed an exporter's label to make way for its own, this is still
    /// the exporter's.
    [[nodiscard]] std::string_view operator[](std::string_view name) const;
    /// The HOST:PORT that a Prometheus scraped the series from; empty if it did not come through one.
    [[nodiscard]] std::string_view target() const;

private:
    [[nodiscard]] const std::string* find(std::string_view prefix, std::string_view name) const;

    std::vector<std::pair<std::string, std::string>> entries_;
};

/// One sample in Prometheus's text format, or in OpenMetrics.
struct MetricLine {
    /// The name and the labels as they were written.
    std::string_view series;
    Labels labels;
    std::string_view value;
    std::string_view stamp;
};

/// What would be the metric's name, if the line is a sample.
[[nodiscard]] std::string_view metricNameOf(std::string_view line);
/// Throws an InputError if the labels are malformed.
[[nodiscard]] MetricLine readMetricLine(std::string_view line);
/// NaN and the infinities are numbers here.
[[nodiscard]] std::optional<double> readMetricValue(std::string_view text);

} // namespace splitscope
