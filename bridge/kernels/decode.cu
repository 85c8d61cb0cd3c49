// From a YOLO head to its candidates, in any order. blockIdx.y is the image.
//
// runtime/bridge/detection.py is the reference. Compiled with no fused multiply-add, this gives its bytes.
#include "half.h"
#include "jobs.h"

namespace trtb::yolo {
namespace {

constexpr int scores_in_flight = 20;  // A thread waits on memory, so it asks for many scores at once.

struct Box {
    float x, y, width, height;
};

// No threshold is below zero, so a search that starts from a score of zero misses nothing, and passes over NaN.
struct Best {
    float score;
    int label;

    __device__ void merge(Best other) {
        if (other.score > score || (other.score == score && other.label < label)) *this = other;
    }
};

// A head is read once, so it need not push anything else out of the cache.
__device__ float read_once(float const* value) { return __ldcs(value); }
__device__ float read_once(Half const* value) { return widen(__ldcs(&value->bits)); }

template <class Element>
struct Anchor {
    Element const* fields;
    int step;

    __device__ float field(int index) const { return read_once(fields + size_t(index) * step); }
    __device__ Box box() const { return {field(0), field(1), field(2), field(3)}; }

    // Among the classes that fall to this member of the anchor's team.
    __device__ Best best(Job const& job, int member) const {
        Best found{};
        for (int first = member; first < job.classes; first += scores_in_flight * team_size) {
            float scores[scores_in_flight];
            for (int i = 0, label = first; i < scores_in_flight; ++i, label += team_size)
                scores[i] = label < job.classes ? field(4 + job.gated + label) : 0;
            for (int i = 0; i < scores_in_flight; ++i)
                if (scores[i] > found.score) found = {scores[i], first + i * team_size};
        }
        return found;
    }
};

template <class Element>
__device__ Element const* image_head(Job const& job) {
    return static_cast<Element const*>(job.head) +
           size_t(blockIdx.y) * job.anchors * (4 + job.gated + job.classes);
}

__device__ void add_if_candidate(Job const& job, int anchor, Box box, float score, int label) {
    float const confidence = job.confidence[label], iou = job.iou[label];
    float const x1 = box.x - box.width / 2, y1 = box.y - box.height / 2;
    float const x2 = box.x + box.width / 2, y2 = box.y + box.height / 2;
    if (!(score > confidence && isfinite(x1) && isfinite(y1) && isfinite(x2) && isfinite(y2))) return;

    // Slots go to whoever comes first, but the keys always give the same order. Positive floats compare as
    // their bits do.
    size_t const slot = size_t(blockIdx.y) * job.anchors + atomicAdd(&job.found_counts[blockIdx.y].value, 1);
    job.keys[slot] = Key(__float_as_uint(score)) << 32 | ~unsigned(anchor);
    job.found[slot] = {float(label), score, x1, y1, x2, y2, (x2 - x1) * (y2 - y1), iou};
}

// A warp reads one class of neighbouring anchors, so a team has a member in each warp.
template <class Element>
__device__ void decode_planes(Job const& job) {
    __shared__ Best shares[team_size][teams];
    int const team = threadIdx.x % teams, member = threadIdx.x / teams;
    int const number = blockIdx.x * teams + team;
    Anchor<Element> const anchor{image_head<Element>(job) + min(number, job.anchors - 1), job.anchors};

    Box const box = member ? Box{} : anchor.box();
    Best best = shares[member][team] = anchor.best(job, member);
    __syncthreads();
    if (member || number >= job.anchors) return;
    for (int other = 1; other < team_size; ++other) best.merge(shares[other][team]);
    add_if_candidate(job, number, box, best.score, best.label);
}

// A thread reads each anchor's objectness. Teams of neighbouring threads then read the few rows that pass.
template <class Element>
__device__ void decode_rows(Job const& job) {
    __shared__ int passed[gated_anchors], passed_count;
    __shared__ Best bests[gated_anchors];
    int const thread = threadIdx.x, in_block = job.gated ? gated_anchors : teams;
    int const first = blockIdx.x * in_block, row = 4 + job.gated + job.classes;
    auto anchor = [&](int index) {
        return Anchor<Element>{image_head<Element>(job) + size_t(first + index) * row, 1};
    };

    bool const exists = thread < in_block && first + thread < job.anchors;
    float const objectness = exists && job.gated ? anchor(thread).field(4) : 1;
    if (!thread) passed_count = 0;
    __syncthreads();
    bool const passes = exists && (!job.gated || objectness > job.objectness);
    Box const box = passes ? anchor(thread).box() : Box{};
    if (passes) passed[atomicAdd(&passed_count, 1)] = thread;
    __syncthreads();

    int const member = thread % team_size;
    unsigned const team = ((1u << team_size) - 1) << (thread % warp_size - member);
    for (int i = thread / team_size; i < passed_count; i += teams) {
        Best best = anchor(passed[i]).best(job, member);
        for (int step = team_size / 2; step; step /= 2)
            best.merge({__shfl_xor_sync(team, best.score, step), __shfl_xor_sync(team, best.label, step)});
        if (!member) bests[passed[i]] = best;
    }
    __syncthreads();
    if (passes)
        add_if_candidate(job, first + thread, box, bests[thread].score * objectness, bests[thread].label);
}

}  // namespace

// clang-format off
extern "C" __global__ void __launch_bounds__(block_size) planes_float(Job job) { decode_planes<float>(job); }
extern "C" __global__ void __launch_bounds__(block_size) planes_half(Job job) { decode_planes<Half>(job); }
extern "C" __global__ void __launch_bounds__(block_size) rows_float(Job job) { decode_rows<float>(job); }
extern "C" __global__ void __launch_bounds__(block_size) rows_half(Job job) { decode_rows<Half>(job); }
// clang-format on

}  // namespace trtb::yolo
