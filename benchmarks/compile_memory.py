"""`nvcc -c`, against `clang -x hip -O3 -c`; median peak memory of the largest process."""

from collections.abc import Iterator
from functools import partial

from compile_time import compile_cost
from counting import KERNELS
from figures import Figure, Setup, at_most
from hip_peer import whole_compiler
from processes import cost, interleave

ONE_KERNEL = """
__global__ void add(const float *a, const float *b, float *sum) {
  sum[threadIdx.x] = a[threadIdx.x] + b[threadIdx.x];
}
"""


def measure(setup: Setup) -> Iterator[Figure]:
    peer, out = whole_compiler(setup), setup.scratch / "out.o"
    small = setup.scratch / "one_kernel.cu"
    small.write_text(ONE_KERNEL)

    for what, source in [("One kernel", small), ("Twenty kernels", KERNELS / "varied.cu")]:
        warm, cold, theirs = interleave(
            setup.fewer_rounds,
            partial(compile_cost, setup, setup.nvcc, source),
            partial(compile_cost, setup, setup.nvcc, source, is_cold=True),
            partial(cost, [*peer, "-c", source, "-o", out]),
        )
        for cache, ours in [("warm", warm), ("cold", cold)]:
            yield Figure(
                f"{what}, {cache} cache", ours.mebibytes, theirs.mebibytes, "MiB", at_most(1.2)
            )
