// The host side of kernels/decode.cu and kernels/suppress.cu.
#include "custom.hpp"
#include "jobs.h"
#include "launcher.hpp"
#include "status.hpp"

namespace trtb {
namespace {

constexpr Kind postprocess_kind{"trtb_postprocess", Life::alone};

// A grid is at most 65,535 blocks high.
constexpr int32_t most_images = 65535, most_anchors = 1 << 20, most_classes = 1 << 20;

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

class Postprocess {
public:
    // `job` says what is to be done. This adds the workspace.
    Postprocess(yolo::Job const& job, bool planes, bool half, int32_t batch,
                std::vector<float> const& confidence, std::vector<float> const& iou, char const* cache_folder)
        : job_(job),
          element_size_(half ? 2 : 4),
          batch_(batch),
          launcher_(cache_folder),
          decode_(launcher_.kernel(std::string(planes ? "planes" : "rows") + (half ? "_half" : "_float"))),
          suppress_(launcher_.kernel("suppress")) {
        size_t const slots = static_cast<size_t>(batch) * job.anchors;
        job_.confidence = upload(confidence);
        job_.iou = upload(iou);
        job_.found_counts = upload(std::vector<yolo::Counter>(batch));
        job_.keys = launcher_.allocate<yolo::Key>(slots);
        job_.found = launcher_.allocate<yolo::Candidate>(slots);
        // cudaMemcpy returns once pageable memory is staged, and a non-blocking stream would not wait.
        check(TRTB_SYMBOL(cudart, cudaStreamSynchronize)(nullptr));
    }

    void enqueue(void const* head, int32_t batch, float* rows, int32_t* counts, cudaStream_t stream) {
        within(batch, batch_, "batch");
        yolo::Job job = job_;
        job.rows = static_cast<float*>(output_address(rows, alignof(float), "rows"));
        job.row_counts = static_cast<int*>(output_address(counts, alignof(int), "counts"));
        cudaPointerAttributes const memory = attributes_of(head, element_size_, "head");
        job.head = memory.type == cudaMemoryTypeUnregistered ? stage(head, batch, stream) : memory.devicePointer;

        int32_t const per_block = job.gated ? yolo::gated_anchors : yolo::teams;
        launch(decode_, {job.anchors, per_block, batch}, yolo::block_size, &job, stream);
        launch(suppress_, {1, 1, batch}, yolo::suppress_size, &job, stream);
    }

private:
    template <class T>
    T* upload(std::vector<T> const& values) {
        T* memory = launcher_.allocate<T>(values.size());
        check(TRTB_SYMBOL(cudart, cudaMemcpy)(memory, values.data(), values.size() * sizeof(T),
                                              cudaMemcpyHostToDevice));
        return memory;
    }

    // Only those who bring a pageable head pay for room to hold one.
    void* stage(void const* head, int32_t batch, cudaStream_t stream) {
        size_t const image_bytes = element_size_ * job_.anchors * (4 + job_.gated + job_.classes);
        if (!staged_) staged_ = launcher_.allocate<char>(image_bytes * batch_);
        check(TRTB_SYMBOL(cudart, cudaMemcpyAsync)(staged_, head, image_bytes * batch, cudaMemcpyHostToDevice,
                                                   stream));
        return staged_;
    }

    yolo::Job job_;
    size_t element_size_;
    int32_t batch_;
    Launcher launcher_;
    CUfunction decode_, suppress_;
    void* staged_ = nullptr;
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
    job.objectness = fraction(objectness, "objectness");
    job.top = within(top, most_anchors, "top");
    auto const confidences = by_class(confidence, confidence_count, classes, "confidence");
    auto const ious = by_class(iou, iou_count, classes, "iou");

    bool const planes = layout == TRTB_HEAD_LAYOUT_PLANES, half = type == TRTB_HEAD_TYPE_FLOAT16;
    auto made = std::make_unique<Postprocess>(job, planes, half, batch, confidences, ious, cache_folder);
    *result = handle_for<trtb_postprocess>(postprocess_kind, std::move(made));
}

void custom::postprocess_enqueue(trtb_postprocess* self, void const* head, int32_t batch, float* rows,
                                 int32_t* counts, trtb_stream stream) {
    static_cast<Postprocess*>(find(self, postprocess_kind, "self"))
        ->enqueue(head, batch, rows, counts, stream);
}

}  // namespace trtb
