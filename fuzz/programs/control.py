"""Branches, loops and jumps."""

from .builder import Builder, Context, Exited, Jump, Scope
from .collectives import agreed_condition, barrier, counting_barrier, syncwarp, warp_collective
from .frame import leave_kernel, variable
from .tree import Node, expression, fixed, sequence, statement
from .values import assignment, atomic, below, condition, thread_test


def inner_scope(b: Builder, context: Context, divergent: float) -> Scope:
    """The scope of a new branch or loop, which is divergent with the given chance."""
    if b.chance(divergent):
        return Scope.THREAD
    if context.scope == Scope.BLOCK and b.has("warp-branches") and b.chance(0.4):
        return Scope.WARP
    return context.scope


def branch(b: Builder, context: Context) -> Node:
    scope = inner_scope(b, context, 0.45)
    test = agreed_condition(b, context, scope)
    first = b.block(context.within(scope))
    if b.chance(0.5):
        return statement("if ($c) { $a }", c=test, a=first).or_just(first)
    second = b.block(context.within(scope))
    node = statement("if ($c) { $a } else { $b }", c=test, a=first, b=second)
    return node.or_just(first, second)


def switch(b: Builder, context: Context) -> Node:
    scope = inner_scope(b, context, 0.45)
    inner = context.within(scope).without_jumps("break;")
    labels = b.random.sample(["case 0", "case 1", "case 2", "case 4", "default"], 3)
    arms = [b.block(inner, 1, 1) for _ in labels]
    cases = [
        statement("$label: { $arm $end }", label=label, arm=arm, end=b.pick("break;", "break;", ""))
        for label, arm in zip(labels, arms, strict=True)
    ]
    node = statement(
        "switch ($e) { $cases }", e=below(b, context, scope, 5), cases=sequence(*cases)
    )
    return node.or_just(*arms)


def repeated_tests(b: Builder, context: Context) -> tuple[Node, Node]:
    """One divergent test for a loop's head and its tail, which jump threading likes to join."""
    if not b.has("repeated-conditions") or b.chance(0.25):
        return sequence(), sequence()
    test = thread_test(b)
    inner = context.within(Scope.THREAD).sealed()

    def guarded() -> Node:
        action = b.pick(atomic, atomic, assignment, Builder.statement)(b, inner)
        return statement("if ($c) { $action }", c=test, action=action)

    return guarded(), guarded()


def _collective(b: Builder, context: Context) -> Node:
    """A barrier or collective, if the seed allows one. Loops around them are the hardest cases."""
    kinds = [warp_collective]
    kinds += [barrier] if b.has("barriers") else []
    kinds += [counting_barrier] if b.has("counting-barriers") else []
    kinds += [syncwarp] if b.has("syncwarp") else []
    return b.pick(*kinds)(b, context) or sequence()


# `$start` declares `$i`, which counts rounds up to `$n`. `$body` may hold `continue`, so it never
# comes before the count.
LOOPS = (
    "for ($start $i < $n; ++$i) { $head $collective $body $tail }",
    "$start while ($i++ < $n) { $head $collective $body $tail }",
    "$start do { $head $collective $body $tail } while (++$i < $n);",
    "$start for (;;) { $head $collective if (++$i > $n) { break; } $body $tail }",
    "$start for (;;) { $head $collective if (++$i > $n || $c) { break; } $body $tail }",
)
GOTO_LOOPS = (
    "$start again$i: { $head $collective } if ($i++ < $n) { $body $tail goto again$i; }",
    # A second way into the loop makes its control flow irreducible.
    "$start if ($c) { goto middle$i; } again$i: { $head $collective } "
    "middle$i: if ($i++ < $n) { $body $tail goto again$i; }",
)


def loop(b: Builder, context: Context) -> Node:
    scope = inner_scope(b, context, 0.2)
    counter, limit = b.name("i"), b.name("n")
    entry = context.within(scope).without_jumps("break;", "continue;")
    inner = entry.with_local(counter, scope)
    if b.has("gotos") and b.chance(0.35):
        form, in_body = b.pick(*GOTO_LOOPS), inner
    else:
        form = b.pick(*LOOPS)
        in_body = inner.with_jumps(Jump("break;", counter), Jump("continue;", counter))
    rounds = b.between(1, 3) if b.chance(0.2) else fixed("1u + $e", e=below(b, context, scope, 3))
    head, tail = repeated_tests(b, inner)
    body = b.block(in_body)
    node = statement(
        "{ const unsigned $n = $rounds; " + form + " }",
        i=counter,
        start=variable(b, counter, "0"),
        n=limit,
        rounds=rounds,
        c=agreed_condition(b, entry, scope),
        head=head,
        collective=_collective(b, inner),
        body=body,
        tail=tail,
    )
    return node.binding(counter).or_just(body)


def labelled(b: Builder, context: Context) -> Node:
    scope = inner_scope(b, context, 0.4)
    label = b.name("done")
    inner = context.within(scope).with_jumps(Jump(f"goto {label};", label))
    body = sequence(b.block(inner), _jump_by(b, inner, inner.jumps[-1]), b.block(inner, 1, 1))
    return statement("{ $body } $label:;", body=body, label=label).binding(label).or_just(body)


def _jump_by(b: Builder, context: Context, way: Jump) -> Node:
    test = agreed_condition(b, context, context.scope)
    return statement("if ($c) { $jump }", c=test, jump=way.code).needing(way.target)


def jump(b: Builder, context: Context) -> Node | None:
    return _jump_by(b, context, b.pick(*context.jumps)) if context.jumps else None


def early_return(b: Builder, context: Context) -> Node | None:
    """A return from the kernel, by only those threads that `context.exited` allows."""
    scope = {Exited.NONE: Scope.BLOCK, Exited.WARPS: Scope.WARP}.get(context.exited, Scope.THREAD)
    if not context.may_return or context.scope < scope:
        return None
    # Once a whole block has returned nothing more is tested, so this is rare.
    if scope == Scope.BLOCK and b.chance(0.9):
        return None
    test = condition(b, context, scope)
    if scope == Scope.BLOCK or b.chance(0.5):
        test = expression("$a && $b", a=test, b=condition(b, context, scope)).or_just(test)
    spared = " && lane != 0" if context.exited == Exited.FOLLOWERS else ""
    return statement("if ($c$spared) { $leave }", c=test, spared=spared, leave=leave_kernel(b))
