#include "telemetry/compression.h"

#include "model/error.h"

#include <zstd.h>
#include <zstd_errors.h>

#include <memory>

namespace splitscope {
namespace {

std::size_t checked(std::size_t result) {
    if (ZSTD_isError(result) != 0) {
        throw InputError("damaged compressed data: {}", ZSTD_getErrorName(result));
    }
    return result;
}

} // namespace

bool isCompressed(std::string_view bytes) {
    return bytes.starts_with("\x28\xb5\x2f\xfd");
}

std::string compress(std::string_view bytes, int level) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), &ZSTD_freeCCtx);
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    frame.resize(
        checked(ZSTD_compressCCtx(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size(), level)));
    frame.shrink_to_fit();
    return frame;
}

std::string decompress(std::string_view frame, std::size_t maxBytes) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), &ZSTD_freeDCtx);
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > maxBytes) {
        throw InputError("compressed data must state its size, which may be {} MiB at most", maxBytes >> 20);
    }
    std::string bytes(size, '\0');
    checked(ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), frame.data(), frame.size()));
    return bytes;
}

std::optional<std::size_t> frameLength(std::string_view bytes) {
    const auto length = ZSTD_findFrameCompressedSize(bytes.data(), bytes.size());
    return ZSTD_getErrorCode(length) == ZSTD_error_srcSize_wrong ? std::nullopt : std::optional(checked(length));
}

} // namespace splitscope
