"""Applies manifest/releases/: what each release of a later major adds, changes and retires."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from generator.entries import (
    named_revision,
    read_declarations,
    read_fields,
    read_function,
    read_params,
    read_revision,
    read_values,
)
from generator.model import (
    NEVER,
    Api,
    Declaration,
    Enum,
    Function,
    Group,
    Manifest,
    ManifestError,
    Param,
    Place,
    Record,
    Revision,
    member_name,
    release_name,
)
from generator.table import Table, parse_release


def apply_releases(manifest: Manifest, directory: Path) -> None:
    files = [
        (parse_release(path.parent.name, Place(str(path), "")), path)
        for path in directory.glob("*/*.toml")
    ]
    for release, path in sorted(files):
        if release not in manifest.releases or path.stem not in manifest.apis:
            raise ManifestError(f"{path}: api.toml has no such release or API")
        Release(manifest, manifest.apis[path.stem], release).apply(Table.read(path))


@dataclass
class Release:
    manifest: Manifest
    api: Api
    number: int

    def apply(self, top: Table) -> None:
        for name in top.strings("retired"):
            self.retire(name, top.at("retired"))
        added = read_declarations(top, self.api)
        self.manifest.declarations += [replace(item, since=self.number) for item in added]
        for name, table in top.entries("changed_types"):
            self.change_type(name, table)
        for name, table in top.entries("functions"):
            self.add_function(name, table)
        for name, table in top.entries("changed_functions"):
            function = self.function(name)
            if not function:
                raise table.place.error("there is no such function to change")
            self.put_function(self.changed_function(function, table))
        top.finish()

    def function(self, name: str) -> Function | None:
        found = [f for f in self.manifest.functions if f.api is self.api and f.name == name]
        return found[0] if found else None

    def put_function(self, function: Function) -> None:
        functions = self.manifest.functions
        functions[:] = [
            function if f.api is self.api and f.name == function.name else f for f in functions
        ]

    def live_declarations(self) -> list[Declaration]:
        return [d for d in self.manifest.declarations if d.api is self.api and d.until == NEVER]

    def put_declarations(self, old: Declaration, *new: Declaration) -> None:
        index = next(i for i, item in enumerate(self.manifest.declarations) if item is old)
        self.manifest.declarations[index : index + 1] = new

    def retire(self, name: str, place: Place) -> None:
        if function := self.function(name):
            return self.put_function(self.ended(function))
        for item in self.live_declarations():
            if item.name == name:
                return self.put_declarations(item, replace(item, until=self.number))
            if isinstance(item, Enum) and any(value.name == name for value in item.values):
                return self.put_declarations(item, self.without_values(item, {name}))
        raise place.error(f"there is no '{name}' to retire")

    def without_values(self, enum: Enum, names: set[str]) -> Enum:
        values = [
            replace(value, until=min(value.until, self.number)) if value.name in names else value
            for value in enum.values
        ]
        return replace(enum, values=values)

    def change_type(self, name: str, table: Table) -> None:
        old = next((item for item in self.live_declarations() if item.name == name), None)
        new: Declaration
        if isinstance(old, Record):
            new = self.changed_record(old, table)
        elif not isinstance(old, Enum):
            raise table.place.error("there is no such struct, union or enum to change")
        elif new_name := table.optional("renamed", str):
            new = replace(old, name=new_name)
        else:
            added = [replace(value, since=self.number) for value in read_values(table)]
            kept = self.without_values(old, {value.name for value in added})
            return self.put_declarations(old, replace(kept, values=kept.values + added))
        runtime_name = table.optional("runtime_name", str)
        new = replace(new, since=self.number, runtime_name=runtime_name, place=table.place)
        return self.put_declarations(old, replace(old, until=self.number), new)

    @staticmethod
    def changed_record(old: Record, table: Table) -> Record:
        fields = old.fields if table.optional("fields", list) is None else read_fields(table)
        for name in table.strings("without"):
            if name not in map(member_name, fields):
                raise table.at("without").error(f"it has no member '{name}'")
            fields = [member for member in fields if member_name(member) != name]
        inner = table.table("append_to")
        fields = [
            replace(member, fields=member.fields + read_fields(inner, member.name))
            if isinstance(member, Group) and member.name in inner.values
            else member
            for member in fields
        ]
        inner.finish()
        if table.optional("append", list):
            fields = fields + read_fields(table, "append")
        align = table.optional("align", int) or old.align
        pack = table.optional("runtime_pack", int)
        return replace(old, fields=fields, align=align, runtime_pack=pack)

    def for_runtime(self, param: Param) -> Param:
        for item in self.live_declarations():
            pattern = rf"\b{item.name}\b"
            if item.runtime_name not in (None, item.name) and re.search(pattern, param.type):
                return replace(
                    param, runtime_type=re.sub(pattern, item.runtime_name or "", param.type)
                )
        return param

    def dated(self, table: Table) -> Table:
        table.values.setdefault("since", release_name(self.number))
        return table

    def add_function(self, name: str, table: Table) -> None:
        wanted = table.required("feature", str)
        feature = next((f for f in self.manifest.features if f.name == wanted), None)
        if not feature:
            raise table.at("feature").error(f"features/ has no {wanted}.toml")
        self.manifest.functions.append(read_function(name, self.dated(table), self.api, feature))

    def ended(self, function: Function) -> Function:
        """With none of its revisions left from this release on."""
        revisions = [replace(r, until=min(r.until, self.number)) for r in function.revisions]
        return with_revisions(function, revisions)

    def changed_function(self, function: Function, table: Table) -> Function:
        added = [
            read_revision(self.dated(entry), symbol, read_params(entry), symbol)
            for symbol, entry in table.entries("revisions")
        ]
        function = replace(function, revisions=function.revisions + added)
        default = named_revision(table, "default", function.revisions)
        if only := self.only_revision(function, table):
            function = self.ended(function)
            function, default = replace(function, revisions=[*function.revisions, only]), only
        if default:
            later = function.later_defaults | {self.number: default}
            function = replace(function, later_defaults=later)
        if table.flag("deprecated"):
            function = replace(function, deprecated=self.number)
        for name, entry in table.entries("default_arguments", "value"):
            function = self.with_default_argument(function, name, entry)
        return function

    def only_revision(self, function: Function, table: Table) -> Revision | None:
        """The revision that takes the function's plain name in place of all the others."""
        source = named_revision(table, "becomes", function.revisions)
        if table.optional("params", list) is not None:
            params = [self.for_runtime(param) for param in read_params(table)]
            body = f"{function.name}_{self.number // 1000}"
            source = replace(function.default, params=params, body=body)
        if source and (self.number % 1000 or not self.api.has_library_per_major):
            raise table.place.error("only a new library can give a symbol another signature")
        return source and replace(source, symbol=function.name, since=self.number)

    def with_default_argument(self, function: Function, name: str, entry: Table) -> Function:
        *older, newest = function.revisions
        if name not in (param.name for param in newest.params):
            raise entry.place.error("there is no such parameter")
        value = entry.required("value", str)
        params = [
            replace(param, default=value, default_since=self.number)
            if param.name == name
            else param
            for param in newest.params
        ]
        return with_revisions(function, [*older, replace(newest, params=params)])


def with_revisions(function: Function, revisions: list[Revision]) -> Function:
    """Swaps each revision for the one in its place."""

    def swapped(revision: Revision) -> Revision:
        return revisions[function.revisions.index(revision)]

    return replace(
        function,
        revisions=revisions,
        default=swapped(function.default),
        pfn=swapped(function.pfn),
        later_defaults={at: swapped(r) for at, r in function.later_defaults.items()},
    )
