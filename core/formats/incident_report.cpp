#include "formats/incident_report.h"

#include "formats/export.h"
#include "model/text.h"
#include "telemetry/query/alerts.h"
#include "telemetry/query/explanation.h"
#include "telemetry/query/stream_status.h"

namespace splitscope {
namespace {

constexpr int kChartWidth = 800;
constexpr int kChartHeight = 170;
constexpr std::size_t kMostRows = 200;

constexpr const char* kHead = R"(<!doctype html><html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>body{font:15px/1.5 system-ui,sans-serif;color:#1a2030;max-width:900px;margin:2em auto;padding:0 1em}
h2{font-size:17px;margin:1.6em 0 .4em}table{border-collapse:collapse;width:100%}svg{width:100%}
td,th{text-align:left;padding:3px 10px 3px 0;border-bottom:1px solid #e3e7ee;white-space:pre-wrap}
th,small,text{color:#5a6479;fill:#5a6479;font-size:12px;font-weight:400}.flag{background:#faecd3;padding:6px 10px}</style>
)";

std::string escaped(std::string_view text) {
    std::string html;
    for (const char c : printable(text)) {
        html += std::string_view("&<>\"'").find(c) == std::string_view::npos ? std::string(1, c)
                                                                             : fmt::format("&#{};", int{c});
    }
    return html;
}

std::string shortTime(TimeUs time) {
    return isoTime(time).substr(0, 19).replace(10, 1, " ");
}

/// The first row is the heading.
std::string table(const char* title, const std::vector<std::vector<std::string>>& rows) {
    std::string html = fmt::format("<h2>{}</h2><table>", title);
    for (const auto& row : rows) {
        html += "<tr>";
        for (const auto& cell : row) {
            html += fmt::format("<{0}>{1}</{0}>", &row == rows.data() ? "th" : "td", escaped(cell));
        }
    }
    return rows.size() > 1 ? html + "</table>\n" : std::string();
}

struct Band {
    const char* name;
    const char* color;
};

/// Stacked columns, over the range and as long again on each side. `topsOf` gives each band's top, from the tallest.
template <typename Tops>
std::string chart(const char* title, const Series& series, TimeRange range, std::string (*format)(double),
                  const std::vector<Band>& bands, const Tops& topsOf) {
    const TimeUs margin = std::max(range.length() / 2, kSecond);
    const TimeRange shown{range.start - margin, range.end + margin};
    const auto bins = series.bins(shown, kChartWidth / 2);
    double highest = 0;
    for (const auto& bin : bins) {
        highest = std::fmax(highest, topsOf(bin)[0]);
    }
    if (highest <= 0) {
        return {};
    }
    const auto x = [&](TimeUs time) {
        return std::clamp(toSeconds(time - shown.start) / toSeconds(shown.length()), 0.0, 1.0) * kChartWidth;
    };
    auto html = fmt::format(
        R"(<h2>{0}</h2><svg role="img" aria-label="{0}" viewBox="-70 -10 {1} {2}" shape-rendering="crispEdges"><rect x="{3:.1f}" width="{4:.1f}" height="{5}" fill="#eceefc"/>)",
        title, kChartWidth + 80, kChartHeight + 34, x(range.start), x(range.end) - x(range.start), kChartHeight);
    std::string legend;
    for (std::size_t band = 0; band < bands.size(); ++band) {
        html += fmt::format(R"(<path fill="{}" d=")", bands[band].color);
        for (const auto& bin : bins) {
            const double width = std::max(1.0, x(bin.until) - x(bin.times.start));
            html += fmt::format("M{:.1f} {}h{:.1f}v{:.1f}h{:.1f}z", x(bin.times.start), kChartHeight, width,
                                -valueOr(topsOf(bin)[band], 0) / highest * kChartHeight, -width);
        }
        html += "\"/>";
        legend.insert(
            0, fmt::format(R"(<span style="color:{}">■</span> {} &nbsp; )", bands[band].color, bands[band].name));
    }
    for (const double share : {0.0, 0.5, 1.0}) {
        html += fmt::format(R"(<text x="-6" y="{}" text-anchor="end">{}</text>)", (1 - share) * kChartHeight + 4,
                            format(share * highest));
    }
    for (const TimeUs time : {range.start, range.end}) {
        html += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{} UTC</text>)", x(time), kChartHeight + 18,
                            shortTime(time).substr(11));
    }
    return html + "</svg><small>" + legend + "</small>\n";
}

std::string charts(StreamView view, TimeRange range) {
    return chart("Latency", view.stream->frames, range, formatMs,
                 {{"slowest", "#dbe0e9"},
                  {"waiting", "#a3acbd"},
                  {"cloud", "#009e73"},
                  {"link", "#d98e00"},
                  {"edge", "#0072b2"}},
                 [](const Bin& bin) {
                     const auto [edge, link, cloud] = partShares(bin);
                     const double mean = bin[FrameColumn::TotalMs].mean();
                     return std::array{bin[FrameColumn::TotalMs].max(), mean, (edge + link + cloud) * mean,
                                       (edge + link) * mean, edge * mean};
                 }) +
           chart("Uplink", view.gateway->link, range, formatMbps, {{"uplink", "#d98e00"}}, [](const Bin& bin) {
               return std::array{valueOr(bin[LinkColumn::RawMbps].mean(), bin[LinkColumn::FilteredMbps].mean())};
           });
}

std::string activityTable(const StreamData& stream, TimeRange range) {
    std::vector<std::vector<std::string>> rows{{"Time (UTC)", "What"}};
    const auto first = stream.activity.countUpTo(range.start - 1);
    const auto count = stream.activity.countIn(range);
    for (auto index = first; index < first + std::min(count, kMostRows); ++index) {
        const auto [time, activity] = stream.activity[index];
        const auto& move = activity->migration;
        rows.push_back(
            {shortTime(time), move ? fmt::format("Moved to {}: {}",
                                                 splitName(stream.profiles.valueAt(time).get(), move->to), move->reason)
                                   : (activity->kind == Activity::Kind::Note ? "Note: " : "") + activity->text});
    }
    if (count > kMostRows) {
        rows.push_back({"", fmt::format("and {} more", count - kMostRows)});
    }
    return table("Migrations, events and notes", rows);
}

} // namespace

