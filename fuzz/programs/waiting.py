"""Work queues, locks and flags: statements in which threads wait for values in memory."""

from dataclasses import replace

from .builder import Builder, Context, Exited, Jump, Scope
from .calls import perhaps_called
from .collectives import sync_of
from .frame import variable
from .tree import Node, fixed, sequence, statement
from .values import absorb, atomic, condition, value

FENCE = "__threadfence_block();"


def _scope_with_leader(b: Builder, context: Context) -> Scope | None:
    """A scope whose threads are all here, and whose first thread cannot have returned."""
    scopes = []
    if context.scope == Scope.BLOCK and context.exited in (Exited.NONE, Exited.FOLLOWERS):
        scopes += [Scope.BLOCK]
    if context.scope >= Scope.WARP and context.exited != Exited.ANY:
        scopes += [Scope.WARP]
    return b.pick(*scopes) if scopes else None


def _queue_loop(
    b: Builder,
    context: Context,
    scope: Scope,
    item: str,
    draw: Node,
    done: str,
    work: Node,
    finish: Node,
) -> Node:
    """The first thread of `scope` draws a value for each round and shares it with the others."""
    leader = "t == 0" if scope == Scope.BLOCK else "lane == 0"
    if scope == Scope.BLOCK:
        # The last item can depend on the schedule, so it must not stay in global memory.
        word, sync = f"s[{b.allocate_shared(1)}]", "__syncthreads();"
        share = "if ($leader) { $word = $draw; } $sync const unsigned $item = $word;"
    else:
        word, sync = "", ""
        share = "unsigned $item = 0; if ($leader) { $item = $draw; }"
        share += "$item = __shfl_sync($mask, $item, 0);"
    return statement(
        "for (;;) { " + share + " if ($done) { break; } $work $sync $finish } $sync",
        leader=leader,
        word=word,
        draw=draw,
        sync=sync,
        item=item,
        mask=context.mask,
        done=done,
        work=work,
        finish=statement("if ($leader) { $a }", leader=leader, a=finish) if b.chance(0.8) else "",
    ).binding(item)


def _queue_scope(b: Builder, context: Context) -> Scope | None:
    scope = _scope_with_leader(b, context)
    return scope if b.has("barriers" if scope == Scope.BLOCK else "shuffles") else None


def own_queue(b: Builder, context: Context) -> Node | None:
    """A queue of one block or warp, which therefore gets the same items under any schedule."""
    scope = _queue_scope(b, context)
    if not scope:
        return None
    item, start = b.name("item"), ""
    if b.chance(0.6):
        array, first = b.allocate(b.shape.warps)
        draw = fixed(f"atomicAdd(&{array}[{first} + warp], 1u)")
        rounds = b.between(1, 3)
        done = f"{item} % {rounds + 1}u == {rounds}u"
    else:
        start = variable(b, f"n{item}", "0")
        draw, done = value(b, context), f"({item} & 7u) == 7u || ++n{item} > 3u"
    # Any other jump would skip the barrier that lets the next item be stored.
    inner = replace(context.within(scope), jumps=(Jump("break;", item),)).with_local(item, scope)
    work = b.block(inner)
    finish = b.pick(atomic, Builder.statement)(b, inner.within(Scope.THREAD).sealed())
    loop = _queue_loop(b, context, scope, item, draw, done, work, finish)
    return statement("{ $start $loop }", start=start, loop=loop).or_just(work)


def common_queue(b: Builder, context: Context) -> Node | None:
    """A queue shared by several groups. The result is a sum, independent of who got which item."""
    scope = _queue_scope(b, context) if context.exited == Exited.NONE else None
    item = b.name("item")
    array, counter = b.allocate(1, across_grid=scope == Scope.BLOCK or b.chance(0.3))
    draw = fixed(f"atomicAdd(&{array}[{counter}], 1u)")
    total = "grid"
    done = f"{item} >= {b.between(2, 6)}u"
    if not scope:
        return statement(
            "for (;;) { const unsigned $item = $draw; if ($done) { break; }"
            "atomicAdd($total, $item * $item + 1u); }",
            item=item,
            draw=draw,
            done=done,
            total=total,
        )
    # A warp may be partial, so only the lanes that every warp has may add to the sum.
    rank, size = ("t", b.shape.threads) if scope == Scope.BLOCK else ("lane", b.shape.tile)
    work = statement(
        f"if ({rank} < {size}) {{ atomicAdd({total}, ({item} + 1u) * ({rank} + 1u)); }}"
    )
    finish = statement(f"atomicAdd({total}, 1000u);")
    return _queue_loop(b, context, scope, item, draw, done, work, finish)


