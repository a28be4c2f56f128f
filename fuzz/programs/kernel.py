"""Turns a seed into a kernel, from the table of every kind of statement."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random

from . import calls, collectives, control, divergent_collectives, features, values, waiting
from .builder import FULL_MASK, GRID_WORDS, Builder, Context, Exited, Rule, Scope, Shape
from .frame import kernel_variables, leave_kernel
from .tree import Node, definition, fixed, sequence

RULES = (
    Rule(values.assignment, 3),
    Rule(values.local_array, 2, "local-arrays"),
    Rule(values.own_memory, 1, "own-memory"),
    Rule(values.atomic, 1, "atomics"),
    Rule(control.branch, 4, nests=True),
    Rule(control.loop, 6, nests=True),
    Rule(control.switch, 1.5, "switches", nests=True),
    Rule(control.labelled, 1, "gotos", nests=True),
    Rule(control.jump, 4, "jumps"),
    Rule(control.early_return, 2),
    Rule(collectives.barrier, 1, "barriers"),
    Rule(collectives.block_exchange, 2, "barriers", nests=True),
    Rule(collectives.counting_barrier, 2, "counting-barriers"),
    Rule(collectives.warp_collective, 4),
    Rule(collectives.syncwarp, 0.5, "syncwarp"),
    Rule(collectives.warp_exchange, 1.5, "syncwarp", nests=True),
    Rule(calls.direct_call, 3, "calls", nests=True),
    Rule(calls.direct_call, 2, "second-unit", nests=True),
    Rule(calls.recursive_call, 2, "recursion", nests=True),
    Rule(calls.pointer_call, 2, "function-pointers", nests=True),
    Rule(calls.virtual_call, 2, "virtual-calls", nests=True),
    Rule(calls.struct_call, 0.6, "structs", nests=True),
    Rule(calls.union_call, 0.6, "unions", nests=True),
    Rule(waiting.own_queue, 3, "queues", nests=True),
    Rule(waiting.common_queue, 0.7, "queues", nests=True),
    Rule(waiting.lock, 5, "locks", nests=True),
    Rule(waiting.flag, 7, "flags", nests=True),
    Rule(divergent_collectives.constant_masks, 2, "sub-masks", nests=True),
    Rule(divergent_collectives.ballot_masks, 2, "sub-masks", nests=True),
    Rule(divergent_collectives.tile_masks, 2, "sub-masks", nests=True),
    Rule(divergent_collectives.shrinking_loop, 2, "sub-masks", nests=True),
    Rule(divergent_collectives.split_collective, 8, "split-collectives", nests=True),
    Rule(divergent_collectives.split_barrier, 8, "split-barriers", nests=True),
    Rule(divergent_collectives.named_barriers, 8, "named-barriers", nests=True),
)

KERNEL = """
#if UNIT != 2
__global__ void kernel(unsigned *grid, unsigned argument) {
  $local_shared
  unsigned *const g = grid + $grid_words + blockIdx.x * $block_words, *s = $shared;
  $variables $lanes $clear $body $leave
}
const Launch launch = {$seed, kernel, $blocks, $width, $height, $words, $argument};
#endif
"""


@dataclass(frozen=True)
class Kernel:
    seed: int
    tree: Node


def _shape(random: Random, drawn: frozenset[str]) -> Shape:
    if "partial-warps" in drawn:
        sizes = [(7, 1), (5, 4), (11, 3), (8, 5), (16, 3), (10, 7), (4, 20)]
    else:
        sizes = [(8, 4), (16, 4), (32, 2), (4, 16), (12, 8)]
    if "named-barriers" in drawn:
        sizes = [(width, height) for width, height in sizes if width * height > 32]
    width, height = random.choice(sizes)
    if "two-dimensions" not in drawn:
        width, height = width * height, 1
    return Shape(random.choice((1, 1, 2)), width, height)


def _statements(b: Builder, context: Context, budget: int) -> Node:
    b.budget = budget
    statements = []
    while b.budget > 0:
        statements.append(b.statement(context))
    return sequence(*statements)


def _body(b: Builder, context: Context) -> Node:
    budget = b.between(3, 6)
    if b.has("returns"):
        exited = b.pick(Exited.WARPS, Exited.FOLLOWERS, Exited.ANY, Exited.ANY)
        later = replace(context, exited=exited)
        if exited != Exited.WARPS:
            later = replace(later, present=None, tile=1)
        first = _statements(b, context, b.between(0, 1))
        return sequence(first, control.early_return(b, later) or "", _statements(b, later, budget))
    body = _statements(b, context, budget)
    # Threads may return from any kernel once its last barrier and collective are behind them.
    last = replace(context, scope=Scope.THREAD, exited=Exited.ANY)
    return sequence(body, _statements(b, last, 1)) if b.chance(0.2) else body


def generate(seed: int, without: Collection[str] = ()) -> Kernel:
    random = Random(seed)
    drawn = features.draw(random, seed, without)
    shape = _shape(random, drawn)
    b = Builder(random, drawn, shape, RULES)

    lanes, present = "", FULL_MASK
    if missing := -shape.threads % 32:
        present = "lanes"
        lanes = (
            f"const unsigned lanes = {FULL_MASK} >> (warp == {shape.warps - 1} ? {missing} : 0);"
        )
    mask = b.pick(FULL_MASK, present)
    variables = kernel_variables(b)
    body = _body(b, Context(Scope.BLOCK, mask, present, shape.tile))

    at_file_scope = b.has("file-scope-shared")
    declaration = f"__shared__ unsigned shared[{max(b.shared_words, 1)}];"
    clear = f"clear(s, {b.shared_words}, t, {shape.threads});" if b.shared_words else ""
    kernel = fixed(
        KERNEL,
        local_shared=declaration if b.shared_words and not at_file_scope else "",
        shared="shared" if b.shared_words else "nullptr",
        grid_words=GRID_WORDS,
        block_words=b.block_words,
        variables=variables,
        lanes=lanes,
        clear=clear,
        body=body,
        leave=leave_kernel(b),
        seed=seed,
        blocks=shape.blocks,
        width=shape.width,
        height=shape.height,
        words=GRID_WORDS + shape.blocks * b.block_words,
        argument=f"{random.getrandbits(32)}u",
    )
    shared = definition(f"namespace {{ {declaration} }}") if at_file_scope else ""
    return Kernel(seed, sequence(shared, kernel))
