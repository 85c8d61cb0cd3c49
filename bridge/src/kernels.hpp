// The CUDA source in bridge/kernels, compiled by the stack's NVRTC.
#pragma once

#include <cstdint>
#include <string>

namespace trtb {

// A cubin rather than PTX, which a driver older than the toolkit would refuse with error 222.
// `cache_folder` may be null.
std::string kernels_cubin(int32_t compute_capability, char const* cache_folder);

}  // namespace trtb
