#include "kernels.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <memory>
#include <random>
#include <string_view>

#include "custom.hpp"
#include "kernel_sources.hpp"
#include "libraries.hpp"
#include "status.hpp"

// Declared here, since the runtime's headers come without nvrtc.h. Zero is success.
extern "C" {
struct _nvrtcProgram;
int nvrtcVersion(int* major, int* minor);
int nvrtcCreateProgram(_nvrtcProgram** program, char const* source, char const* name, int header_count,
                       char const* const* headers, char const* const* header_names);
int nvrtcDestroyProgram(_nvrtcProgram** program);
int nvrtcCompileProgram(_nvrtcProgram* program, int option_count, char const* const* options);
int nvrtcGetProgramLogSize(_nvrtcProgram* program, size_t* size);
int nvrtcGetProgramLog(_nvrtcProgram* program, char* log);
int nvrtcGetCUBINSize(_nvrtcProgram* program, size_t* size);
int nvrtcGetCUBIN(_nvrtcProgram* program, char* cubin);
char const* nvrtcGetErrorString(int result);
}

namespace trtb {
namespace {

namespace fs = std::filesystem;

constexpr int nvrtc_invalid_option = 5;

void check_nvrtc(int result, std::string const& log = "") {
    if (result)
        fail(TRTB_STATUS_INTERNAL_ERROR, TRTB_SYMBOL(nvrtc, nvrtcGetErrorString)(result) + (" " + log));
}

std::string nvrtc_version() {
    int major = 0, minor = 0;
    check_nvrtc(TRTB_SYMBOL(nvrtc, nvrtcVersion)(&major, &minor));
    return std::to_string(major) + "." + std::to_string(minor);
}

std::string compile(std::string const& architecture) {
    // Every file is given as a header, to one source that includes them all.
    using kernel_sources::names, kernel_sources::texts;
    std::string source;
    for (char const* name : names) source += std::string("#include \"") + name + "\"\n";
    _nvrtcProgram* program = nullptr;
    check_nvrtc(TRTB_SYMBOL(nvrtc, nvrtcCreateProgram)(&program, source.c_str(), "kernels.cu",
                                                       static_cast<int>(std::size(names)), texts, names));
    std::unique_ptr<_nvrtcProgram*, int (*)(_nvrtcProgram**)> const owner(
        &program, TRTB_SYMBOL(nvrtc, nvrtcDestroyProgram));
    auto fetch = [&](auto get_size, auto get) {
        size_t size = 0;
        check_nvrtc(get_size(program, &size));
        std::string bytes(size, '\0');
        check_nvrtc(get(program, bytes.data()));
        return bytes;
    };

    std::string const target = "--gpu-architecture=" + architecture;
    // Not --generate-line-info, with which NVRTC 11.8 crashes on this source.
    char const* options[] = {target.c_str(), "--std=c++17", "--fmad=false"};
    int const result =
        TRTB_SYMBOL(nvrtc, nvrtcCompileProgram)(program, static_cast<int>(std::size(options)), options);
    if (result == nvrtc_invalid_option) {
        fail(TRTB_STATUS_UNSUPPORTED, "NVRTC " + nvrtc_version() + " cannot compile for " + architecture +
                                          ". Use a CUDA release that supports this GPU");
    }
    check_nvrtc(result,
                fetch(TRTB_SYMBOL(nvrtc, nvrtcGetProgramLogSize), TRTB_SYMBOL(nvrtc, nvrtcGetProgramLog)));
    return fetch(TRTB_SYMBOL(nvrtc, nvrtcGetCUBINSize), TRTB_SYMBOL(nvrtc, nvrtcGetCUBIN));
}

// The driver takes a cubin with no length, and would read past the end of one that was cut short. So in the
// cache a line with its checksum comes first.
std::string checksum(std::string_view bytes) { return std::to_string(std::hash<std::string_view>{}(bytes)); }

std::string read_cached(fs::path const& path) {
    std::ifstream file(path, std::ios::binary);
    std::string sum;
    std::getline(file, sum);
    std::string const cubin(std::istreambuf_iterator<char>(file), {});
    return checksum(cubin) == sum ? cubin : "";
}

// Whole or not at all, whoever else is writing.
void write_cached(fs::path const& path, std::string const& cubin) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    fs::path const draft = fs::path(path).concat("." + std::to_string(std::random_device{}()));
    std::ofstream file(draft, std::ios::binary);
    file << checksum(cubin) << '\n' << cubin;
    file.close();
    if (file) fs::rename(draft, path, error);
    fs::remove(draft, error);
}

std::string architecture_of(int32_t compute_capability) { return "sm_" + std::to_string(compute_capability); }

fs::path cached_path(int32_t compute_capability, char const* folder) {
    return fs::u8path(folder) / ("postprocess-" + std::string(kernel_sources::digest) + "-nvrtc" +
                                 nvrtc_version() + "-" + architecture_of(compute_capability));
}

}  // namespace

std::string kernels_cubin(int32_t compute_capability, char const* cache_folder) {
    if (!cache_folder) return compile(architecture_of(compute_capability));
    fs::path const path = cached_path(compute_capability, cache_folder);
    std::string cubin = read_cached(path);
    if (cubin.empty()) {
        cubin = compile(architecture_of(compute_capability));
        write_cached(path, cubin);  // A cache that cannot be written costs only time.
    }
    return cubin;
}

void custom::compile_kernels(int32_t compute_capability, char const* cache_folder) {
    std::string const cubin = kernels_cubin(compute_capability, need(cache_folder, "cache_folder"));
    if (read_cached(cached_path(compute_capability, cache_folder)) != cubin)
        fail(TRTB_STATUS_INVALID_ARGUMENT, std::string("cannot write to ") + cache_folder);
}

}  // namespace trtb