std::string incidentReport(const Snapshot& snapshot, const StreamId& id, TimeRange range) {
    const auto view = snapshot.find(id);
    const auto status = streamStatus(id, view, range.end);
    const auto explanation = explain(snapshot, id, range);
    auto html = fmt::format(
        "{0}<title>Incident on {1}</title><h1>Incident on {1}</h1><p><small>{2} to {3} UTC{4}</small></p>\n", kHead,
        escaped(id.label()), shortTime(range.start), shortTime(range.end),
        status.profile
            ? escaped(fmt::format(" · {}, {} timings", status.profile->model, basisName(status.profile->basis)))
            : "");
    auto flags = cautions(view, status, range.end);
    if (status.simulated) {
        flags.emplace_back("Simulated: these figures come from a model, not from a real gateway.");
    }
    for (const auto& flag : flags) {
        html += fmt::format("<p class=\"flag\">{}</p>\n", escaped(flag));
    }
    for (const auto& sentence : explanation.sentences()) {
        html += fmt::format("<p>{}</p>\n", escaped(sentence));
    }
    std::vector<std::vector<std::string>> figures{
        {"", explanation.usualIsAfter ? "Just after" : "Just before", "In the range", "Change"}};
    for (const auto& row : compare(explanation.usual, explanation.during)) {
        figures.push_back({row.label, row.format(row.a), row.format(row.b), row.change()});
    }
    std::vector<std::vector<std::string>> alerts{{"From (UTC)", "Until", "What"}};
    for (const auto& row : alertsIn(snapshot, range, kMostRows)) {
        if (row.gateway == id.gateway) {
            alerts.push_back({shortTime(row.alert.start),
                              row.alert.end == Alert::kOpen ? "still up" : shortTime(row.alert.end), row.text()});
        }
    }
    return html + charts(view, range) + table("Figures", figures) + table("Alerts", alerts) +
           activityTable(*view.stream, range) + "</html>\n";
}

} // namespace splitscope
