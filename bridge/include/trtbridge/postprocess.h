/* Generated from bridge/manifest by `trtmatrix bridge generate`. Do not edit. */

/* YOLO post-processing on the GPU */
#ifndef TRTBRIDGE_POSTPROCESS_H
#define TRTBRIDGE_POSTPROCESS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Compiles the kernels into the cache ahead of time, for a GPU such as 86 or 120 that need not be there. */
trtb_status trtb_compile_kernels(int32_t compute_capability, char const* cache_folder);

/* For the current device. `confidence` and `iou` each have one threshold, or one for each class. NVRTC
 * must be open. Its cubin is kept in `cache_folder`, unless that is null. Release the result. */
trtb_status trtb_postprocess_create(trtb_head_layout layout, trtb_head_type type, int32_t batch, int32_t anchors, int32_t classes, float objectness, float const* confidence, int32_t confidence_count, float const* iou, int32_t iou_count, int32_t top, char const* cache_folder, trtb_postprocess** result);

/* For each image, writes up to `top` rows of class, score, x1, y1, x2, y2 from rows[image * top * 6], and
 * their number to counts[image]. Both must be device or pinned memory. A head in pageable memory is
 * uploaded. Any other is read in place, with no allocation or wait, so the call can be captured in a
 * graph. An object serves one stream at a time. */
trtb_status trtb_postprocess_enqueue(trtb_postprocess* self, void const* head, int32_t batch, float* rows, int32_t* counts, trtb_stream stream);

#ifdef __cplusplus
}
#endif

#endif
