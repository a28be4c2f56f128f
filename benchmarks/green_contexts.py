"""Creating and destroying a green context, against one masked HIP stream."""

import statistics
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from callgrind import count, require_valgrind
from figures import SOURCES, Figure, Setup, at_least
from host_programs import build_both
from processes import ON_THE_SIMULATOR, output

#: The cycle with a launch shows the work that creation puts off.
TARGETS = {"Create and destroy": at_least(10), "With a stream": at_least(10)}


def microseconds(rounds: int, programs: tuple[Path, Path]) -> list[dict[str, float]]:
    """The median time of each cycle in each program. It includes the simulator's."""
    samples: list[dict[str, list[float]]] = [defaultdict(list) for _ in programs]
    for _ in range(rounds):
        for program, own in zip(programs, samples, strict=True):
            for line in output([program], ON_THE_SIMULATOR).splitlines():
                time, what = line.split(" ", 1)
                own[what].append(float(time))
    return [{what: statistics.median(times) for what, times in own.items()} for own in samples]


def measure(setup: Setup) -> Iterator[Figure]:
    require_valgrind()
    programs = build_both(setup, SOURCES / "green_contexts.cu")
    ours, theirs = microseconds(setup.rounds, programs)
    for what in theirs:
        yield Figure(what, ours[what], theirs[what], "us", TARGETS.get(what))
    # The counts exclude the simulator, and therefore all that ROCr and the kernel do to create a
    # queue. The cycle with a launch is not counted: our wait polls, so its count would depend on
    # the simulator's speed.
    ours, theirs = map(count, programs)
    for what in ("Create and destroy", "With a stream"):
        yield Figure(what, ours[what], theirs[what], "instructions")
