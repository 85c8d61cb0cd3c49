// Greedy NMS, one block to an image. The candidates are never sorted as a whole. It takes a tile of the best
// that are left, settles it, and lets its winners strike out the rest. That is linear in the candidates and
// keeps at least one, and most images need only one tile.
//
// The host never learns how many candidates there are, so it never waits, and the launch fits in a graph.
#include "jobs.h"

namespace trtb::yolo {
namespace {

constexpr unsigned whole_warp = ~0u;
constexpr int tile_size = 512;
constexpr int bin_bits = 10;
constexpr int group_bits = 8;  // Classes that are equal in these bits take turns as one group.
constexpr int groups = 1 << group_bits;
constexpr int keys_in_flight = 4;
constexpr int none = -1;
static_assert(suppress_size == 1 << bin_bits, "each thread has a bin");

struct Tile {
    unsigned best_score, worst_score;
    int bins[suppress_size], warp_totals[warp_size];
    Key binned[tile_size];
    int binned_slots[tile_size];

    Candidate ranked[tile_size];
    int claims[2][groups];                               // of this round, and of the next
    int last_winner[groups], earlier_winner[tile_size];  // for each group, a list of places
    int winners[tile_size];                              // their places, in order
};

__device__ int group_of(Candidate const& candidate) { return int(candidate.label) & (groups - 1); }

// One image's candidates. One that is settled has a key of zero. A slot is always visited by the same thread.
struct Candidates {
    Key* keys;
    Candidate const* found;
    int count;

    template <class Visit>
    __device__ void each_left(Visit visit) const {
        for (int first = threadIdx.x; first < count; first += keys_in_flight * suppress_size) {
            Key some[keys_in_flight];
            for (int i = 0, slot = first; i < keys_in_flight; ++i, slot += suppress_size)
                some[i] = slot < count ? keys[slot] : 0;
#pragma unroll
            for (int i = 0; i < keys_in_flight; ++i)
                if (some[i]) visit(some[i], first + i * suppress_size);
        }
    }
};

// Equal ranges of keys, from `highest` down.
struct Bins {
    Key highest;
    int shift;

