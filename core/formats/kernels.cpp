#include "formats/kernels.h"

#include "model/error.h"
#include "model/file.h"
#include "model/text.h"

#include <zlib.h>

#include <array>
#include <filesystem>

namespace splitscope {
namespace {

constexpr std::size_t kMostBytes = std::size_t{1} << 30;

/// zlib passes a file that is not compressed through as it is.
std::string readUnzipped(const std::string& path) {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "rbe"), &gzclose);
    std::string text;
    std::array<char, 65'536> block{};
    for (int count = 0; (count = gzread(file.get(), block.data(), block.size())) > 0;) {
        if (text.append(block.data(), static_cast<std::size_t>(count)).size() > kMostBytes) {
            throw InputError("it is over the limit of 1 GiB; profile fewer steps");
        }
    }
    int status = Z_ERRNO;
    if (gzerror(file.get(), &status); status != Z_OK) {
        throw InputError("it cannot be read to its end; it may be cut short");
    }
    return text;
}

} // namespace

std::vector<TaskStream> readKernels(const std::string& path) {
    static_cast<void>(File::open(path));
    return atPlace(path, [&] {
        const auto whole = readUnzipped(path);
        const auto text = withoutByteOrderMark(whole);
        if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
            throw InputError("it is UTF-16 text; save it as UTF-8");
        }
        const std::filesystem::path file(path);
        const std::string name = (file.extension() == ".gz" ? file.stem() : file).stem();
        const bool isJson = trimmed(text).starts_with('{') || trimmed(text).starts_with('[');
        return isJson ? kernelsFromTrace(text, name) : std::vector{kernelsFromList(text, name)};
    });
}

} // namespace splitscope
