"""Barriers and warp collectives, where all their threads reach the same call."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from .builder import Builder, Context, Scope
from .tree import Node, expression, fixed, statement
from .values import absorb, condition, value

WARP_FEATURES = ("shuffles", "votes", "matches", "reductions")


@dataclass(frozen=True)
class Collective:
    """One operation. Each use of `call` makes a call site, and all of them synchronise together."""

    call: Callable[[Context], Node]
    # Whether all lanes of the mask get the same result.
    agrees: bool
    reads_lanes: bool = False


def _shuffle(b: Builder, context: Context) -> Collective:
    kind = b.pick("", "_up", "_down", "_xor")
    wide = b.chance(0.15)
    # Within whole tiles no operand can name a missing lane. Elsewhere `among` must prevent that.
    in_tiles = context.tile > 1 and b.chance(0.85)
    widths = [width for width in (2, 4, 8, 16, 32, 32, 32) if width <= context.tile]
    width = b.pick(*widths) if in_tiles else 32

    def call(at: Context) -> Node:
        step: Node | int = b.between(1, width - 1)
        if b.chance(0.3):
            step = fixed("($e & $last)", e=value(b, at), last=width - 1)
        if not in_tiles:
            guarded = {
                "": "among($present, lane, $step)",
                "_up": "lane - among($present, lane, lane - $step)",
                "_down": "among($present, lane, lane + $step) - lane",
                "_xor": "among($present, lane, lane ^ $step) ^ lane",
            }
            assert at.present
            step = fixed(guarded[kind], present=at.present, step=step)
        form = f"__shfl{kind}_sync($mask, $e, $step, $width)"
        if wide:
            form = f"narrow({form.replace('$e', 'widen($e)')})"
        return fixed(form, mask=at.mask, e=value(b, at), step=step, width=width)

    return Collective(call, agrees=False, reads_lanes=True)


def _vote(b: Builder) -> Collective:
    form = b.pick(
        "__ballot_sync($mask, $c)",
        "__ballot_sync($mask, $c)",
        "unsigned(__any_sync($mask, $c) != 0)",
        "unsigned(__all_sync($mask, $c) != 0)",
    )

    def call(at: Context) -> Node:
        scope = b.pick(Scope.THREAD, Scope.THREAD, Scope.WARP)
        return fixed(form, mask=at.mask, c=condition(b, at, scope))

    return Collective(call, agrees=True)


def _on_values(b: Builder, form: str, agrees: bool) -> Collective:
    return Collective(lambda at: fixed(form, mask=at.mask, e=value(b, at)), agrees)


def choose(b: Builder, context: Context, features: tuple[str, ...]) -> Collective | None:
    kinds = [feature for feature in features if b.has(feature)]
    if context.scope == Scope.THREAD or not kinds:
        return None
    match b.pick(*kinds):
        case "shuffles":
            return _shuffle(b, context)
        case "votes":
            return _vote(b)
        case "matches" if b.chance(0.6):
            key = b.pick("$e & 3u", "widen($e & 3u)")
            return _on_values(b, f"__match_any_sync($mask, {key})", agrees=False)
        case "matches":
            return _on_values(b, "matchAll($mask, $e & 32u)", agrees=True)
        case _:
            operation = b.pick("add", "min", "max", "and", "or", "xor")
            signed = operation in ("min", "max") and b.chance(0.5)
            operand = "int($e)" if signed else "$e"
            return _on_values(b, f"unsigned(__reduce_{operation}_sync($mask, {operand}))", True)


def with_known_lanes(b: Builder, context: Context, make: Callable[[Context], Node]) -> Node:
    """Makes a statement that needs to know which lanes are there, and that none of them leaves."""
    if context.present:
        return make(context.sealed())
    name = b.name("present")
    body = make(replace(context.sealed(), present=name))
    return statement(
        "{ const unsigned $name = __ballot_sync($mask, 1); $body }",
        name=name,
        mask=context.mask,
        body=body,
    )


def warp_collective(b: Builder, context: Context) -> Node | None:
    collective = choose(b, context, WARP_FEATURES)
    if not collective:
        return None
    scope = min(context.scope, Scope.WARP) if collective.agrees else Scope.THREAD
    if collective.reads_lanes:
        return with_known_lanes(b, context, lambda at: absorb(b, collective.call(at), scope))
    return absorb(b, collective.call(context), scope)


def _counting_barrier(b: Builder, context: Context) -> Node:
    form = b.pick(
        "unsigned(__syncthreads_count($c))",
        "unsigned(__syncthreads_and($c) != 0)",
        "unsigned(__syncthreads_or($c) != 0)",
    )
    return fixed(form, c=condition(b, context, b.pick(Scope.THREAD, Scope.THREAD, Scope.BLOCK)))


def counting_barrier(b: Builder, context: Context) -> Node | None:
    if context.scope != Scope.BLOCK:
        return None
    return absorb(b, _counting_barrier(b, context), Scope.BLOCK)


def agreed_condition(b: Builder, context: Context, scope: Scope) -> Node:
    """A condition of `scope`, which may come from a collective of the context's threads."""
    agreed = None
    if scope == Scope.BLOCK and b.has("counting-barriers") and b.chance(0.4):
        agreed = _counting_barrier(b, context)
    elif Scope.THREAD < scope < Scope.BLOCK and b.chance(0.5):
        collective = choose(b, context, ("votes", "reductions"))
        agreed = collective.call(context) if collective else None
    if not agreed:
        return condition(b, context, scope)
    test = expression(b.pick("($e & 1u)", "!($e & 1u)"), e=agreed)
    if not b.has("short-circuits") or b.chance(0.6):
        return test
    first = condition(b, context, scope, 0)
    return expression("($a $op $b)", a=first, op=b.pick("&&", "||"), b=test).or_just(test)


def sync_of(context: Context, scope: Scope) -> str:
    return "__syncthreads();" if scope == Scope.BLOCK else f"__syncwarp({context.mask});"


def barrier(b: Builder, context: Context) -> Node | None:
    return statement("__syncthreads();") if context.scope == Scope.BLOCK else None


def syncwarp(b: Builder, context: Context) -> Node | None:
    return statement(sync_of(context, Scope.WARP)) if context.scope > Scope.THREAD else None


def store_and_load(
    b: Builder, context: Context, scope: Scope, array: str, first: int
) -> tuple[Node, Node]:
    """A store to the thread's own word, and a load of another's. A sync must come between."""
    store = statement(f"{array}[{first} + t] = $e;", e=value(b, context))
    step = b.between(1, 31)
    if scope == Scope.BLOCK:
        peer = f"(t + {step}) % {b.shape.threads}"
    else:
        peer = f"t - lane + among({context.present}, lane, lane ^ {step})"
    return store, absorb(b, f"{array}[{first} + {peer}]")


def _exchange(b: Builder, context: Context, scope: Scope) -> Node:
    store, load = store_and_load(b, context, scope, *b.allocate(b.shape.threads))
    between = b.block(context.within(context.scope).sealed(), 0, 1)
    return statement(
        "$store $sync $between $load $sync",
        store=store,
        sync=sync_of(context, scope),
        between=between,
        load=load,
    ).or_just(between)


def block_exchange(b: Builder, context: Context) -> Node | None:
    return _exchange(b, context, Scope.BLOCK) if context.scope == Scope.BLOCK else None


def warp_exchange(b: Builder, context: Context) -> Node | None:
    if context.scope == Scope.THREAD:
        return None
    return with_known_lanes(b, context, lambda at: _exchange(b, at, Scope.WARP))
