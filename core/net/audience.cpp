#include "net/audience.h"

namespace splitscope {
namespace {

constexpr std::size_t kBlockBytes = std::size_t{256} << 10;
constexpr std::size_t kBacklogBlocks = 64;
constexpr std::size_t kMaxQueuedBytes = std::size_t{64} << 20;

} // namespace

void Audience::join(Channel& channel) {
    watchers_.insert(&channel);
    introductions_.forEachLine([&](std::string_view line) { channel.sendLine(line); });
    for (const auto& block : backlog_) {
        channel.send(block);
    }
}

void Audience::publish(const Record& record, std::string_view line) {
    introductions_.note(record, line);
    if (backlog_.empty() || backlog_.back().size() >= kBlockBytes) {
        backlog_.emplace_back().reserve(kBlockBytes + kBlockBytes / 16);
    }
    if (backlog_.size() > kBacklogBlocks) {
        backlog_.pop_front();
    }
    auto& block = backlog_.back();
    block.append(line).push_back('\n');
    for (auto* watcher : watchers_) {
        if (watcher->queuedBytes() > kMaxQueuedBytes) {
            watcher->close("it has stopped reading");
        } else {
            watcher->send(std::string_view(block).substr(block.size() - line.size() - 1));
        }
    }
}

bool Audience::isDrained() const {
    return std::ranges::all_of(watchers_, [](const Channel* watcher) { return watcher->queuedBytes() == 0; });
}

} // namespace splitscope
