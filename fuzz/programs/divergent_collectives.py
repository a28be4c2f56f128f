"""Barriers and collectives among a subset of the threads, or reached by different paths."""

from dataclasses import replace
from math import gcd

from .builder import Builder, Context, Exited, Jump, Scope
from .calls import Body, call_around, dispatch
from .collectives import (
    WARP_FEATURES,
    choose,
    store_and_load,
    sync_of,
    warp_collective,
    with_known_lanes,
)
from .tree import Node, fixed, sequence, statement
from .values import absorb, below, condition, value


def _group(context: Context, mask: str, tile: int) -> Context:
    """The context of the lanes that are in `mask`."""
    present = context.present and f"({mask} & {context.present})"
    inner = replace(context.within(Scope.GROUP), jumps=())
    return replace(inner, mask=mask, present=present, tile=gcd(tile, context.tile))


def _group_body(b: Builder, group: Context) -> Node:
    return sequence(warp_collective(b, group) or "", b.block(group, 0, 2))


def constant_masks(b: Builder, context: Context) -> Node | None:
    if context.scope < Scope.WARP:
        return None
    bits, tile, test = b.pick(
        (0x0000FFFF, 16, "lane < 16"),
        (0x000000FF, 8, "lane < 8"),
        (0x0F0F0F0F, 4, "!(lane & 4)"),
        (0xAAAAAAAA, 1, "lane & 1"),
        (0x000FFFFF, 4, "lane < 20"),
        (0xFFFFFFFE, 1, "lane != 0"),
    )
    inside, outside = (_group(context, f"{m:#010x}u", tile) for m in (bits, bits ^ 0xFFFFFFFF))
    second = _group_body(b, outside) if b.chance(0.5) else ""
    return statement("if ($c) { $a } else { $b }", c=test, a=_group_body(b, inside), b=second)


def ballot_masks(b: Builder, context: Context) -> Node | None:
    if context.scope == Scope.THREAD:
        return None
    name = b.name("m")
    others = _group(context, f"({context.mask} & ~{name})", 1)
    return statement(
        "{ const bool in$m = $c; const unsigned $m = __ballot_sync($mask, in$m);"
        "if (in$m) { $a } else { $b } }",
        m=name,
        c=condition(b, context, Scope.THREAD),
        mask=context.mask,
        a=_group_body(b, _group(context, name, 1)),
        b=_group_body(b, others) if b.chance(0.5) else "",
    )


def tile_masks(b: Builder, context: Context) -> Node | None:
    if context.scope < Scope.WARP:
        return None
    width, name, rank = b.pick(2, 4, 8, 16), b.name("m"), b.name("tile")
    group = _group(context, name, width).with_local(rank, Scope.GROUP)
    return statement(
        "{ const unsigned $rank = lane / $width, $m = $ones << $rank * $width; $body }",
        rank=rank,
        width=width,
        m=name,
        ones=f"{(1 << width) - 1:#x}u",
        body=_group_body(b, group),
    ).binding(rank)


def shrinking_loop(b: Builder, context: Context) -> Node | None:
    """A loop that lanes leave in different rounds, with a ballot of those that stay."""
    if context.scope == Scope.THREAD:
        return None
    counter, name = b.name("i"), b.name("m")
    group = _group(context, name, 1).with_local(counter, Scope.GROUP)
    return statement(
        "{ const unsigned n$i = $rounds; unsigned $m = $mask; for (unsigned $i = 0;; ++$i) {"
        "$m = __ballot_sync($m, $i < n$i); if ($i >= n$i) { break; } $body } }",
        i=counter,
        rounds=below(b, context, Scope.THREAD, 4),
        m=name,
        mask=context.mask,
        body=_group_body(b, group.with_jumps(Jump("continue;", counter))),
    ).binding(counter)


