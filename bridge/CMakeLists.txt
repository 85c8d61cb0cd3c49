cmake_minimum_required(VERSION 3.27)
project(trtbridge LANGUAGES CXX)

# Headers are all it needs: the vendor libraries are opened at run time, by trtb_open().
set(TRTB_CUDA_INCLUDE "" CACHE STRING "Folders with cuda_runtime_api.h and crt/")
set(TRTB_TENSORRT_INCLUDE "" CACHE PATH "Folder with NvInfer.h. Empty builds the CUDA half alone")
option(TRTB_EXAMPLE "Build the C example" OFF)

find_file(cuda_header cuda_runtime_api.h PATHS ${TRTB_CUDA_INCLUDE} NO_DEFAULT_PATH NO_CACHE)
if(NOT cuda_header)
  message(FATAL_ERROR "No cuda_runtime_api.h in TRTB_CUDA_INCLUDE ('${TRTB_CUDA_INCLUDE}'). "
                      "Set it to the CUDA toolkit's include folder.")
endif()
if(TRTB_TENSORRT_INCLUDE AND NOT EXISTS "${TRTB_TENSORRT_INCLUDE}/NvInfer.h")
  message(FATAL_ERROR "No NvInfer.h in TRTB_TENSORRT_INCLUDE ('${TRTB_TENSORRT_INCLUDE}'). "
                      "Set it to the TensorRT SDK's include folder, or to nothing for the CUDA half alone.")
endif()

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp generated/*.cpp)
add_library(trtbridge SHARED ${sources})
target_include_directories(trtbridge PUBLIC include PRIVATE src generated kernels "${PROJECT_BINARY_DIR}")
target_include_directories(trtbridge SYSTEM PRIVATE ${TRTB_TENSORRT_INCLUDE} ${TRTB_CUDA_INCLUDE})
target_compile_features(trtbridge PRIVATE cxx_std_17)
target_link_libraries(trtbridge PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(trtbridge PROPERTIES
  COMPILE_WARNING_AS_ERROR ON CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF UNITY_BUILD ON)

# The kernels travel as source, for the stack's NVRTC to compile. As bytes, since MSVC limits a string's length.
file(GLOB kernels CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/kernels" kernels/*.cu kernels/*.h)
foreach(name IN LISTS kernels)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS kernels/${name})
  file(READ kernels/${name} bytes HEX)
  string(REGEX REPLACE ".." "0x\\0," bytes "${bytes}")
  string(MAKE_C_IDENTIFIER ${name} text)
  string(APPEND embedded "constexpr char ${text}[] = {${bytes}0};\n")
  string(APPEND names "\"${name}\",")
  string(APPEND texts "${text},")
endforeach()
string(APPEND embedded "constexpr char const* names[] = {${names}};\nconstexpr char const* texts[] = {${texts}};\n")
file(SHA1 "${PROJECT_SOURCE_DIR}/src/kernels.cpp" options)  # It has the compiler's options.
string(SHA1 digest "${embedded}${options}")
file(CONFIGURE OUTPUT kernel_sources.hpp
  CONTENT "namespace trtb::kernel_sources {\n${embedded}constexpr char digest[] = \"${digest}\";\n}\n")

if(TRTB_TENSORRT_INCLUDE)
  file(GLOB adapter CONFIGURE_DEPENDS src/adapter/*.cpp)
  target_sources(trtbridge PRIVATE ${adapter})
  target_compile_definitions(trtbridge PRIVATE TRTB_HAS_TENSORRT=1)
  # Asked of this folder alone: __has_include could find another release's copy.
  if(EXISTS "${TRTB_TENSORRT_INCLUDE}/NvOnnxParser.h")
    target_compile_definitions(trtbridge PRIVATE TRTB_HAS_NV_ONNX_PARSER=1)
  endif()
  if(EXISTS "${TRTB_TENSORRT_INCLUDE}/NvInferSafeRuntime.h")
    target_compile_definitions(trtbridge PRIVATE TRTB_HAS_NV_INFER_SAFE_RUNTIME=1)
  endif()
endif()

# Deprecated calls are bridged on purpose, and unsupported ones ignore their arguments.
if(MSVC)
  target_compile_options(trtbridge PRIVATE /W4 /wd4996 /wd4100 /bigobj /utf-8 /Brepro)
  target_link_options(trtbridge PRIVATE /Brepro)  # No time stamp, so that a build can be repeated.
else()
  target_compile_options(trtbridge PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion
    -Wno-deprecated-declarations -Wno-unused-parameter $<$<CONFIG:Release>:-O1>)
endif()

# Only the manifest's functions are exported.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS generated/exports.txt)
file(STRINGS generated/exports.txt exports REGEX "^trtb_")
if(WIN32)
  list(JOIN exports "\n" lines)
  file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${lines}\n")
  target_sources(trtbridge PRIVATE "${PROJECT_BINARY_DIR}/exports.def")
  set_target_properties(trtbridge PROPERTIES PREFIX "")
else()
  file(CONFIGURE OUTPUT exports.map CONTENT "{ global: ${exports}; local: *; };\n")
  target_link_options(trtbridge PRIVATE
    "LINKER:--version-script=${PROJECT_BINARY_DIR}/exports.map" "LINKER:--no-undefined-version")
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(trtbridge PRIVATE "LINKER:--no-undefined")
  endif()
endif()

install(TARGETS trtbridge)
install(DIRECTORY include/ TYPE INCLUDE)

if(TRTB_EXAMPLE)
  add_subdirectory(example)
endif()
