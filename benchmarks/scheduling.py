"""Kernels that get a scheduler, against `clang -x hip -O3`; counts, which are not times."""

from collections.abc import Iterator

from counting import KERNELS, checker_for, kernel_costs, our_code_object
from figures import Figure, Setup
from hip_peer import device_compiler
from processes import output


def measure(setup: Setup) -> Iterator[Figure]:
    source = KERNELS / "scheduled.cu"
    checker, in_step = checker_for(setup, source), setup.scratch / "peer.hsaco"
    output([*device_compiler(setup), "-c", source, "-o", in_step])
    theirs = kernel_costs(setup, checker, in_step)
    for name, ours in kernel_costs(setup, checker, our_code_object(setup, source)).items():
        yield Figure(name, ours.instructions, theirs[name].instructions, "instructions")
        yield Figure(name, ours.vgprs, theirs[name].vgprs, "VGPRs")
        if ours.scratch:
            yield Figure(name, ours.scratch, theirs[name].scratch, "scratch bytes")
