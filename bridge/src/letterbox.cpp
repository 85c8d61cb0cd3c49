// The host side of kernels/letterbox.cu.
#include <algorithm>
#include <cmath>

#include "custom.hpp"
#include "jobs.h"
#include "launcher.hpp"
#include "status.hpp"

namespace trtb {
namespace {

constexpr Kind letterbox_kind{"trtb_letterbox", Life::alone};
constexpr int32_t longest_tensor_side = 1 << 14, longest_picture_side = 1 << 16;

// A job for a picture of this size, with no addresses yet.
yolo::LetterboxJob placed(int32_t width, int32_t height, int32_t picture_width, int32_t picture_height) {
    yolo::LetterboxJob job{};
    job.width = within(width, longest_tensor_side, "width");
    job.height = within(height, longest_tensor_side, "height");
    job.picture_width = within(picture_width, longest_picture_side, "picture_width");
    job.picture_height = within(picture_height, longest_picture_side, "picture_height");
    double const ratio = std::min(double(width) / picture_width, double(height) / picture_height);
    job.scaled_width = std::max(1, static_cast<int>(std::nearbyint(picture_width * ratio)));
    job.scaled_height = std::max(1, static_cast<int>(std::nearbyint(picture_height * ratio)));
    job.left = (width - job.scaled_width) / 2;
    job.top = (height - job.scaled_height) / 2;
    return job;
}

class Letterbox {
public:
    Letterbox(bool half, int32_t width, int32_t height, char const* cache_folder)
        : width_(within(width, longest_tensor_side, "width")),
          height_(within(height, longest_tensor_side, "height")),
          element_size_(half ? 2 : 4),
          launcher_(cache_folder),
          kernel_(launcher_.kernel(half ? "letterbox_half" : "letterbox_float")) {}

    void enqueue(void const* picture, int32_t picture_width, int32_t picture_height, int64_t row_bytes,
                 bool reversed, void* tensor, cudaStream_t stream) {
        yolo::LetterboxJob job = placed(width_, height_, picture_width, picture_height);
        if (row_bytes < 3 * picture_width) {
            fail(TRTB_STATUS_INVALID_ARGUMENT,
                 "row_bytes must be at least 3 times picture_width, not " + std::to_string(row_bytes));
        }
        job.row_bytes = row_bytes;
        job.reversed = reversed;
        job.tensor = output_address(tensor, element_size_, "tensor");
        job.picture = static_cast<unsigned char const*>(picture);
        cudaMemoryType const memory = attributes_of(picture, 1, "picture").type;
        if (memory == cudaMemoryTypeUnregistered || memory == cudaMemoryTypeHost) upload(job, stream);
        launch(kernel_, {width_ * height_, yolo::block_size, 1}, yolo::block_size, &job, stream);
    }

private:
    // Pinned memory is uploaded too, since the kernel would read it across the bus a few bytes at a time.
    void upload(yolo::LetterboxJob& job, cudaStream_t stream) {
        size_t const row = size_t{3} * job.picture_width, size = row * job.picture_height;
        if (size > room_) {  // The old buffer stays, since a graph may hold its address.
            size_t const room = std::max(size, 2 * room_);
            staged_ = launcher_.allocate<unsigned char>(room);
            room_ = room;
        }
        check(TRTB_SYMBOL(cudart, cudaMemcpy2DAsync)(staged_, row, job.picture, job.row_bytes, row,
                                                     job.picture_height, cudaMemcpyHostToDevice, stream));
        job.picture = staged_;
        job.row_bytes = static_cast<long long>(row);
    }

    int32_t width_, height_;
    size_t element_size_;
    Launcher launcher_;
    CUfunction kernel_;
    unsigned char* staged_ = nullptr;
    size_t room_ = 0;
};

}  // namespace

void custom::letterbox_place(int32_t width, int32_t height, int32_t picture_width, int32_t picture_height,
                             int32_t* area) {
    yolo::LetterboxJob const job = placed(width, height, picture_width, picture_height);
    int32_t const found[] = {job.left, job.top, job.scaled_width, job.scaled_height};
    std::copy_n(found, 4, need(area, "area"));
}

void custom::letterbox_create(trtb_input_type type, int32_t width, int32_t height, char const* cache_folder,
                              trtb_letterbox** result) {
    if (type != TRTB_INPUT_TYPE_FLOAT32 && type != TRTB_INPUT_TYPE_FLOAT16)
        fail(TRTB_STATUS_INVALID_ARGUMENT, std::to_string(type) + " is not a trtb_input_type");
    auto made = std::make_unique<Letterbox>(type == TRTB_INPUT_TYPE_FLOAT16, width, height, cache_folder);
    *result = handle_for<trtb_letterbox>(letterbox_kind, std::move(made));
}

void custom::letterbox_enqueue(trtb_letterbox* self, void const* picture, int32_t picture_width,
                               int32_t picture_height, int64_t row_bytes, trtb_channel_order order,
                               void* tensor, trtb_stream stream) {
    if (order != TRTB_CHANNEL_ORDER_RGB && order != TRTB_CHANNEL_ORDER_BGR)
        fail(TRTB_STATUS_INVALID_ARGUMENT, std::to_string(order) + " is not a trtb_channel_order");
    static_cast<Letterbox*>(find(self, letterbox_kind, "self"))
        ->enqueue(picture, picture_width, picture_height, row_bytes, order == TRTB_CHANNEL_ORDER_BGR, tensor,
                  stream);
}

}  // namespace trtb
