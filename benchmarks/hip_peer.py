"""`clang -x hip -O3`, with the clang and the device libraries that our nvcc uses."""

import ctypes
import os
from pathlib import Path

from figures import PeerAbsentError, Setup
from processes import Command


def rocm(setup: Setup) -> Path:
    return (setup.build / "lib/redscale/rocm").resolve()


def clang(setup: Setup) -> Command:
    libraries = next(rocm(setup).glob("**/amdgcn/bitcode/ocml.bc")).parent
    return [
        *(setup.llvm / "bin/clang++", "-x", "hip", "-O3", "--offload-arch=gfx1100"),
        *("-mcode-object-version=5", f"--rocm-device-lib-path={libraries}"),
        # HIP's headers read this, which clang 22 no longer defines.
        "-D__AMDGCN_WAVEFRONT_SIZE=32",
    ]


def device_compiler(setup: Setup) -> Command:
    """Compiles device code only, with hiprtc's headers, since conda-forge's HIP has no others."""
    path = rocm(setup) / "lib/libhiprtc-builtins.so"
    if not path.exists():
        raise PeerAbsentError(f"HIP's device headers are taken from {path}, which is missing")
    library = ctypes.CDLL(str(path))
    size = ctypes.c_uint.in_dll(library, "__hipRTC_header_size").value
    header = setup.scratch / "hiprtc_runtime.h"
    header.write_bytes(bytes((ctypes.c_char * size).in_dll(library, "__hipRTC_header")))
    return [
        *clang(setup),
        *("--cuda-device-only", "--no-gpu-bundle-output"),
        *("-nogpuinc", "-D__HIPCC_RTC__", "-include", header),
    ]


def whole_compiler(setup: Setup) -> Command:
    """Compiles host and device code, with the HIP headers that programs normally include."""
    prefix = Path(os.environ.get("REDSCALE_HIP_HEADERS") or rocm(setup))
    if not (prefix / "include/hip/hip_runtime.h").exists():
        raise PeerAbsentError(
            f"{prefix} lacks include/hip; set REDSCALE_HIP_HEADERS to a prefix that has it"
        )
    if not (setup.llvm / "bin/clang-offload-bundler").exists():
        raise PeerAbsentError("clang -x hip needs clang-offload-bundler, from clang-tools-22")
    return [
        *clang(setup),
        *(f"--rocm-path={prefix}", "-include", "hip/hip_runtime.h"),
    ]
