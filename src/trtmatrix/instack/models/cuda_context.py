"""Creates the CUDA context in the background. That takes as long as a child's imports."""

from __future__ import annotations

import ctypes
import sys
import threading

from trtmatrix.instack.stack_info import StackInfo


def start_creating(stack: StackInfo, ordinal: int) -> None:
    if ordinal in dict(stack.gpus):
        threading.Thread(target=_create, args=[ordinal]).start()


def _create(ordinal: int) -> None:
    """Failures are ignored: the stage that needs the GPU will report them."""
    driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    device = ctypes.c_int()
    context = ctypes.c_void_p()
    if not (driver.cuInit(0) or driver.cuDeviceGet(ctypes.byref(device), ordinal)):
        driver.cuDevicePrimaryCtxRetain(ctypes.byref(context), device)
