#include "runtime/onnx_session.h"

#include "model/error.h"
#include "model/file.h"
#include "model/folders.h"
#include "model/text.h"

#include <nlohmann/json.hpp>
#include <onnxruntime_cxx_api.h>

namespace splitscope {
namespace {

template <typename Work>
auto inRuntime(const Work& work) {
    try {
        return work();
    } catch (const Ort::Exception& error) {
        throw InputError("ONNX Runtime: {}", trimmed(error.what()));
    }
}

const Ort::MemoryInfo& hostMemory() {
    static const auto memory = Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault);
    return memory;
}

/// One pool of threads and one of memory serve all sessions, or each piece of a model would bring its own.
Ort::Env& environment(int threads) {
    static auto shared = [&] {
        Ort::ThreadingOptions pool;
        pool.SetGlobalIntraOpNumThreads(threads).SetGlobalInterOpNumThreads(1);
        // Every failure also comes as an exception.
        Ort::Env made(pool, ORT_LOGGING_LEVEL_FATAL, "splitscope");
        made.DisableTelemetryEvents();
        constexpr int kGrowAsRequested = 1;
        made.CreateAndRegisterAllocator(hostMemory(), Ort::ArenaCfg(0, kGrowAsRequested, -1, -1));
        return made;
    }();
    return shared;
}

void addProvider(Ort::SessionOptions& session, const EngineOptions& options) {
    constexpr std::string_view kSuffix = "ExecutionProvider";
    const std::unordered_map settings(options.providerOptions.begin(), options.providerOptions.end());
    const auto wanted = keyword(options.provider);
    std::vector<std::string> available;
    for (const auto& name : Ort::GetAvailableProviders()) {
        const auto& shortName = available.emplace_back(keyword(name.substr(0, name.find(kSuffix))));
        if (wanted != shortName && wanted != keyword(name)) {
            continue;
        }
        if (shortName == "cuda") {
            Ort::CUDAProviderOptions cuda;
            cuda.Update(settings);
            session.AppendExecutionProvider_CUDA_V2(*cuda);
        } else if (shortName == "tensorrt") {
            Ort::TensorRTProviderOptions tensorRt;
            tensorRt.Update(settings);
            session.AppendExecutionProvider_TensorRT_V2(*tensorRt);
        } else if (shortName != "cpu") {
            session.AppendExecutionProvider(name, settings);
        }
        return;
    }
    throw InputError("this ONNX Runtime has no provider \"{}\"; it has {}", options.provider, listed(available));
}

Ort::SessionOptions optionsFor(const EngineOptions& options) {
    environment(options.threads);
    Ort::SessionOptions session;
    session.DisablePerSessionThreads();
    session.AddConfigEntry("session.use_env_allocators", "1");
    addProvider(session, options);
    return session;
}

std::vector<const char*> pointersTo(const std::vector<std::string>& names) {
    std::vector<const char*> pointers;
    std::ranges::transform(names, std::back_inserter(pointers), &std::string::c_str);
    return pointers;
}

Array arrayOf(Ort::Value value) {
    const auto info = value.GetTensorTypeAndShapeInfo();
    const auto element = static_cast<Element>(info.GetElementType());
    const std::span data(static_cast<char*>(value.GetTensorMutableRawData()),
                         info.GetElementCount() * elementBytes(element));
    return {element, info.GetShape(), data, std::make_shared<Ort::Value>(std::move(value))};
}

} // namespace

struct OnnxSession::State {
    /// The runtime hands its timings over only as a file.
    std::optional<PrivateFolder> timings;
    Ort::Session session{nullptr};
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
};

