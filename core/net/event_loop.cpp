#include "net/event_loop.h"

#include "model/error.h"
#include "net/connection.h"

#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>

namespace splitscope {
namespace {

using asio::ip::tcp;

std::unique_ptr<asio::ssl::context> securityFor(const Url& url, const Credentials& credentials) {
    if (!url.usesTls()) {
        return nullptr;
    }
    try {
        auto context = std::make_unique<asio::ssl::context>(asio::ssl::context::tlsv13);
        context->set_verify_mode(asio::ssl::verify_peer | asio::ssl::verify_fail_if_no_peer_cert);
        context->load_verify_file(credentials.authorityPath);
        context->use_certificate_chain_file(credentials.certificatePath);
        context->use_private_key_file(credentials.keyPath, asio::ssl::context::pem);
        SSL_CTX_set_num_tickets(context->native_handle(), 0);
        return context;
    } catch (const std::system_error& error) {
        throw InputError("{}: it cannot be used: {}", credentials.keyPath, error.code().message());
    }
}

class DescriptorWatch final : public SocketWatch {
public:
    /// A duplicate, since the library closes its own whenever it likes.
    DescriptorWatch(asio::io_context& context, int socket) : descriptor_(context, fcntl(socket, F_DUPFD_CLOEXEC, 0)) {}

    void whenReadable(std::function<void()> task) override {
        wait(asio::posix::descriptor_base::wait_read, std::move(task));
    }
    void whenWritable(std::function<void()> task) override {
        wait(asio::posix::descriptor_base::wait_write, std::move(task));
    }

private:
    void wait(asio::posix::descriptor_base::wait_type type, std::function<void()> task) {
        descriptor_.async_wait(type, [alive = std::weak_ptr(alive_), task = std::move(task)](std::error_code) {
            if (!alive.expired()) {
                task();
            }
        });
    }

    asio::posix::stream_descriptor descriptor_;
    std::shared_ptr<bool> alive_ = std::make_shared<bool>();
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
            std::make_shared<Connection>(std::move(socket), self->security.get(), self->makeHandler())->answer();
            self->accept();
        });
    }

    EventLoop& loop;
    tcp::acceptor acceptor;
    EventLoop::HandlerFactory makeHandler;
    std::unique_ptr<asio::ssl::context> security;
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

void EventLoop::dial(const Url& url, const Credentials& credentials, std::unique_ptr<ChannelHandler> handler) {
    std::make_shared<Connection>(tcp::socket(io_->context), securityFor(url, credentials).get(), std::move(handler))
        ->dial(url);
}

std::unique_ptr<SocketWatch> EventLoop::watch(int socket) {
    return std::make_unique<DescriptorWatch>(io_->context, socket);
}

Url EventLoop::listen(const Url& url, const Credentials& credentials, HandlerFactory makeHandler) {
    if (url.usesBroker()) {
        throw InputError("{}: a broker is connected to, not listened for", url.text());
    }
    try {
        const tcp::endpoint endpoint = *tcp::resolver(io_->context).resolve(url.host, std::to_string(url.port)).begin();
        const auto listener =
            std::make_shared<Listener>(*this, tcp::acceptor(io_->context, endpoint), std::move(makeHandler));
        listener->security = securityFor(url, credentials);
        listener->accept();
        auto bound = url;
        bound.port = listener->acceptor.local_endpoint().port();
        return bound;
    } catch (const std::system_error& error) {
        throw InputError("{}: cannot listen: {}", url.text(), plainFailure(error.code().message()));
    }
}

} // namespace splitscope
