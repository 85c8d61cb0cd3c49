// Generated from bridge/manifest by `trtmatrix bridge generate`. Do not edit.
#include "custom.hpp"
#include "status.hpp"

using namespace trtb;

trtb_status trtb_compile_kernels(int32_t compute_capability, char const* cache_folder) {
    try {
        custom::compile_kernels(compute_capability, cache_folder);
        return TRTB_STATUS_OK;
    } catch (...) {
        return caught(__func__);
    }
}

trtb_status trtb_postprocess_create(trtb_head_layout layout, trtb_head_type type, int32_t batch, int32_t anchors, int32_t classes, float objectness, float const* confidence, int32_t confidence_count, float const* iou, int32_t iou_count, int32_t top, char const* cache_folder, trtb_postprocess** result) {
    try {
        zero(result, "result");
        custom::postprocess_create(layout, type, batch, anchors, classes, objectness, confidence, confidence_count, iou, iou_count, top, cache_folder, result);
        return TRTB_STATUS_OK;
    } catch (...) {
        return caught(__func__);
    }
}

trtb_status trtb_postprocess_enqueue(trtb_postprocess* self, void const* head, int32_t batch, float* rows, int32_t* counts, trtb_stream stream) {
    try {
        custom::postprocess_enqueue(self, head, batch, rows, counts, stream);
        return TRTB_STATUS_OK;
    } catch (...) {
        return caught(__func__);
    }
}