    __device__ Key of(Key key) const { return (highest - key) >> shift; }
    __device__ Bins within(int bin) const { return {highest - (Key(bin) << shift), max(shift - bin_bits, 0)}; }
};

__device__ int warp_running_total(int value) {
    for (int step = 1; step < warp_size; step *= 2) {
        int const earlier = __shfl_up_sync(whole_warp, value, step);
        if (threadIdx.x % warp_size >= step) value += earlier;
    }
    return value;
}

// The sum of `value` over the block's earlier threads.
__device__ int total_before(Tile& tile, int value) {
    int const lane = threadIdx.x % warp_size, warp = threadIdx.x / warp_size;
    int const in_warp = warp_running_total(value);
    if (lane == warp_size - 1) tile.warp_totals[warp] = in_warp;
    __syncthreads();
    int const total = lane < warp ? tile.warp_totals[lane] : 0;
    return __shfl_sync(whole_warp, warp_running_total(total), warp) + in_warp - value;
}

// A counting sort of as many of the best bins as fit in `binned`. Returns how many that is, and leaves each
// one's end in `bins`, which must be zero beforehand.
__device__ int take_bins(Tile& tile, Candidates left, Bins bins) {
    left.each_left([&](Key key, int) {
        if (bins.of(key) < suppress_size) atomicAdd(tile.bins + bins.of(key), 1);
    });
    __syncthreads();
    int const size = tile.bins[threadIdx.x], start = tile.bins[threadIdx.x] = total_before(tile, size);
    int const taken = __syncthreads_count(start + size <= tile_size);
    left.each_left([&](Key key, int slot) {
        if (bins.of(key) >= taken) return;
        int const place = atomicAdd(tile.bins + bins.of(key), 1);
        tile.binned[place] = key, tile.binned_slots[place] = slot, left.keys[slot] = 0;
    });
    __syncthreads();
    return taken;
}

// Fills `ranked`, and returns with how many. That is zero only if no candidate is left.
__device__ int take_best(Tile& tile, Candidates left) {
    int const thread = threadIdx.x;
    unsigned best = 0, worst = ~0u;
    if (!thread) tile.best_score = best, tile.worst_score = worst;
    tile.bins[thread] = 0;
    if (thread < groups) tile.claims[0][thread] = tile.claims[1][thread] = 0, tile.last_winner[thread] = none;
    __syncthreads();
    left.each_left([&](Key key, int) {
        best = max(best, unsigned(key >> 32)), worst = min(worst, unsigned(key >> 32));
    });
    atomicMax(&tile.best_score, best), atomicMin(&tile.worst_score, worst);
    __syncthreads();
    if (!tile.best_score) return 0;

    Key const range = Key(tile.best_score - tile.worst_score) << 32 | ~0u;
    Bins bins{Key(tile.best_score) << 32 | ~0u, 64 - __clzll(range) - bin_bits};
    int count;
    while (true) {
        int const taken = take_bins(tile, left, bins);
        count = taken ? tile.bins[taken - 1] : 0;
        if (count) break;
        bins = bins.within(taken);  // The best bin that has any keys has too many.
        __syncthreads();
        tile.bins[thread] = 0;
        __syncthreads();
    }

    if (thread < count) {
        Candidate const candidate = left.found[tile.binned_slots[thread]];
        Key const key = tile.binned[thread];
        int const bin = bins.of(key), start = bin ? tile.bins[bin - 1] : 0, end = tile.bins[bin];
        int place = start;
        for (int other = start; other < end; ++other) place += tile.binned[other] > key;
        tile.ranked[place] = candidate;
    }
    __syncthreads();
    return count;
}

__device__ bool suppresses(Candidate const better, Candidate const& worse) {
    float const width = fminf(better.x2, worse.x2) - fmaxf(better.x1, worse.x1);
    float const height = fminf(better.y2, worse.y2) - fmaxf(better.y1, worse.y1);
    if (better.label != worse.label || width <= 0 || height <= 0) return false;
    float const shared = width * height;
    return shared / (better.area + worse.area - shared) > worse.iou;
}

// The lanes before this one that are in its group.
__device__ unsigned earlier_peers(int group) {
    unsigned peers = (1u << threadIdx.x % warp_size) - 1;
    for (int bit = 0; bit < group_bits; ++bit) {
        unsigned const with_bit = __ballot_sync(whole_warp, group >> bit & 1);
        peers &= group >> bit & 1 ? with_bit : ~with_bit;
    }
    return peers;
}

// Whether the candidate at this thread's place wins. In each round the best one alive in each group wins, and
// the others of its group are tried against it. After `room` rounds, none that is alive could be kept.
__device__ bool settle(Tile& tile, int count, int room) {
    int const place = threadIdx.x;
    bool alive = place < count, wins = false;
    Candidate const mine = alive ? tile.ranked[place] : Candidate{};
    int const group = group_of(mine);
    unsigned const peers = earlier_peers(group);
    for (int round = 1, last = none; round <= room; ++round) {
        // A claim beats those of earlier rounds, and then those of later places.
        int* const claim = &tile.claims[round % 2][group];
        unsigned const living = __ballot_sync(whole_warp, alive);
        if (alive && !(living & peers)) atomicMax(claim, round * tile_size - place);
        if (!__syncthreads_or(alive)) break;
        if (!alive) continue;
        int const winner = round * tile_size - *claim;
        wins = winner == place;
        if (wins) tile.earlier_winner[place] = last, tile.last_winner[group] = place;
        alive = !wins && !suppresses(tile.ranked[winner], mine);
        last = winner;
    }
    return wins;
}

// Writes the rows of at most `room` winners, and returns how many.
__device__ int write_winners(Tile& tile, bool wins, float* rows, int room) {
    int const earlier = total_before(tile, wins);
    if (wins) tile.winners[earlier] = threadIdx.x;
    int const count = min(__syncthreads_count(wins), room);
    // Float by float, so that rows bound for host memory cross the bus in whole lines.
    for (int i = threadIdx.x; i < count * row_size; i += suppress_size)
        rows[i] = reinterpret_cast<float const*>(tile.ranked + tile.winners[i / row_size])[i % row_size];
    return count;
}

__device__ void strike_out(Tile const& tile, Candidates left) {
    left.each_left([&](Key, int slot) {
        Candidate const candidate = left.found[slot];
        int winner = tile.last_winner[group_of(candidate)];
        while (winner != none && !suppresses(tile.ranked[winner], candidate)) winner = tile.earlier_winner[winner];
        if (winner != none) left.keys[slot] = 0;
    });
    __syncthreads();
}

}  // namespace

extern "C" __global__ void __launch_bounds__(suppress_size) suppress(Job job) {
    __shared__ Tile tile;
    size_t const image = blockIdx.y, start = image * job.anchors;
    int& found_count = job.found_counts[image].value;
    Candidates const left{job.keys + start, job.found + start, found_count};
    int kept = 0;
    while (int const count = take_best(tile, left)) {
        bool const wins = settle(tile, count, job.top - kept);
        kept += write_winners(tile, wins, job.rows + (image * job.top + kept) * row_size, job.top - kept);
        if (kept == job.top || count == left.count) break;
        strike_out(tile, left);
    }
    if (!threadIdx.x) job.row_counts[image] = kept, found_count = 0;
}

}  // namespace trtb::yolo
