"""A stack laid out as an SDK: one folder of links with include/, lib/ and bin/, where build systems look."""

import os
import re
import shlex
import shutil
from collections.abc import Iterator
from pathlib import Path

from trtmatrix.core import cache
from trtmatrix.core.assets import asset
from trtmatrix.core.files import digest
from trtmatrix.core.matrix.key import Key
from trtmatrix.core.process import ProgressCallback
from trtmatrix.jobs.project.toolkit import Toolkit
from trtmatrix.stacks import layout, stubs
from trtmatrix.stacks.stack import Stack

_REDIRECT = asset("templates") / "project" / "redirect.cmake"
_NVIDIA_LIBRARY = re.compile(
    r"lib(cu(dart|dadevrt|libos|dnn|blas|fft|rand|solver|sparse)|npp|tensorrt"
    r"|nv(infer|onnx|parsers|rtc|jpeg|JitLink|ToolsExt|tx|vm))[\w-]*\.(a|so(\.\d+)+)"
)
_TOOLS = ("bin2c", "compute-sanitizer", "cuobjdump", "fatbinary", "nvdisasm", "nvlink", "ptxas")
_FULL_NAMES = {"tensorrt": "libnvinfer.so", "onnxparser": "libnvonnxparser.so"}
# CMake asks nvcc where its toolkit is. With no answer, it takes the folder above nvcc's.
_STAY_IN_PREFIX = 'case "$*" in *__cmake_determine_cuda) exit 1 ;; esac\n'
# It answers CMake's search for the toolkit, so host code still builds. It also hides the host's own nvcc.
_NO_NVCC = f"""#!/bin/sh
{_STAY_IN_PREFIX}case "$*" in
  --version | -V) echo "Cuda compilation tools, release {{cuda}}, V{{cuda}}.0 (headers and libraries only)" ;;
  *) echo "This stack has no nvcc for CUDA {{cuda}}." >&2; echo nvcc >>"${stubs.UNAVAILABLE}"; exit 1 ;;
esac
"""


def create(stack: Stack, toolkit: Toolkit, compiles: bool, on_progress: ProgressCallback) -> Path:
    """Return the cached prefix. With TensorRT's headers but not its libraries, it has link stubs."""
    key = stack.entry.key
    links: dict[str, Path] = {}
    for name, target in _links(stack, toolkit):
        links.setdefault(name, target)  # The key's own files come first.
    nvcc = _nvcc_script(key, toolkit)
    with_stubs = compiles and "tensorrt" in stack.lacks and "include/NvInfer.h" in links
    with_driver = compiles and "include/cuda.h" in links and "lib/stubs" not in links
    as_tensorrt = bool(stack.entry.project and stack.entry.project.import_as_tensorrt)

    def fill(prefix: Path) -> None:
        for folder in "bin", "include", "lib", "share":
            (prefix / folder).mkdir()
        (prefix / "lib64").symlink_to("lib")
        for name, target in links.items():
            (prefix / name).symlink_to(target)
        shutil.copy(_REDIRECT, prefix / "share")
        if not toolkit.wheel_bin:
            (prefix / "bin/nvcc").write_bytes(os.fsencode(nvcc))
            (prefix / "bin/nvcc").chmod(0o755)
        if toolkit.missing:  # Without it CMake gives up before it calls nvcc, and the cause is not known.
            (prefix / "nvvm/libdevice").mkdir(parents=True)
        if with_driver:
            (prefix / "lib/stubs").mkdir()
            stubs.write_driver(prefix / "include", prefix / "lib/stubs")
        if with_stubs:
            on_progress("making link stubs")
            stubs.write_tensorrt(key, prefix / "include", prefix / "lib")
        _add_linker_names(stack, prefix / "lib", as_tensorrt)

    settings = ascii([sorted(links.items()), nvcc, with_driver, as_tensorrt])
    inputs: list[str | Path] = [settings, _REDIRECT, Path(stubs.__file__), Path(__file__)]
    if with_stubs:
        inputs += [target for name, target in links.items() if name.startswith("include/Nv")]
    return cache.entry(f"sdk-{key}-{digest(*inputs)}", fill, on_progress)