TAKE_TICKET = "const unsigned ticket = atomicAdd($lock + 1, 1u);"
UNLOCK = "atomicExch($lock, 0u);"
# How to acquire each kind of lock, and how to release it.
SPIN_LOCKS = (
    ("while (atomicCAS($lock, 0u, 1u) != 0u) { }", UNLOCK),
    ("while (atomicCAS($lock, 0u, 1u) != 0u) { __nanosleep(20); }", UNLOCK),
    ("while (atomicExch($lock, 1u)) { while (peek($lock)) { } }", UNLOCK),
    (TAKE_TICKET + "while (peek($lock) != ticket) { }", "atomicAdd($lock, 1u);"),
    (TAKE_TICKET + "while (atomicAdd($lock, 0u) != ticket) { }", "poke($lock, peek($lock) + 1u);"),
)
RETRY_LOCKS = (
    "bool done = false; while (!done) {"
    "if (atomicCAS($lock, 0u, 1u) == 0u) { $critical atomicExch($lock, 0u); done = true; } }",
    "for (;;) { if (atomicCAS($lock, 0u, 1u) == 0u) { $critical atomicExch($lock, 0u); break; } }",
)


def _holding(b: Builder, context: Context, name: str, critical: Node) -> Node:
    if b.chance(0.3):
        return fixed(b.pick(*RETRY_LOCKS), lock=name, critical=critical)
    acquire, release = (
        perhaps_called(b, context, name, fixed(code, lock=name)) for code in b.pick(*SPIN_LOCKS)
    )
    return sequence(acquire, critical, release)


def lock(b: Builder, context: Context) -> Node | None:
    """The holders count themselves with a plain load and store. Each count must be seen once."""
    if context.holds_lock:
        return None
    locks = b.pick(1, 2, 4)
    array, first = b.allocate(3 * locks, across_grid=b.chance(0.25))
    name = b.name("lock")
    inner = replace(context.within(Scope.THREAD).sealed(), holds_lock=True)
    critical = fixed(
        "$fence const unsigned seen = $lock[2]; $body $lock[2] = seen + 1u; $fence "
        "atomicAdd(grid, seen * seen + 1u);",
        fence="__threadfence();" if array == "grid" or b.chance(0.4) else FENCE,
        lock=name,
        body=b.block(inner, 0, 1),
    )
    return statement(
        "if ($c) { unsigned *const $lock = &$array[$first + 3 * ($which % $locks)]; $holding }",
        c=condition(b, context, Scope.THREAD) if b.chance(0.8) else "true",
        lock=name,
        array=array,
        first=first,
        which=value(b, context, depth=0),
        locks=f"{locks}u",
        holding=_holding(b, context, name, critical),
    )


def flag(b: Builder, context: Context) -> Node | None:
    """Threads hand a value on through a flag: one to many, or along a chain."""
    scope = _scope_with_leader(b, context)
    if not scope or context.exited == Exited.FOLLOWERS:
        return None
    if scope == Scope.BLOCK:
        rank, size, offset = "t", b.shape.threads, ""
    else:
        rank, size, offset = "lane", b.shape.threads % 32 or 32, " + 2 * warp"
    if size < 2:
        return None
    array, first = b.allocate(2 * b.shape.warps)
    name = b.name("flag")
    inner = context.within(Scope.THREAD).sealed()
    read = b.pick(f"peek({name})", f"peek({name})", f"atomicAdd({name}, 0u)")
    write = b.pick("poke", "atomicExch")

    def wait(turn: int) -> Node:
        spin = perhaps_called(b, context, name, fixed(f"while ({read} < {turn}u) {{ }}"))
        return sequence(spin, FENCE, absorb(b, data))

    def give(turn: int) -> Node:
        return fixed(
            f"$before {data} += $e; $fence {write}({name}, {turn}u);",
            before=b.block(inner, 0, 1),
            e=value(b, inner),
            fence=FENCE,
        )

    data = f"{name}[1]"
    ranks = b.random.sample(range(size), min(size, b.between(2, 3)))
    steps = [(f"{rank} == {ranks[0]}", give(1))]
    if len(ranks) == 3:
        steps.append((f"{rank} == {ranks[1]}", fixed("$a $b", a=wait(1), b=give(2))))
    everyone_else = " && ".join(f"{rank} != {giver}" for giver in ranks[:-1])
    steps.append((b.pick(f"{rank} == {ranks[-1]}", everyone_else), wait(len(ranks) - 1)))
    b.random.shuffle(steps)
    joint = b.pick("", "else ")
    arms = [
        fixed("$joint if ($c) { $a }", joint=joint if index else "", c=test, a=action)
        for index, (test, action) in enumerate(steps)
    ]
    return statement(
        "{ unsigned *const $flag = &$array[$first$offset]; $arms"
        " $sync if ($rank == 0) { $flag[0] = 0; } $sync }",
        flag=name,
        array=array,
        first=first,
        offset=offset,
        arms=sequence(*arms),
        sync=sync_of(context, scope),
        rank=rank,
    )
