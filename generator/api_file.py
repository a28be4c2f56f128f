"""Reads an api.toml: the APIs of one library, with their headers, version and implementation."""

import re
from itertools import pairwise

from generator.families import SIZE
from generator.function_rows import read_waiver
from generator.implementation import read_implementation
from generator.model import CUDA, Api, Front, Header, LibraryVersion, Manifest
from generator.release_numbers import NEVER, major, minor, parse_release, release_name
from generator.toml_table import Table


def read_releases(top: Table) -> Manifest:
    """Starts a manifest from the keys that only the top api.toml has."""
    releases = [parse_release(text, top.at("releases")) for text in top.strings("releases")]
    if not releases or releases != sorted(set(releases)):
        raise top.at("releases").error("expected releases in rising order")
    default_major = top.required("default_major", int)
    if default_major != major(releases[0]):
        raise top.at("default_major").error("expected the major number of the oldest release")
    return Manifest(releases, default_major)


def read_api_file(manifest: Manifest, top: Table) -> None:
    manifest.external_types |= set(top.strings("external_types"))
    for name, table in top.new_entries("headers", manifest.headers):
        manifest.headers[name] = read_header(name, table)
    for name, table in top.new_entries("versions", [CUDA, *manifest.library_versions]):
        manifest.library_versions[name] = read_version(table, manifest.releases)
    for name, table in top.new_entries("implementations", manifest.implementations):
        manifest.implementations[name] = read_implementation(name, table)
    for name, table in top.new_entries("apis", manifest.apis):
        manifest.apis[name] = read_api(name, table, manifest)
    top.finish()


def read_header(name: str, table: Table) -> Header:
    return Header(
        name=name,
        purpose=table.required("purpose", str),
        guard=table.required("guard", str),
        includes=table.strings("includes"),
        version_macro=table.optional("version_macro", str),
        pointer_types_of=table.optional("pointer_types_of", str),
        plain_names_until=table.release("plain_names_until") or NEVER,
        prologue=table.optional("prologue", str) or "",
        epilogue=table.optional("epilogue", str) or "",
        place=table.place,
    )


def read_version(table: Table, releases: list[int]) -> LibraryVersion:
    weights = table.required("weights", list)
    if not weights or not all(type(weight) is int for weight in weights):
        raise table.at("weights").error("expected an array of integers")
    parts_by_release = read_version_numbers(table, releases)
    if any(len(parts) != len(weights) for parts in parts_by_release.values()):
        raise table.at("weights").error("expected one weight for each part of every version")
    part_macros = table.strings("part_macros")
    if part_macros and len(part_macros) != len(weights):
        raise table.at("part_macros").error("expected one macro for each part of the version")
    macro = table.optional("macro", str)
    return LibraryVersion(
        title=table.required("title", str),
        header=table.required("header", str) if macro or part_macros else None,
        macro=macro,
        part_macros=part_macros,
        weights=weights,
        parts_by_release=parts_by_release,
        place=table.place,
    )


def read_version_numbers(version: Table, releases: list[int]) -> dict[int, tuple[int, ...]]:
    """Without a `releases` table, the library is numbered as CUDA is."""
    if not (table := version.optional_table("releases")):
        return {release: (major(release), minor(release)) for release in releases}
    numbers = {}
    for key in table.values:
        release, text = parse_release(key, table.place), table.required(key, str)
        if release not in releases:
            raise table.at(key).error(f"api.toml has no release {key}")
        if not re.fullmatch(r"\d+(\.\d+)*", text, re.ASCII):
            raise table.at(key).error(f"'{text}' is not a version such as \"12.4.5\"")
        numbers[release] = tuple(map(int, text.split(".")))
    if releases[0] not in numbers:
        raise table.place.error(f"the version in CUDA {release_name(releases[0])} is required")
    for (release, parts), (next_release, next_parts) in pairwise(numbers.items()):
        if next_release < release or next_parts <= parts:
            raise table.place.error("expected releases and versions in rising order")
    return numbers


def read_api(name: str, table: Table, manifest: Manifest) -> Api:
    header = table.required("header", str)
    front = table.optional_table("front")
    return Api(
        name=name,
        title=table.required("title", str),
        version=table.one_of("version", [CUDA, *manifest.library_versions]),
        result=table.required("result", str),
        header=header,
        types_header=table.optional("types_header", str) or header,
        renames_header=table.optional("renames_header", str),
        renames_unless=table.optional("renames_unless", str),
        forms={form: read_form(entry) for form, entry in table.entries("forms")},
        legacy_32_bit_waiver=read_waiver(table, "legacy_32_bit_waiver"),
        front=read_front(name, front, manifest) if front else None,
        place=table.place,
    )


def read_form(table: Table) -> dict[str, str]:
    if not table.values or SIZE in table.values:
        raise table.place.error(f"expected at least one type variable, and none named '{SIZE}'")
    return {variable: table.required(variable, str) for variable in table.values}


def read_front(api_name: str, table: Table, manifest: Manifest) -> Front:
    implementations = manifest.implementations
    chosen = table.one_of("implementation", implementations)
    implementation = implementations[chosen or table.required("implementation", str)]
    soname = table.pattern("soname", ["major"])
    if soname is not None and not re.fullmatch(r"lib[\w-]+\.so\.{major}", soname):
        raise table.at("soname").error('expected a name such as "libcublas.so.{major}"')
    front = Front(
        name=table.optional("name", str) or api_name,
        header=table.required("header", str),
        namespace=table.optional("namespace", str) or implementation.namespace,
        implementation=implementation,
        soname=soname,
        other_exports=table.strings("other_exports"),
        epilogue=table.optional("epilogue", str) or "",
        address_table=table.optional("address_table", str),
    )
    table.finish()
    if front.address_table and soname:
        raise table.at("address_table").error("only a front without a 'soname' can have this")
    return front
