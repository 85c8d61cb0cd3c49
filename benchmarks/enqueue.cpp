// Times enqueueV3 through the C ABI and directly. Prints the seconds that each took a call, a line a round.
//
//     enqueue CUDART_LIBRARY TENSORRT_LIBRARY relu.plan
#include <NvInferRuntime.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <memory>
#include <string>

#include "trtbridge.h"

namespace {

// Few enough calls to a round that the stream's queue never fills and makes them wait for the GPU.
constexpr int rounds = 1001, calls = 50;
constexpr size_t tensor_bytes = 4 * 784 * sizeof(float);

void require(bool done) {
    if (done) return;
    std::fprintf(stderr, "a call failed. %s\n", trtb_error_message());
    std::exit(1);
}

void check(trtb_status status) { require(status == TRTB_STATUS_OK); }

void print(void*, trtb_severity severity, char const* message) {
    if (severity <= TRTB_SEVERITY_ERROR) std::fprintf(stderr, "%s\n", message);
}

struct Logger : nvinfer1::ILogger {
    void log(Severity severity, char const* message) noexcept override {
        if (severity <= Severity::kERROR) std::fprintf(stderr, "%s\n", message);
    }
};

template <class Enqueue>
double seconds_a_call(trtb_stream stream, Enqueue enqueue) {
    check(trtb_cuda_stream_synchronize(stream));
    auto const start = std::chrono::steady_clock::now();
    for (int i = 0; i < calls; ++i) enqueue();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / calls;
}

}  // namespace

int main(int argc, char** argv) {
    require(argc == 4);
    check(trtb_open(TRTB_LIBRARY_CUDART, argv[1]));
    check(trtb_open(TRTB_LIBRARY_TENSORRT, argv[2]));
    std::ifstream file(argv[3], std::ios::binary);
    std::string const plan(std::istreambuf_iterator<char>(file), {});
    trtb_stream stream;
    void *x, *y;
    check(trtb_cuda_stream_create(&stream));
    check(trtb_cuda_malloc(&x, tensor_bytes));
    check(trtb_cuda_malloc(&y, tensor_bytes));

    static Logger logger;
    std::unique_ptr<nvinfer1::IRuntime> const runtime(nvinfer1::createInferRuntime(logger));
    require(runtime != nullptr);
    std::unique_ptr<nvinfer1::ICudaEngine> const engine(
        runtime->deserializeCudaEngine(plan.data(), plan.size()));
    require(engine != nullptr);
    std::unique_ptr<nvinfer1::IExecutionContext> const context(engine->createExecutionContext());
    require(context && context->setTensorAddress("x", x) && context->setTensorAddress("y", y));

    trtb_logger* c_logger;
    trtb_runtime* c_runtime;
    trtb_engine* c_engine;
    trtb_context* c_context;
    check(trtb_logger_create(nullptr, nullptr, print, &c_logger));
    check(trtb_runtime_create(c_logger, &c_runtime));
    check(trtb_runtime_deserialize_cuda_engine(c_runtime, plan.data(), plan.size(), &c_engine));
    check(trtb_engine_create_execution_context(c_engine, &c_context));
    check(trtb_context_set_tensor_address(c_context, "x", x));
    check(trtb_context_set_tensor_address(c_context, "y", y));

    for (int round = 0; round <= rounds; ++round) {
        double const bridged =
            seconds_a_call(stream, [&] { check(trtb_context_enqueue_v3(c_context, stream)); });
        double const direct = seconds_a_call(stream, [&] { require(context->enqueueV3(stream)); });
        if (round) std::printf("%.4e %.4e\n", bridged, direct);  // The first warms up.
    }
    check(trtb_cuda_stream_synchronize(stream));
    for (void* handle : std::initializer_list<void*>{c_context, c_engine, c_runtime, c_logger})
        check(trtb_release(handle));
}
