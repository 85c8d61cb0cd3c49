// Generated from bridge/manifest by `trtmatrix bridge generate`. Do not edit.
#include "custom.hpp"
#include "status.hpp"

using namespace trtb;

trtb_status trtb_letterbox_place(int32_t width, int32_t height, int32_t picture_width, int32_t picture_height, int32_t* area) {
    try {
        custom::letterbox_place(width, height, picture_width, picture_height, area);
        return TRTB_STATUS_OK;
    } catch (...) {
        return caught(__func__);
    }
}

trtb_status trtb_letterbox_create(trtb_input_type type, int32_t width, int32_t height, char const* cache_folder, trtb_letterbox** result) {
    try {
        zero(result, "result");
        custom::letterbox_create(type, width, height, cache_folder, result);
        return TRTB_STATUS_OK;
    } catch (...) {
        return caught(__func__);
    }
}

trtb_status trtb_letterbox_enqueue(trtb_letterbox* self, void const* picture, int32_t picture_width, int32_t picture_height, int64_t row_bytes, trtb_channel_order order, void* tensor, trtb_stream stream) {
    try {
        custom::letterbox_enqueue(self, picture, picture_width, picture_height, row_bytes, order, tensor, stream);
        return TRTB_STATUS_OK;
    } catch (...) {
        return caught(__func__);
    }
}
