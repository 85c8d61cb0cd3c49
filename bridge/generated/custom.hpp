// Generated from bridge/manifest by `trtmatrix bridge generate`. Do not edit.
#pragma once

#include "adapter/releases.hpp"
#include "trtbridge.h"

// The bodies that are written by hand, in src/. They throw where they fail.
namespace trtb::custom {
void open(trtb_library library, char const* path);
void versions(trtb_library library, int32_t* compiled, int32_t* loaded);
void release(void* handle);
void builder_create(trtb_logger* logger, trtb_builder** result);
void builder_build_serialized_network_with_kernel_text(trtb_builder* self, trtb_network* network, trtb_builder_config* config, trtb_host_memory** kernel_text, trtb_host_memory** result);
void timing_cache_query_keys(trtb_timing_cache* self, trtb_timing_key* keys, int64_t capacity, int64_t* result);
void timing_cache_query(trtb_timing_cache* self, trtb_timing_key const* key, uint64_t* tactic_hash, float* milliseconds);
void timing_cache_update(trtb_timing_cache* self, trtb_timing_key const* key, uint64_t tactic_hash, float milliseconds);
void parser_create(trtb_network* network, trtb_logger* logger, trtb_parser** result);
void parser_get_layer_output_tensor(trtb_parser* self, char const* name, int64_t i, trtb_tensor** result);
void parser_refitter_create(trtb_refitter* refitter, trtb_logger* logger, trtb_parser_refitter** result);
void runtime_create(trtb_logger* logger, trtb_runtime** result);
void runtime_get_engine_validity(trtb_runtime* self, void const* header, size_t header_size, uint64_t* diagnostics, trtb_engine_validity* result);
void refitter_create(trtb_engine* engine, trtb_logger* logger, trtb_refitter** result);
void refitter_get_missing(trtb_refitter* self, int32_t capacity, char const** layer_names, trtb_weights_role* roles, int32_t* result);
void refitter_get_all(trtb_refitter* self, int32_t capacity, char const** layer_names, trtb_weights_role* roles, int32_t* result);
void init_lib_nv_infer_plugins(trtb_logger* logger, char const* name_space);
void plugin_registry_get_all_creators(trtb_plugin_registry* self, int32_t capacity, trtb_plugin_creator** creators, int32_t* result);
void plugin_registry_get_all_creators_recursive(trtb_plugin_registry* self, int32_t capacity, trtb_plugin_creator** creators, int32_t* result);
void plugin_registry_get_plugin_creator_list(trtb_plugin_registry* self, int32_t capacity, trtb_plugin_creator** creators, int32_t* result);
void plugin_creator_get_plugin_name(trtb_plugin_creator* self, char const** result);
void plugin_creator_get_plugin_version(trtb_plugin_creator* self, char const** result);
void plugin_creator_get_plugin_namespace(trtb_plugin_creator* self, char const** result);
void plugin_creator_get_field_names(trtb_plugin_creator* self, int32_t capacity, trtb_plugin_field* fields, int32_t* result);
void plugin_creator_create_plugin_v2(trtb_plugin_creator* self, char const* name, trtb_plugin_field const* fields, int32_t fields_count, trtb_plugin_v2** result);
void plugin_creator_create_plugin_v3(trtb_plugin_creator* self, char const* name, trtb_plugin_field const* fields, int32_t fields_count, trtb_tensorrt_phase phase, trtb_plugin_v3** result);
void plugin_creator_deserialize_plugin(trtb_plugin_creator* self, char const* name, void const* serialized_plugin, size_t serialized_plugin_size, trtb_plugin_v2** result);
void logger_create(void* user, trtb_release_fn release, trtb_logger_log_fn log, trtb_logger** result);
void error_recorder_create(void* user, trtb_release_fn release, trtb_error_recorder_get_nb_errors_fn get_nb_errors, trtb_error_recorder_get_error_code_fn get_error_code, trtb_error_recorder_get_error_desc_fn get_error_desc, trtb_error_recorder_has_overflowed_fn has_overflowed, trtb_error_recorder_clear_fn clear, trtb_error_recorder_report_error_fn report_error, trtb_error_recorder** result);
void gpu_allocator_create(void* user, trtb_release_fn release, trtb_gpu_allocator_allocate_fn allocate, trtb_gpu_allocator_reallocate_fn reallocate, trtb_gpu_allocator_deallocate_fn deallocate, trtb_gpu_allocator** result);
void output_allocator_create(void* user, trtb_release_fn release, trtb_output_allocator_reallocate_output_fn reallocate_output, trtb_output_allocator_notify_shape_fn notify_shape, trtb_output_allocator** result);
void profiler_create(void* user, trtb_release_fn release, trtb_profiler_report_layer_time_fn report_layer_time, trtb_profiler** result);
void progress_monitor_create(void* user, trtb_release_fn release, trtb_progress_monitor_phase_start_fn phase_start, trtb_progress_monitor_step_complete_fn step_complete, trtb_progress_monitor_phase_finish_fn phase_finish, trtb_progress_monitor** result);
void debug_listener_create(void* user, trtb_release_fn release, trtb_debug_listener_process_debug_tensor_fn process_debug_tensor, trtb_debug_listener** result);
void stream_reader_create(void* user, trtb_release_fn release, trtb_stream_reader_read_fn read, trtb_stream_reader_seek_fn seek, trtb_stream_reader** result);
void stream_writer_create(void* user, trtb_release_fn release, trtb_stream_writer_write_fn write, trtb_stream_writer** result);
void calibrator_create(trtb_calibration_algo_type algorithm, void* user, trtb_release_fn release, trtb_calibrator_get_batch_size_fn get_batch_size, trtb_calibrator_get_batch_fn get_batch, trtb_calibrator_read_calibration_cache_fn read_calibration_cache, trtb_calibrator_write_calibration_cache_fn write_calibration_cache, trtb_calibrator** result);
void algorithm_selector_create(void* user, trtb_release_fn release, trtb_algorithm_selector_select_algorithms_fn select_algorithms, trtb_algorithm_selector_report_algorithms_fn report_algorithms, trtb_algorithm_selector** result);
void safe_runtime_create(trtb_logger* logger, trtb_safe_runtime** result);
void cuda_get_error_name(trtb_cuda_error error, char const** name);
void cuda_get_error_string(trtb_cuda_error error, char const** text);
void cuda_pointer_get_attributes(trtb_cuda_memory_type* type, int32_t* device, void** devicePointer, void** hostPointer, void const* ptr);
void compile_kernels(int32_t compute_capability, char const* cache_folder);
void postprocess_create(trtb_head_layout layout, trtb_head_type type, int32_t batch, int32_t anchors, int32_t classes, float objectness, float const* confidence, int32_t confidence_count, float const* iou, int32_t iou_count, int32_t top, char const* cache_folder, trtb_postprocess** result);
void postprocess_enqueue(trtb_postprocess* self, void const* head, int32_t batch, float* rows, int32_t* counts, trtb_stream stream);
void letterbox_place(int32_t width, int32_t height, int32_t picture_width, int32_t picture_height, int32_t* area);
void letterbox_create(trtb_input_type type, int32_t width, int32_t height, char const* cache_folder, trtb_letterbox** result);
void letterbox_enqueue(trtb_letterbox* self, void const* picture, int32_t picture_width, int32_t picture_height, int64_t row_bytes, trtb_channel_order order, void* tensor, trtb_stream stream);
}  // namespace trtb::custom
