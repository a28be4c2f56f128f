"""`nvcc -arch=sm_86 -c`, against NVIDIA's nvcc; median wall time."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from figures import SOURCES, Figure, PeerAbsentError, Setup, at_least
from processes import Cost, cost, interleave


def compile_cost(setup: Setup, nvcc: Path, source: Path, is_cold: bool = False) -> Cost:
    cache = setup.scratch / ("cold" if is_cold else "warm")
    if is_cold:
        shutil.rmtree(cache, ignore_errors=True)
    return cost(
        [nvcc, "-arch=sm_86", "-c", source, "-o", setup.scratch / "out.o"],
        {"XDG_CACHE_HOME": str(cache)},
    )


def measure(setup: Setup) -> Iterator[Figure]:
    peer = setup.peer
    if not peer:
        raise PeerAbsentError("NVIDIA's nvcc was not found; name it with --peer")

    for what, source, is_cold, speed_up in [
        ("A small kernel file, warm cache", "vector_add.cu", False, 10),
        ("The same, cold cache", "vector_add.cu", True, 1),
        ("A file heavy in the standard library", "standard_library.cu", False, 2.5),
        ("The same, cold cache", "standard_library.cu", True, 1),
        ("A file that uses Thrust", "thrust_algorithms.cu", False, 1.5),
    ]:
        ours, theirs = interleave(
            setup.rounds,
            partial(compile_cost, setup, setup.nvcc, SOURCES / source, is_cold),
            partial(compile_cost, setup, peer, SOURCES / source),
        )
        yield Figure(what, ours.milliseconds, theirs.milliseconds, "ms", at_least(speed_up))
