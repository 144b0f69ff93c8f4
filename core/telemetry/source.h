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

/// Sequence numbers from `first` up to, but without, `end`, of one start of a sender.
struct SeqRange {
    std::string boot;
    std::uint64_t first = 0;
    std::uint64_t end = 0;

    bool operator==(const SeqRange&) const = default;
};

/// How far a file has been read: to the end of a whole line.
struct ReadPosition {
    std::uint64_t offset = 0;
    std::size_t lines = 0;
    /// Reading cannot go on from here, even if the file grows.
    bool isFinal = false;
    /// The Digest of everything before `offset`, where the reader saw exactly that.
    std::optional<std::uint64_t> hash{};
};

/// Where a source delivers.
class Sink {
public:
    virtual ~Sink() = default;

    /// A file is about to be read from its start. Reading the same one again gives the same `identity`.
    virtual void begin(const std::string& /*identity*/) {}
    /// All that a file held has been delivered, and nothing but those records would be needed to go on from here.
    virtual void reachedEnd(const ReadPosition& /*position*/) {}
    /// The lines are valid only during the call, and the sink may change them.
    virtual void accept(std::span<DecodedLine> lines) = 0;
    virtual void report(const SourceStatus& /*status*/) {}
    /// Which of the records that a gateway has sent, oldest first, should be here and are not. Those from before
    /// this sink first heard of the gateway are not owed, except those in the last `recent` ranges.
    [[nodiscard]] virtual std::vector<SeqRange> missing(const std::string& /*gateway*/,
                                                        std::span<const SeqRange> /*sent*/, std::size_t /*recent*/) {
        return {};
    }

    /// For a record that did not come as a line.
    void acceptRecord(Record record);
};

/// A log, a connection or a simulation. Everything downstream treats them alike.
class Source {
public:
    virtual ~Source() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual bool isLive() const = 0;
    /// Delivers until it runs dry or is stopped. Throws an InputError if it cannot go on.
    virtual void run(Sink& sink, const std::stop_token& stop) = 0;

    /// Empty unless it is a file.
    [[nodiscard]] virtual std::string path() const { return {}; }
    /// Before run(): what lies before there is known already.
    virtual void resume(const ReadPosition& /*position*/) {}

    /// Whether it has a way back to the gateways, and the right to use it.
    [[nodiscard]] virtual bool carriesCommands() const { return false; }
    /// From any thread. Only an acknowledgement shows that it arrived.
    virtual void send(const Record& /*command*/) {}
};

} // namespace splitscope
