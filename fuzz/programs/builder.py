"""What the generator knows at a point of a program, and the choice of the next statement.

A program has one result under every schedule because each rule keeps these invariants:

- All live threads of a context's scope reach its code equally often, with equal values in the
  variables of that scope. So a variable is assigned only where its whole scope is present.
- A jump leaves only statements of its own scope, so it cannot split threads that must synchronise.
- Each statement that communicates has memory of its own, and ends with its threads in step.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from math import gcd
from random import Random
from typing import TypeVar

from .tree import Node, sequence

T = TypeVar("T")

FULL_MASK = "0xffffffffu"
# The first words of global memory are common to the grid. Each block has its own after them.
GRID_WORDS = 64


class Scope(IntEnum):
    """The threads that agree on a value, or that take a path together."""

    THREAD = 0
    GROUP = 1  # The lanes of the context's mask.
    WARP = 2
    BLOCK = 3


class Exited(Enum):
    """Which threads may already have returned from the kernel."""

    NONE = auto()
    WARPS = auto()
    FOLLOWERS = auto()  # Any but lane 0 of each warp.
    ANY = auto()


@dataclass(frozen=True)
class Jump:
    code: str
    target: str


@dataclass(frozen=True)
class Context:
    scope: Scope
    # `mask` is the mask to pass to a warp collective. `present` holds those of its lanes that exist
    # and have not returned, or is None if only a ballot can tell. The present lanes form aligned
    # runs of `tile` lanes.
    mask: str
    present: str | None
    tile: int
    exited: Exited = Exited.NONE
    may_return: bool = True
    jumps: tuple[Jump, ...] = ()
    locals: tuple[tuple[str, Scope], ...] = ()
    depth: int = 0
    holds_lock: bool = False
    # Whether the code may name file-scope shared memory. It may not if it could be in the second
    # unit or be called through a pointer.
    names_shared: bool = True

    def within(self, scope: Scope) -> "Context":
        """The context of a nested statement that the threads of `scope` enter together."""
        jumps = self.jumps if scope == self.scope else ()
        return replace(self, scope=scope, jumps=jumps, depth=self.depth + 1)

    def sealed(self) -> "Context":
        """The context of code that no thread may jump or return out of."""
        return replace(self, jumps=(), may_return=False)

    def with_local(self, name: str, scope: Scope) -> "Context":
        return replace(self, locals=(*self.locals, (name, scope)))

    def with_jumps(self, *jumps: Jump) -> "Context":
        return replace(self, jumps=self.jumps + jumps)

    def without_jumps(self, *codes: str) -> "Context":
        return replace(self, jumps=tuple(jump for jump in self.jumps if jump.code not in codes))


@dataclass(frozen=True)
class Shape:
    blocks: int
    width: int
    height: int

    @property
    def threads(self) -> int:
        return self.width * self.height

    @property
    def warps(self) -> int:
        return (self.threads + 31) // 32

    @property
    def tile(self) -> int:
        return gcd(self.threads, 32)


@dataclass(frozen=True)
class Rule:
    """A kind of statement. `make` returns None where the context does not allow it."""

    make: Callable[["Builder", Context], Node | None]
    weight: float
    feature: str | None = None
    nests: bool = False


class Builder:
    MAX_DEPTH = 4

    def __init__(
        self, random: Random, features: frozenset[str], shape: Shape, rules: Sequence[Rule]
    ) -> None:
        self.random = random
        self.features = features
        self.shape = shape
        self.rules = [rule for rule in rules if not rule.feature or rule.feature in features]
        # How many more statements may contain other statements. This bounds the time to compile a
        # seed.
        self.budget = 0
        # `grid[0]` is a sum that any statement may add to.
        self.grid_words = 1
        self.shared_words = 0
        # A block's first words of global memory take its threads' results.
        self.block_words = shape.threads
        self.named_barriers = 0
        self._names = 0

    def has(self, feature: str) -> bool:
        return feature in self.features

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, *choices: T) -> T:
        return self.random.choice(choices)

    def between(self, low: int, high: int) -> int:
        return self.random.randint(low, high)

    def name(self, prefix: str) -> str:
        self._names += 1
        return f"{prefix}_{self._names}"

    def allocate(self, words: int, across_grid: bool = False) -> tuple[str, int]:
        """The array and first index of fresh zeroed words, in shared or global memory."""
        if across_grid and self.grid_words + words <= GRID_WORDS:
            self.grid_words += words
            return "grid", self.grid_words - words
        if self.chance(0.7):
            return "s", self.allocate_shared(words)
        return "g", self.allocate_global(words)

    def allocate_shared(self, words: int) -> int:
        self.shared_words += words
        return self.shared_words - words

    def allocate_global(self, words: int) -> int:
        self.block_words += words
        return self.block_words - words

    def statement(self, context: Context) -> Node:
        may_nest = self.budget > 0 and context.depth < self.MAX_DEPTH
        rules = [rule for rule in self.rules if may_nest or not rule.nests]
        while True:
            rule = self.random.choices(rules, [rule.weight for rule in rules])[0]
            self.budget -= rule.nests
            if node := rule.make(self, context):
                return node
            self.budget += rule.nests

    def block(self, context: Context, fewest: int = 1, most: int = 2) -> Node:
        count = self.between(fewest, most)
        return sequence(*(self.statement(context) for _ in range(count)))
