"""Reads the manifest's files into the model."""

import re
from pathlib import Path

from generator import validate
from generator.model import (
    Api,
    Constant,
    Declaration,
    Enum,
    Enumerator,
    Feature,
    Function,
    Group,
    Header,
    Manifest,
    ManifestError,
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
from generator.table import Table, parse_release

PARAM = re.compile(
    rf"(?:(?P<role>{'|'.join(role for role in Role if role)}) )?"
    r"(?P<type>[A-Za-z_][\w *]*?[ *])(?P<name>[A-Za-z_]\w*)(?: = (?P<default>\w+))?"
)


def load(directory: Path) -> Manifest:
    manifest = read_apis(Table.read(directory / "api.toml"))
    paths = sorted((directory / "features").glob("*.toml"))
    if not paths:
        raise ManifestError(f"{directory / 'features'}: no feature files")
    for path in paths:
        read_feature_file(manifest, path.stem, Table.read(path))
    validate.validate(manifest)
    return manifest


def read_apis(top: Table) -> Manifest:
    releases = [parse_release(text, top.at("releases")) for text in top.strings("releases")]
    if not releases or releases != sorted(set(releases)):
        raise top.at("releases").error("expected releases in rising order")
    default_major = top.required("default_major", int)
    if default_major != releases[0] // 1000:
        raise top.at("default_major").error("expected the major number of the oldest release")
    headers = {
        name: Header(
            name=name,
            purpose=table.required("purpose", str),
            guard=table.required("guard", str),
            includes=table.strings("includes"),
            version_macro=table.optional("version_macro", str),
            pointer_types_of=table.optional("pointer_types_of", str),
            prologue=table.optional("prologue", str) or "",
            epilogue=table.optional("epilogue", str) or "",
        )
        for name, table in top.entries("headers")
    }
    apis = {
        name: Api(
            name=name,
            title=table.required("title", str),
            versioned=table.flag("versioned"),
            result=table.required("result", str),
            header=table.required("header", str),
            types_header=table.optional("types_header", str) or table.required("header", str),
            front=table.optional("front", str),
            symbol_version=table.optional("symbol_version", str) or "",
            other_exports=table.strings("other_exports"),
            renames_unless=table.optional("renames_unless", str),
        )
        for name, table in top.entries("apis")
    }
    top.finish()
    return Manifest(releases, default_major, apis, headers)


def read_feature_file(manifest: Manifest, name: str, top: Table) -> None:
    table = top.table("feature")
    status, waiver = read_status(table, None)
    feature = Feature(
        name=name,
        title=table.required("title", str),
        status=status,
        waiver=waiver,
        essential=table.flag("essential"),
        capabilities=table.strings("capabilities"),
        place=table.place,
    )
    table.finish()
    manifest.features.append(feature)
    for api in manifest.apis.values():
        section = top.table(api.name)
        manifest.functions += read_functions(section, api, feature)
        manifest.declarations += read_declarations(section, api)
        section.finish()
    top.finish()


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


def read_functions(section: Table, api: Api, feature: Feature) -> list[Function]:
    functions = []
    for name, table in section.entries("functions"):
        status, waiver = read_status(table, feature)
        revisions, default = read_revisions(table, name)
        pfn = table.optional("pfn", str) or default.symbol
        by_symbol = {revision.symbol: revision for revision in revisions}
        if pfn not in by_symbol:
            raise table.at("pfn").error(f"'{pfn}' is not a revision of this function")
        functions.append(
            Function(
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
                pfn=by_symbol[pfn],
                place=table.place,
            )
        )
    place = section.at("missing")
    return functions + [
        bare_function(text, api, feature, place) for text in section.strings("missing")
    ]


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


def read_fields(table: Table) -> list[str | Group]:
    fields: list[str | Group] = []
    for index, item in enumerate(table.required("fields", list)):
        place = table.at(f"fields[{index}]")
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
    base = vars(Declaration(name=name, api=api, header=header, since=since, place=table.place))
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
        values = [
            Enumerator(key, v.required("value", int), v.release("since"), v.optional("text", str))
            for key, v in table.entries("values", "value")
        ]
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
