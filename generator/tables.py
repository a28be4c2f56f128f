"""Writes the facts that nvcc and the runtime read from the manifest, as C++ headers."""

from generator.c_text import NOTICE, declaration_text, in_dependency_order, no_guard, quote
from generator.model import Enum, Manifest, Status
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


def api_types(manifest: Manifest) -> str:
    """Every type whatever the version, and no function: the runtime defines those itself."""
    texts = [
        declaration_text(item, no_guard)
        for api in manifest.apis.values()
        if api.front
        for item in in_dependency_order([d for d in manifest.declarations if d.api is api])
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


def table_files(manifest: Manifest, versions: Versions) -> dict[str, str]:
    return {
        "api_levels.h": api_levels(versions),
        "api_types.h": api_types(manifest),
        "api_tables.h": api_tables(manifest),
    }
