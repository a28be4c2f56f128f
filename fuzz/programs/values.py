"""Expressions, conditions and assignments that involve no other thread.

All arithmetic is unsigned and every shift is by a constant, so none of it is undefined.
"""

from .builder import Builder, Context, Scope
from .tree import Node, expression, fixed, statement

VARIABLES = {
    "x0": Scope.THREAD,
    "x1": Scope.THREAD,
    "w0": Scope.WARP,
    "b0": Scope.BLOCK,
}
INDICES = {"t": Scope.THREAD, "lane": Scope.THREAD, "warp": Scope.WARP, "blockIdx.x": Scope.BLOCK}


def _leaf(b: Builder, context: Context, scope: Scope) -> Node:
    names = [*VARIABLES.items(), *VARIABLES.items(), *INDICES.items(), *context.locals]
    allowed = [name for name, own in names if own >= scope]
    varying = [name for name, own in names if own == scope]
    name = b.pick(*(varying if varying and b.chance(0.7) else allowed))
    leaf = expression(name)
    return leaf if name in VARIABLES or name in INDICES else leaf.needing(name)


def value(b: Builder, context: Context, scope: Scope = Scope.THREAD, depth: int = 1) -> Node:
    """An unsigned value on which the threads of `scope` agree."""
    if depth == 0 or b.chance(0.35):
        return _leaf(b, context, scope)
    left = value(b, context, scope, depth - 1)
    right = value(b, context, scope, depth - 1)
    form = b.pick(
        "($a + $b)",
        "($a + $k)",
        "($a * $k - $b)",
        "($a ^ $k)",
        "($a ^ $b >> $shift)",
        "($a >> $shift)",
        "($a << $shift | $b & $k)",
        "($a < $b ? $k : $a)",
        "unsigned(int($a) >> $shift)",
    )
    node = expression(form, a=left, b=right, k=f"{b.between(2, 999)}u", shift=b.between(1, 9))
    return node.or_just(left)


def below(b: Builder, context: Context, scope: Scope, limit: int) -> Node:
    """A value less than `limit`, which must be at least 2."""
    return expression("($a % $limit)", a=value(b, context, scope), limit=f"{limit}u")


def thread_test(b: Builder) -> str:
    """A divergent condition that never changes, so the optimiser can match its copies."""
    return b.pick(
        "t == 0",
        "t == 0",
        "lane == 0",
        "lane == 0",
        f"t < {b.between(1, b.shape.threads - 1)}",
        f"lane >= {b.between(1, 31)}",
        f"(t & {b.pick(1, 2, 3, 16)})",
    )


def condition(b: Builder, context: Context, scope: Scope, depth: int = 1) -> Node:
    if depth and b.has("short-circuits") and b.chance(0.3):
        left = condition(b, context, b.pick(scope, Scope.BLOCK), depth - 1)
        right = condition(b, context, scope, depth - 1)
        node = expression("($a $op $b)", a=left, op=b.pick("&&", "||"), b=right)
        return node.or_just(left, right)
    if scope == Scope.THREAD and b.chance(0.4):
        return expression(thread_test(b))
    form = b.pick("($a & $bit)", "!($a & $bit)", "$a % 3u != 0", "($a & 7u) < 5u")
    return expression(form, a=value(b, context, scope), bit=f"{1 << b.between(0, 3)}u")


def absorb(b: Builder, source: Node | str, scope: Scope = Scope.THREAD) -> Node:
    """Adds a value to a variable of at most `scope`. An odd factor loses none of the old bits."""
    name = b.pick(*(name for name, own in VARIABLES.items() if own <= scope))
    form = b.pick("$v = $v * $odd + $e;", "$v = $v * $odd ^ $e;", "$v += $e;")
    return statement(form, v=name, odd=f"{2 * b.between(1, 40) + 1}u", e=source)


def assignment(b: Builder, context: Context) -> Node:
    name = b.pick(*(name for name, own in VARIABLES.items() if own <= context.scope))
    source = value(b, context, VARIABLES[name], b.between(1, 2))
    # The rotation keeps a source that holds the variable itself from cancelling its low bits.
    return statement(
        "$v = ($v << 5 | $v >> 27) + $e + $k;", v=name, e=source, k=f"{b.between(1, 99)}u"
    )


def local_array(b: Builder, context: Context) -> Node:
    element = fixed("a[$i & 3u]", i=value(b, context))
    if b.chance(0.4):
        return absorb(b, element)
    return statement("$element += $e;", element=element, e=value(b, context))


def own_memory(b: Builder, context: Context) -> Node:
    array, first = b.allocate(b.shape.threads)
    word = f"{array}[{first} + t]"
    return statement("$word += $e; $use", word=word, e=value(b, context), use=absorb(b, word))


def atomic(b: Builder, context: Context) -> Node:
    """Each word takes one commutative operation, and only the host reads it."""
    return statement(
        "$op(&g[$first + ($i & 1u)], $e);",
        op=b.pick("atomicAdd", "atomicAdd", "atomicXor", "atomicMax"),
        first=b.allocate_global(2),
        i=value(b, context, b.pick(Scope.THREAD, Scope.BLOCK), 0),
        e=value(b, context),
    )
