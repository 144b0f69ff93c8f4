#pragma once

#include "telemetry/record.h"

namespace splitscope {

/// Reads what a network interface is sending, and its Wi-Fi rate if it has one.
class InterfaceMeter {
public:
    /// Throws an InputError if there is no such interface.
    explicit InterfaceMeter(std::string interface);

    /// The traffic since the last reading. It may wait a second for `iw`.
    [[nodiscard]] LinkRecord read();

private:
    [[nodiscard]] double sentBytes() const;

    std::string interface_;
    double lastBytes_;
    TimeUs lastTime_ = steadyClock();
    TimeUs nextRadioTry_ = 0;
};

/// The one with the default route; empty if there is none.
[[nodiscard]] std::string defaultInterface();

} // namespace splitscope
