// The host side of kernels/postprocess.cu.
#include "postprocess.h"

#include <algorithm>
#include <memory>
#include <vector>

#include "cuda.hpp"
#include "custom.hpp"
#include "handles.hpp"
#include "kernels.hpp"
#include "status.hpp"

namespace trtb {
namespace {

constexpr Kind postprocess_kind{"trtb_postprocess", Life::alone};

// A grid is at most 65,535 blocks high, and ranking takes time with the square of the candidates.
constexpr int32_t most_images = 65535, most_anchors = 1 << 20, most_classes = 1 << 20;

int32_t within(int32_t value, int32_t most, char const* name) {
    if (value >= 1 && value <= most) return value;
    fail(TRTB_STATUS_INVALID_ARGUMENT,
         name + (" must be from 1 to " + std::to_string(most)) + ", not " + std::to_string(value));
}

float fraction(float value, char const* name) {
    if (value >= 0 && value <= 1) return value;
    fail(TRTB_STATUS_INVALID_ARGUMENT, name + (" must be from 0 to 1, not " + std::to_string(value)));
}

std::vector<float> by_class(float const* values, int32_t count, int32_t classes, char const* name) {
    if (count != 1 && count != classes) {
        fail(TRTB_STATUS_INVALID_ARGUMENT,
             name + (" must have 1 or " + std::to_string(classes)) + " values, not " + std::to_string(count));
    }
    std::vector<float> all(classes);
    for (int32_t i = 0; i < classes; ++i) all[i] = fraction(need(values, name)[i % count], name);
    return all;
}

// Where a kernel finds this memory, or null if it is pageable.
void* seen_from_device(void const* pointer, size_t alignment, char const* name) {
    if (reinterpret_cast<uintptr_t>(need(pointer, name)) % alignment)
        fail(TRTB_STATUS_INVALID_ARGUMENT, std::string(name) + " is not aligned to its elements");
    cudaPointerAttributes attributes{};
    check(TRTB_SYMBOL(cudart, cudaPointerGetAttributes)(&attributes, pointer));
    return attributes.type == cudaMemoryTypeUnregistered ? nullptr : attributes.devicePointer;
}

template <class T>
T* output(void* pointer, char const* name) {
    if (void* found = seen_from_device(pointer, alignof(T), name)) return static_cast<T*>(found);
    fail(TRTB_STATUS_INVALID_ARGUMENT,
         std::string(name) + " is pageable memory. Allocate it with cudaMallocHost or cudaMalloc");
}

int32_t compute_capability() {
    int device = 0, major = 0, minor = 0;
    check(TRTB_SYMBOL(cudart, cudaGetDevice)(&device));
    check(TRTB_SYMBOL(cudart, cudaDeviceGetAttribute)(&major, cudaDevAttrComputeCapabilityMajor, device));
    check(TRTB_SYMBOL(cudart, cudaDeviceGetAttribute)(&minor, cudaDevAttrComputeCapabilityMinor, device));
    return major * 10 + minor;
}

class Postprocess {
public:
    // `job` says what is to be done. This adds the workspace.
    Postprocess(yolo::Job const& job, bool half, int32_t batch, std::vector<float> const& confidence,
                std::vector<float> const& iou, char const* cache_folder)
        : job_(job), element_size_(half ? 2 : 4), batch_(batch) {
        size_t const slots = static_cast<size_t>(batch) * job.anchors;
        job_.confidence = upload(confidence);
        job_.iou = upload(iou);
        job_.found_count = upload(std::vector<int>(batch));
        job_.keys = allocate<yolo::Key>(slots);
        job_.found = allocate<yolo::Row>(slots);
        job_.ranked = allocate<yolo::Row>(slots);
        // cudaMemcpy returns once pageable memory is staged, and a non-blocking stream would not wait.
        check(TRTB_SYMBOL(cudart, cudaStreamSynchronize)(nullptr));

        std::string const cubin = kernels_cubin(compute_capability(), cache_folder);
        CUmodule module = nullptr;
        check(TRTB_SYMBOL(driver, cuModuleLoadData)(&module, cubin.data()));
        owned_.emplace_back(module, TRTB_SYMBOL(driver, cuModuleUnload));
        auto* const get_function = TRTB_SYMBOL(driver, cuModuleGetFunction);
        check(get_function(&decode_, module, half ? "decode_half" : "decode_float"));
        check(get_function(&rank_, module, "rank"));
        check(get_function(&suppress_, module, "suppress"));
    }

