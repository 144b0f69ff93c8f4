#include "runtime/codec.h"

#include "model/error.h"
#include "telemetry/compression.h"

#include <fp16.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace splitscope {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers travel as they lie in memory");

constexpr int kZstdLevel = 1;
/// Each run of this many numbers has its own range, so that one loud channel does not flatten the others.
constexpr std::size_t kBlock = 1024;
constexpr float kLargestHalf = 65504;

struct Range {
    float low;
    float step;
};

/// All first bytes, then all second bytes and so on, because exponents compress and the last bits do not.
template <std::size_t Width>
std::string toPlanes(std::string_view bytes) {
    const auto count = bytes.size() / Width;
    std::string planes(bytes.size(), '\0');
    char* __restrict to = planes.data();
    const char* __restrict from = bytes.data();
    for (std::size_t index = 0; index < count; ++index) {
#pragma GCC unroll 4
        for (std::size_t plane = 0; plane < Width; ++plane) {
            to[plane * count + index] = from[index * Width + plane];
        }
    }
    return planes;
}

template <std::size_t Width>
void fromPlanes(std::string_view planes, char* __restrict to) {
    const auto count = planes.size() / Width;
    const char* __restrict from = planes.data();
    for (std::size_t index = 0; index < count; ++index) {
#pragma GCC unroll 4
        for (std::size_t plane = 0; plane < Width; ++plane) {
            to[index * Width + plane] = from[plane * count + index];
        }
    }
}

