// cuda_fp16.h is not in NVRTC, and two instructions of it are all that is needed.
#pragma once

struct Half {
    unsigned short bits;

    __device__ explicit Half(float value) { asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value)); }
};

__device__ inline float widen(unsigned short bits) {
    float wide;
    asm("cvt.f32.f16 %0, %1;" : "=f"(wide) : "h"(bits));
    return wide;
}
