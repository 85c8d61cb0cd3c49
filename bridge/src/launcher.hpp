// What the host side of each kernel needs: checks of its arguments, memory, and a way to launch it.
#pragma once

#include <memory>
#include <vector>

#include "cuda.hpp"
#include "handles.hpp"

namespace trtb {

// Returns `value` if it is from 1 to `most`, and throws otherwise.
int32_t within(int32_t value, int32_t most, char const* name);

// Throws for memory that is null or not aligned.
cudaPointerAttributes attributes_of(void const* pointer, size_t alignment, char const* name);

// Where a kernel writes to this memory. Throws if it is pageable.
void* output_address(void* pointer, size_t alignment, char const* name);

// The kernels, loaded on the current device, and device memory that lasts as long as they do.
class Launcher {
public:
    explicit Launcher(char const* cache_folder);

    CUfunction kernel(std::string const& name) const;

    template <class T>
    T* allocate(size_t count) {
        void* memory = nullptr;
        check(TRTB_SYMBOL(cudart, cudaMalloc)(&memory, count * sizeof(T)));
        owned_.emplace_back(memory, TRTB_SYMBOL(cudart, cudaFree));
        return static_cast<T*>(memory);
    }

private:
    CUmodule module_ = nullptr;
    std::vector<std::shared_ptr<void>> owned_;
};

// Enough blocks for `items` of each image, where a block takes `per_block` of them.
struct Grid {
    int32_t items, per_block, images;
};

void launch(CUfunction kernel, Grid grid, int32_t threads, void* job, cudaStream_t stream);

// A handle that owns `object`.
template <class Handle, class Object>
Handle* handle_for(Kind const& kind, std::unique_ptr<Object> object) {
    Destroy const destroy = [](void* owned) { delete static_cast<Object*>(owned); };
    auto* const handle = static_cast<Handle*>(add_owned(kind, object.get(), destroy, nullptr));
    object.release();
    return handle;
}

}  // namespace trtb
