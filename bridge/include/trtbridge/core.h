/* Generated from bridge/manifest by `trtmatrix bridge generate`. Do not edit. */

/* Loading, errors and handles */
#ifndef TRTBRIDGE_CORE_H
#define TRTBRIDGE_CORE_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* TRTB_ABI_MAJOR * 1000 + TRTB_ABI_MINOR of this build. It serves headers of its major, up to its minor. */
int32_t trtb_abi_version(void);

/* Loads a vendor library from a UTF-8 path, for the rest of the process, and refuses one that this build
 * was not compiled for. TensorRT comes before its parser and plugins. The driver needs no opening. */
trtb_status trtb_open(trtb_library library, char const* path);

/* For CUDART, TENSORRT and NVRTC, as major * 10000 + minor * 100 + patch. Zero is not compiled in, or not
 * known. */
trtb_status trtb_versions(trtb_library library, int32_t* compiled, int32_t* loaded);

/* Whether this build has the function, class prefix or TensorRT enum member with this C name. Once the
 * lean library is open, trtb_builder_create is not among them. */
bool trtb_supports(char const* name);

/* Why this thread's last failed call failed. It lasts until the next one. */
char const* trtb_error_message(void);

/* CUDA's error number, if this thread's last failure was a CUDA error, or 0. */
int32_t trtb_error_number(void);

/* Gives up a handle of any kind that you own. Null is accepted. */
trtb_status trtb_release(void* handle);

#ifdef __cplusplus
}
#endif

#endif
