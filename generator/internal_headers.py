"""Writes the C++ headers through which our own code sees the manifest's types and tables."""

from dataclasses import replace
from itertools import permutations

from generator.c_text import NOTICE, declaration_text, no_guard, quote
from generator.dependencies import in_dependency_order
from generator.implementation import Implementation
from generator.model import Api, Declaration, Enum, Manifest, Record, Status, Tagged, member_name
from generator.versions import Offer, Versions, describe_missing


def header(includes: list[str], body: str) -> str:
    lines = "".join(f"#include {name}\n" for name in includes)
    return f"// {NOTICE}\n#pragma once\n\n{lines}\n{body}\n"


def api_levels(cuda: Offer) -> str:
    """The outcome of the version rule, for nvcc, the redscale command and the version queries."""
    rows = "".join(
        f"    {{{release}, {quote(describe_missing(missing))}}},\n"
        for release, missing in cuda.obstacles.items()
    )
    body = f"""\
namespace redscale {{
inline constexpr int defaultApiVersion = {cuda.default};
inline constexpr int newestApiVersion = {cuda.newest};

struct ApiLevel {{
  int version;
  /// The missing features that keep this release from being offered; empty if it is.
  const char *obstacles;
}};
inline constexpr ApiLevel apiLevels[] = {{
{rows}}};
}} // namespace redscale"""
    return header([], body)


def apis_of(manifest: Manifest, implementation: Implementation) -> list[Api]:
    return [api for api in manifest.apis.values() if api.implementation is implementation]


def types_include(implementation: Implementation) -> str:
    return f'"generated/{implementation.file_prefix}_types.h"'


def internal_declarations(manifest: Manifest, api: Api) -> list[Declaration]:
    """The API's types under their internal names. Of two with one name, the newer is kept."""
    items: dict[str, Declaration] = {}
    for item in manifest.declarations:
        if item.api is not api or not (name := item.internal_name):
            continue
        if isinstance(item, Enum):
            items[name] = replace(item, values=list({v.name: v for v in item.values}.values()))
        elif isinstance(item, Tagged) and name != item.name:
            items[name] = replace(item, name=name, tag=name)
        else:
            items[name] = item
    return list(items.values())


def internal_text(item: Declaration) -> str:
    text = declaration_text(item, no_guard)
    if isinstance(item, Record) and item.internal_pack:
        return f"#pragma pack(push, {item.internal_pack})\n{text}\n#pragma pack(pop)"
    return text


def types_header(manifest: Manifest, implementation: Implementation) -> str:
    """What bodies include in place of their own public header.

    A public header shows one release, and bodies serve all of them. So this has the types of every
    release, and none of the prototypes or of the macros that rename functions.
    """
    texts = [
        internal_text(item)
        for api in apis_of(manifest, implementation)
        for item in in_dependency_order(internal_declarations(manifest, api))
    ]
    return header([f"<{name}>" for name in implementation.includes], "\n".join(texts))


def error_table(api: Api, results: Enum) -> str:
    rows = "".join(
        f"    {{{v.value}, {quote(v.name)}, {quote(v.text or v.name)}}},\n" for v in results.values
    )
    return f"inline constexpr ErrorText {api.name}Errors[] = {{\n{rows}}};\n"


def denied_capabilities(manifest: Manifest, c_type: str) -> str:
    own = {value.name for value in manifest.enums()[c_type].values}
    denied = "".join(
        f"    {name},\n"
        for feature in manifest.features
        if feature.status != Status.IMPLEMENTED
        for name in feature.capabilities
        if name in own
    )
    return f"""\
/// Attributes that must read 0, because their feature is waived or missing.
inline constexpr std::initializer_list<{c_type}> deniedCapabilities = {{
{denied}}};
"""


def tables_header(manifest: Manifest, implementation: Implementation) -> str:
    """The name and text of each status code, and the capabilities that must be denied."""
    enums = manifest.enums()
    body = f"namespace {implementation.namespace} {{\n"
    body += "struct ErrorText {\n  int code;\n  const char *name, *text;\n};\n"
    body += "".join(
        error_table(api, enums[api.result]) for api in apis_of(manifest, implementation)
    )
    if implementation.capability_type:
        body += denied_capabilities(manifest, implementation.capability_type)
    body += f"}} // namespace {implementation.namespace}"
    return header([types_include(implementation), "<initializer_list>"], body)


def conversions_header(manifest: Manifest, implementation: Implementation) -> str:
    """convert() functions between the old and new layouts of each struct that has both."""
    records = [
        item
        for item in manifest.declarations
        if isinstance(item, Record) and item.api.implementation is implementation
    ]
    old_layouts = {item.name: item for item in records if item.internal_name == item.name}
    body = f"""\
namespace {implementation.namespace} {{
template <class From, class To> void copyMember(const From &from, To &to) {{
  __builtin_memcpy(&to, &from, sizeof from < sizeof to ? sizeof from : sizeof to);
}}

// Each convert() copies the members that both layouts have, and sets the others to zero.
"""
    for item in records:
        if item.internal_name and item.internal_name != item.name:
            older = set(map(member_name, old_layouts[item.name].fields))
            shared = [name for name in map(member_name, item.fields) if name in older]
            copies = "".join(f"  copyMember(from.{name}, to.{name});\n" for name in shared)
            for source, target in permutations([item.name, item.internal_name]):
                body += f"inline void convert(const {source} &from, {target} &to) {{\n"
                body += f"  __builtin_memset((void *)&to, 0, sizeof to);\n{copies}}}\n"
    body += f"}} // namespace {implementation.namespace}"
    return header([types_include(implementation)], body)


def internal_headers(manifest: Manifest, versions: Versions) -> dict[str, str]:
    files = {"api_levels.h": api_levels(versions.cuda)}
    for implementation in manifest.implementations.values():
        prefix = implementation.file_prefix
        files[f"{prefix}_types.h"] = types_header(manifest, implementation)
        files[f"{prefix}_tables.h"] = tables_header(manifest, implementation)
        files[f"{prefix}_conversions.h"] = conversions_header(manifest, implementation)
    return files
