"""Host instructions of a call, against the same call straight to HIP; without the simulator's."""

from collections.abc import Iterator

from callgrind import count, require_valgrind
from figures import SOURCES, Figure, Setup, at_most
from host_programs import build_both


def measure(setup: Setup) -> Iterator[Figure]:
    require_valgrind()
    ours, theirs = map(count, build_both(setup, SOURCES / "call_overhead.cu"))
    for what, instructions in theirs.items():
        yield Figure(what, ours[what], instructions, "instructions", at_most(1.05))