def variables(stack: Stack, prefix: Path) -> dict[str, str]:
    """Return what build systems, compilers and the loader read."""
    roots = ("CUDA_HOME", "CUDA_PATH", "CUDAToolkit_ROOT", "TensorRT_ROOT", "TENSORRT_ROOT")
    found = dict.fromkeys(roots, str(prefix))
    found["CUDACXX"] = str(prefix / "bin/nvcc")
    found["TRTMATRIX_CUDA_VERSION"] = str(stack.entry.key.cuda)
    in_front = {
        "PATH": [prefix / "bin"],
        "CMAKE_PREFIX_PATH": [prefix],
        "CPATH": [prefix / "include"],
        "LIBRARY_PATH": [prefix / "lib", prefix / "lib/stubs"],
        "LD_LIBRARY_PATH": [*stack.library_dirs, prefix / "lib"],
    }
    env = stack.environ()
    for name, folders in in_front.items():
        searched = [*map(str, folders), *env.get(name, "").split(os.pathsep)]
        found[name] = os.pathsep.join(dict.fromkeys(filter(None, searched)))
    return found


def _nvcc_script(key: Key, toolkit: Toolkit) -> str:
    if not toolkit.nvcc:
        return _NO_NVCC.format(cuda=key.cuda)
    command = [str(toolkit.nvcc)]
    if toolkit.host_compiler:
        command += ["-ccbin", str(toolkit.host_compiler)]
    guard = _STAY_IN_PREFIX if toolkit.nvvm else ""
    return f'#!/bin/sh\n{guard}exec {shlex.join(command)} "$@"\n'


def _add_linker_names(stack: Stack, lib: Path, as_tensorrt: bool) -> None:
    """The linker looks for a name with no version, which wheels do not have."""
    libraries = [*stack.libraries.values(), *sorted(lib.iterdir())]
    aliases = [(re.sub(r"\.so\..*", ".so", library.name), library.name) for library in libraries]
    if as_tensorrt:
        own_names = layout.file_names(stack.entry.key)
        aliases += [(alias, own_names[role]) for role, alias in _FULL_NAMES.items()]
    for alias, name in aliases:
        if (lib / name).exists() and not (lib / alias).exists():
            (lib / alias).symlink_to(name)


def _links(stack: Stack, toolkit: Toolkit) -> Iterator[tuple[str, Path]]:
    """Yield each name in the prefix with its target. A name may come more than once."""
    for header in _headers(stack, toolkit):
        if not header.name.startswith("__init__") and header.name != "__pycache__":
            yield f"include/{header.name}", header
    for library in _libraries(stack, toolkit):
        yield f"lib/{library.name}", library
    for folder in toolkit.lib:
        if (folder / "stubs/libcuda.so").exists():
            yield "lib/stubs", folder / "stubs"
    if toolkit.nvvm:
        yield "nvvm", toolkit.nvvm
    for program in _programs(stack, toolkit):
        if program.exists():
            yield f"bin/{program.name}", program


def _headers(stack: Stack, toolkit: Toolkit) -> Iterator[Path]:
    if stack.tensorrt_include:
        yield from sorted(stack.tensorrt_include.glob("Nv*.h"))
        yield from stack.tensorrt_include.glob("impl")
        yield from stack.tensorrt_include.parent.glob("parsers/onnx/NvOnnxParser.h")
    if "cudnn" in stack.libraries:
        header = layout.headers_beside(stack.libraries["cudnn"], "cudnn.h")
        if header:
            yield from sorted(header.parent.glob("cudnn*.h"))
    folders = list(stack.cuda_include)
    if stack.entry.provider != "current":
        for site in stack.sites:
            folders += sorted(site.glob("nvidia/*/include"))
    for folder in folders + toolkit.include:
        if not (folder / "stdio.h").exists():  # The compiler searches the system's folder by itself.
            yield from sorted(folder.glob("*"))


def _libraries(stack: Stack, toolkit: Toolkit) -> Iterator[Path]:
    yield from stack.nvidia_libraries
    beside = [path.parent for path in stack.libraries.values()]
    for folder in dict.fromkeys([*stack.library_dirs, *beside, *toolkit.lib]):
        for path in sorted(folder.glob("lib*")):
            is_driver = layout.family(path.name) == "driver"
            is_toolkits = folder in toolkit.lib and path.suffix != ".so" and not is_driver
            if (is_toolkits or _NVIDIA_LIBRARY.fullmatch(path.name)) and path.is_file():
                yield path


def _programs(stack: Stack, toolkit: Toolkit) -> Iterator[Path]:
    if toolkit.wheel_bin:
        yield from sorted(toolkit.wheel_bin.iterdir())
    elif toolkit.nvcc:
        yield from (toolkit.nvcc.resolve().with_name(name) for name in _TOOLS)
    if "tensorrt" in stack.roots:
        yield stack.roots["tensorrt"] / "bin/trtexec"
