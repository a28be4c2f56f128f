"""Runs code objects on the simulator, and reads what their kernels cost."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

from figures import SOURCES, Setup
from processes import ON_THE_SIMULATOR, output

KERNELS = SOURCES / "kernels"


@dataclass(frozen=True)
class KernelCost:
    instructions: int
    vgprs: int
    scratch: int


def our_code_object(setup: Setup, source: Path, *options: str) -> Path:
    path = setup.scratch / f"{source.stem}.cubin"
    output([setup.nvcc, *options, "-cubin", source, "-o", path])
    return path


def checker_for(setup: Setup, source: Path) -> Path:
    """A program that runs each kernel of a code object once, and fails on a wrong result."""
    path = setup.scratch / f"check_{source.stem}"
    checks = source.with_name(f"{path.name}.cpp")
    output([setup.nvcc, "-std=c++20", "-O1", checks, "-lcuda", "-o", path])
    return path


def kernel_costs(setup: Setup, checker: Path, code_object: Path) -> dict[str, KernelCost]:
    log = code_object.with_suffix(".json")
    log.unlink(missing_ok=True)
    # On one core, the number of retries of atomics is the same in every run.
    core = str(min(os.sched_getaffinity(0)))
    output(
        ["taskset", "-c", core, checker, code_object],
        {**ON_THE_SIMULATOR, "REDSCALE_SIM_COUNTS": str(log)},
    )
    runs = map(json.loads, log.read_text().splitlines())
    instructions = {run["kernel"]: run["instructions"] for run in runs}
    metadata = output([setup.llvm / "bin/llvm-readelf", "--notes", code_object])
    kernels = re.findall(
        r"^    \.name: +(\S+).*?\.private_segment_fixed_size: +(\d+).*?\.vgpr_count: +(\d+)",
        metadata,
        re.MULTILINE | re.DOTALL,
    )
    return {
        name: KernelCost(instructions[name], int(vgprs), int(scratch))
        for name, scratch, vgprs in kernels
    }
