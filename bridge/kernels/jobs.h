// What the kernels and the host code that launches them agree on. NVRTC reads it, so it includes nothing.
#pragma once

namespace trtb::yolo {

constexpr int warp_size = 32;
constexpr int block_size = 256;  // of letterbox and decode
constexpr int team_size = 4;     // threads that share the classes of one anchor
constexpr int teams = block_size / team_size;
constexpr int gated_anchors = 128;  // to a block, if most anchors are ruled out by their objectness
constexpr int suppress_size = 1024;
constexpr int row_size = 6;

// Its first `row_size` floats are a row of the result.
struct alignas(16) Candidate {
    float label, score, x1, y1, x2, y2, area, iou;
};

// A candidate's score, then its anchor. No two are equal, the greater is the better, and none is zero.
using Key = unsigned long long;

// Atomic additions to one line of the cache take turns, so each image's counter has its own.
struct alignas(128) Counter {
    int value;
};

struct Job {
    void const* head;
    int anchors, classes;
    int gated;  // whether field 4 is an objectness

    float objectness;
    float const* confidence;  // by class
    float const* iou;         // by class
    int top;

    // Each image has room for all its anchors, so no candidate is ever left out.
    Counter* found_counts;  // zero between runs
    Key* keys;
    Candidate* found;  // in any order

    float* rows;  // `top` for each image
    int* row_counts;
};

struct LetterboxJob {
    unsigned char const* picture;
    int picture_width, picture_height;
    long long row_bytes;
    int reversed;  // whether blue comes first

    void* tensor;
    int width, height;
    int left, top, scaled_width, scaled_height;  // the picture's place in it
};

}  // namespace trtb::yolo
