"""Functions, the ways to call them, and the structs and unions that they take and return."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from .builder import FULL_MASK, Builder, Context, Jump, Scope
from .control import inner_scope
from .frame import digest, function_variables
from .tree import Node, definition, fixed, sequence, statement
from .values import absorb, below, value

Body = Callable[[Context], Node]

# These match `Function` and `Callee` in prelude.h.
PARAMETERS = "PARAMETERS"
FORWARDED = "grid, g, s, mask, present, x0, w0, b0"

INLINED = "static __device__ __forceinline__"
NOT_INLINED = "static __device__ __noinline__"
ELSEWHERE = "__device__"

SCALARS = ("unsigned char", "unsigned short", "unsigned", "unsigned long long")


def _arguments(b: Builder, context: Context) -> Node:
    return fixed(
        "grid, g, s, $mask, $present, $e, w0, b0",
        mask=context.mask,
        present=context.present or "0u",
        e=value(b, context),
    )


def _entered(b: Builder, context: Context, scope: Scope) -> Context:
    """The context of a function's body. Sometimes its mask is a constant that the compiler sees."""
    inner = replace(context.within(scope).sealed(), locals=())
    if context.mask == FULL_MASK and context.present in (FULL_MASK, None) and b.chance(0.6):
        return inner
    return replace(inner, mask="mask", present=context.present and "present")


def _definition(linkage: str, signature: str, body: Node) -> Node:
    form = "$linkage $signature { $body }"
    if linkage == ELSEWHERE:
        form = f"$linkage $signature; #if UNIT != 1\n {form} #endif\n"
    return definition(form, linkage=linkage, signature=signature, body=body)


def _define(b: Builder, linkage: str, signature: str, context: Context, body: Node) -> Node:
    shared = "s = shared;" if b.has("file-scope-shared") and context.names_shared else ""
    return _definition(linkage, signature, sequence(shared, function_variables(b), body))


def _linkage(b: Builder, context: Context) -> tuple[str, Context]:
    if b.has("second-unit") and b.chance(0.6):
        return ELSEWHERE, replace(context, names_shared=False)
    return b.pick(INLINED, NOT_INLINED, NOT_INLINED, "static __device__"), context


def _function(
    b: Builder, linkage: str, context: Context, make: Body, may_leave: bool
) -> tuple[str, Node, Node]:
    """The name, definition and body of a function with the common parameters."""
    name = b.name("f")
    leave = f"return {digest(b)};"
    body = make(context.with_jumps(Jump(leave, name)) if may_leave else context)
    signature = f"unsigned {name}({PARAMETERS})"
    defined = _define(b, linkage, signature, context, sequence(body, leave))
    return name, defined.binding(name), body


def call_around(b: Builder, context: Context, make: Body, may_leave: bool = False) -> Node:
    """A direct call of a new function, whose body comes from `make`."""
    linkage, inner = _linkage(b, _entered(b, context, context.scope))
    name, defined, body = _function(b, linkage, inner, make, may_leave)
    use = absorb(b, fixed("$f($arguments)", f=name, arguments=_arguments(b, context)))
    return statement("$defined $use", defined=defined, use=use.required()).or_just(body)


def perhaps_called(b: Builder, context: Context, pointer: str, code: Node) -> Node:
    """Code that names no variable but `pointer`, either in place or as a function of its own."""
    if not (b.has("calls") or b.has("second-unit")) or b.chance(0.4):
        return code
    name = b.name("f")
    defined = _definition(_linkage(b, context)[0], f"void {name}(unsigned *{pointer})", code)
    return sequence(defined, f"{name}({pointer});").or_just(code)


def direct_call(b: Builder, context: Context) -> Node:
    return call_around(b, context, lambda inner: b.block(inner, 1, 3), may_leave=True)


def recursive_call(b: Builder, context: Context) -> Node:
    scope = inner_scope(b, context, 0.3)
    name = b.name("f")
    inner = _entered(b, context, scope)
    before, after = b.block(inner, 1, 1), b.block(inner, 0, 1)
    body = fixed(
        "$before if (depth) { x1 = x1 * 3u ^ $f($forwarded, depth - 1); } $after return $digest;",
        before=before,
        f=name,
        forwarded=FORWARDED,
        after=after,
        digest=digest(b),
    )
    signature = f"unsigned {name}({PARAMETERS}, unsigned depth)"
    defined = _define(b, "static __device__", signature, inner, body)
    call = fixed("$f($a, $n)", f=name, a=_arguments(b, context), n=below(b, context, scope, 3))
    node = statement("$defined $use", defined=defined, use=absorb(b, call).required())
    return node.or_just(before, after)


