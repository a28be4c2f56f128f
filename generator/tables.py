"""Writes the facts that nvcc and the runtime read from the manifest, as C++ headers."""

from dataclasses import replace
from itertools import permutations

from generator.c_text import NOTICE, declaration_text, in_dependency_order, no_guard, quote
from generator.model import Api, Declaration, Enum, Manifest, Record, Status, Tagged, member_name
from generator.versions import Versions, describe


def header(includes: list[str], body: str) -> str:
    lines = "".join(f"#include {name}\n" for name in includes)
    return f"// {NOTICE}\n#pragma once\n\n{lines}\n{body}\n"


def api_levels(versions: Versions) -> str:
    rows = "".join(
        f"    {{{release}, {quote(describe(missing))}}},\n"
        for release, missing in versions.obstacles.items()
    )
    body = f"""\
namespace redscale {{
inline constexpr int defaultApiVersion = {versions.default};
inline constexpr int newestApiVersion = {versions.newest};

struct ApiLevel {{
  int version;
  /// The missing features that keep this release from being offered; empty if it is.
  const char *obstacles;
}};
inline constexpr ApiLevel apiLevels[] = {{
{rows}}};
}} // namespace redscale"""
    return header([], body)


def seen_by_runtime(manifest: Manifest, api: Api) -> list[Declaration]:
    """Of two types or enumerators with one name, the runtime gets the later."""
    items: dict[str, Declaration] = {}
    for item in manifest.declarations:
        if item.api is not api or not (name := item.runtime_name):
            continue
        if isinstance(item, Enum):
            items[name] = replace(item, values=list({v.name: v for v in item.values}.values()))
        elif isinstance(item, Tagged) and name != item.name:
            items[name] = replace(item, name=name, tag=name)
        else:
            items[name] = item
    return list(items.values())


def runtime_declaration(item: Declaration) -> str:
    text = declaration_text(item, no_guard)
    if isinstance(item, Record) and item.runtime_pack:
        return f"#pragma pack(push, {item.runtime_pack})\n{text}\n#pragma pack(pop)"
    return text


def api_types(manifest: Manifest) -> str:
    """Every type whatever the version, and no function: the runtime defines those itself."""
    texts = [
        runtime_declaration(item)
        for api in manifest.apis.values()
        if api.front
        for item in in_dependency_order(seen_by_runtime(manifest, api))
    ]
    return header(["<stddef.h>", "<stdint.h>", "<vector_types.h>"], "\n".join(texts))


def api_tables(manifest: Manifest) -> str:
    body = "namespace redscale {\nstruct ErrorText {\n  int code;\n  const char *name, *text;\n};\n"
    for item in manifest.declarations:
        if isinstance(item, Enum) and item.values[0].text:
            rows = "".join(
                f"    {{{v.value}, {quote(v.name)}, {quote(v.text or v.name)}}},\n"
                for v in item.values
            )
            body += f"inline constexpr ErrorText {item.api.name}Errors[] = {{\n{rows}}};\n"
    denied = "".join(
        f"    {name},\n"
        for feature in manifest.features
        if feature.status != Status.IMPLEMENTED
        for name in feature.capabilities
    )
    body += f"""\
/// Attributes that must read 0, because their feature is waived or missing.
inline constexpr std::initializer_list<CUdevice_attribute> deniedCapabilities = {{
{denied}}};
}} // namespace redscale"""
    return header(['"generated/api_types.h"', "<initializer_list>"], body)


def api_conversions(manifest: Manifest) -> str:
    """Between the layouts of each struct that the runtime knows under two names."""
    records = [d for d in manifest.declarations if isinstance(d, Record) and d.runtime_name]
    first = {item.name: item for item in records if item.runtime_name == item.name}
    body = """\
namespace redscale {
template <class From, class To> void copyMember(const From &from, To &to) {
  __builtin_memcpy(&to, &from, sizeof from < sizeof to ? sizeof from : sizeof to);
}

// Each copies the members that both layouts have, and zeroes the others.
"""
    for item in records:
        if item.runtime_name != item.name:
            older = set(map(member_name, first[item.name].fields))
            shared = [name for name in map(member_name, item.fields) if name in older]
            copies = "".join(f"  copyMember(from.{name}, to.{name});\n" for name in shared)
            for source, target in permutations([item.name, item.runtime_name]):
                body += f"inline void convert(const {source} &from, {target} &to) {{\n"
                body += f"  __builtin_memset((void *)&to, 0, sizeof to);\n{copies}}}\n"
    return header(['"generated/api_types.h"'], body + "} // namespace redscale")


def majors(versions: Versions) -> str:
    """For CMake: the majors to build a runtime and a toolkit root for."""
    default, *later = map(str, versions.latest)
    return f"""\
# {NOTICE}
set(REDSCALE_DEFAULT_MAJOR {default})
set(REDSCALE_LATER_MAJORS "{";".join(later)}")
"""


def table_files(manifest: Manifest, versions: Versions) -> dict[str, str]:
    return {
        "api_levels.h": api_levels(versions),
        "api_types.h": api_types(manifest),
        "api_conversions.h": api_conversions(manifest),
        "majors.cmake": majors(versions),
        "api_tables.h": api_tables(manifest),
    }
