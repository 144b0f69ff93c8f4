#pragma once

#include "telemetry/record.h"

#include <tuple>

namespace splitscope {

/// The newest presence, hello and profile lines of every gateway: what a log or a reader that starts late needs first.
class Introductions {
public:
    void note(const Record& record, std::string_view line) {
        if (record.isIntroduction()) {
            keep(record, line);
        }
    }

    /// For a record of another type that a late reader should have too.
    void keep(const Record& record, std::string_view line) {
        auto& [time, kept] = lines_[{record.gateway, record.body.index(), record.stream}];
        if (record.time >= time) {
            time = record.time;
            kept = line;
        }
    }

    template <typename Visit>
    void forEachLine(const Visit& visit) const {
        for (const auto& [key, newest] : lines_) {
            visit(newest.second);
        }
    }

    template <typename Archive>
    void serialize(Archive& archive) {
        archive(lines_);
    }

private:
    std::map<std::tuple<std::string, std::size_t, std::string>, std::pair<TimeUs, std::string>> lines_;
};

} // namespace splitscope
