#include "formats/traces/json_documents.h"

#include "formats/number_reader.h"
#include "formats/traces/words.h"
#include "model/error.h"
#include "model/text.h"

namespace splitscope::traces {
namespace {

constexpr int kMaxDepth = 64;

bool opensDocument(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    if (!text.starts_with('[')) {
        return text.starts_with('{');
    }
    const auto next = text.find_first_not_of(" \t\r\n", 1);
    return next != std::string_view::npos && std::string_view("{[]/").find(text[next]) != std::string_view::npos;
}

/// The length of the string, comment, word or mark that `text` starts with.
std::size_t tokenLength(std::string_view text) {
    std::size_t end = 1;
    if (text[0] == '"') {
        while (end < text.size() && text[end] != '"') {
            end += text[end] == '\\' ? 2 : 1;
        }
        ++end;
    } else if (text.starts_with("//")) {
        end = text.find('\n');
    } else {
        end = std::max(end, text.find_first_of("{}[],:\" \t\r\n"));
    }
    return std::min(end, text.size());
}

/// Takes one document off the front, since the parser accepts neither a second one nor what printf makes of NaN.
std::string takeDocument(std::string_view& text) {
    std::string document;
    for (int depth = 0; !text.empty();) {
        const auto token = text.substr(0, tokenLength(text));
        text.remove_prefix(token.size());
        document += isOneOf(token, {"nan", "-nan", "NaN", "inf", "-inf"}) ? "null" : token;
        if (isOneOf(token, {"{", "["}) && ++depth > kMaxDepth) {
            throw InputError("the JSON is nested over {} deep, which no trace is", kMaxDepth);
        }
        if (isOneOf(token, {"}", "]"}) && --depth == 0) {
            break;
        }
    }
    return document;
}

} // namespace

bool holdsJson(std::string_view text) {
    constexpr int kLines = 200;
    for (int line = 0; line < kLines && !opensDocument(text); ++line) {
        takeLine(text);
    }
    return opensDocument(text);
}

Documents jsonDocuments(std::string_view text) {
    Documents documents;
    for (auto rest = text; !rest.empty();) {
        if (!opensDocument(rest)) {
            takeLine(rest);
            continue;
        }
        const auto before = text.substr(0, text.size() - rest.size());
        try {
            documents.push_back(nlohmann::json::parse(takeDocument(rest), nullptr, true, true));
        } catch (const nlohmann::json::exception& error) {
            const std::string_view message = error.what();
            throw InputError("the JSON that starts on line {} is not valid: {}", std::ranges::count(before, '\n') + 1,
                             message.substr(message.find("] ") + 2, 200));
        }
    }
    return documents;
}

const nlohmann::json& member(const nlohmann::json& parent, const char* key) {
    static const nlohmann::json absent;
    const auto found = parent.find(key);
    return found == parent.end() ? absent : *found;
}

double numberAt(const nlohmann::json& parent, const char* key) {
    const auto& value = member(parent, key);
    if (value.is_number()) {
        return value.get<double>();
    }
    if (!value.is_string()) {
        throw InputError("{} is {}", key, value.is_null() ? "missing" : "not a number");
    }
    return NumberReader().read(trimmed(value.get_ref<const std::string&>()), key);
}

} // namespace splitscope::traces