def dispatch(
    b: Builder, context: Context, scope: Scope, bodies: Sequence[Body], virtual: bool
) -> tuple[Node, list[Node]]:
    """An indirect call of one of two new functions, on which the threads of `scope` agree."""
    inner = replace(_entered(b, context, scope), names_shared=False)
    functions = [_function(b, "static __device__", inner, make, False) for make in bodies]
    first, second = (name for name, _, _ in functions)
    if virtual:
        setup = f"Calling<{first}> one; Calling<{second}> other;"
        table = sequence()
        callee = "($which ? static_cast<Callee *>(&one) : &other)->call"
    else:
        setup = ""
        table = definition(f"static __device__ Function table_{first}[] = {{{first}, {second}}};")
        callee = f"table_{first}[$which]"
    call = fixed(f"{callee}($a)", which=below(b, context, scope, 2), a=_arguments(b, context))
    node = statement(
        "$functions $table { $setup $use }",
        functions=sequence(*(defined for _, defined, _ in functions)),
        table=table,
        setup=setup,
        use=absorb(b, call).required(),
    )
    return node, [body for _, _, body in functions]


def _indirect_call(b: Builder, context: Context, virtual: bool) -> Node:
    node, bodies = dispatch(b, context, inner_scope(b, context, 0.4), [b.block] * 2, virtual)
    return node.or_just(*bodies)


def pointer_call(b: Builder, context: Context) -> Node:
    return _indirect_call(b, context, virtual=False)


def virtual_call(b: Builder, context: Context) -> Node:
    return _indirect_call(b, context, virtual=True)


@dataclass(frozen=True)
class Record:
    name: str
    declaration: str
    # The paths of the scalars that hold its value.
    scalars: list[str]


def _struct(b: Builder) -> Record:
    name, members, scalars = b.name("Struct"), "", []
    for index in range(b.between(2, 3)):
        is_array = b.chance(0.25)
        members += f"{b.pick(*SCALARS)} m{index}{'[2]' if is_array else ''};"
        scalars += [f"m{index}[0]", f"m{index}[1]"] if is_array else [f"m{index}"]
    return Record(name, f"struct {name} {{ {members} }};", scalars)


def _union(b: Builder) -> Record:
    """Only `used` is ever active. Some of its bytes are padding in the other member."""
    name = b.name("Union")
    small, large, used, count = b.pick(
        ("char", "short", "unsigned char", 4),
        ("char", "int", "unsigned short", 4),
        ("short", "float", "unsigned", 2),
        ("char", "double", "unsigned", 4),
    )
    members = [f"struct {{ {small} tag; {large} value; }} padded;", f"{used} used[{count}];"]
    b.random.shuffle(members)
    declaration = f"union {name} {{ {' '.join(members)} }};"
    return Record(name, declaration, [f"used[{index}]" for index in range(count)])


def _record_call(b: Builder, context: Context, record: Record) -> Node:
    name = b.name("f")
    linkage, inner = _linkage(b, _entered(b, context, context.scope))
    body = b.block(inner, 0, 2)
    ending = f"r.{b.pick(*record.scalars)} += {digest(b)}; return r;"
    signature = f"{record.name} {name}({record.name} r, {PARAMETERS})"
    fill = [fixed(f"r.{path} = $e;", e=value(b, context, depth=0)) for path in record.scalars]
    total = " + ".join(f"r.{path} * {2 * i + 3}ull" for i, path in enumerate(record.scalars))
    return statement(
        "$type_ $defined { $record r; $fill r = $f(r, $arguments); $use }",
        type_=definition(record.declaration),
        defined=_define(b, linkage, signature, inner, sequence(body, ending)),
        record=record.name,
        fill=sequence(*fill),
        f=name,
        arguments=_arguments(b, context),
        use=absorb(b, f"narrow({total})"),
    ).or_just(body)


def struct_call(b: Builder, context: Context) -> Node:
    return _record_call(b, context, _struct(b))


def union_call(b: Builder, context: Context) -> Node:
    return _record_call(b, context, _union(b))
