"""Applies the files of a releases/ folder: what each later release adds, changes and retires."""

from dataclasses import dataclass, replace
from pathlib import Path

from generator.errors import ManifestError, Place
from generator.families import read_row
from generator.function_rows import named_revision, read_params, read_revision
from generator.model import (
    Api,
    Declaration,
    Enum,
    Function,
    Manifest,
    NestedRecord,
    Param,
    Record,
    Revision,
    identifiers,
    member_name,
    substitute,
)
from generator.release_numbers import NEVER, major, minor, parse_release, release_name
from generator.toml_table import Table
from generator.type_rows import read_declarations, read_fields, read_values


def apply_releases(manifest: Manifest, directory: Path) -> None:
    files = [
        (parse_release(path.parent.name, Place(str(path), "")), path)
        for path in directory.glob("*/*.toml")
    ]
    for release, path in sorted(files):
        if release not in manifest.releases or path.stem not in manifest.apis:
            raise ManifestError(f"{path}: api.toml has no such release or API")
        ReleaseChanges(manifest, manifest.apis[path.stem], release).apply(Table.read(path))


@dataclass
class ReleaseChanges:
    """Changes the manifest as one release changes one API."""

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
            function = self.find_function(name)
            if not function:
                raise table.place.error("there is no such function to change")
            self.replace_function(self.changed_function(function, table))
        top.finish()

    def find_function(self, name: str) -> Function | None:
        found = [f for f in self.manifest.functions if f.api is self.api and f.name == name]
        return found[0] if found else None

    def replace_function(self, function: Function) -> None:
        functions = self.manifest.functions
        functions[:] = [
            function if f.api is self.api and f.name == function.name else f for f in functions
        ]

    def current_declarations(self) -> list[Declaration]:
        return [d for d in self.manifest.declarations if d.api is self.api and d.until == NEVER]

    def replace_declaration(self, old: Declaration, *new: Declaration) -> None:
        index = next(i for i, item in enumerate(self.manifest.declarations) if item is old)
        self.manifest.declarations[index : index + 1] = new

    def retire(self, name: str, place: Place) -> None:
        if function := self.find_function(name):
            return self.replace_function(self.with_revisions_ended(function))
        for item in self.current_declarations():
            if item.name == name:
                return self.replace_declaration(item, replace(item, until=self.number))
            if isinstance(item, Enum) and any(value.name == name for value in item.values):
                return self.replace_declaration(item, self.with_values_ended(item, {name}))
        raise place.error(f"there is no '{name}' to retire")

    def with_values_ended(self, enum: Enum, names: set[str]) -> Enum:
        values = [
            replace(value, until=min(value.until, self.number)) if value.name in names else value
            for value in enum.values
        ]
        return replace(enum, values=values)

    def change_type(self, name: str, table: Table) -> None:
        old = next((item for item in self.current_declarations() if item.name == name), None)
        new: Declaration
        if isinstance(old, Record):
            new = self.changed_record(old, table)
        elif not isinstance(old, Enum):
            raise table.place.error("there is no such struct, union or enum to change")
        elif new_name := table.optional("renamed", str):
            new = replace(old, name=new_name)
        else:
            added = [replace(value, since=self.number) for value in read_values(table)]
            kept = self.with_values_ended(old, {value.name for value in added})
            return self.replace_declaration(old, replace(kept, values=kept.values + added))
        internal_name = table.optional("internal_name", str)
        new = replace(new, since=self.number, internal_name=internal_name, place=table.place)
        return self.replace_declaration(old, replace(old, until=self.number), new)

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
            if isinstance(member, NestedRecord) and member.name in inner.values
            else member
            for member in fields
        ]
        inner.finish()
        if table.optional("append", list):
            fields = fields + read_fields(table, "append")
        align = table.optional("align", int) or old.align
        pack = table.optional("internal_pack", int)
        return replace(old, fields=fields, align=align, internal_pack=pack)

    def with_internal_type(self, param: Param) -> Param:
        """Notes the internal name of the parameter's type, if a release has given it one."""
        for item in self.current_declarations():
            name = item.internal_name
            if name and name != item.name and item.name in identifiers(param.type):
                return replace(param, internal_type=substitute(param.type, {item.name: name}))
        return param

    def with_default_since(self, table: Table) -> Table:
        """Makes this release the row's `since`, unless the row gives one."""
        table.values.setdefault("since", release_name(self.number))
        return table

    def add_function(self, name: str, table: Table) -> None:
        wanted = table.required("feature", str)
        feature = next((f for f in self.manifest.features if f.name == wanted), None)
        if not feature:
            raise table.at("feature").error(f"features/ has no {wanted}.toml")
        row, releases = self.with_default_since(table), self.manifest.releases
        self.manifest.functions += read_row(name, row, self.api, feature, releases)

    def with_revisions_ended(self, function: Function) -> Function:
        revisions = [replace(r, until=min(r.until, self.number)) for r in function.revisions]
        return with_revisions(function, revisions)

    def changed_function(self, function: Function, table: Table) -> Function:
        added = [
            read_revision(
                self.with_default_since(entry),
                self.api,
                symbol,
                read_params(entry, self.api),
                symbol,
            )
            for symbol, entry in table.entries("revisions")
        ]
        function = replace(function, revisions=function.revisions + added)
        default = named_revision(table, "default", function.revisions)
        if replacement := self.replacing_revision(function, table):
            function = self.with_revisions_ended(function)
            function = replace(function, revisions=[*function.revisions, replacement])
            default = replacement
        if default:
            later = function.later_defaults | {self.number: default}
            function = replace(function, later_defaults=later)
        if table.flag("deprecated"):
            function = replace(function, deprecated=self.number)
        for name, entry in table.entries("default_arguments", "value"):
            function = self.with_default_argument(function, name, entry)
        return function

    def replacing_revision(self, function: Function, table: Table) -> Revision | None:
        """From `becomes` or `params`: a revision with the plain name that replaces all others."""
        source = named_revision(table, "becomes", function.revisions)
        if table.optional("params", list) is not None:
            params = [self.with_internal_type(param) for param in read_params(table, self.api)]
            body = f"{function.name}_{major(self.number)}"
            source = replace(function.default, params=params, body=body, template_arguments={})
        starts_new_library = minor(self.number) == 0 and self.api.front and self.api.front.soname
        if source and not starts_new_library:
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
    """Replaces the revisions by a list of the same length, and updates what refers to them."""

    def swapped(revision: Revision) -> Revision:
        return revisions[function.revisions.index(revision)]

    return replace(
        function,
        revisions=revisions,
        default=swapped(function.default),
        pfn=swapped(function.pfn),
        later_defaults={at: swapped(r) for at, r in function.later_defaults.items()},
    )
