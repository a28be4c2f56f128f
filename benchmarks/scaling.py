"""Ten times the input, against the smaller one; median wall time and peak memory."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import mean

from figures import Figure, Setup, at_most
from processes import Command, Cost, cost, interleave

KERNELS = 200
OBJECTS = 50


def kernel(number: int) -> str:
    """A kernel with its own shared memory, library call, variable, inline PTX and launch."""
    return f"""
__device__ float bias{number};
__device__ __noinline__ float shape{number}(float x) {{ return expf(x * {number + 1}) + 1; }}
__global__ void kernel{number}(float *values, int count) {{
  __shared__ float tile[64];
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  tile[threadIdx.x] = shape{number}(values[threadIdx.x + lane]);
  __syncthreads();
  for (int index = threadIdx.x; index < count; index += 64)
    values[index] += tile[index % {2 + number % 62}] + bias{number};
}}
void launch{number}(float *values, int count) {{ kernel{number}<<<1, 64>>>(values, count); }}
"""


def mean_of_ten(command: Command) -> Cost:
    """Averages ten small runs, so that they last as long as one large run and see as much noise."""
    costs = [cost(command) for _ in range(10)]
    return Cost(mean(each.milliseconds for each in costs), mean(each.mebibytes for each in costs))


def compare(setup: Setup, what: str, large: Command, small: Command) -> Iterator[Figure]:
    more, fewer = interleave(setup.fewer_rounds, partial(cost, large), partial(mean_of_ten, small))
    yield Figure(f"{what}: time", more.milliseconds, fewer.milliseconds, "ms", at_most(11))
    yield Figure(f"{what}: memory", more.mebibytes, fewer.mebibytes, "MiB", at_most(11))


def write(path: Path, text: str) -> Path:
    path.write_text(text)
    return path


def measure(setup: Setup) -> Iterator[Figure]:
    def compile_command(count: int) -> Command:
        source = write(setup.scratch / f"kernels{count}.cu", "".join(map(kernel, range(count))))
        return [setup.nvcc, "-c", source, "-o", source.with_suffix(".o")]

    what = f"A file of {10 * KERNELS:,} kernels, and of {KERNELS}"
    yield from compare(setup, what, compile_command(10 * KERNELS), compile_command(KERNELS))

    main = write(setup.scratch / "main.cu", "int main() {}\n")
    parts = [write(setup.scratch / f"part{n}.cu", kernel(n)) for n in range(10 * OBJECTS)]
    cost([setup.nvcc, "-dc", main, *parts, "--output-directory", setup.scratch])

    def link_command(count: int) -> Command:
        objects = [source.with_suffix(".o") for source in [main, *parts[:count]]]
        return [setup.nvcc, "-rdc=true", *objects, "-o", setup.scratch / "program"]

    what = f"A link of {10 * OBJECTS} objects, and of {OBJECTS}"
    yield from compare(setup, what, link_command(10 * OBJECTS), link_command(OBJECTS))
