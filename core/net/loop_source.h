#pragma once

#include "net/event_loop.h"
#include "telemetry/source.h"

#include <atomic>

namespace splitscope {

/// A live source that runs an event loop, and takes commands over to it.
class LoopSource : public Source {
public:
    [[nodiscard]] bool isLive() const final { return true; }
    [[nodiscard]] bool carriesCommands() const final { return mayControl_; }

    void send(const Record& command) final {
        loop_.post([this, command] { deliver_(command); });
    }

protected:
    [[nodiscard]] EventLoop& loop() { return loop_; }

    /// Until stopped. `deliver` gets each command on the loop's thread.
    void runLoop(const std::stop_token& stop, const Identity& self, std::function<void(const Record&)> deliver) {
        deliver_ = std::move(deliver);
        mayControl_ = self.role != Role::Watch && !self.reportsItself();
        loop_.run(stop);
    }

private:
    EventLoop loop_;
    std::function<void(const Record&)> deliver_;
    std::atomic<bool> mayControl_ = false;
};

} // namespace splitscope
