"""Reads a row that describes a function. families.py expands one that stands for several."""

import re
from dataclasses import replace

from generator.errors import Place
from generator.implementation import NEEDS_NOTHING
from generator.model import (
    Api,
    Feature,
    Function,
    Param,
    PerThread,
    Revision,
    Role,
    Status,
    Waiver,
    WaiverKind,
)
from generator.toml_table import Table

TYPE = r"(?P<type>[A-Za-z_][\w *]*?[ *])"
NAME = r"(?P<name>[A-Za-z_]\w*)"
PLAIN_PARAM = re.compile(rf"{TYPE}{NAME}(?P<array>\[\])?(?: = (?P<default>\w+))?")
CALLBACK_PARAM = re.compile(rf"{TYPE}\(\*{NAME}\)(?P<params>\([\w *,]*\))")


def read_waiver(parent: Table, key: str = "waiver") -> Waiver | None:
    if not (table := parent.optional_table(key)):
        return None
    waiver = Waiver(table.choice("kind", WaiverKind), table.required("reason", str).strip())
    table.finish()
    if not waiver.reason:
        raise table.at("reason").error("a waiver must give its reason")
    return waiver


def read_status(
    table: Table, feature: Feature | None = None, family: Function | None = None
) -> tuple[Status, Waiver | None]:
    """What the table does not state comes from the family's row, and then from the feature.

    In a missing feature every function is missing, whatever it states.
    """
    parent = family or feature
    status = table.choice("status", Status, parent.status if parent else None)
    waiver = read_waiver(table)
    if waiver and status == Status.IMPLEMENTED:
        raise table.at("waiver").error("what is implemented has no waiver")
    waiver = waiver or (family.waiver if family else None) or (feature.waiver if feature else None)
    if status == Status.WAIVED and not waiver:
        raise table.at("waiver").error("what is waived needs a waiver with a kind and a reason")
    if feature and feature.status == Status.MISSING:
        status = Status.MISSING
    return status, waiver if status == Status.WAIVED else None


def read_needs(table: Table, api: Api) -> str | None:
    choices = list(api.implementation.preconditions) if api.implementation else [NEEDS_NOTHING]
    return table.one_of("needs", choices)


def parse_param(text: str, api: Api, place: Place) -> Param:
    role, _, declaration = text.partition(" ")
    if role not in [*Role, *(api.implementation.roles if api.implementation else [])]:
        role, declaration = Role.PLAIN, text
    if match := CALLBACK_PARAM.fullmatch(declaration):
        return Param(role, f"{match['type']}(*){match['params']}", match["name"], None)
    if match := PLAIN_PARAM.fullmatch(declaration):
        # In C, a parameter that is declared as an array is a pointer.
        c_type = match["type"] + ("*" if match["array"] else "")
        return Param(role, c_type.strip(), match["name"], match["default"])
    raise place.error(f"'{text}' is not of the form '[role] type name'")


def read_params(table: Table, api: Api) -> list[Param]:
    return [parse_param(text, api, table.at("params")) for text in table.strings("params")]


def read_revision(table: Table, api: Api, symbol: str, params: list[Param], body: str) -> Revision:
    twins = [PerThread(f"_{key}", at) for key in ("ptsz", "ptds") if (at := table.release(key))]
    if len(twins) > 1:
        raise table.at("ptds").error("a revision has 'ptsz' or 'ptds', not both")
    if twins and not (api.implementation and api.implementation.default_stream):
        raise table.place.error("'ptsz' and 'ptds' need 'default_stream' in the implementation")
    if table.flag("legacy_32_bit") and not api.legacy_32_bit_waiver:
        raise table.at("legacy_32_bit").error("this needs 'legacy_32_bit_waiver' in the API")
    since = table.release("since")
    return Revision(
        symbol=symbol,
        since=since,
        lookup_since=table.release("lookup_since") or since,
        per_thread=twins[0] if twins else None,
        params=params,
        body=body,
        legacy_32_bit=table.flag("legacy_32_bit"),
        needs=read_needs(table, api),
    )


def read_revisions(table: Table, api: Api, name: str) -> tuple[list[Revision], Revision]:
    """A function's revisions, oldest first, and the default one."""
    table.required("params", list)
    params = read_params(table, api)
    revisions, defaults = [], []
    for symbol, entry in table.entries("revisions"):
        if entry.optional("params", list) is None:
            revisions.append(read_revision(entry, api, symbol, params, name))
        else:
            revisions.append(read_revision(entry, api, symbol, read_params(entry, api), symbol))
        if entry.flag("default"):
            defaults.append(revisions[-1])
    if not revisions:
        revisions = defaults = [read_revision(table, api, name, params, name)]
    if len(defaults) != 1:
        raise table.at("revisions").error("exactly one revision must have 'default = true'")
    if [r.since for r in revisions] != sorted(r.since for r in revisions):
        raise table.at("revisions").error("expected the oldest revision first")
    return revisions, defaults[0]


def named_revision(table: Table, key: str, revisions: list[Revision]) -> Revision | None:
    """The newest revision with the symbol that `key` names, if the table has that key."""
    symbol = table.optional(key, str)
    found = [revision for revision in revisions if revision.symbol == symbol]
    if symbol and not found:
        raise table.at(key).error(f"'{symbol}' is not a revision of this function")
    return found[-1] if found else None


def read_function(name: str, table: Table, api: Api, feature: Feature) -> Function:
    status, waiver = read_status(table, feature)
    revisions, default = read_revisions(table, api, name)
    default_needs = api.implementation.default_needs if api.implementation else NEEDS_NOTHING
    return Function(
        name=name,
        api=api,
        feature=feature,
        header=table.optional("header", str) or api.header,
        status=status,
        waiver=waiver,
        needs=read_needs(table, api) or default_needs,
        returns=table.optional("returns", str),
        deprecated=table.release("deprecated") or None,
        revisions=revisions,
        default=default,
        pfn=named_revision(table, "pfn", revisions) or default,
        place=table.place,
    )


def missing_function(text: str, api: Api, feature: Feature, place: Place) -> Function:
    """An item of a `missing` list: a name, and perhaps the release that brought it."""
    name, _, since = text.partition(" ")
    row = {"status": "missing", "params": []} | ({"since": since} if since else {})
    return replace(read_function(name, Table(row, place), api, feature), has_signature=False)
