"""What every benchmark is given, and what it reports."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

SOURCES = Path(__file__).parent


@dataclass(frozen=True)
class Setup:
    build: Path
    llvm: Path
    #: NVIDIA's nvcc, if there is one.
    peer: Path | None
    rounds: int
    #: An empty directory of this benchmark's own.
    scratch: Path

    @property
    def fewer_rounds(self) -> int:
        """The number of rounds for measurements that vary little: memory, and long runs."""
        return (self.rounds + 3) // 4

    @property
    def toolkit(self) -> Path:
        return self.build / "targets/gfx1100"

    @property
    def nvcc(self) -> Path:
        return self.toolkit / "bin/nvcc"


@dataclass(frozen=True)
class Target:
    bound: float
    is_least: bool

    def holds(self, ratio: float) -> bool:
        return ratio >= self.bound if self.is_least else ratio <= self.bound

    def __str__(self) -> str:
        return f"{'>=' if self.is_least else '<='} {self.bound:g}"


def at_least(speed_up: float) -> Target:
    """A lower bound on the peer's cost divided by ours."""
    return Target(speed_up, is_least=True)


def at_most(cost: float) -> Target:
    """An upper bound on our cost divided by the peer's."""
    return Target(cost, is_least=False)


@dataclass(frozen=True)
class Figure:
    """Our cost and the peer's for one task. Less is better."""

    what: str
    ours: float
    peer: float
    unit: str
    target: Target | None = None

    @property
    def ratio(self) -> float:
        is_speed_up = self.target is not None and self.target.is_least
        dividend, divisor = (self.peer, self.ours) if is_speed_up else (self.ours, self.peer)
        return dividend / divisor if divisor else math.inf


class PeerAbsentError(Exception):
    """Skips the rest of a benchmark. The message says what is lacking and how to get it."""


Benchmark = Callable[[Setup], Iterator[Figure]]
