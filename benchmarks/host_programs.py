"""Builds CUDA sources as a program of ours, and as one that calls HIP with the same device code."""

import struct
from pathlib import Path

from figures import SOURCES, Setup
from processes import output

OPTIONS = ["-O2", "-std=c++17", f"-I{SOURCES}"]


def compile_ours(setup: Setup, source: Path) -> Path:
    result = setup.scratch / f"{source.stem}.o"
    output([setup.nvcc, *OPTIONS, "-c", source, "-o", result])
    return result


def offload_bundle(code: bytes) -> bytes:
    """Wraps code in clang's offload bundle format, so that clang-offload-bundler is not needed."""
    target, start = b"hipv4-amdgcn-amd-amdhsa--gfx1100", 4096
    header = b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<4Q", 1, start, len(code), len(target))
    return (header + target).ljust(start, b"\0") + code


def compile_for_hip(setup: Setup, source: Path) -> Path:
    result = setup.scratch / f"{source.stem}-hip.o"
    code = result.with_suffix(".bundle")
    output([setup.nvcc, *OPTIONS, "-cubin", source, "-o", code])
    code.write_bytes(offload_bundle(code.read_bytes()))
    options = ["-x", "hip", "--cuda-host-only", "-nogpuinc", "-nogpulib", *OPTIONS]
    options += ["-Xclang", "-fcuda-include-gpubinary", "-Xclang", str(code)]
    output([setup.llvm / "bin/clang++", *options, "-c", source, "-o", result])
    return result


def link_ours(setup: Setup, objects: list[Path], name: str) -> Path:
    program = setup.scratch / name
    output([setup.nvcc, *objects, "-lcuda", "-o", program])
    return program


def link_with_hip(setup: Setup, objects: list[Path], name: str) -> Path:
    """Links the simulator before HIP, so that HIP uses it in place of ROCr."""
    program, private = setup.scratch / f"{name}-hip", setup.build / "lib/redscale"
    libraries = [private / "sim/libhsa-runtime64.so.1", private / "rocm/lib/libamdhip64.so"]
    path = ":".join(str(private / part) for part in ("sim", "cxx", "rocm/lib"))
    options = ["-fuse-ld=lld", f"-Wl,--no-as-needed,--disable-new-dtags,-rpath,{path}"]
    output([setup.llvm / "bin/clang++", *options, *objects, *libraries, "-o", program])
    return program


def build_both(setup: Setup, source: Path) -> tuple[Path, Path]:
    return (
        link_ours(setup, [compile_ours(setup, source)], source.stem),
        link_with_hip(setup, [compile_for_hip(setup, source)], source.stem),
    )
