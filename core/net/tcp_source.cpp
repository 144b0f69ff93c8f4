#include "net/tcp_source.h"

#include "net/backoff.h"
#include "net/event_loop.h"
#include "telemetry/intake.h"

namespace splitscope {
namespace {

struct Dialer {
    const Url& url;
    Sink& sink;
    Backoff backoff;
    EventLoop loop;

    void dial();
};

class Reader final : public ChannelHandler {
public:
    explicit Reader(Dialer& dialer) : dialer_(dialer), intake_(dialer.sink) {}

    void onOpen(Channel& /*channel*/) override { dialer_.sink.report({SourceState::Live}); }

    void onBytes(std::string_view bytes) override {
        dialer_.backoff.reset();
        intake_.feed(bytes);
    }

    void onClose(const std::string& why) override {
        intake_.close();
        dialer_.sink.report({SourceState::Reconnecting, why});
        dialer_.loop.after(dialer_.backoff.next(), [&dialer = dialer_] { dialer.dial(); });
    }

private:
    Dialer& dialer_;
    Intake intake_;
};

void Dialer::dial() {
    loop.dial(url, std::make_unique<Reader>(*this));
}

} // namespace

void TcpSource::run(Sink& sink, const std::stop_token& stop) {
    Dialer dialer{url_, sink};
    dialer.dial();
    dialer.loop.run(stop);
}

} // namespace splitscope
