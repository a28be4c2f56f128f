"""Reads the rows that describe types and constants."""

from generator.model import (
    Api,
    Constant,
    Declaration,
    Enum,
    Enumerator,
    NestedRecord,
    Record,
    Typedef,
)
from generator.toml_table import Table


def read_fields(table: Table, key: str = "fields") -> list[str | NestedRecord]:
    fields: list[str | NestedRecord] = []
    for index, item in enumerate(table.required(key, list)):
        place = table.at(f"{key}[{index}]")
        if isinstance(item, str):
            fields.append(item)
        elif isinstance(item, dict):
            inner = Table(item, place)
            keyword = "union" if "union" in item else "struct"
            name = inner.required(keyword, str)
            fields.append(
                NestedRecord(keyword, inner.optional("tag", str), name, read_fields(inner))
            )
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
            name=name, api=api, header=header, since=since, internal_name=name, place=table.place
        )
    )
    if kind == "constants":
        return Constant(**base, value=table.required("value", str))
    if kind == "typedefs":
        return Typedef(**base, type=table.required("type", str))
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
