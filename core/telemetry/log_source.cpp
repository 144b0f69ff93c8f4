#include "telemetry/log_source.h"

#include "model/file.h"
#include "telemetry/intake.h"

namespace splitscope {

void LogSource::run(Sink& sink, const std::stop_token& stop) {
    auto file = File::open(path_);
    const auto size = static_cast<double>(file.size());
    Intake intake(sink);
    std::vector<char> block(std::size_t{256} << 10);
    double done = 0;
    while (const auto count = file.read(block)) {
        if (stop.stop_requested()) {
            return;
        }
        intake.feed({block.data(), count});
        done += static_cast<double>(count);
        sink.report({.state = SourceState::Loading, .progress = size > 0 ? done / size : 0});
    }
    intake.close();
    sink.report({.state = SourceState::Loaded, .progress = 1});
}

} // namespace splitscope
