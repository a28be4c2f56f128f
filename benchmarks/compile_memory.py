"""`nvcc -c`, against `clang -x hip -O3 -c`; median peak memory of the largest process."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from counting import KERNELS
from figures import Figure, Setup, at_most
from hip_peer import whole_compiler
from processes import Cost, cost, in_turn

ONE_KERNEL = """
__global__ void add(const float *a, const float *b, float *sum) {
  sum[threadIdx.x] = a[threadIdx.x] + b[threadIdx.x];
}
"""


def measure(setup: Setup) -> Iterator[Figure]:
    peer, out = whole_compiler(setup), setup.scratch / "out.o"
    small = setup.scratch / "one_kernel.cu"
    small.write_text(ONE_KERNEL)

    def compile_ours(source: Path, is_cold: bool) -> Cost:
        cache = setup.scratch / ("cold" if is_cold else "warm")
        if is_cold:
            shutil.rmtree(cache, ignore_errors=True)
        return cost([setup.nvcc, "-c", source, "-o", out], {"XDG_CACHE_HOME": str(cache)})

    for what, source in [("One kernel", small), ("Twenty kernels", KERNELS / "varied.cu")]:
        # Memory varies far less than time.
        warm, cold, theirs = in_turn(
            (setup.rounds + 3) // 4,
            partial(compile_ours, source, False),
            partial(compile_ours, source, True),
            partial(cost, [*peer, "-c", source, "-o", out]),
        )
        for cache, ours in [("warm", warm), ("cold", cold)]:
            yield Figure(
                f"{what}, {cache} cache", ours.mebibytes, theirs.mebibytes, "MiB", at_most(1.2)
            )
