"""The features that a seed draws its own subset of (Groce and others, "Swarm Testing")."""

from collections.abc import Collection
from random import Random

# Each feature with its probability. These keep every barrier and collective in uniform control
# flow.
UNIFORM = {
    "barriers": 0.8,
    "counting-barriers": 0.4,
    "shuffles": 0.6,
    "votes": 0.5,
    "matches": 0.25,
    "reductions": 0.3,
    "syncwarp": 0.4,
    "warp-branches": 0.5,
    "repeated-conditions": 0.7,
    "queues": 0.5,
    "switches": 0.35,
    "jumps": 0.6,
    "gotos": 0.3,
    "short-circuits": 0.5,
    "local-arrays": 0.25,
    "own-memory": 0.5,
    "state-in-memory": 0.4,
    "atomics": 0.4,
    "calls": 0.4,
    "second-unit": 0.25,
    "recursion": 0.15,
    "function-pointers": 0.12,
    "virtual-calls": 0.1,
    "structs": 0.4,
    "unions": 0.3,
    "partial-warps": 0.3,
    "two-dimensions": 0.25,
    "file-scope-shared": 0.3,
}

# These rely on Volta's independent thread scheduling, or on barriers that only some threads reach.
INDEPENDENT = {
    "returns": 0.4,
    "sub-masks": 0.45,
    "split-collectives": 0.45,
    "split-barriers": 0.35,
    "named-barriers": 0.25,
    "locks": 0.4,
    "flags": 0.35,
}

ALL = UNIFORM | INDEPENDENT


def is_uniform(seed: int) -> bool:
    return seed % 2 == 0


def draw(random: Random, seed: int, without: Collection[str]) -> frozenset[str]:
    chances = UNIFORM if is_uniform(seed) else ALL
    drawn = {name for name, chance in chances.items() if random.random() < chance}
    if not is_uniform(seed):
        drawn.add(random.choice(list(INDEPENDENT)))
    return frozenset(drawn.difference(without))
