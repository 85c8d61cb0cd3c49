title: YOLO post-processing on the GPU
library: bridge

enums:
  HeadLayout:
    members:
      - OBJECTNESS # [batch, anchors, 5 + classes]
      - PLANES # [batch, 4 + classes, anchors]
      - ROWS # [batch, anchors, 4 + classes]
  HeadType:
    members: [FLOAT32, FLOAT16]

functions:
  - compileKernels(i32 compute_capability, str cache_folder) custom as -: >-
      Compiles the kernels into the cache ahead of time, for a GPU such as 86 or 120 that need not be there.

classes:
  Postprocess:
    life: alone
    python: false
    functions:
      - ? new(HeadLayout layout, HeadType type, i32 batch, i32 anchors, i32 classes, f32 objectness,
          f32[] confidence, f32[] iou, i32 top, str? cache_folder)
        : >-
          For the current device. `confidence` and `iou` each have one threshold, or
          one for each class. NVRTC must be open. Its cubin is kept in `cache_folder`, unless that is null.
      - enqueue(cptr head, i32 batch, f32* rows, i32* counts, stream stream) custom: >-
          For each image, writes up to `top` rows of class, score, x1, y1, x2, y2 from rows[image * top * 6], and
          their number to counts[image]. Both must be device or pinned memory. A head in pageable memory is
          uploaded. Any other is read in place, with no allocation or wait, so the call can be captured in a
          graph. An object serves one stream at a time.