/// The order of floats' magnitudes is that of their bits, with NaN above all, and integers vectorise.
bool fitsWithin(std::span<const float> numbers, float limit) {
    std::int32_t largest = 0;
    for (const float number : numbers) {
        largest = std::max(largest, std::bit_cast<std::int32_t>(number) & 0x7FFF'FFFF);
    }
    return largest <= std::bit_cast<std::int32_t>(limit);
}

Range rangeOf(std::span<const float> block, float levels) {
    // Its own inverse: it turns the bits of a float into an integer in the same order.
    const auto ordered = [](std::int32_t bits) { return bits ^ ((bits >> 31) & 0x7FFF'FFFF); };
    auto low = std::numeric_limits<std::int32_t>::max();
    auto high = std::numeric_limits<std::int32_t>::min();
    for (const float number : block) {
        low = std::min(low, ordered(std::bit_cast<std::int32_t>(number)));
        high = std::max(high, ordered(std::bit_cast<std::int32_t>(number)));
    }
    const auto least = std::bit_cast<float>(ordered(low));
    const float step = (std::bit_cast<float>(ordered(high)) - least) / levels;
    return {least, step >= std::numeric_limits<float>::min() ? step : 0};
}

std::size_t levelBytes(std::size_t count, Codec codec) {
    return codec == Codec::Int8 ? count : (count + 1) / 2;
}

std::size_t quantisedBytes(std::size_t count, Codec codec) {
    return levelBytes(count, codec) + (count + kBlock - 1) / kBlock * sizeof(Range);
}

/// The levels of all the numbers, and then the range of each block.
std::string quantise(std::span<const float> numbers, Codec codec) {
    std::string bytes(quantisedBytes(numbers.size(), codec), '\0');
    char* ranges = bytes.data() + levelBytes(numbers.size(), codec);
    for (std::size_t first = 0; first < numbers.size(); first += kBlock) {
        const auto block = numbers.subspan(first, std::min(kBlock, numbers.size() - first));
        const auto range = rangeOf(block, codec == Codec::Int8 ? 255 : 15);
        const float scale = range.step > 0 ? 1 / range.step : 0;
        std::array<std::uint8_t, kBlock> levels{};
        std::ranges::transform(block, levels.begin(), [&](float number) {
            // Never negative, so adding a half rounds it, and unlike lround that vectorises.
            const float level = (number - range.low) * scale + 0.5F;
            return static_cast<std::uint8_t>(level);
        });
        for (std::size_t pair = 0; codec == Codec::Int4 && pair < kBlock / 2; ++pair) {
            levels[pair] = static_cast<std::uint8_t>(levels[2 * pair] | levels[2 * pair + 1] << 4);
        }
        std::memcpy(bytes.data() + levelBytes(first, codec), levels.data(), levelBytes(block.size(), codec));
        std::memcpy(ranges + first / kBlock * sizeof range, &range, sizeof range);
    }
    return bytes;
}

void dequantise(std::string_view bytes, Codec codec, std::span<float> numbers) {
    const char* ranges = bytes.data() + levelBytes(numbers.size(), codec);
    for (std::size_t first = 0; first < numbers.size(); first += kBlock) {
        const auto block = numbers.subspan(first, std::min(kBlock, numbers.size() - first));
        Range range{};
        std::memcpy(&range, ranges + first / kBlock * sizeof range, sizeof range);
        std::array<std::uint8_t, kBlock> levels{};
        const auto* stored = reinterpret_cast<const std::uint8_t*>(bytes.data() + levelBytes(first, codec));
        if (codec == Codec::Int8) {
            std::copy_n(stored, block.size(), levels.begin());
        }
        for (std::size_t pair = 0; codec == Codec::Int4 && pair < levelBytes(block.size(), codec); ++pair) {
            levels[2 * pair] = stored[pair] & 15;
            levels[2 * pair + 1] = stored[pair] >> 4;
        }
        for (std::size_t index = 0; index < block.size(); ++index) {
            block[index] = range.low + range.step * static_cast<float>(levels[index]);
        }
    }
}

std::string_view ofSize(std::string_view bytes, std::size_t size) {
    if (bytes.size() != size) {
        throw InputError("a tensor has {} bytes where its shape needs {}", bytes.size(), size);
    }
    return bytes;
}

std::string unpacked(std::string_view bytes, std::size_t size) {
    auto plain = decompress(bytes, size);
    ofSize(plain, size);
    return plain;
}

} // namespace

Encoded encodeArray(const Array& array, Codec codec) {
    if (codec == Codec::Raw) {
        return {codec, std::string(array.bytes())};
    }
    const auto numbers = array.as<const float>();
    if (array.element != Element::Float) {
        return {Codec::Zstd, compress(array.bytes(), kZstdLevel)};
    }
    if (codec == Codec::Zstd ||
        !fitsWithin(numbers, codec == Codec::Fp16 ? kLargestHalf : std::numeric_limits<float>::max() / 4)) {
        return {Codec::Zstd, compress(toPlanes<sizeof(float)>(array.bytes()), kZstdLevel)};
    }
    if (codec != Codec::Fp16) {
        return {codec, compress(quantise(numbers, codec), kZstdLevel)};
    }
    std::vector<std::uint16_t> halves(numbers.size());
    std::ranges::transform(numbers, halves.begin(), [](float number) { return fp16_ieee_from_fp32_value(number); });
    return {codec,
            compress(toPlanes<2>({reinterpret_cast<const char*>(halves.data()), 2 * halves.size()}), kZstdLevel)};
}

void decodeArray(std::string_view bytes, Codec codec, const Array& into) {
    const auto numbers = into.as<float>();
    if (codec == Codec::Raw) {
        std::ranges::copy(ofSize(bytes, into.data.size()), into.data.begin());
    } else if (into.element != Element::Float) {
        std::ranges::copy(unpacked(bytes, into.data.size()), into.data.begin());
    } else if (codec == Codec::Zstd) {
        fromPlanes<sizeof(float)>(unpacked(bytes, into.data.size()), into.data.data());
    } else if (codec == Codec::Fp16) {
        std::vector<std::uint16_t> halves(numbers.size());
        fromPlanes<2>(unpacked(bytes, 2 * halves.size()), reinterpret_cast<char*>(halves.data()));
        std::ranges::transform(halves, numbers.begin(),
                               [](std::uint16_t half) { return fp16_ieee_to_fp32_value(half); });
    } else {
        dequantise(unpacked(bytes, quantisedBytes(numbers.size(), codec)), codec, numbers);
    }
}

} // namespace splitscope
