/* Generated from bridge/manifest by `trtmatrix bridge generate`. Do not edit. */

/* YOLO's letterbox on the GPU */
#ifndef TRTBRIDGE_LETTERBOX_H
#define TRTBRIDGE_LETTERBOX_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Where a picture goes in a tensor of `width` by `height`. Writes its left, top, width and height there to
 * area[0] to area[3]. */
trtb_status trtb_letterbox_place(int32_t width, int32_t height, int32_t picture_width, int32_t picture_height, int32_t* area);

/* For the current device. NVRTC must be open. Its cubin is kept in `cache_folder`, unless that is null.
 * Release the result. */
trtb_status trtb_letterbox_create(trtb_input_type type, int32_t width, int32_t height, char const* cache_folder, trtb_letterbox** result);

/* Resizes and pads a picture of three bytes a pixel, and writes it to `tensor` as [3, height, width], red
 * first, from 0 to 1. A picture in host memory is uploaded, which allocates if it is the largest so far.
 * Otherwise there is no allocation or wait. An object serves one stream at a time. */
trtb_status trtb_letterbox_enqueue(trtb_letterbox* self, void const* picture, int32_t picture_width, int32_t picture_height, int64_t row_bytes, trtb_channel_order order, void* tensor, trtb_stream stream);

#ifdef __cplusplus
}
#endif

#endif
