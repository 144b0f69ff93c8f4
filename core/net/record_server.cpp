#include "net/record_server.h"

namespace splitscope {
namespace {

constexpr std::size_t kBlockBytes = std::size_t{256} << 10;
constexpr std::size_t kBacklogBlocks = 64;
constexpr std::size_t kMaxQueuedBytes = std::size_t{64} << 20;

} // namespace

class RecordServer::Reader final : public ChannelHandler {
public:
    explicit Reader(RecordServer& server) : server_(server) {}

    void onOpen(Channel& channel) override {
        channel_ = &channel;
        server_.readers_.insert(channel_);
        server_.introductions_.forEachLine([&](std::string_view line) {
            channel.send(line);
            channel.send("\n");
        });
        for (const auto& block : server_.backlog_) {
            channel.send(block);
        }
    }
    void onBytes(std::string_view /*bytes*/) override {}
    void onClose(const std::string& /*why*/) override { server_.readers_.erase(channel_); }

private:
    RecordServer& server_;
    Channel* channel_ = nullptr;
};

RecordServer::RecordServer(EventLoop& loop, const Url& url)
    : url_(loop.listen(url, [this] { return std::make_unique<Reader>(*this); })) {}

void RecordServer::publish(const Record& record, std::string_view line) {
    introductions_.note(record, line);
    if (backlog_.empty() || backlog_.back().size() >= kBlockBytes) {
        backlog_.emplace_back();
    }
    if (backlog_.size() > kBacklogBlocks) {
        backlog_.pop_front();
    }
    auto& block = backlog_.back();
    block.append(line).push_back('\n');
    for (auto* reader : readers_) {
        if (reader->queuedBytes() > kMaxQueuedBytes) {
            reader->close("it has stopped reading");
        } else {
            reader->send(std::string_view(block).substr(block.size() - line.size() - 1));
        }
    }
}

bool RecordServer::isDrained() const {
    return std::ranges::all_of(readers_, [](const Channel* reader) { return reader->queuedBytes() == 0; });
}

} // namespace splitscope
