#include "telemetry/session.h"

#include "telemetry/introductions.h"
#include "telemetry/store/store.h"

#include <latch>
#include <mutex>
#include <thread>

namespace splitscope {

struct Session::Shared {
    std::mutex mutex;
    Store store;
    Introductions introductions;
    std::optional<LogWriter> log;
    SessionState state;
    /// The newest record's time minus the steady clock when it came, at its greatest.
    std::optional<TimeUs> liveOffset;
    std::vector<std::unique_ptr<Source>> sources;
    std::optional<std::latch> logsRead;
    std::vector<std::jthread> threads;

    void record(std::span<const std::string_view> lines) {
        try {
            for (const auto line : lines) {
                log->add(line);
            }
            log->flush();
            state.recording.lines = log->lines();
        } catch (const InputError& error) {
            // Watching goes on without the log.
            log.reset();
            state.recording.active = false;
            state.recording.failure = error.what();
        }
    }
};

class Session::SourceSink final : public Sink {
public:
    SourceSink(Shared& shared, std::size_t index) : shared_(shared), index_(index) {}

    void run(const std::stop_token& stop) {
        auto& source = *shared_.sources[index_];
        if (source.isLive()) {
            shared_.logsRead->wait();
        }
        try {
            source.run(*this, stop);
        } catch (const std::exception& error) {
            report({SourceState::Failed, error.what()});
        }
        if (!source.isLive()) {
            shared_.logsRead->count_down();
        }
    }

    std::vector<SeqRange> missing(const std::string& gateway, std::span<const SeqRange> sent,
                                  std::size_t recent) override {
        const std::scoped_lock lock(shared_.mutex);
        return shared_.store.ledgerOf(gateway).missing(sent, recent);
    }

    void accept(std::span<DecodedLine> lines) override {
        const std::scoped_lock lock(shared_.mutex);
        toRecord_.clear();
        TimeUs newest = TimeRange().end;
        for (const auto& line : lines) {
            if (line.fault) {
                skip(line);
            } else if (shared_.store.add(line.record)) {
                shared_.introductions.note(line.record, line.text);
            } else {
                continue;
            }
            hasRecords_ = hasRecords_ || !line.fault;
            if (!line.text.empty()) {
                toRecord_.push_back(line.text);
            }
            // That a gateway is here now says what time it is, even if it has nothing else to tell.
            if (std::holds_alternative<PresenceRecord>(line.record.body) && !line.fault) {
                newest = std::max(newest, line.record.time);
            }
        }
        if (!shared_.sources[index_]->isLive()) {
            return;
        }
        if (shared_.log) {
            shared_.record(toRecord_);
        }
        if (newest = std::max(newest, shared_.store.extent().end); newest != TimeRange().end) {
            const TimeUs offset = newest - steadyClock();
            shared_.liveOffset = std::max(shared_.liveOffset.value_or(offset), offset);
        }
    }

    void report(const SourceStatus& status) override {
        const std::scoped_lock lock(shared_.mutex);
        auto& source = shared_.state.sources[index_];
        source.status = status;
        if (status.state == SourceState::Loaded && !hasRecords_ && !firstFault_.empty()) {
            source.status = {SourceState::Failed, fmt::format("{}; no line in it is a record", firstFault_)};
        }
    }

private:
    void skip(const DecodedLine& line) {
        constexpr std::size_t kExamples = 20;
        auto& skipped = shared_.state.skipped;
        ++skipped.count;
        if (firstFault_.empty() || skipped.examples.size() < kExamples) {
            auto place = fmt::format("{}: {}{}", shared_.state.sources[index_].name,
                                     line.number > 0 ? fmt::format("line {}: ", line.number) : "", *line.fault);
            firstFault_ = firstFault_.empty() ? place : firstFault_;
            skipped.examples.push_back(std::move(place));
        }
    }

    Shared& shared_;
    std::size_t index_;
    std::vector<std::string_view> toRecord_;
    std::string firstFault_;
    bool hasRecords_ = false;
};

const SourceInfo* SessionState::firstIn(SourceState state) const {
    const auto found = std::ranges::find(sources, state, [](const SourceInfo& source) { return source.status.state; });
    return found == sources.end() ? nullptr : &*found;
}

Session::Session(std::vector<std::unique_ptr<Source>> sources, std::optional<LogWriter> log)
    : shared_(std::make_unique<Shared>()) {
    if (log) {
        startRecording(std::move(*log));
    }
    for (const auto& source : sources) {
        shared_->state.sources.push_back(
            {source->name(), {source->isLive() ? SourceState::Connecting : SourceState::Loading}});
        shared_->state.live = shared_->state.live || source->isLive();
    }
    shared_->logsRead.emplace(std::ranges::count(sources, false, &Source::isLive));
    shared_->sources = std::move(sources);
    for (std::size_t index = 0; index < shared_->sources.size(); ++index) {
        shared_->threads.emplace_back(
            [&shared = *shared_, index](const std::stop_token& stop) { SourceSink(shared, index).run(stop); });
    }
}

Session::~Session() {
    stop();
}

SessionState Session::state() {
    const std::scoped_lock lock(shared_->mutex);
    auto state = shared_->state;
    state.carriesCommands = std::ranges::any_of(shared_->sources, &Source::carriesCommands);
    state.data = shared_->store.snapshot();
    state.extent = state.data->extent;
    if (state.live && shared_->liveOffset) {
        const TimeUs now = steadyClock() + *shared_->liveOffset;
        state.extent.include({now, now});
    }
    return state;
}

void Session::wait() {
    for (auto& thread : shared_->threads) {
        if (thread.joinable()) {
            thread.join();
        }
    }
}

void Session::stop() {
    for (auto& thread : shared_->threads) {
        thread.request_stop();
    }
    wait();
}

void Session::startRecording(LogWriter log) {
    const std::scoped_lock lock(shared_->mutex);
    shared_->log = std::move(log);
    shared_->state.recording = {.active = true, .path = shared_->log->path()};
    std::vector<std::string_view> lines;
    shared_->introductions.forEachLine([&](std::string_view line) { lines.push_back(line); });
    shared_->record(lines);
}

void Session::command(const Record& command) {
    bool stored = false;
    for (std::size_t index = 0; index < shared_->sources.size(); ++index) {
        if (auto& source = *shared_->sources[index]; source.carriesCommands()) {
            if (!std::exchange(stored, true)) {
                SourceSink(*shared_, index).acceptRecord(command);
            }
            source.send(command);
        }
    }
}

void Session::stopRecording() {
    const std::scoped_lock lock(shared_->mutex);
    shared_->log.reset();
    shared_->state.recording.active = false;
}

} // namespace splitscope
