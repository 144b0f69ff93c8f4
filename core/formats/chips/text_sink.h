#pragma once

#include "formats/chips/chip_text.h"
#include "telemetry/source.h"

namespace splitscope {

/// Stands between a file and its sink, and replaces a chip tool's lines with records. Other lines pass through.
class ChipTextSink final : public Sink {
public:
    /// A pipe is not `isSaved`: its lines are all new. `isOtherLog` says whether `next` has found lines of its own
    /// kind.
    ChipTextSink(Sink& next, std::string path, ChipTextOptions options, bool isSaved, std::function<bool()> isOtherLog,
                 std::stop_token stop);

    void begin(const std::string& identity) override;
    void reachedEnd(const ReadPosition& position) override;
    void accept(std::span<DecodedLine> lines) override;
    void report(const SourceStatus& status) override;

private:
    [[nodiscard]] bool absorb(DecodedLine& line);
    [[nodiscard]] TimeUs firstMadeUpTime() const;

    Sink& next_;
    std::string path_;
    ChipTextOptions options_;
    bool isSaved_;
    std::function<bool()> isOtherLog_;
    std::stop_token stop_;
    ChipText text_;
    bool hasRecords_ = false;
};

} // namespace splitscope
