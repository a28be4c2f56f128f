"""Decides how an entry point checks or looks up each argument before it calls the body."""

from dataclasses import dataclass, replace

from generator.implementation import Implementation, Lookup, Precondition
from generator.model import Function, Param, Revision, Role, declare


@dataclass(frozen=True)
class Export:
    """One exported symbol: a revision, or its twin for the per-thread default stream."""

    function: Function
    revision: Revision
    per_thread: bool = False

    @property
    def symbol(self) -> str:
        twin = self.revision.per_thread
        return self.revision.symbol + (twin.suffix if twin and self.per_thread else "")

    @property
    def implementation(self) -> Implementation:
        assert self.function.api.implementation
        return self.function.api.implementation

    @property
    def precondition(self) -> Precondition:
        return self.implementation.preconditions[self.revision.needs or self.function.needs]

    @property
    def params(self) -> list[Param]:
        """The parameters, with the types as the implementation names them."""
        return [replace(p, type=p.internal_type or p.type) for p in self.revision.params]

    @property
    def default_stream(self) -> str:
        """The C++ value that says which stream a null handle means in this export."""
        if not (names := self.implementation.default_stream):
            return ""
        return names.per_thread if self.per_thread else names.legacy


@dataclass(frozen=True)
class Argument:
    #: The parameter's declaration in the body's prototype.
    body_param: str
    #: The expression that the entry point passes.
    value: str
    #: Statements that run before the call, and may return a failure.
    check: str = ""
    #: The class of the object, if the argument is looked up.
    class_name: str | None = None


def looked_up(lookup: Lookup, name: str, call: str, optional: bool = False) -> Argument:
    found, class_name = f"{name}Found", lookup.class_name
    check = f"auto {found} = {call};\n    if ({found}.failed()) return {found}.status();"
    if optional:
        return Argument(f"{class_name} *{name}", f"std::to_address(*{found})", check, class_name)
    return Argument(f"{class_name} &{name}", f"**{found}", check, class_name)


def lookup_for(param: Param, implementation: Implementation) -> Lookup | None:
    if param.role in implementation.roles:
        return implementation.roles[param.role].lookup
    handle = implementation.handles.get(param.type)
    if not handle or param.role == Role.RAW:
        return None
    return handle.optional_lookup if param.role == Role.OPTIONAL else handle.lookup


def argument(param: Param, export: Export) -> Argument:
    name, body_type = param.name, param.body_type or param.type
    null_check = f'if (!{name}) return invalidValue("{name} is null");'
    if param.role in (Role.OUT, Role.IN):
        const = "const " if param.role == Role.IN and "const" not in body_type else ""
        return Argument(f"{const}{body_type[:-1]}&{name}", f"*{name}", null_check)
    if param.role == Role.NONNULL:
        return Argument(declare(body_type, name), name, null_check)
    if lookup := lookup_for(param, export.implementation):
        call = lookup.call(name, export.default_stream)
        return looked_up(lookup, name, call, optional=param.role == Role.OPTIONAL)
    return Argument(declare(body_type, name), name)


def default_stream_argument(export: Export, others: list[Argument]) -> Argument | None:
    """The last argument of a function that has per-thread twins, if it needs one."""
    names = export.implementation.default_stream
    twins = [revision.per_thread for revision in export.function.revisions if revision.per_thread]
    if not names or not twins:
        return None
    # A `_ptds` function has no stream parameter, and works in the default stream.
    if twins[0].suffix == "_ptds":
        lookups = (handle.lookup for handle in export.implementation.handles.values())
        lookup = next(each for each in lookups if each.class_name == names.stream_class)
        return looked_up(lookup, "stream", lookup.call("nullptr", export.default_stream))
    # A `_ptsz` function whose stream is raw, or inside a struct, must look it up in the body.
    if all(other.class_name != names.stream_class for other in others):
        return Argument(names.parameter, export.default_stream)
    return None


def arguments(export: Export) -> list[Argument]:
    """All that the body is called with, in order."""
    result = [argument(param, export) for param in export.params]
    if last := default_stream_argument(export, result):
        result.append(last)
    first = export.precondition
    if first.lookup:
        result.insert(0, looked_up(first.lookup, first.parameter, first.lookup.call()))
    return result
