"""Twenty kernels, against `clang -x hip -O3`; counts from the simulator, which are not times."""

from collections.abc import Iterator
from statistics import geometric_mean

from counting import KERNELS, KernelCost, checker_for, kernel_costs, our_code_object
from figures import Figure, Setup, at_most
from hip_peer import device_compiler
from processes import output

SOURCE = KERNELS / "varied.cu"
Costs = dict[str, KernelCost]


def compare(ours: Costs, theirs: Costs, field: str, unit: str) -> Iterator[Figure]:
    """A kernel that costs nothing on either side is left out."""
    pairs = {name: (getattr(ours[name], field), getattr(theirs[name], field)) for name in ours}
    pairs = {name: pair for name, pair in pairs.items() if any(pair)}
    for name, (our, their) in pairs.items():
        yield Figure(name, our, their, unit, at_most(1.1))
    if pairs:
        our_mean, their_mean = (
            geometric_mean(side) if all(side) else 0 for side in zip(*pairs.values(), strict=True)
        )
        yield Figure(f"Geometric mean of {len(pairs)}", our_mean, their_mean, unit, at_most(1))


def measure(setup: Setup) -> Iterator[Figure]:
    compiler, checker = device_compiler(setup), checker_for(setup, SOURCE)

    def peer_costs(*options: str) -> Costs:
        code_object = setup.scratch / "peer.hsaco"
        output([*compiler, *options, "-c", SOURCE, "-o", code_object])
        return kernel_costs(setup, checker, code_object)

    ours = kernel_costs(setup, checker, our_code_object(setup, SOURCE))
    theirs = peer_costs()
    yield from compare(ours, theirs, "instructions", "instructions")
    yield from compare(ours, theirs, "vgprs", "VGPRs")
    yield from compare(ours, theirs, "scratch", "scratch bytes")

    # HIP may assume two things that CUDA does not: that no atomic is on pinned or managed memory,
    # and that pointers of different types never overlap. These rows show what each is worth.
    for assumption, options in [
        ("atomics on any memory", ["-fatomic-fine-grained-memory", "-fatomic-remote-memory"]),
        ("no strict aliasing", ["-fno-strict-aliasing"]),
    ]:
        for name, cost in peer_costs(*options).items():
            if cost != theirs[name]:
                what = f"{name}, peer with {assumption}"
                yield Figure(what, ours[name].instructions, cost.instructions, "instructions")
                yield Figure(what, ours[name].vgprs, cost.vgprs, "VGPRs")

    option = "--device-memory-atomics"
    for name, cost in kernel_costs(setup, checker, our_code_object(setup, SOURCE, option)).items():
        if cost != ours[name]:
            what = f"{name}, with {option}"
            yield Figure(what, cost.instructions, theirs[name].instructions, "instructions")
            yield Figure(what, cost.vgprs, theirs[name].vgprs, "VGPRs")
