#pragma once

#include "gateway/decider.h"
#include "model/text.h"

#include <span>

namespace splitscope {

using Clock = std::function<TimeUs()>;

struct GatewayConfig {
    std::string name;
    std::string boot = randomId();
    std::shared_ptr<const Profile> profile;
    PolicySpec policy;
    bool simulated = false;
    /// Where commands are kept across restarts; nowhere, if empty.
    std::string journalPath;
    /// Reports that may wait for pump(). Those beyond are lost, and leave a gap in the sequence numbers.
    std::size_t queueLength = 8192;
};

/// A frame that has just been answered or dropped. Unlike a FrameRecord it owns no text, so copying it never allocates.
struct FrameReport {
    Plan plan;
    double edgeMs = kMissing;
    double transferMs = kMissing;
    double cloudMs = kMissing;
    /// Since its arrival.
    double totalMs = kMissing;
    double bytes = kMissing;
    Outcome outcome = Outcome::Ok;
    /// These must outlive the gateway.
    std::string_view chip;
    std::string_view instance;
};

/// Decides, reports and obeys, with no thread or socket of its own. Real gateways and simulated ones both run it.
class Gateway {
public:
    /// `handler` gets the hello and the profile at once, and later records from the thread that owns the gateway.
    Gateway(GatewayConfig config, Clock clock, RecordHandler handler);
    ~Gateway();

    // For the inference path, from any thread. They never wait or allocate.

    void sampleLink(double mbps, double rttMs);
    [[nodiscard]] Plan nextPlan(const IsReady& isReady = {});
    [[nodiscard]] Latency predict(const Plan& plan);
    [[nodiscard]] UploadVerdict judgeUpload(const UploadProgress& progress);
    void reportFrame(const FrameReport& frame);
    void reportLayers(Plan plan, std::span<const double> layerMs);

    // For the thread that owns the gateway.

    /// Turns what has been reported into records.
    void pump();
    void obey(const CommandRecord& command);
    [[nodiscard]] const ControlState& state() const;
    void report(TimeUs time, RecordBody body);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace splitscope
