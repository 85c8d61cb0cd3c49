// The vendor libraries, opened at run time and never closed.
#pragma once

#include "trtbridge.h"

namespace trtb {

namespace library {
constexpr trtb_library cudart = TRTB_LIBRARY_CUDART, driver = TRTB_LIBRARY_DRIVER,
                       tensorrt = TRTB_LIBRARY_TENSORRT, onnx_parser = TRTB_LIBRARY_ONNX_PARSER,
                       plugins = TRTB_LIBRARY_PLUGINS, safe_runtime = TRTB_LIBRARY_SAFE_RUNTIME,
                       nvrtc = TRTB_LIBRARY_NVRTC;
}

// Whether the library is open and has the symbol.
bool exports(trtb_library library, char const* name);

// Whether what was opened as TensorRT is a runtime with no builder.
bool is_lean();

// Throws unless the library is open and has the symbol.
void* symbol(trtb_library library, char const* name);

}  // namespace trtb

// A vendor function, with the type that its header gives it, looked up once. The name is expanded before it
// is quoted, since CUDA's headers rename functions by macro.
#define TRTB_QUOTE(name) #name
#define TRTB_SYMBOL(from, name)                                                                           \
    ([] {                                                                                                 \
        static auto* const found =                                                                        \
            reinterpret_cast<decltype(&::name)>(::trtb::symbol(::trtb::library::from, TRTB_QUOTE(name))); \
        return found;                                                                                     \
    }())
