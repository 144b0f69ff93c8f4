#pragma once

#include "telemetry/record.h"

#include <span>
#include <stop_token>

namespace splitscope {

/// A line of a log or a connection, and what it turned out to be.
struct DecodedLine {
    std::string_view text;
    std::size_t number = 0;
    Record record;
    /// Why it is not a record.
    std::optional<std::string> fault;
};

enum class SourceState : std::uint8_t { Loading, Loaded, Connecting, Live, Reconnecting, Failed };

struct SourceStatus {
    SourceState state = SourceState::Loading;
    /// The cause of a failure, in words for the person.
    std::string detail;
    /// From 0 to 1 while loading.
    double progress = 0;

    bool operator==(const SourceStatus&) const = default;
};

/// Where a source delivers.
class Sink {
public:
    virtual ~Sink() = default;

    /// The lines are valid only during the call.
    virtual void accept(std::span<const DecodedLine> lines) = 0;
    virtual void report(const SourceStatus& status) = 0;
};

/// A log, a connection or a simulation. Everything downstream treats them alike.
class Source {
public:
    virtual ~Source() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual bool isLive() const = 0;
    /// Delivers until it runs dry or is stopped. Throws an InputError if it cannot go on.
    virtual void run(Sink& sink, const std::stop_token& stop) = 0;
};

} // namespace splitscope
