title: Loading, errors and handles
library: bridge

# The major changes when a released declaration does, and the minor when one is added.
constants: [abiMajor = 1, abiMinor = 1]

enums:
  Status:
    members:
      - OK
      - REFUSED # TensorRT answered false or null; its logger has the reason
      - UNSUPPORTED # this release has no such call or enum member
      - INVALID_ARGUMENT
      - INVALID_HANDLE # null, of another kind, or of an object that is gone
      - NOT_LOADED # a vendor library is missing, or was not opened
      - VERSION_MISMATCH
      - CUDA_ERROR # trtb_error_number() has CUDA's number
      - OUT_OF_MEMORY
      - INTERNAL_ERROR
  Library:
    members: [CUDART, DRIVER, TENSORRT, ONNX_PARSER, PLUGINS, SAFE_RUNTIME, NVRTC]

functions:
  - abiVersion() -> plain i32 as -: >-
      TRTB_ABI_MAJOR * 1000 + TRTB_ABI_MINOR of this build. It serves headers of its major, up to its minor.
  - open(Library library, str path) custom as -: >-
      Loads a vendor library from a UTF-8 path, for the rest of the process, and refuses one that this build was
      not compiled for. TensorRT comes before its parser and plugins. The driver needs no opening.
  - versions(Library library, out i32 compiled, out i32 loaded) custom as -: >-
      For CUDART, TENSORRT and NVRTC, as major * 10000 + minor * 100 + patch. Zero is not compiled in, or not
      known.
  - supports(str name) -> plain bool as -: >-
      Whether this build has the function, class prefix or TensorRT enum member with this C name.
      Once the lean library is open, trtb_builder_create is not among them.
  - errorMessage() -> plain str as -: Why this thread's last failed call failed. It lasts until the next one.
  - errorNumber() -> plain i32 as -: CUDA's error number, if this thread's last failure was a CUDA error, or 0.
  - release(ptr handle) custom as -: Gives up a handle of any kind that you own. Null is accepted.
