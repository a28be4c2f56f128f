"""An [implementations.*] table: the C++ names through which entry points reach a library's code.

The generator knows no class or header of any library. It takes them from here.
"""

from dataclasses import dataclass

from generator.errors import Place
from generator.toml_table import Table

#: The value of `needs` for a function that has no precondition.
NEEDS_NOTHING = "nothing"


@dataclass(frozen=True)
class Lookup:
    """How an entry point turns an argument into an object for the body."""

    class_name: str
    #: A C++ expression, in which {class}, {arg} and {default_stream} are filled in.
    expression: str

    def call(self, argument: str = "", default_stream: str = "") -> str:
        fields = {"class": self.class_name, "arg": argument, "default_stream": default_stream}
        return self.expression.format_map(fields)


@dataclass(frozen=True)
class Handle:
    """The object behind a handle type."""

    lookup: Lookup
    #: For a parameter with the role `optional`, where a null handle is no error.
    optional_lookup: Lookup | None


@dataclass(frozen=True)
class CustomRole:
    """A role that makes an argument of an ordinary C type into an object."""

    type: str
    lookup: Lookup


@dataclass(frozen=True)
class Precondition:
    """What an entry point does before it looks at its arguments. `needs` selects one."""

    #: A C++ expression that gives a Status.
    check: str | None = None
    #: An object that the body gets as its first parameter, and that parameter's name.
    lookup: Lookup | None = None
    parameter: str = ""


@dataclass(frozen=True)
class DefaultStream:
    """How a `_ptsz` or `_ptds` entry point says which stream a null handle means."""

    stream_class: str
    #: The declaration of a body's parameter that holds one of the two values below.
    parameter: str
    legacy: str
    per_thread: str


@dataclass(frozen=True)
class Tracing:
    header: str
    #: Integer types that the trace prints as pointers.
    address_types: list[str]


@dataclass(frozen=True)
class Implementation:
    namespace: str
    #: The start of the names of the generated headers, as in api_types.h.
    file_prefix: str
    #: The headers that the generated types header includes.
    includes: list[str]
    #: By the name of the handle's C type.
    handles: dict[str, Handle]
    #: The header of each class that the front header does not define.
    class_headers: dict[str, str]
    roles: dict[str, CustomRole]
    preconditions: dict[str, Precondition]
    default_needs: str
    default_stream: DefaultStream | None
    tracing: Tracing | None
    #: The enum whose values a feature's `capabilities` name.
    capability_type: str | None
    place: Place


def read_implementation(name: str, table: Table) -> Implementation:
    default_stream = read_default_stream(table)
    fields = ["class", "arg", *(["default_stream"] if default_stream else [])]
    handles, class_headers = read_classes(table, fields)
    preconditions = {NEEDS_NOTHING: Precondition()}
    preconditions |= {key: read_precondition(entry) for key, entry in table.entries("needs")}
    classes = {handle.lookup.class_name for handle in handles.values()}
    if default_stream and default_stream.stream_class not in classes:
        raise table.at("default_stream.class").error("no handle has this class")
    return Implementation(
        namespace=table.required("namespace", str),
        file_prefix=table.optional("file_prefix", str) or name,
        includes=table.strings("includes"),
        handles=handles,
        class_headers=class_headers,
        roles={key: read_role(entry, fields) for key, entry in table.entries("roles")},
        preconditions=preconditions,
        default_needs=table.one_of("default_needs", preconditions) or NEEDS_NOTHING,
        default_stream=default_stream,
        tracing=read_tracing(table),
        capability_type=table.optional("capability_type", str),
        place=table.place,
    )


def read_classes(table: Table, fields: list[str]) -> tuple[dict[str, Handle], dict[str, str]]:
    """The object behind each handle type, and the header of each class that names one."""
    usual = table.pattern("lookup", fields)
    usual_optional = table.pattern("optional_lookup", fields)
    handles: dict[str, Handle] = {}
    headers = {}
    for name, entry in table.entries("classes"):
        lookup = entry.pattern("lookup", fields) or usual
        optional = entry.pattern("optional_lookup", fields) or usual_optional
        if not lookup:
            raise entry.at("lookup").error("this key is required, here or in the implementation")
        for c_type in entry.strings("handles"):
            if c_type in handles:
                raise entry.at("handles").error(f"'{c_type}' already has a class")
            optional_lookup = Lookup(name, optional) if optional else None
            handles[c_type] = Handle(Lookup(name, lookup), optional_lookup)
        if header := entry.optional("header", str):
            headers[name] = header
    return handles, headers


def read_lookup(table: Table, fields: list[str]) -> Lookup:
    expression = table.pattern("lookup", fields) or table.required("lookup", str)
    return Lookup(table.required("class", str), expression)


def read_role(table: Table, fields: list[str]) -> CustomRole:
    return CustomRole(table.required("type", str), read_lookup(table, fields))


def read_precondition(table: Table) -> Precondition:
    check = table.optional("check", str)
    if table.optional("lookup", str) is None:
        return Precondition(check)
    return Precondition(check, read_lookup(table, ["class"]), table.required("parameter", str))


def read_default_stream(parent: Table) -> DefaultStream | None:
    if not (table := parent.optional_table("default_stream")):
        return None
    result = DefaultStream(
        stream_class=table.required("class", str),
        parameter=table.required("parameter", str),
        legacy=table.required("legacy", str),
        per_thread=table.required("per_thread", str),
    )
    table.finish()
    return result


def read_tracing(parent: Table) -> Tracing | None:
    if not (table := parent.optional_table("tracing")):
        return None
    result = Tracing(table.required("header", str), table.strings("address_types"))
    table.finish()
    return result
