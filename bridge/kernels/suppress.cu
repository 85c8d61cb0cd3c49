// Greedy NMS, one block to an image. The candidates are never sorted as a whole. Each round picks the best
// few hundred that are left, the leaders; settles them among themselves; and lets the winners strike out the
// rest. A round is linear in the candidates and keeps at least one, and most images need one or two.
//
// The host never learns how many candidates there are, so it never waits, and the launch fits in a graph.
#include "jobs.h"

namespace trtb::yolo {
namespace {

constexpr unsigned whole_warp = ~0u;
constexpr int bin_bits = 10;
constexpr int most_leaders = 256;
constexpr int set_words = most_leaders / warp_size;        // in a set of leaders, which has a bit for each
constexpr int per_leader = suppress_size / most_leaders;  // threads, which share the words of its set
constexpr int class_sets = 256;
constexpr int keys_in_flight = 4;
static_assert(suppress_size == 1 << bin_bits, "each thread has a bin");
static_assert(warp_size / per_leader == 8, "each warp settles a byte of the winners");

struct Round {
    unsigned best_score, worst_score;
    int bins[suppress_size], warp_totals[warp_size];
    Key binned[most_leaders];
    int binned_slots[most_leaders];

    Candidate leaders[most_leaders];           // best first
    unsigned of_class[class_sets][set_words];  // the leaders, by their class modulo the size
    unsigned winners[2][set_words];            // before a pass and after it
    int kept[most_leaders];                    // the winners, best first
};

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
__device__ int total_before(Round& round, int value) {
    int const lane = threadIdx.x % warp_size, warp = threadIdx.x / warp_size;
    int const in_warp = warp_running_total(value);
    if (lane == warp_size - 1) round.warp_totals[warp] = in_warp;
    __syncthreads();
    int const total = round.warp_totals[lane];
    return __shfl_sync(whole_warp, warp_running_total(total) - total, warp) + in_warp - value;
}

// A counting sort of as many of the best bins as fit in `binned`. Returns how many that is, and leaves each
// one's end in `bins`, which must be zero beforehand.
__device__ int take_bins(Round& round, Candidates left, Bins bins) {
    left.each_left([&](Key key, int) {
        if (bins.of(key) < suppress_size) atomicAdd(round.bins + bins.of(key), 1);
    });
    __syncthreads();
    int const size = round.bins[threadIdx.x], start = round.bins[threadIdx.x] = total_before(round, size);
    int const taken = __syncthreads_count(start + size <= most_leaders);
    left.each_left([&](Key key, int slot) {
        if (bins.of(key) >= taken) return;
        int const place = atomicAdd(round.bins + bins.of(key), 1);
        round.binned[place] = key, round.binned_slots[place] = slot, left.keys[slot] = 0;
    });
    __syncthreads();
    return taken;
}

// Fills `leaders` and `of_class`. Returns their number, which is zero only if no candidate is left.
__device__ int pick_leaders(Round& round, Candidates left) {
    int const thread = threadIdx.x;
    unsigned best = 0, worst = ~0u;
    if (!thread) round.best_score = best, round.worst_score = worst;
    round.bins[thread] = 0;
    for (int i = thread; i < class_sets * set_words; i += suppress_size)
        round.of_class[i / set_words][i % set_words] = 0;
    __syncthreads();
    left.each_left([&](Key key, int) {
        best = max(best, unsigned(key >> 32)), worst = min(worst, unsigned(key >> 32));
    });
    atomicMax(&round.best_score, best), atomicMin(&round.worst_score, worst);
    __syncthreads();
    if (!round.best_score) return 0;

    Key const range = Key(round.best_score - round.worst_score) << 32 | ~0u;
    Bins bins{Key(round.best_score) << 32 | ~0u, 64 - __clzll(range) - bin_bits};
    int count;
    while (true) {
        int const taken = take_bins(round, left, bins);
        count = taken ? round.bins[taken - 1] : 0;
        if (count) break;
        bins = bins.within(taken);  // The best bin that has any keys has too many.
        __syncthreads();
        round.bins[thread] = 0;
        __syncthreads();
    }

    if (thread < count) {
        Candidate const leader = left.found[round.binned_slots[thread]];
        Key const key = round.binned[thread];
        int const bin = bins.of(key), start = bin ? round.bins[bin - 1] : 0, end = round.bins[bin];
        int place = start;
        for (int other = start; other < end; ++other) place += round.binned[other] > key;
        round.leaders[place] = leader;
        atomicOr(&round.of_class[int(leader.label) % class_sets][place / warp_size], 1u << place % warp_size);
    }
    if (thread < set_words) round.winners[0][thread] = ~0u;
    __syncthreads();
    return count;
}

// Which of the leaders in one word of a set would suppress `worse`.
__device__ unsigned rivals_of(Round const& round, Candidate const& worse, int word, unsigned among) {
    unsigned rivals = 0;
    for (among &= round.of_class[int(worse.label) % class_sets][word]; among; among &= among - 1) {
        int const bit = __ffs(among) - 1;
        Candidate const better = round.leaders[word * warp_size + bit];
        float const width = fminf(better.x2, worse.x2) - fmaxf(better.x1, worse.x1);
        float const height = fminf(better.y2, worse.y2) - fmaxf(better.y1, worse.y1);
        if (better.label != worse.label || width <= 0 || height <= 0) continue;
        float const shared = width * height;
        if (shared / (better.area + worse.area - shared) > worse.iou) rivals |= 1u << bit;
    }
    return rivals;
}

// The part of one word of a set that stands for the leaders before `place`.
__device__ unsigned before(int place, int word) {
    return unsigned((1ull << min(max(place - word * warp_size, 0), warp_size)) - 1);
}

// Fills `winners`. A winner is beaten by no winner, so each pass settles at least one more leader.
__device__ void settle(Round& round, int count) {
    constexpr int words = set_words / per_leader;
    int const lane = threadIdx.x % warp_size, warp = threadIdx.x / warp_size;
    int const place = threadIdx.x / per_leader, part = threadIdx.x % per_leader;
    unsigned rivals[words] = {};
    if (place < count) {
        Candidate const leader = round.leaders[place];
#pragma unroll
        for (int i = 0, word = part; i < words; ++i, word += per_leader)
            rivals[i] = rivals_of(round, leader, word, before(place, word));
    }
    unsigned last = ~0u;
    for (int turn = 0;; turn ^= 1) {
        unsigned threats = 0;
        for (int i = 0; i < words; ++i) threats |= rivals[i] & round.winners[turn][part + i * per_leader];
        unsigned const out = __ballot_sync(whole_warp, threats || place >= count);
        unsigned const won = __ballot_sync(whole_warp, lane < 8 && !(out >> lane * per_leader & 0xf));
        if (!lane) reinterpret_cast<unsigned char*>(round.winners[turn ^ 1])[warp] = won;
        if (!__syncthreads_or(won != last)) return;
        last = won;
    }
}

// Writes the rows of at most `room` winners, and returns how many.
__device__ int write_winners(Round& round, float* rows, int room) {
    int const thread = threadIdx.x;
    unsigned const* winners = round.winners[0];
    bool const wins = thread < most_leaders && winners[thread / warp_size] >> thread % warp_size & 1;
    if (wins) {
        int earlier = 0;
        for (int word = 0; word < set_words; ++word) earlier += __popc(winners[word] & before(thread, word));
        round.kept[earlier] = thread;
    }
    int const count = min(__syncthreads_count(wins), room);
    // Float by float, so that rows bound for host memory cross the bus in whole lines.
    for (int i = thread; i < count * row_size; i += suppress_size)
        rows[i] = reinterpret_cast<float const*>(round.leaders + round.kept[i / row_size])[i % row_size];
    return count;
}

__device__ void strike_out(Round const& round, Candidates left) {
    left.each_left([&](Key, int slot) {
        Candidate const candidate = left.found[slot];
        unsigned rivals = 0;
#pragma unroll 1
        for (int word = 0; word < set_words && !rivals; ++word)
            rivals = rivals_of(round, candidate, word, round.winners[0][word]);
        if (rivals) left.keys[slot] = 0;
    });
    __syncthreads();
}

}  // namespace

extern "C" __global__ void __launch_bounds__(suppress_size) suppress(Job job) {
    __shared__ Round round;
    size_t const image = blockIdx.y, start = image * job.anchors;
    Candidates const left{job.keys + start, job.found + start, job.found_count[image]};
    int kept = 0;
    while (int const leaders = pick_leaders(round, left)) {
        settle(round, leaders);
        kept += write_winners(round, job.rows + (image * job.top + kept) * row_size, job.top - kept);
        if (kept == job.top || leaders == left.count) break;
        strike_out(round, left);
    }
    if (!threadIdx.x) job.row_counts[image] = kept, job.found_count[image] = 0;
}

}  // namespace trtb::yolo
