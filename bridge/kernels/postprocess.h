// What postprocess.cu and the host code that launches it agree on. NVRTC reads it, so it includes nothing.
#pragma once

namespace trtb::yolo {

constexpr int warp_size = 32;
constexpr int block_size = 256;    // of decode and rank
constexpr int anchor_lanes = 8;    // threads that decode one anchor together
constexpr int ranks_per_pass = 4;  // candidates that share one pass of a block over the keys
constexpr int rank_blocks = 512;   // at most. They take the passes in turn
constexpr int tile_size = 1024;    // suppress has a thread for each candidate of a tile

struct Row {
    float label, score, x1, y1, x2, y2;
};

using Key = unsigned long long;

struct Job {
    void const* head;
    int anchors, classes;
    int gated;                    // whether field 4 is an objectness
    int anchor_step, field_step;  // in elements of the head

    float objectness;
    float const* confidence;  // by class
    float const* iou;         // by class
    int top;

    // Each image has room for all its anchors, so no candidate is ever left out.
    int* found_count;  // zero between runs
    Key* keys;
    Row* found;  // in any order. Once they are ranked, suppress keeps its winners here
    Row* ranked;

    Row* rows;  // `top` for each image
    int* row_counts;
};

}  // namespace trtb::yolo