OnnxSession::OnnxSession(const Piece& piece, const EngineOptions& options, Purpose purpose)
    : state_(std::make_unique<State>()) {
    inRuntime([&] {
        auto session = optionsFor(options);
        // Types do not depend on the provider, and some providers take minutes to start.
        if (purpose == Purpose::ReadTypes) {
            session = optionsFor({.threads = options.threads});
            session.SetGraphOptimizationLevel(ORT_DISABLE_ALL);
        }
        std::vector<std::string> files;
        std::vector<char*> buffers;
        std::vector<std::size_t> lengths;
        for (const auto& [file, bytes] : piece.weights) {
            files.push_back(file);
            buffers.push_back(const_cast<char*>(bytes.data())); // It only reads them.
            lengths.push_back(bytes.size());
        }
        session.AddExternalInitializersFromFilesInMemory(files, buffers, lengths);
        if (purpose == Purpose::TimeKernels) {
            session.EnableProfiling((state_->timings.emplace().path() + "/kernels").c_str());
        }
        state_->session = {environment(options.threads), piece.bytes.data(), piece.bytes.size(), session};
    });
    state_->inputs = piece.inputs;
    state_->outputs = piece.outputs;
}

OnnxSession::OnnxSession(const std::string& path, const EngineOptions& options) : state_(std::make_unique<State>()) {
    inRuntime([&] {
        state_->session = {environment(options.threads), path.c_str(), optionsFor(options)};
        state_->inputs = state_->session.GetInputNames();
        state_->outputs = state_->session.GetOutputNames();
    });
}

OnnxSession::~OnnxSession() = default;

std::optional<Values> OnnxSession::run(const Values& inputs, const std::stop_token& stop) const {
    return inRuntime([&]() -> std::optional<Values> {
        std::vector<Ort::Value> given;
        for (const auto& [element, shape, data, owner] : inputs) {
            given.push_back(Ort::Value::CreateTensor(hostMemory(), data.data(), data.size(), shape.data(), shape.size(),
                                                     static_cast<ONNXTensorElementDataType>(element)));
        }
        Ort::RunOptions options;
        const std::stop_callback terminate(stop, [&] { options.SetTerminate(); });
        try {
            Values results;
            for (auto& value :
                 state_->session.Run(options, pointersTo(state_->inputs).data(), given.data(), given.size(),
                                     pointersTo(state_->outputs).data(), state_->outputs.size())) {
                results.push_back(arrayOf(std::move(value)));
            }
            return results;
        } catch (const Ort::Exception&) {
            if (stop.stop_requested()) {
                return std::nullopt;
            }
            throw;
        }
    });
}

std::vector<NamedType> OnnxSession::outputTypes() const {
    return inRuntime([&] {
        std::vector<NamedType> types;
        for (const auto& name : state_->session.GetOutputNames()) {
            const auto info = state_->session.GetOutputTypeInfo(types.size());
            auto& type = types.emplace_back(NamedType{name}).type;
            if (info.GetONNXType() == ONNX_TYPE_TENSOR) {
                const auto tensor = info.GetTensorTypeAndShapeInfo();
                type = {static_cast<Element>(tensor.GetElementType()), tensor.GetShape()};
            }
        }
        return types;
    });
}

std::vector<std::vector<KernelTime>> OnnxSession::takeKernelTimes() {
    constexpr std::string_view kSuffix = "_kernel_time";
    const auto path = inRuntime(
        [&] { return std::string(state_->session.EndProfilingAllocated(Ort::AllocatorWithDefaultOptions()).get()); });
    // The runtime does not escape names, and may have found the disk full. Without events, time is shared evenly.
    const auto events = nlohmann::json::parse(File::open(path).readAll(), nullptr, false);
    state_->timings.reset();
    std::vector<std::vector<KernelTime>> runs(1);
    std::vector<double> starts;
    for (const auto& event : events.is_array() ? events : nlohmann::json::array()) {
        const auto name = event.value("name", "");
        if (name == "model_run") {
            runs.emplace_back();
            starts.clear();
        } else if (name.ends_with(kSuffix)) {
            // The kernels in the body of an If or a Loop come first, and lie within its time.
            const double start = event.value("ts", 0.0);
            for (; !starts.empty() && starts.back() > start; starts.pop_back()) {
                runs.back().pop_back();
            }
            starts.push_back(start);
            runs.back().push_back({name.substr(0, name.size() - kSuffix.size()), event.at("args").value("op_name", ""),
                                   event.value("dur", 0.0) / 1000});
        }
    }
    runs.pop_back();
    return runs;
}

} // namespace splitscope
