"""A 256 x 256 product of halves, against a plain tiled kernel; counts, which are not times."""

from collections.abc import Iterator

from counting import KERNELS, checker_for, kernel_costs, our_code_object
from figures import Figure, Setup, at_least


def measure(setup: Setup) -> Iterator[Figure]:
    source = KERNELS / "products.cu"
    costs = kernel_costs(setup, checker_for(setup, source), our_code_object(setup, source))
    plain = costs["plain"].instructions
    for what, kernel in [("mma.sync and ldmatrix", "withMmaSync"), ("mma.h", "withWmma")]:
        yield Figure(what, costs[kernel].instructions, plain, "instructions", at_least(4))
