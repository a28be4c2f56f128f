"""A program with 1,000 kernels that launches one, against a program with that one alone."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from callgrind import count, require_valgrind
from figures import Figure, Setup
from host_programs import build_both, compile_ours, link_ours
from processes import ON_THE_SIMULATOR, cost, interleave

OTHER_KERNELS, FILES = 999, 50


def write(path: Path, header: str, numbers: range) -> Path:
    kernels = "".join(
        f"__global__ void scale{n}(float *x, int i) {{ x[i] = x[i] * {n} + x[{n}]; }}\n"
        for n in numbers
    )
    path.write_text(header + kernels)
    return path


def measure(setup: Setup) -> Iterator[Figure]:
    require_valgrind()
    main = '#include "start_up.cu"\n'
    alone = compile_ours(setup, write(setup.scratch / "alone.cu", main, range(0)))
    parts = [
        compile_ours(
            setup, write(setup.scratch / f"part{n}.cu", "", range(n, OTHER_KERNELS, FILES))
        )
        for n in range(FILES)
    ]
    small = link_ours(setup, [alone], "alone")
    spread = link_ours(setup, [alone, *parts], "spread")
    whole, hip = build_both(setup, write(setup.scratch / "whole.cu", main, range(OTHER_KERNELS)))

    runs = (partial(cost, [program], ON_THE_SIMULATOR) for program in (small, spread, whole))
    base, *times = interleave(setup.rounds, *runs)
    base_counts, *counts = map(count, (small, spread, whole))
    for layout, time, own in zip(
        [f"In {FILES + 1} files", "In one file"], times, counts, strict=True
    ):
        yield Figure(f"{layout}: the whole run", time.milliseconds, base.milliseconds, "ms")
        for part, instructions in own.items():
            yield Figure(f"{layout}: {part}", instructions, base_counts[part], "instructions")
    for part, instructions in count(hip).items():
        yield Figure(
            f"The same against HIP's: {part}", counts[-1][part], instructions, "instructions"
        )