def _by_different_paths(b: Builder, context: Context, make_sync: Body) -> Node:
    """A statement with several copies of `make_sync`, of which each thread runs exactly one."""
    apart = replace(context.within(Scope.THREAD), jumps=())

    def arm(at: Context) -> Node:
        called = b.has("calls") and b.chance(0.3)
        point = call_around(b, at, make_sync).required() if called else make_sync(at)
        return sequence(b.block(at, 0, 1), point, b.block(at, 0, 1))

    forms = ["branch", "branch", "rounds", "rounds"]
    forms += [form for form in ("switches", "function-pointers", "virtual-calls") if b.has(form)]
    match b.pick(*forms):
        case "branch":
            test = condition(b, context, Scope.THREAD)
            return statement("if ($c) { $a } else { $b }", c=test, a=arm(apart), b=arm(apart))
        case "rounds":
            return statement(
                "{ const unsigned turn$i = $turn; for (unsigned $i = 0; $i < $n; ++$i) {"
                "$before if ($i == turn$i) { $arm } } }",
                i=(counter := b.name("i")),
                turn=below(b, context, Scope.THREAD, 3),
                n=b.pick("3u", "3u + (b0 & 1u)", f"turn{counter} + 1u"),
                before=b.block(apart, 0, 1),
                arm=arm(apart),
            )
        case "switches":
            return statement(
                "switch ($e) { case 0: { $a break; } case 1: { $b break; } default: { $c } }",
                e=below(b, context, Scope.THREAD, 3),
                a=arm(apart),
                b=arm(apart),
                c=arm(apart),
            )
        case form:
            return dispatch(b, context, Scope.THREAD, [arm, arm], form == "virtual-calls")[0]


def _split_exchange(b: Builder, context: Context, scope: Scope) -> Node:
    """Each path stores, synchronises and loads, so a skipped barrier changes the result."""
    array, first = b.allocate(b.shape.threads)

    def make_sync(at: Context) -> Node:
        store, load = store_and_load(b, at, scope, array, first)
        sync = "barrierSync();" if scope == Scope.BLOCK else f"__syncwarp({at.mask});"
        return sequence(store, sync, load)

    paths = _by_different_paths(b, context, make_sync)
    return statement("$paths $sync", paths=paths, sync=sync_of(context, scope))


def split_collective(b: Builder, context: Context) -> Node | None:
    if context.scope == Scope.THREAD:
        return None
    collective = choose(b, context, WARP_FEATURES)
    if not collective or b.chance(0.2):
        return with_known_lanes(b, context, lambda at: _split_exchange(b, at, Scope.WARP))

    def paths(at: Context) -> Node:
        return _by_different_paths(b, at, lambda arm: absorb(b, collective.call(arm)).required())

    return with_known_lanes(b, context, paths) if collective.reads_lanes else paths(context)


def split_barrier(b: Builder, context: Context) -> Node | None:
    if context.scope != Scope.BLOCK:
        return None
    if b.chance(0.7):
        return _split_exchange(b, context, Scope.BLOCK)

    def make_sync(at: Context) -> Node:
        return absorb(b, fixed("barrierCount($c)", c=condition(b, at, Scope.THREAD))).required()

    return _by_different_paths(b, context, make_sync)


def named_barriers(b: Builder, context: Context) -> Node | None:
    """Some warps produce and the next ones consume. A partial warp counts as 32 threads."""
    whole = context.scope == Scope.BLOCK and context.exited == Exited.NONE
    if not whole or b.shape.warps < 2 or b.named_barriers + 2 > 15:
        return None
    b.named_barriers += 2
    warps = b.between(2, b.shape.warps)
    producers = b.between(1, warps - 1)
    array, first = b.allocate(32 * producers)
    inner = context.within(Scope.WARP).sealed()
    # With `namedSync` on both sides, the two barriers are those of a team of warps.
    return statement(
        "if (warp < $producers) { "
        "$store $signal<$full, $count>(); $a namedSync<$empty, $count>();"
        "} else if (warp < $warps) {"
        "$b namedSync<$full, $count>(); $load $signal<$empty, $count>(); }",
        producers=producers,
        warps=warps,
        count=32 * warps,
        full=b.named_barriers - 1,
        empty=b.named_barriers,
        signal=b.pick("namedArrive", "namedArrive", "namedSync"),
        store=statement(f"{array}[{first} + t] = $e;", e=value(b, inner)),
        load=absorb(b, f"{array}[{first} + (t + {b.between(0, 31)}) % {32 * producers}]"),
        a=b.block(inner, 0, 1),
        b=b.block(inner, 0, 1),
    )
