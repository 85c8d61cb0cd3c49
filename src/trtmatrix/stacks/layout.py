"""What NVIDIA's libraries are called, and where wheels, SDK roots and systems keep them."""

import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from trtmatrix.core import process
from trtmatrix.core.matrix.key import Key
from trtmatrix.core.matrix.version import Version

MODULES = {"trt": "tensorrt", "lean": "tensorrt_lean", "rtx": "tensorrt_rtx"}

_FAMILIES = re.compile(
    r"(?:lib)?(?:(?P<cudart>cudart)|(?P<cudnn>cudnn)|(?P<cublas>cublas)|(?P<nvrtc>nvrtc)"
    r"|(?P<tensorrt>nvinfer|nvonnxparser|nvparsers|tensorrt_(?:onnxparser_)?rtx)"
    r"|(?P<driver>cuda\.so|nvcuda|(?<=lib)nvidia-))",
    re.IGNORECASE,
)


def file_names(key: Key) -> dict[str, str]:
    """The key's libraries by role: cudart, tensorrt, and where it has them onnxparser, plugins and cudnn."""
    stems = {
        "trt": {"tensorrt": "nvinfer", "onnxparser": "nvonnxparser", "plugins": "nvinfer_plugin"},
        "lean": {"tensorrt": "nvinfer_lean"},
        "rtx": {"tensorrt": "tensorrt_rtx", "onnxparser": "tensorrt_onnxparser_rtx"},
    }[key.flavour]
    major = key.tensorrt.major
    cuda = "11.0" if key.cuda.major == 11 else str(key.cuda.major)
    if key.windows:
        suffix = f"_{major}_{key.tensorrt[1]}" if key.flavour == "rtx" else "" if major == 8 else f"_{major}"
        names = {role: f"{stem}{suffix}.dll" for role, stem in stems.items()}
        names["cudart"] = f"cudart64_{cuda.replace('.', '')}.dll"
    else:
        names = {role: f"lib{stem}.so.{major}" for role, stem in stems.items()}
        names["cudart"] = f"libcudart.so.{cuda}"
    if key.cudnn:
        names["cudnn"] = f"cudnn64_{key.cudnn.major}.dll" if key.windows else f"libcudnn.so.{key.cudnn.major}"
    return names


def nvrtc_name(key: Key) -> str:
    """One name serves a whole major, but for 11, where it serves from 11.2 on."""
    series = "11.2" if key.cuda.major == 11 else str(key.cuda.major)
    return f"nvrtc64_{series.replace('.', ''):0<3}_0.dll" if key.windows else f"libnvrtc.so.{series}"


def family(file_name: str) -> str | None:
    """cudart, tensorrt, cudnn, cublas, nvrtc or driver; None for a library that is not NVIDIA's."""
    python_extension = file_name.endswith((".so", ".pyd")) and not file_name.startswith("lib")
    match = None if python_extension else _FAMILIES.match(file_name)
    return match.lastgroup if match else None


def wheel_library_dirs(site: Path) -> list[Path]:
    # The single wheels of TensorRT 8.5 and 8.6.0 keep their libraries in the Python package.
    packages = [library.parent for library in sorted(site.glob("tensorrt*/libnvinfer*.so.8"))]
    folders = _folders(site, "tensorrt*_libs", "nvidia/*/lib", "nvidia/*/bin", "nvidia/*/bin/x86_64")
    return list(dict.fromkeys([*packages, *folders]))


def root_library_dirs(root: Path, cuda: Version | None = None) -> list[Path]:
    """cuDNN 9's Windows installer has a folder for each CUDA, of which `cuda` chooses one."""
    by_cuda = f"bin/{cuda.major}.*" if cuda else "bin/[0-9]*"
    patterns = (
        "lib64",
        "lib",
        "lib/*-linux-gnu",
        "targets/*/lib",
        "bin",
        "bin/x64",
        by_cuda,
        f"{by_cuda}/x64",
        "Library/bin",
    )
    return [*_folders(root, *patterns), root, *wheel_library_dirs(root)]


