#include "formats/trace_file.h"

#include "formats/number_reader.h"
#include "formats/table.h"
#include "formats/text_file.h"
#include "model/error.h"
#include "model/text.h"
#include "model/units.h"

#include <algorithm>
#include <optional>

namespace splitscope {
namespace {

constexpr double kPacketBytes = 1500;
constexpr double kMaxMbps = 1e7;
constexpr double kMaxDurationMs = 366 * 86'400e3;
constexpr const char* kExpected = "a trace has two columns (seconds, Mbps), or one of Mahimahi's milliseconds";

struct Layout {
    char separator = kBlanks;
    std::size_t columns = 0;
    /// Rows of numbers among those looked at.
    std::size_t votes = 0;
    std::size_t firstLine = 0;
    std::vector<std::string> heading;
};

/// A spreadsheet's #DIV/0! and #N/A are broken values, not comments.
bool isComment(const Row& row) {
    const auto& cell = row.cells[0];
    return cell.starts_with('#') && !cell.ends_with('!') && !cell.ends_with('?') && cell != "#N/A";
}

Layout layoutUnder(std::string_view text, char separator, std::size_t columns) {
    Layout layout{separator, columns};
    for (const auto& row : firstRows(text, separator)) {
        // A first row with one bad cell is still data, and gets an error instead of passing for a title.
        const auto numbers = static_cast<std::size_t>(std::ranges::count_if(row.cells, looksLikeNumber));
        const bool holdsNumber =
            numbers + 1 >= row.cells.size() && numbers > 0 && !isComment(row) && !row.cells[0].ends_with(':');
        const bool allNumbers = numbers == row.cells.size();
        if (layout.firstLine == 0 && (allNumbers || (holdsNumber && columns == 2))) {
            layout.firstLine = row.line;
        } else if (layout.firstLine == 0) {
            layout.heading = row.cells;
        }
        const bool whole = row.cells[0].find(',') == std::string::npos;
        layout.votes += allNumbers && row.cells.size() == columns && (columns == 2 || whole) ? 1 : 0;
    }
    return layout;
}

Layout findLayout(std::string_view text) {
    auto best = layoutUnder(text, ',', 1);
    for (const char separator : {',', ';', kBlanks}) {
        if (auto layout = layoutUnder(text, separator, 2); layout.votes > best.votes) {
            best = std::move(layout);
        }
    }
    if (best.votes == 0) {
        throw InputError("no row looks like a trace; {}", kExpected);
    }
    return best;
}

/// A header that states other units or another order must not be read past.
void checkHeading(const Layout& layout) {
    const auto& cells = layout.heading;
    const auto mentions = [](const std::string& cell, std::initializer_list<const char*> words) {
        return std::ranges::any_of(words, [word = keyword(cell)](const char* end) { return word.ends_with(end); });
    };
    for (const auto& cell : cells) {
        const bool otherRate =
            mentions(cell, {"bps", "bits", "bytes", "kbs", "gbs"}) && !mentions(cell, {"mbps", "mbits"});
        const bool otherTime = layout.columns == 2 && mentions(cell, {"ms", "millis", "milliseconds", "minutes"});
        const bool rateFirst = &cell == cells.data() && cells.size() <= 2 && mentions(cell, {"mbps", "mbits"});
        if (otherRate || otherTime || rateFirst) {
            throw InputError("the header says \"{}\", but {}", cell, kExpected);
        }
    }
}

template <typename Visit>
void forEachDataRow(std::string_view text, const Layout& layout, const Visit& visit) {
    forEachRow(text, layout.separator, [&](const Row& row) {
        if (row.line < layout.firstLine || isComment(row)) {
            return true;
        }
        try {
            if (row.cells.size() != layout.columns) {
                throw InputError("the row has {} values, and the others {}", row.cells.size(), layout.columns);
            }
            visit(row.cells);
        } catch (const InputError& error) {
            throw InputError("line {}: {}", row.line, error.what());
        }
        return true;
    });
}

std::vector<Trace::Step> mahimahiSteps(std::string_view text, const Layout& layout) {
    std::vector<Trace::Step> steps;
    double lastMs = 0;
    double wrappedBytes = 0;
    forEachDataRow(text, layout, [&](const auto& cells) {
        const double ms = NumberReader().read(cells[0], "the time");
        if (ms < lastMs || ms != std::floor(ms)) {
            throw InputError("{} is not a whole millisecond at or after {}; {}", cells[0], lastMs, kExpected);
        }
        if (ms - 1 > lastMs) {
            steps.push_back({ms - 1, 0});
        }
        if (ms > lastMs) {
            steps.push_back({ms, 0});
        }
        (steps.empty() ? wrappedBytes : steps.back().bytes) += kPacketBytes;
        lastMs = ms;
    });
    // A packet belongs to the millisecond that ends at its time, so those at 0 close the lap before.
    if (!steps.empty()) {
        steps.back().bytes += wrappedBytes;
    }
    return steps;
}

std::vector<Trace::Step> twoColumnSteps(std::string_view text, const Layout& layout) {
    NumberReader numbers;
    if (layout.separator != ',' && text.find(',') != std::string_view::npos) {
        forEachDataRow(text, layout, [&](const auto& cells) {
            numbers.learnFrom(cells[0]);
            numbers.learnFrom(cells[1]);
        });
    }
    const auto toMicrosecond = [](double ms) { return std::nearbyint(ms * 1000) / 1000; };
    std::vector<Trace::Step> steps;
    std::optional<double> firstSeconds;
    double lastMs = 0;
    double lastSpanMs = 0;
    double lastMbps = 0;
    const auto stepTo = [&](double ms) {
        if (ms > lastMs) {
            lastSpanMs = ms - lastMs;
            steps.push_back({ms, lastMbps * kBytesPerMsPerMbps * lastSpanMs});
            lastMs = ms;
        }
    };
    forEachDataRow(text, layout, [&](const auto& cells) {
        const double seconds = numbers.read(cells[0], "the time", "s");
        firstSeconds = firstSeconds.value_or(seconds);
        const double ms = toMicrosecond((seconds - *firstSeconds) * 1e3);
        if (ms < lastMs) {
            throw InputError("the time goes back to {}; {}", cells[0], kExpected);
        }
        stepTo(ms);
        lastMbps = numbers.read(cells[1], "the rate", "mbps");
        if (lastMbps < 0 || lastMbps > kMaxMbps) {
            throw InputError("the rate is {}, but must be from 0 to {:g} Mbps", cells[1], kMaxMbps);
        }
    });
    stepTo(toMicrosecond(lastMs + lastSpanMs));
    return steps;
}

} // namespace

Trace traceFromText(std::string_view text) {
    const auto layout = findLayout(text);
    checkHeading(layout);
    const auto steps = layout.columns == 1 ? mahimahiSteps(text, layout) : twoColumnSteps(text, layout);
    if (steps.empty()) {
        throw InputError("the trace has no length; it needs two different times");
    }
    if (steps.back().endMs > kMaxDurationMs) {
        throw InputError("the trace lasts over a year, which is the limit; {}", kExpected);
    }
    return Trace(steps);
}

Trace readTrace(const std::string& path) {
    const auto text = readTextFile(path);
    return atPlace(path, [&] { return traceFromText(text); });
}

} // namespace splitscope
