#pragma once

#include "telemetry/record.h"

#include <functional>

namespace splitscope {

/// Turns what the classic C engine prints into records, for any number of gateways in one log.
class ClassicEngine {
public:
    explicit ClassicEngine(std::function<void(Record)> emitRecord) : emit_(std::move(emitRecord)) {}

    /// Returns whether the message is, or may yet prove to be, the engine's.
    bool read(TimeUs time, const std::string& gateway, const std::string& program, std::string_view text);
    /// Reports the final count of what is still repeating.
    void finish();

    [[nodiscard]] bool hasSpoken() const { return !gateways_.empty(); }

private:
    struct Gateway {
        std::string program;
        std::optional<std::size_t> split;
        bool forcedToEdge = false;
        /// The event that is repeating, and the count at which it was last reported.
        std::optional<Record> repeating;
        std::size_t reportedCount = 0;
    };

    Gateway& recognise(TimeUs time, const std::string& name, const std::string& program);
    void addEvent(Gateway& gateway, Record event);
    void endRepeats(Gateway& gateway);

    std::function<void(Record)> emit_;
    std::map<std::string, Gateway> gateways_;
    /// Other programs print [ERROR] too, so such a line waits until its program has printed one of the engine's own.
    std::vector<std::pair<std::string, Record>> unclaimedErrors_;
};

} // namespace splitscope