def loader_path() -> Iterator[tuple[Path, str]]:
    """The folders that the system's loader searches, in its order, each with where it is listed."""
    if sys.platform == "win32":
        yield Path(os.getenv("SYSTEMROOT", "C:/Windows"), "System32"), "system"
    for place, folder in enumerate(os.getenv(loader_variable(), "").split(os.pathsep), 1):
        if folder:
            yield Path(folder), f"{loader_variable()} entry {place}"
    if sys.platform != "win32" and (ldconfig := shutil.which("ldconfig") or shutil.which("/sbin/ldconfig")):
        # A 64-bit process skips the 32-bit libraries that the cache also lists.
        cached = re.findall(r"\([^)]*64[^)]*\) => (.+)", process.run([ldconfig, "-p"], timeout=30).stdout)
        nvidia_first = sorted(map(Path, cached), key=lambda path: not family(path.name))
        yield from ((folder, "system") for folder in dict.fromkeys(path.parent for path in nvidia_first))


def usual_roots() -> list[Path]:
    """Where NVIDIA's installers put CUDA and cuDNN. cuDNN's does not add itself to PATH."""
    if sys.platform != "win32":
        return [Path("/usr/local/cuda")]
    programs = Path(os.getenv("PROGRAMFILES", "C:/Program Files"))
    return _folders(programs, "NVIDIA GPU Computing Toolkit/CUDA/v*", "NVIDIA/CUDNN/v*")[::-1]


def loader_dirs() -> list[Path]:
    return list(dict.fromkeys(folder for folder, _ in loader_path()))


def loader_variable() -> str:
    return "PATH" if sys.platform == "win32" else "LD_LIBRARY_PATH"


def find(name: str, folders: Iterable[Path]) -> Path | None:
    return next((folder / name for folder in folders if (folder / name).is_file()), None)


def include_dirs(root: Path) -> list[Path]:
    """For an SDK root or a site-packages folder."""
    patterns = ("include", "include/*-linux-gnu", "targets/*/include", "Library/include", "nvidia/*/include")
    return [*_folders(root, *patterns), root]


def headers_beside(library: Path, header: str) -> Path | None:
    """The header that was installed with a library. Links are followed, since /lib is often /usr/lib."""
    paths = (library, library.parent.resolve() / library.name, library.resolve())
    roots = dict.fromkeys(root for path in paths for root in list(path.parents)[1:4])
    return find(header, (folder for root in roots for folder in include_dirs(root)))


def cuda_include_dirs(cudart: Path) -> list[Path]:
    """The folders of CUDA's headers, or none if crt/ is missing. Wheels keep it apart from the rest."""
    if not (api := headers_beside(cudart, "cuda_runtime_api.h")):
        return []
    crt = find("crt/host_defines.h", [api.parent, api.parent.parent.parent / "cuda_nvcc" / "include"])
    return list(dict.fromkeys([api.parent, crt.parents[1]])) if crt else []


def header_version(header: Path) -> Version | None:
    """From cuda_runtime_api.h, NvInferVersion.h or cudnn_version.h. A macro may expand to another."""
    macros = dict(re.findall(r"(?m)^\s*#\s*define\s+(\w+)[ \t]+(\w+)", header.read_text("utf-8", "replace")))
    if macros.get("CUDART_VERSION", "").isdecimal():
        return Version.of_cuda(int(macros["CUDART_VERSION"]))
    names = ("NV_TENSORRT_MAJOR", "NV_TENSORRT_MINOR", "NV_TENSORRT_PATCH", "CUDNN_MAJOR", "CUDNN_MINOR")
    numbers = [macros.get(macros[name], macros[name]) for name in names if name in macros]
    return Version(map(int, numbers)) if numbers and all(map(str.isdecimal, numbers)) else None


def cuda_header_version(folders: Iterable[Path]) -> Version | None:
    return header_version(header) if (header := find("cuda_runtime_api.h", folders)) else None


def nvcc_version(nvcc: Path | str, timeout: float) -> Version | None:
    release = re.search(r"release (\d+\.\d+)", process.run([nvcc, "--version"], timeout=timeout).stdout)
    return Version.parse(release[1]) if release else None


def has_builder_resource(folders: Iterable[Path]) -> bool:
    """Its name holds the whole version, and from 10.15 a GPU family too."""
    return any(any(folder.glob("*nvinfer_builder_resource*")) for folder in folders)


def _folders(root: Path, *patterns: str) -> list[Path]:
    return [path for pattern in patterns for path in sorted(root.glob(pattern)) if path.is_dir()]
