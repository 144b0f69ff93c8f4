// The agent's baseline: one session with ONNX Runtime's defaults. Prints the median run in ms, and waits for a line.

#include <onnxruntime_cxx_api.h>

#include <algorithm>
#include <chrono>
#include <iostream>

int main(int argc, char** argv) {
    if (argc != 4) {
        std::cerr << "usage: splitscope-plain-runtime MODEL THREADS RUNS\n";
        return 2;
    }
    const Ort::Env environment(ORT_LOGGING_LEVEL_ERROR);
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(std::stoi(argv[2]));
    Ort::Session session(environment, argv[1], options);
    const auto shape = session.GetInputTypeInfo(0).GetTensorTypeAndShapeInfo().GetShape();
    const auto input = Ort::Value::CreateTensor<float>(Ort::AllocatorWithDefaultOptions(), shape.data(), shape.size());
    std::fill_n(const_cast<float*>(input.GetTensorData<float>()), input.GetTensorTypeAndShapeInfo().GetElementCount(),
                0.0F);
    const auto inputs = session.GetInputNames();
    const auto outputs = session.GetOutputNames();
    const char* inputName = inputs.front().c_str();
    std::vector<const char*> outputNames;
    std::ranges::transform(outputs, std::back_inserter(outputNames), &std::string::c_str);
    std::vector<double> ms(std::stoul(argv[3]));
    for (double& run : ms) {
        const auto start = std::chrono::steady_clock::now();
        session.Run(Ort::RunOptions(), &inputName, &input, 1, outputNames.data(), outputNames.size());
        run = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(ms);
    std::cerr << "median " << ms[ms.size() / 2] << '\n';
    std::cin.ignore();
}
