#include "runtime/image.h"

#include "model/error.h"

#include <png.h>
#include <turbojpeg.h>

#include <array>
#include <memory>
#include <random>

namespace splitscope {
namespace {

constexpr double kMostPixels = 1e8;

Frame blank(std::int64_t width, std::int64_t height) {
    return {Frame::Kind::Pixels, std::string(pixelBytes(width, height), '\0'), width, height};
}

Frame decodeJpeg(std::string_view bytes) {
    const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), &tjDestroy);
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const auto check = [&](int status) {
        // Cameras often write stray bytes, which earn a warning and do no harm. Missing ones do.
        const std::string_view why = status != 0 ? tjGetErrorStr2(decoder.get()) : "";
        if (status != 0 &&
            (tjGetErrorCode(decoder.get()) == TJERR_FATAL || why.find("remature end") != std::string_view::npos)) {
            throw InputError("the JPEG cannot be read: {}", why);
        }
    };
    int width = 0;
    int height = 0;
    int unused = 0;
    check(tjDecompressHeader3(decoder.get(), data, bytes.size(), &width, &height, &unused, &unused));
    if (width == 0) {
        throw InputError("the JPEG cannot be read: it ends before its picture");
    }
    auto frame = blank(width, height);
    check(tjDecompress2(decoder.get(), data, bytes.size(), reinterpret_cast<unsigned char*>(frame.bytes.data()), width,
                        0, height, TJPF_RGB, TJFLAG_LIMITSCANS));
    return frame;
}

Frame decodePng(std::string_view bytes) {
    png_image image{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, void (*)(png_imagep)> release(&image, &png_image_free);
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0) {
        auto frame = blank(image.width, image.height);
        image.format = PNG_FORMAT_RGB;
        image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        if (png_image_finish_read(&image, nullptr, frame.bytes.data(), 0, nullptr) != 0) {
            return frame;
        }
    }
    throw InputError("the PNG cannot be read: {}", static_cast<const char*>(image.message));
}

} // namespace

std::size_t pixelBytes(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1 || static_cast<double>(width) * static_cast<double>(height) > kMostPixels) {
        throw InputError("a picture of {}x{} is empty, or over the limit of 100 million pixels", width, height);
    }
    return static_cast<std::size_t>(3 * width * height);
}

Frame decodeImage(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return decodePng(bytes);
    }
    if (!bytes.starts_with("\xFF\xD8")) {
        throw InputError("it is neither a JPEG nor a PNG");
    }
    return decodeJpeg(bytes);
}

Frame drawPicture(std::int64_t width, std::int64_t height, std::uint64_t number) {
    constexpr int kDiscs = 24;
    auto frame = blank(width, height);
    std::minstd_rand random(1);
    const auto upTo = [&](std::int64_t end) {
        return static_cast<std::int64_t>(random() % static_cast<std::uint64_t>(end));
    };
    const auto time = static_cast<std::int64_t>(number);
    for (int disc = 0; disc <= kDiscs; ++disc) {
        const auto radius = disc == 0 ? width + height : 1 + upTo(1 + std::min(width, height) / 4);
        const std::array centre{(upTo(width) + time * disc) % width, (upTo(height) + time * (disc % 5)) % height};
        const std::array colour{upTo(200), upTo(200), upTo(200)};
        for (auto y = std::max<std::int64_t>(0, centre[1] - radius); y < std::min(height, centre[1] + radius); ++y) {
            for (auto x = std::max<std::int64_t>(0, centre[0] - radius); x < std::min(width, centre[0] + radius); ++x) {
                const bool isInside =
                    (x - centre[0]) * (x - centre[0]) + (y - centre[1]) * (y - centre[1]) < radius * radius;
                for (std::size_t channel = 0; isInside && channel < colour.size(); ++channel) {
                    frame.bytes[static_cast<std::size_t>(3 * (y * width + x)) + channel] =
                        static_cast<char>(colour.at(channel) + 40 * y / height + (x * 7 ^ y * 13) % 16);
                }
            }
        }
    }
    return frame;
}

} // namespace splitscope
