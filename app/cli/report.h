#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace splitscope {

using Json = nlohmann::ordered_json;
using Table = std::vector<std::vector<std::string>>;

/// A command's result, in both of its forms.
class Report {
public:
    /// A key of the JSON object, and a row of the readable table.
    void add(const char* key, Json value, const char* label, std::string shown);
    void addCount(const char* key, std::uint64_t count, const char* label);
    void addMs(const char* key, double ms, const char* label);
    /// For the JSON alone.
    void set(const char* key, Json value) { json_[key] = std::move(value); }

    /// These come after the rows, in the readable form alone.
    void addLine(const std::string& line);
    void addTable(const Table& table);

    /// The report is still printed, but the command exits 1 with this on standard error.
    void fail(std::string why) { failure_ = std::move(why); }
    [[nodiscard]] const std::string& failure() const { return failure_; }

    [[nodiscard]] std::string json() const;
    [[nodiscard]] std::string text() const;

private:
    Json json_ = Json::object();
    Table rows_;
    std::string after_;
    std::string failure_;
};

} // namespace splitscope
