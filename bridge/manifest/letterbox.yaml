title: YOLO's letterbox on the GPU
library: bridge

enums:
  InputType:
    members: [FLOAT32, FLOAT16]
  ChannelOrder:
    members: [RGB, BGR]

functions:
  - letterboxPlace(i32 width, i32 height, i32 picture_width, i32 picture_height, i32* area) custom as -: >-
      Where a picture goes in a tensor of `width` by `height`. Writes its left, top, width and height there to
      area[0] to area[3].

classes:
  Letterbox:
    life: alone
    python: false
    functions:
      - new(InputType type, i32 width, i32 height, str? cache_folder): >-
          For the current device. NVRTC must be open. Its cubin is kept in `cache_folder`, unless that is null.
      - ? enqueue(cptr picture, i32 picture_width, i32 picture_height, i64 row_bytes, ChannelOrder order,
          ptr tensor, stream stream) custom
        : >-
          Resizes and pads a picture of three bytes a pixel, and writes it to `tensor` as [3, height, width], red
          first, from 0 to 1. A picture in host memory is uploaded, which allocates if it is the largest so far.
          Otherwise there is no allocation or wait. An object serves one stream at a time.
