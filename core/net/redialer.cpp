#include "net/redialer.h"

namespace splitscope {

class Redialer::Handler final : public ChannelHandler {
public:
    explicit Handler(Redialer& owner) : owner_(owner) {}

    void onOpen(Channel& channel) override {
        owner_.channel_ = &channel;
        owner_.events_.onOpen(channel);
    }

    void onBytes(std::string_view bytes) override {
        owner_.backoff_.reset();
        owner_.events_.onBytes(bytes);
    }

    void onDrained() override { owner_.events_.onDrained(); }

    void onClose(const std::string& why) override {
        owner_.channel_ = nullptr;
        owner_.events_.onClose(why);
        owner_.loop_.after(owner_.backoff_.next(), [&owner = owner_] { owner.dial(); });
    }

private:
    Redialer& owner_;
};

Redialer::Redialer(EventLoop& loop, Url url, Credentials credentials, Events events)
    : loop_(loop), url_(std::move(url)), credentials_(std::move(credentials)), events_(std::move(events)) {
    dial();
}

void Redialer::dial() {
    loop_.dial(url_, credentials_, std::make_unique<Handler>(*this));
}

} // namespace splitscope
