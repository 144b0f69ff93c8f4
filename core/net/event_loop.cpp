#include "net/event_loop.h"

#include "model/error.h"

#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>

#include <array>

namespace splitscope {
namespace {

using asio::ip::tcp;

constexpr std::chrono::seconds kConnectTimeout{10};

class Connection final : public Channel, public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, std::unique_ptr<ChannelHandler> handler)
        : socket_(std::move(socket)), resolver_(socket_.get_executor()), deadline_(socket_.get_executor()),
          handler_(std::move(handler)) {}

    void dial(const Url& url) {
        deadline_.expires_after(kConnectTimeout);
        deadline_.async_wait([self = shared_from_this()](std::error_code cancelled) {
            if (!cancelled) {
                self->close("no answer in time");
            }
        });
        resolver_.async_resolve(url.host, std::to_string(url.port), then([this](const auto& endpoints) {
                                    asio::async_connect(socket_, endpoints, then([this](const auto&) { open(); }));
                                }));
    }

    void open() {
        deadline_.cancel();
        noticeDeadPeers();
        handler_->onOpen(*this);
        read();
    }

    void send(std::string_view bytes) override {
        if (!closed_) {
            waiting_ += bytes;
            write();
        }
    }

    [[nodiscard]] std::size_t queuedBytes() const override { return waiting_.size() + writing_.size(); }

    void close(std::string why) override {
        if (std::exchange(closed_, true)) {
            return;
        }
        std::error_code ignored;
        socket_.close(ignored);
        resolver_.cancel();
        deadline_.cancel();
        asio::post(socket_.get_executor(), [self = shared_from_this(), why = std::move(why)] {
            std::exchange(self->handler_, {})->onClose(why);
        });
    }

private:
    /// A completion that keeps the connection alive, closes it on an error, and otherwise goes on to `next`.
    template <typename Next>
    struct Completion {
        std::shared_ptr<Connection> self;
        Next next;

        template <typename... Results>
        void operator()(std::error_code error, const Results&... results) const {
            if (error) {
                self->close(error == asio::error::eof ? "the other end closed the connection" : error.message());
            } else if (!self->closed_) {
                next(results...);
            }
        }
    };

    template <typename Next>
    Completion<Next> then(Next next) {
        return {shared_from_this(), std::move(next)};
    }

    /// A peer that loses power or coverage sends no goodbye; without probes the socket would wait for hours.
    void noticeDeadPeers() {
        const auto set = [&](int level, int option, int value) {
            setsockopt(socket_.native_handle(), level, option, &value, sizeof value);
        };
        set(SOL_SOCKET, SO_KEEPALIVE, 1);
        set(IPPROTO_TCP, TCP_KEEPIDLE, 10);
        set(IPPROTO_TCP, TCP_KEEPINTVL, 5);
        set(IPPROTO_TCP, TCP_KEEPCNT, 3);
        set(IPPROTO_TCP, TCP_NODELAY, 1);
    }

    void read() {
        socket_.async_read_some(asio::buffer(input_), then([this](std::size_t count) {
                                    handler_->onBytes({input_.data(), count});
                                    read();
                                }));
    }

    void write() {
        if (writing_.empty() && !waiting_.empty()) {
            std::swap(writing_, waiting_);
            asio::async_write(socket_, asio::buffer(writing_), then([this](std::size_t) {
                                  writing_.clear();
                                  write();
                              }));
        }
    }

    tcp::socket socket_;
    tcp::resolver resolver_;
    asio::steady_timer deadline_;
    std::unique_ptr<ChannelHandler> handler_;
    std::array<char, 65'536> input_{};
    std::string waiting_;
    std::string writing_;
    bool closed_ = false;
};

struct Listener : std::enable_shared_from_this<Listener> {
    Listener(EventLoop& owner, tcp::acceptor bound, EventLoop::HandlerFactory factory)
        : loop(owner), acceptor(std::move(bound)), makeHandler(std::move(factory)) {}

    void accept() {
        acceptor.async_accept([self = shared_from_this()](std::error_code error, tcp::socket socket) {
            if (error) {
                // Out of descriptors, most likely; trying again at once would spin.
                self->loop.after(100 * kMillisecond, [self] { self->accept(); });
                return;
            }
            std::make_shared<Connection>(std::move(socket), self->makeHandler())->open();
            self->accept();
        });
    }

    EventLoop& loop;
    tcp::acceptor acceptor;
    EventLoop::HandlerFactory makeHandler;
};

} // namespace

struct EventLoop::Io {
    asio::io_context context{1};
};

EventLoop::EventLoop() : io_(std::make_unique<Io>()) {}
EventLoop::~EventLoop() = default;

void EventLoop::run(const std::stop_token& stop) {
    const std::stop_callback onStop(stop, [this] { this->stop(); });
    const auto keepRunning = asio::make_work_guard(io_->context);
    io_->context.run();
}

void EventLoop::stop() {
    io_->context.stop();
}

void EventLoop::post(std::function<void()> task) {
    asio::post(io_->context, std::move(task));
}

void EventLoop::after(TimeUs delay, std::function<void()> task) {
    auto timer = std::make_shared<asio::steady_timer>(io_->context, std::chrono::microseconds(delay));
    timer->async_wait([timer, task = std::move(task)](std::error_code) { task(); });
}

void EventLoop::every(TimeUs period, const std::function<void()>& task) {
    post([this, period, task] {
        task();
        after(period, [this, period, task] { every(period, task); });
    });
}

void EventLoop::dial(const Url& url, std::unique_ptr<ChannelHandler> handler) {
    std::make_shared<Connection>(tcp::socket(io_->context), std::move(handler))->dial(url);
}

Url EventLoop::listen(const Url& url, HandlerFactory makeHandler) {
    try {
        const tcp::endpoint endpoint = *tcp::resolver(io_->context).resolve(url.host, std::to_string(url.port)).begin();
        if (!endpoint.address().is_loopback()) {
            throw InputError("{}: plain TCP has no authentication, so it listens on loopback only", url.text());
        }
        const auto listener =
            std::make_shared<Listener>(*this, tcp::acceptor(io_->context, endpoint), std::move(makeHandler));
        listener->accept();
        auto bound = url;
        bound.port = listener->acceptor.local_endpoint().port();
        return bound;
    } catch (const std::system_error& error) {
        throw InputError("{}: cannot listen: {}", url.text(), error.code().message());
    }
}

} // namespace splitscope
