#include "launcher.hpp"

#include "kernels.hpp"
#include "status.hpp"

namespace trtb {
namespace {

int32_t current_compute_capability() {
    int device = 0, major = 0, minor = 0;
    check(TRTB_SYMBOL(cudart, cudaGetDevice)(&device));
    check(TRTB_SYMBOL(cudart, cudaDeviceGetAttribute)(&major, cudaDevAttrComputeCapabilityMajor, device));
    check(TRTB_SYMBOL(cudart, cudaDeviceGetAttribute)(&minor, cudaDevAttrComputeCapabilityMinor, device));
    return major * 10 + minor;
}

}  // namespace

int32_t within(int32_t value, int32_t most, char const* name) {
    if (value >= 1 && value <= most) return value;
    fail(TRTB_STATUS_INVALID_ARGUMENT,
         name + (" must be from 1 to " + std::to_string(most)) + ", not " + std::to_string(value));
}

cudaPointerAttributes attributes_of(void const* pointer, size_t alignment, char const* name) {
    if (reinterpret_cast<uintptr_t>(need(pointer, name)) % alignment)
        fail(TRTB_STATUS_INVALID_ARGUMENT, std::string(name) + " is not aligned to its elements");
    cudaPointerAttributes attributes{};
    check(TRTB_SYMBOL(cudart, cudaPointerGetAttributes)(&attributes, pointer));
    return attributes;
}

void* output_address(void* pointer, size_t alignment, char const* name) {
    cudaPointerAttributes const attributes = attributes_of(pointer, alignment, name);
    if (attributes.type != cudaMemoryTypeUnregistered) return attributes.devicePointer;
    fail(TRTB_STATUS_INVALID_ARGUMENT,
         std::string(name) + " is pageable memory. Allocate it with cudaMallocHost or cudaMalloc");
}

Launcher::Launcher(char const* cache_folder) {
    check(TRTB_SYMBOL(cudart, cudaFree)(nullptr));  // Makes the device's context current, for the driver.
    std::string const cubin = kernels_cubin(current_compute_capability(), cache_folder);
    check(TRTB_SYMBOL(driver, cuModuleLoadData)(&module_, cubin.data()));
    owned_.emplace_back(module_, TRTB_SYMBOL(driver, cuModuleUnload));
}

CUfunction Launcher::kernel(std::string const& name) const {
    CUfunction function = nullptr;
    check(TRTB_SYMBOL(driver, cuModuleGetFunction)(&function, module_, name.c_str()));
    return function;
}

void launch(CUfunction kernel, Grid grid, int32_t threads, void* job, cudaStream_t stream) {
    int32_t const blocks = (grid.items + grid.per_block - 1) / grid.per_block;
    check(TRTB_SYMBOL(driver, cuLaunchKernel)(kernel, blocks, grid.images, 1, threads, 1, 1, 0, stream, &job,
                                              nullptr));
}

}  // namespace trtb
