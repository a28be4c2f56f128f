"""Writes PFN_ types, the function pointer types that a header such as cudaTypedefs.h has."""

from generator.c_text import Guard, Piece, signature
from generator.model import Function, Revision


def type_name(revision: Revision, per_thread: bool) -> str:
    twin = revision.per_thread if per_thread else None
    if twin:
        return f"PFN_{revision.lookup_name}_v{twin.since}{twin.suffix}"
    return f"PFN_{revision.lookup_name}_v{revision.lookup_since}"


def versioned_types(function: Function) -> list[Piece]:
    """A typedef for each revision and each per-thread twin, such as PFN_cuInit_v2000."""
    pieces = []
    for revision in function.revisions:
        if not revision.legacy_32_bit:
            params = [param.declaration for param in revision.params]
            for name in dict.fromkeys([type_name(revision, False), type_name(revision, True)]):
                head = f"typedef {function.result} (CUDAAPI *{name})"
                pieces.append(Piece(signature(head, params, ";"), revision.since))
    return pieces


def macro(name: str, revision: Revision) -> str:
    legacy, per_thread = type_name(revision, False), type_name(revision, True)
    if legacy == per_thread:
        return f"#define PFN_{name} {legacy}"
    return f"#define PFN_{name} \\\n  __REDSCALE_BY_STREAM({legacy}, {per_thread})"


def plain_names(function: Function) -> list[Piece]:
    """The macros without a version, such as PFN_cuInit."""
    pieces = [Piece(macro(function.name, function.default), function.since)]
    if function.pfn != function.default:
        # From that revision's release on, NVIDIA's macro does not mean the default revision.
        again = f"#undef PFN_{function.name}\n{macro(function.name, function.pfn)}"
        pieces.append(Piece(again, function.pfn.since))
    return pieces + [
        Piece(macro(revision.symbol, revision), revision.since)
        for revision in function.declared
        if revision.symbol != function.name
    ]


def pointer_types(functions: list[Function], plain_names_until: int, guard: Guard) -> list[str]:
    return [
        guard(piece for function in functions for piece in versioned_types(function)),
        guard(
            piece._replace(until=plain_names_until)
            for function in functions
            for piece in plain_names(function)
        ),
    ]
