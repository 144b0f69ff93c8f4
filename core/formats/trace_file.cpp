#include "formats/trace_file.h"

#include "formats/text_file.h"
#include "formats/traces/direction.h"
#include "formats/traces/iperf.h"
#include "formats/traces/json_documents.h"
#include "formats/traces/mahimahi.h"
#include "formats/traces/rate_table.h"
#include "formats/traces/sabre.h"

#include <fmt/format.h>

namespace splitscope {
namespace {

/// For a format that has no columns and states its unit, where a choice would otherwise be dropped in silence.
TraceFile withNothingToChoose(TraceFile file, const TraceChoices& choices) {
    if (!choices.column.empty() || !choices.timeColumn.empty() || !choices.unit.empty()) {
        throw InputError("there is no column or unit to choose in this file ({})", file.description);
    }
    return file;
}

} // namespace

AmbiguousTrace::AmbiguousTrace(std::string_view cause, std::string TraceChoices::*open, std::string asked,
                               std::vector<std::string> answers)
    : InputError("{}. {} \"{}\"", cause, asked, fmt::to_string(fmt::join(answers, "\" or \""))), choice(open),
      question(std::move(asked)), options(std::move(answers)), cause_(cause) {}

AmbiguousTrace AmbiguousTrace::at(std::string_view place) const {
    return {fmt::format("{}: {}", place, cause_), choice, question, options};
}

TraceFile traceFileFromText(std::string_view text, const TraceChoices& choices) {
    using namespace traces;
    const auto direction = chosenDirection(choices);
    const bool json = holdsJson(text);
    if (isIperfText(text, json)) {
        return withNothingToChoose(fromIperfText(text, direction), choices);
    }
    if (json) {
        const auto documents = jsonDocuments(text);
        return withNothingToChoose(documents.front().is_array() && !isIperfJson(documents)
                                       ? fromSabre(documents)
                                       : fromIperfJson(documents, direction),
                                   choices);
    }
    const auto layout = findLayout(text);
    return layout.width == 1 ? withNothingToChoose(fromMahimahi(text, layout), choices)
                             : fromRateTable(text, layout, choices);
}

Trace traceFromText(std::string_view text) {
    return traceFileFromText(text).trace;
}

TraceFile readTraceFile(const std::string& path, const TraceChoices& choices) {
    const auto text = readTextFile(path);
    try {
        return traceFileFromText(text, choices);
    } catch (const AmbiguousTrace& open) {
        throw open.at(path);
    } catch (const InputError& error) {
        throw InputError("{}: {}", path, error.what());
    }
}

} // namespace splitscope
