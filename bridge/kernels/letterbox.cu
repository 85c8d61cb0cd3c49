// From a picture's bytes to YOLO's input: resized, padded with grey, in planes of red, green and blue, from 0
// to 1. A thread makes each pixel.
#include "half.h"
#include "jobs.h"

namespace trtb::yolo {
namespace {

constexpr float grey = 114;

// The two pixels of the picture between which a pixel's centre falls, as in OpenCV's INTER_LINEAR.
struct Between {
    int first, second;
    float weight;

    __device__ Between(int pixel, int scaled, int original) {
        float const centre = fmaxf((pixel + 0.5f) * (float(original) / scaled) - 0.5f, 0);
        first = int(centre), second = min(first + 1, original - 1), weight = centre - first;
    }

    __device__ float mix(float a, float b) const { return a + (b - a) * weight; }
};

template <class Element>
__device__ void letterbox(LetterboxJob const& job) {
    int const pixel = blockIdx.x * block_size + threadIdx.x, plane = job.width * job.height;
    if (pixel >= plane) return;
    int const x = pixel % job.width - job.left, y = pixel / job.width - job.top;
    float colours[] = {grey, grey, grey};
    if (x >= 0 && x < job.scaled_width && y >= 0 && y < job.scaled_height) {
        Between const across(x, job.scaled_width, job.picture_width);
        Between const down(y, job.scaled_height, job.picture_height);
        for (int channel = 0; channel < 3; ++channel) {
            auto in_row = [&](int row) {
                unsigned char const* values = job.picture + row * job.row_bytes + channel;
                return across.mix(values[3 * across.first], values[3 * across.second]);
            };
            colours[channel] = down.mix(in_row(down.first), in_row(down.second));
        }
    }
    for (int channel = 0; channel < 3; ++channel) {
        int const at = (job.reversed ? 2 - channel : channel) * plane + pixel;
        static_cast<Element*>(job.tensor)[at] = Element(colours[channel] / 255);
    }
}

}  // namespace

extern "C" __global__ void letterbox_float(LetterboxJob job) { letterbox<float>(job); }
extern "C" __global__ void letterbox_half(LetterboxJob job) { letterbox<Half>(job); }

}  // namespace trtb::yolo
