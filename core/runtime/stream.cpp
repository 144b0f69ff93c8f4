#include "runtime/stream.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <numeric>

namespace splitscope {
namespace {

using Json = nlohmann::ordered_json;

std::string textOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Straight into the line: a document of a million numbers would take longer than the model.
void appendOutput(std::string& line, const Array& array, std::size_t top) {
    auto numbers = array.numbers();
    fmt::memory_buffer text;
    fmt::format_to(fmt::appender(text), R"({{"shape":[{}],)", fmt::join(array.shape, ","));
    if (top > 0) {
        std::vector<std::size_t> all(numbers.size());
        std::iota(all.begin(), all.end(), 0);
        std::vector<std::size_t> best(std::min(top, all.size()));
        const auto rank = [&](std::size_t index) { return std::pair(-valueOr(numbers[index], -kNever), index); };
        std::ranges::partial_sort_copy(all, best, {}, rank, rank);
        fmt::format_to(fmt::appender(text), R"("indices":[{}],)", fmt::join(best, ","));
        std::vector<double> kept;
        std::ranges::transform(best, std::back_inserter(kept), [&](std::size_t index) { return numbers[index]; });
        numbers = std::move(kept);
    }
    text.append(std::string_view(R"("data":[)"));
    for (const double number : numbers) {
        if (!std::isfinite(number)) {
            text.append(std::string_view("null,"));
        } else if (array.element == Element::Float || array.element == Element::Float16) {
            fmt::format_to(fmt::appender(text), FMT_COMPILE("{},"), static_cast<float>(number));
        } else {
            fmt::format_to(fmt::appender(text), FMT_COMPILE("{},"), number);
        }
    }
    line.append(text.data(), text.size() - (numbers.empty() ? 0 : 1)).append("]}");
}

std::string lineOf(const Frame& frame, const FrameOutcome& outcome, const LayerGraph& graph, std::size_t top) {
    Json head{{"frame", frame.number}};
    if (!frame.file.empty()) {
        head["file"] = frame.file;
    }
    if (!outcome.problem.empty()) {
        head.update({{"outcome", "failed"}, {"error", outcome.problem}});
        return textOf(head) + '\n';
    }
    const auto& report = outcome.report;
    const auto rounded = [](double figure) { return std::round(figure * 1000) / 1000; };
    head.update({{"outcome", kOutcomeNames.at(static_cast<std::size_t>(report.outcome))},
                 {"split", report.plan.split},
                 {"codec", codecName(report.plan.codec)},
                 {"bytes", static_cast<std::uint64_t>(report.bytes)},
                 {"edge_ms", rounded(report.edgeMs)},
                 {"transfer_ms", rounded(report.transferMs)},
                 {"cloud_ms", rounded(report.cloudMs)},
                 {"total_ms", rounded(report.totalMs)},
                 {"predicted_ms", rounded(outcome.predictedMs)},
                 {"link_mbps", rounded(outcome.linkMbps)}});
    auto line = textOf(head);
    line.back() = ',';
    line += R"("outputs":{)";
    for (const auto& [label, value] : graph.results()) {
        line += textOf(label) + ':';
        appendOutput(line, outcome.values[value], top);
        line += ',';
    }
    line.back() = '}';
    return line += "}\n";
}

} // namespace

StreamTotals runStream(FrameSource& source, FrameRunner& runner, const LayerGraph& graph,
                       const StreamOptions& options) {
    StreamTotals totals;
    const auto next = [&]() -> std::optional<Frame> {
        try {
            return source.next(options.shouldStop);
        } catch (const InputError& error) {
            totals.fault = error.what();
            return std::nullopt;
        }
    };
    for (std::uint64_t expected = 0; const auto frame = next(); ++expected) {
        std::string lines;
        for (; expected < frame->number; ++expected, ++totals.dropped) {
            runner.reportDropped();
            lines += fmt::format("{{\"frame\":{},\"outcome\":\"dropped\"}}\n", expected);
        }
        const auto outcome = runner.run(*frame);
        options.write(lines + lineOf(*frame, outcome, graph, options.top));
        if (!outcome.problem.empty()) {
            ++totals.failed;
            options.say(fmt::format(
                "{}: {}", frame->file.empty() ? fmt::format("Frame {}", frame->number) : frame->file, outcome.problem));
            continue;
        }
        const auto& report = outcome.report;
        ++totals.answered;
        totals.resumed += report.outcome == Outcome::Fallback ? 1 : 0;
        totals.offloaded += report.outcome == Outcome::Ok && report.plan.split < graph.size() ? 1 : 0;
        totals.sumMs += report.totalMs;
        totals.sentBytes += report.bytes;
    }
    return totals;
}

} // namespace splitscope
