"""A tiled 256 x 256 matrix product in the simulator; median wall time."""

import os
from collections.abc import Iterator
from statistics import median

from figures import SOURCES, Figure, PeerAbsentError, Setup, at_least, at_most
from processes import ON_THE_SIMULATOR, output


def measure(setup: Setup) -> Iterator[Figure]:
    plain, program = setup.scratch / "plain.o", setup.scratch / "product"
    output(["g++", "-O2", "-c", SOURCES / "plain_product.cpp", "-o", plain])
    output([setup.nvcc, SOURCES / "tiled_product.cu", plain, "-o", program])
    cores = [str(core) for core in sorted(os.sched_getaffinity(0))[:2]]

    def run(core_count: int) -> list[float]:
        """The milliseconds of the simulator and of the plain loop."""
        command = ["taskset", "-c", ",".join(cores[:core_count]), str(program)]
        return [float(word) for word in output(command, ON_THE_SIMULATOR).split()]

    rounds = [(run(1), run(len(cores))) for _ in range(setup.rounds)]
    on_one = median(one[0] for one, _ in rounds)
    loop = median(one[1] for one, _ in rounds)
    yield Figure("One core, against the plain loop at g++ -O2", on_one, loop, "ms", at_most(5))
    if len(cores) < 2:
        raise PeerAbsentError("this process may use only one core")
    on_two = median(two[0] for _, two in rounds)
    yield Figure("Two cores, against one", on_two, on_one, "ms", at_least(1.8))