    void enqueue(void const* head, int32_t batch, float* rows, int32_t* counts, cudaStream_t stream) {
        within(batch, batch_, "batch");
        yolo::Job job = job_;
        job.rows = output<yolo::Row>(rows, "rows");
        job.row_counts = output<int>(counts, "counts");
        job.head = seen_from_device(head, element_size_, "head");
        if (!job.head) job.head = stage(head, batch, stream);

        auto launch = [&](CUfunction kernel, int32_t threads, int32_t block) {
            void* arguments[] = {&job};
            check(TRTB_SYMBOL(driver, cuLaunchKernel)(kernel, (threads + block - 1) / block, batch, 1, block,
                                                      1, 1, 0, stream, arguments, nullptr));
        };
        launch(decode_, job.anchors * yolo::anchor_lanes, yolo::block_size);
        launch(rank_, std::min(job.anchors, yolo::rank_blocks) * yolo::block_size, yolo::block_size);
        launch(suppress_, yolo::tile_size, yolo::tile_size);
    }

private:
    template <class T>
    T* allocate(size_t count) {
        void* memory = nullptr;
        check(TRTB_SYMBOL(cudart, cudaMalloc)(&memory, count * sizeof(T)));
        owned_.emplace_back(memory, TRTB_SYMBOL(cudart, cudaFree));
        return static_cast<T*>(memory);
    }

    template <class T>
    T* upload(std::vector<T> const& values) {
        T* memory = allocate<T>(values.size());
        check(TRTB_SYMBOL(cudart, cudaMemcpy)(memory, values.data(), values.size() * sizeof(T),
                                              cudaMemcpyHostToDevice));
        return memory;
    }

    // Only those who bring a pageable head pay for room to hold one.
    void* stage(void const* head, int32_t batch, cudaStream_t stream) {
        size_t const image_bytes = element_size_ * job_.anchors * (4 + job_.gated + job_.classes);
        if (!staged_) staged_ = allocate<char>(image_bytes * batch_);
        check(TRTB_SYMBOL(cudart, cudaMemcpyAsync)(staged_, head, image_bytes * batch, cudaMemcpyHostToDevice,
                                                   stream));
        return staged_;
    }

    yolo::Job job_;
    size_t element_size_;
    int32_t batch_;
    CUfunction decode_ = nullptr, rank_ = nullptr, suppress_ = nullptr;
    void* staged_ = nullptr;
    std::vector<std::shared_ptr<void>> owned_;
};

}  // namespace

void custom::postprocess_create(trtb_head_layout layout, trtb_head_type type, int32_t batch, int32_t anchors,
                                int32_t classes, float objectness, float const* confidence,
                                int32_t confidence_count, float const* iou, int32_t iou_count, int32_t top,
                                char const* cache_folder, trtb_postprocess** result) {
    if (layout < TRTB_HEAD_LAYOUT_OBJECTNESS || layout > TRTB_HEAD_LAYOUT_ROWS)
        fail(TRTB_STATUS_INVALID_ARGUMENT, std::to_string(layout) + " is not a trtb_head_layout");
    if (type != TRTB_HEAD_TYPE_FLOAT32 && type != TRTB_HEAD_TYPE_FLOAT16)
        fail(TRTB_STATUS_INVALID_ARGUMENT, std::to_string(type) + " is not a trtb_head_type");
    within(batch, most_images, "batch");

    yolo::Job job{};
    job.anchors = within(anchors, most_anchors, "anchors");
    job.classes = within(classes, most_classes, "classes");
    job.gated = layout == TRTB_HEAD_LAYOUT_OBJECTNESS;
    job.anchor_step = layout == TRTB_HEAD_LAYOUT_PLANES ? 1 : 4 + job.gated + classes;
    job.field_step = layout == TRTB_HEAD_LAYOUT_PLANES ? anchors : 1;
    job.objectness = fraction(objectness, "objectness");
    job.top = within(top, most_anchors, "top");
    auto const confidences = by_class(confidence, confidence_count, classes, "confidence");
    auto const ious = by_class(iou, iou_count, classes, "iou");

    auto made = std::make_unique<Postprocess>(job, type == TRTB_HEAD_TYPE_FLOAT16, batch, confidences, ious,
                                              cache_folder);
    Destroy const destroy = [](void* object) { delete static_cast<Postprocess*>(object); };
    *result = static_cast<trtb_postprocess*>(add_owned(postprocess_kind, made.get(), destroy, nullptr));
    made.release();
}

void custom::postprocess_enqueue(trtb_postprocess* self, void const* head, int32_t batch, float* rows,
                                 int32_t* counts, trtb_stream stream) {
    static_cast<Postprocess*>(find(self, postprocess_kind, "self"))
        ->enqueue(head, batch, rows, counts, stream);
}

}  // namespace trtb
