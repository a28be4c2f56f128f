"""Counts the instructions of a program's main thread, without the simulator's."""

import re
import shutil
import statistics
from collections import defaultdict
from pathlib import Path

from figures import PeerAbsentError
from processes import ON_THE_SIMULATOR, output

SIMULATOR, HIP = "libhsa-runtime64.so", "libamdhip64.so"
ALLOCATOR = re.compile(r"operator (new|delete)|(malloc|calloc|realloc|posix_memalign|free)$")
LABEL = "desc: Trigger: Client Request: "


def require_valgrind() -> None:
    if not shutil.which("valgrind"):
        raise PeerAbsentError("valgrind was not found; install Debian's package valgrind")


def is_left_out(caller: str, callee: str, function: str) -> bool:
    """Excludes the simulator, and HIP's heap calls, whose cost depends on the heap's history."""
    if SIMULATOR in callee:
        return SIMULATOR not in caller
    return HIP in caller and ALLOCATOR.match(function) is not None


def read_dump(dump: Path) -> tuple[str, int]:
    """The dump's label, and its instruction count without the calls that are left out."""
    label, total, caller, callee, function, is_call = "", 0, "", "", "", False
    for line in dump.read_text().splitlines():
        key, _, value = line.partition("=")
        if is_call:
            if is_left_out(caller, callee, function):
                total -= int(line.split()[-1])
            elif SIMULATOR in caller and HIP in callee:
                # A callback into HIP was subtracted as part of the simulator call, so add it back.
                total += int(line.split()[-1])
            callee, is_call = "", False
        elif key == "calls":
            is_call = True
        elif key == "ob":
            caller = value
        elif key == "cob":
            callee = value
        elif key == "cfn":
            function = value
        elif line.startswith("totals: "):
            total += int(line.split()[-1])
        elif line.startswith(LABEL):
            label = line.removeprefix(LABEL)
    return label, total


def count(program: Path) -> dict[str, float]:
    """Instructions in the functions named `counted` or that register kernels, for one pass.

    The program dumps each batch of passes with the label "PASSES WHAT". This gives their median.
    """
    dumps = program.with_suffix(".dumps")
    dumps.mkdir()
    options = ["--instr-atstart=no", "--separate-threads=yes"]
    options += ["--toggle-collect=*counted<*", "--toggle-collect=__*_module_ctor"]
    options += [
        "--compress-strings=no",
        f"--callgrind-out-file={dumps}/out",
        f"--log-file={dumps}/log",
    ]
    output(["valgrind", "--tool=callgrind", *options, program], ON_THE_SIMULATOR)

    batches: dict[str, list[float]] = defaultdict(list)
    for dump in sorted(dumps.glob("out.*-01"), key=lambda path: int(path.suffix[1:-3])):
        label, instructions = read_dump(dump)
        passes, what = label.split(" ", 1)
        batches[what].append(instructions / int(passes))
    return {what: statistics.median(counts) for what, counts in batches.items()}
