"""Reads single functions, types and constants of the manifest."""

import re

from generator.model import (
    Api,
    Constant,
    Declaration,
    Enum,
    Enumerator,
    Feature,
    Function,
    Group,
    Needs,
    Param,
    PerThread,
    Place,
    Record,
    Revision,
    Role,
    Status,
    Typedef,
    Waiver,
    WaiverKind,
)
from generator.table import Table

PARAM = re.compile(
    rf"(?:(?P<role>{'|'.join(role for role in Role if role)}) )?"
    r"(?P<type>[A-Za-z_][\w *]*?[ *])(?P<name>[A-Za-z_]\w*)(?: = (?P<default>\w+))?"
)


def read_status(table: Table, feature: Feature | None) -> tuple[Status, Waiver | None]:
    """A function has its feature's status, unless it states a lesser one."""
    status = table.choice("status", Status, feature.status if feature else None)
    waiver = feature.waiver if feature else None
    if table.optional("waiver", dict) is not None:
        entry = table.table("waiver")
        waiver = Waiver(entry.choice("kind", WaiverKind), entry.required("reason", str).strip())
        entry.finish()
        if not waiver.reason:
            raise entry.at("reason").error("a waiver must give its reason")
        if status == Status.IMPLEMENTED:
            raise entry.place.error("what is implemented has no waiver")
    if status == Status.WAIVED and not waiver:
        raise table.at("waiver").error("what is waived needs a waiver with a kind and a reason")
    if feature and feature.status == Status.MISSING:
        status = Status.MISSING
    return status, waiver if status == Status.WAIVED else None


def read_params(table: Table) -> list[Param]:
    params = []
    for text in table.strings("params"):
        match = PARAM.fullmatch(text)
        if not match:
            raise table.at("params").error(f"'{text}' is not of the form '[role] type name'")
        role = Role(match["role"] or "")
        params.append(Param(role, match["type"].strip(), match["name"], match["default"]))
    return params


def read_revision(table: Table, symbol: str, params: list[Param], body: str) -> Revision:
    twins = [PerThread(f"_{key}", at) for key in ("ptsz", "ptds") if (at := table.release(key))]
    if len(twins) > 1:
        raise table.at("ptds").error("a revision has 'ptsz' or 'ptds', not both")
    since = table.release("since")
    return Revision(
        symbol=symbol,
        since=since,
        lookup_since=table.release("lookup_since") or since,
        per_thread=twins[0] if twins else None,
        params=params,
        body=body,
        narrow=table.flag("narrow"),
        needs=table.choice("needs", Needs) if "needs" in table.values else None,
    )


def read_revisions(table: Table, name: str) -> tuple[list[Revision], Revision]:
    table.required("params", list)
    params = read_params(table)
    revisions, defaults = [], []
    for symbol, entry in table.entries("revisions"):
        if entry.optional("params", list) is None:
            revisions.append(read_revision(entry, symbol, params, name))
        else:
            revisions.append(read_revision(entry, symbol, read_params(entry), symbol))
        if entry.flag("default"):
            defaults.append(revisions[-1])
    if not revisions:
        revisions = defaults = [read_revision(table, name, params, name)]
    if len(defaults) != 1:
        raise table.at("revisions").error("exactly one revision must have 'default = true'")
    if [r.since for r in revisions] != sorted(r.since for r in revisions):
        raise table.at("revisions").error("expected the oldest revision first")
    return revisions, defaults[0]


def read_function(name: str, table: Table, api: Api, feature: Feature) -> Function:
    status, waiver = read_status(table, feature)
    revisions, default = read_revisions(table, name)
    return Function(
        name=name,
        api=api,
        feature=feature,
        header=table.optional("header", str) or api.header,
        status=status,
        waiver=waiver,
        needs=table.choice("needs", Needs, Needs.DRIVER),
        returns=table.optional("returns", str),
        deprecated=table.release("deprecated") or None,
        revisions=revisions,
        default=default,
        pfn=named_revision(table, "pfn", revisions) or default,
        place=table.place,
    )


def named_revision(table: Table, key: str, revisions: list[Revision]) -> Revision | None:
    symbol = table.optional(key, str)
    found = [revision for revision in revisions if revision.symbol == symbol]
    if symbol and not found:
        raise table.at(key).error(f"'{symbol}' is not a revision of this function")
    return found[-1] if found else None


def bare_function(text: str, api: Api, feature: Feature, place: Place) -> Function:
    """A missing function of which only the name is recorded, and perhaps the release."""
    name, _, since = text.partition(" ")
    only = read_revision(Table({"since": since} if since else {}, place), name, [], name)
    return Function(
        name=name,
        api=api,
        feature=feature,
        header=api.header,
        status=Status.MISSING,
        waiver=None,
        needs=Needs.NOTHING,
        returns=None,
        deprecated=None,
        revisions=[only],
        default=only,
        pfn=only,
        place=place,
        has_signature=False,
    )


def read_fields(table: Table, key: str = "fields") -> list[str | Group]:
    fields: list[str | Group] = []
    for index, item in enumerate(table.required(key, list)):
        place = table.at(f"{key}[{index}]")
        if isinstance(item, str):
            fields.append(item)
        elif isinstance(item, dict):
            inner = Table(item, place)
            keyword = "union" if "union" in item else "struct"
            name = inner.required(keyword, str)
            fields.append(Group(keyword, inner.optional("tag", str), name, read_fields(inner)))
            inner.finish()
        else:
            raise place.error("expected a declaration, or a table with 'struct' or 'union'")
    return fields


def read_values(table: Table) -> list[Enumerator]:
    return [
        Enumerator(key, v.required("value", int), v.release("since"), v.optional("text", str))
        for key, v in table.entries("values", "value")
    ]


def read_declarations(section: Table, api: Api) -> list[Declaration]:
    return [
        read_declaration(kind, name, table, api)
        for kind, shorthand in (
            ("typedefs", "type"),
            ("enums", None),
            ("structs", None),
            ("unions", None),
            ("constants", "value"),
        )
        for name, table in section.entries(kind, shorthand)
    ]


def read_declaration(kind: str, name: str, table: Table, api: Api) -> Declaration:
    header = table.optional("header", str) or api.types_header
    since = table.release("since")
    base = vars(
        Declaration(
            name=name, api=api, header=header, since=since, runtime_name=name, place=table.place
        )
    )
    if kind == "constants":
        return Constant(**base, value=table.required("value", str))
    if kind == "typedefs":
        return Typedef(
            **base,
            type=table.required("type", str),
            object=table.optional("object", str),
            object_header=table.optional("object_header", str),
        )
    typedef = table.flag("typedef", True)
    tag = table.optional("tag", str) if typedef else name
    if kind == "enums":
        values = read_values(table)
        if not values:
            raise table.at("values").error("an enum needs at least one value")
        return Enum(**base, tag=tag, typedef=typedef, values=values)
    return Record(
        **base,
        tag=tag,
        typedef=typedef,
        keyword=kind.removesuffix("s"),
        fields=read_fields(table),
        align=table.optional("align", int),
        guard=table.optional("guard", str),
    )
