#include "telemetry/source.h"

#include "telemetry/record_encoder.h"

namespace splitscope {

void Sink::acceptRecord(Record record) {
    const auto text = encodeRecord(record);
    DecodedLine line{.text = text, .record = std::move(record)};
    accept({&line, 1});
}

} // namespace splitscope
