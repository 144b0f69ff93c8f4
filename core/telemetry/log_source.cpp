#include "telemetry/log_source.h"

#include "model/file.h"
#include "telemetry/intake.h"

#include <thread>

namespace splitscope {

void LogSource::run(Sink& sink, const std::stop_token& stop) {
    auto file = File::open(path_);
    Intake intake(sink);
    std::vector<char> block(std::size_t{256} << 10);
    std::uint64_t done = 0;
    while (!stop.stop_requested()) {
        if (!file.isReadable()) {
            continue;
        }
        if (const auto count = file.read(block)) {
            std::string_view bytes(block.data(), count);
            if (done == 0 && file.isRegular()) {
                // A file that has grown is the same one only to a follower, which never took its old end for the end.
                sink.begin(fmt::format("{} {} {}", file.inode(), isLive() ? 0 : file.size(),
                                       bytes.substr(0, std::min<std::size_t>(bytes.find('\n'), 200))));
            }
            intake.feed(bytes);
            done += count;
            const auto size = file.size();
            sink.report({.state = isLive() && done >= size ? SourceState::Live : SourceState::Loading,
                         .progress = static_cast<double>(done) / static_cast<double>(std::max(size, done))});
        } else if (!isLive() || !file.isRegular()) {
            intake.close();
            sink.report({.state = SourceState::Loaded, .progress = 1});
            return;
        } else if (file.wasReplaced() || file.size() < done) {
            intake.close();
            file = File::open(path_);
            done = 0;
        } else {
            sink.report({SourceState::Live});
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }
}

} // namespace splitscope
