#include "net/metrics.h"

#include "telemetry/query/alerts.h"
#include "telemetry/query/fleet.h"

namespace splitscope {
namespace {

std::string label(const char* name, std::string_view value) {
    auto text = fmt::format("{}=\"", name);
    for (const char c : value) {
        text += c == '\n' ? "\\n" : (c == '"' || c == '\\' ? std::string{'\\', c} : std::string(1, c));
    }
    return text + '"';
}

class Exposition {
public:
    void family(const char* name, const char* help) {
        name_ = fmt::format("splitscope_{}", name);
        text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name_, help,
                             name_.ends_with("_total") ? "counter" : "gauge");
    }

    /// A missing value is no sample, never a zero.
    void sample(double value, const std::string& labels = {}) {
        if (!isMissing(value)) {
            text_ += labels.empty() ? fmt::format("{} {}\n", name_, value)
                                    : fmt::format("{}{{{}}} {}\n", name_, labels, value);
        }
    }

    template <typename Number>
    void single(const char* name, const char* help, Number value) {
        family(name, help);
        sample(static_cast<double>(value));
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string name_;
    std::string text_;
};

void addStreams(Exposition& out, const std::vector<FleetRow>& fleet) {
    const auto add = [&](const char* name, const char* help, const auto& figure) {
        out.family(name, help);
        for (const auto& [status, sparkline] : fleet) {
            out.sample(static_cast<double>(figure(status)),
                       label("gateway", status.id.gateway) + ',' + label("stream", status.id.stream));
        }
    };
    using Status = const StreamStatus&;
    add("stream_up", "1 while the stream is reporting.",
        [](Status of) { return of.health == Health::Ok || of.health == Health::WeakLink; });
    add("stream_simulated", "1 if its figures come from a model.", [](Status of) { return of.simulated; });
    add("latency_p50_seconds", "Median latency over the last minute.", [](Status of) { return of.p50Ms / 1000; });
    add("latency_p99_seconds", "99th percentile of latency over the last minute.",
        [](Status of) { return of.p99Ms / 1000; });
    add("uplink_bytes_per_second", "The uplink, filtered where the gateway filters.",
        [](Status of) { return of.uplinkMbps * kBytesPerMsPerMbps * 1000; });
    add("split_layers", "Layers that run on the edge.",
        [](Status of) { return of.split && of.split != kEdgeOnly ? static_cast<double>(*of.split) : kMissing; });
    add("clock_skew_seconds", "How far the gateway's clock is ahead.", [](Status of) { return toSeconds(of.skew); });
    add("missing_records", "Records that the gateway numbered and that have not arrived.",
        [](Status of) { return of.missingRecords; });
}

class Scrape final : public ChannelHandler {
public:
    explicit Scrape(Session& session) : session_(session) {}

    void onOpen(Channel& channel) override { channel_ = &channel; }
    void onClose(const std::string& /*why*/) override {}

    void onBytes(std::string_view bytes) override {
        constexpr std::size_t kLongestRequest = 16'384;
        request_ += bytes;
        if (request_.size() > kLongestRequest || channel_->queuedBytes() > 0 || channel_->peer().reportsItself()) {
            channel_->close("not a scrape");
        } else if (request_.ends_with("\r\n\r\n")) {
            const bool found = request_.starts_with("GET /metrics ") || request_.starts_with("GET /metrics?");
            const auto body = found ? prometheusText(session_.state()) : "Try /metrics\n";
            channel_->send(fmt::format(
                "HTTP/1.1 {}\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\nContent-Length: {}\r\n\r\n{}",
                found ? "200 OK" : "404 Not Found", body.size(), body));
            request_.clear();
        }
    }

private:
    Session& session_;
    Channel* channel_ = nullptr;
    std::string request_;
};

} // namespace

std::string prometheusText(const SessionState& state) {
    const auto& data = *state.data;
    const TimeUs now = state.extent.empty() ? wallClock() : state.extent.end;
    Exposition out;
    out.single("records_total", "Records stored.", data.totals.records);
    out.single("skipped_lines_total", "Lines that were not records.", state.skipped.count);
    out.single("frames_total", "Frames that got an answer.", data.totals.frames);
    out.single("dropped_frames_total", "Frames that got none.", data.totals.droppedFrames);
    out.single("migrations_total", "Moves of a split.", data.totals.migrations);
    out.single("sources_connected", "Sources that are up.",
               std::ranges::count_if(state.sources,
                                     [](const SourceInfo& of) { return of.status.state == SourceState::Live; }));
    out.single("recording_failed", "1 while records cannot be written.",
               !state.recording.failure.empty() || !state.autoRecording.failure.empty());
    addStreams(out, fleetAt(data, now));

    out.family("instance_utilization_ratio", "A chip instance's utilisation, from 0 to 1.");
    for (const auto& instance : data.instances) {
        const auto sample = instance->samples.currentAt(now);
        out.sample(sample ? sample->values[ChipColumn::UtilizationPercent] / 100.0 : kMissing,
                   label("chip", instance->chip) + ',' + label("chip_instance", instance->name));
    }
    out.family("alert", "1 for each alert that is up.");
    for (const auto& row : alertsIn(data, {now, now}, 1)) {
        if (row.state != AlertState::Ended) {
            out.sample(1, fmt::format("{},{},{},{}", label("gateway", row.gateway),
                                      label("kind", kAlertKindNames.at(static_cast<std::size_t>(row.kind))),
                                      label("subject", row.subject), label("state", alertStateName(row.state))));
        }
    }
    return out.text();
}

MetricsServer::MetricsServer(const Endpoint& endpoint, Session& session)
    : url_(loop_.listen(endpoint.url, endpoint.loadWatcherCredentials(),
                        [&session] { return std::make_unique<Scrape>(session); })),
      thread_([this](const std::stop_token& stop) { loop_.run(stop); }) {}

} // namespace splitscope
