"""Writes the public headers and redscale_impl/version.h."""

import re
from itertools import pairwise

from generator.c_text import (
    NOTICE,
    Guard,
    Piece,
    declaration_text,
    in_dependency_order,
    level_guard,
    quote,
    signature,
)
from generator.model import Api, Function, Header, Manifest, Revision, declare, release_name
from generator.pointer_types import pointer_types
from generator.versions import Versions, visible_since


def public_headers(manifest: Manifest, versions: Versions, default: int) -> dict[str, str]:
    """They show the release `default`, unless a program asks for another."""
    files = {n: header_text(manifest, versions, h, default) for n, h in manifest.headers.items()}
    files["redscale_impl/version.h"] = version_header(manifest, versions, default)
    return files


def version_header(manifest: Manifest, versions: Versions, default: int) -> str:
    offered = " && \\\n    ".join(f"REDSCALE_CUDA_API != {level}" for level in versions.offered)
    span = f"{release_name(versions.oldest)} to {release_name(versions.newest)}"
    deprecations = sorted({f.deprecated for f in manifest.functions if f.deprecated})
    macros = "".join(
        f"""
#if REDSCALE_CUDA_API >= {release}
#define __REDSCALE_DEPRECATED_{release} __REDSCALE_DEPRECATED
#else
#define __REDSCALE_DEPRECATED_{release}
#endif
"""
        for release in deprecations
        if release > versions.oldest
    )
    runtimes = level_guard(versions.oldest, versions.newest)(
        Piece(f"#define __REDSCALE_RUNTIME_API {release}", number * 1000, (number + 1) * 1000)
        for number, release in versions.latest.items()
    )
    return f"""\
/* {NOTICE} */
/* Which release of CUDA the headers show. The default comes from the version rule. */
#ifndef __REDSCALE_VERSION_H
#define __REDSCALE_VERSION_H

#include <redscale_impl/api_macros.h>

#define REDSCALE_DEFAULT_CUDA_API {default}

#ifndef REDSCALE_CUDA_API
#define REDSCALE_CUDA_API {default}
#elif {offered}
#error "REDSCALE_CUDA_API must name a release from {span}, written as in {default}"
#endif

/* The releases that the libraries themselves report. */
#define __REDSCALE_DRIVER_API {versions.default}
{runtimes}
{macros}
#endif
"""


def header_text(manifest: Manifest, versions: Versions, header: Header, default: int) -> str:
    guard = level_guard(versions.oldest, versions.newest)
    owner = header.pointer_types_of or header.name
    functions = [
        f for f in manifest.functions if f.header == owner and versions.shows(f, f.default)
    ]
    if header.pointer_types_of:
        body = pointer_types(functions, header.plain_names_until, guard)
    else:
        body = [types(manifest, header, guard), *function_sections(functions, versions, guard)]
    includes = [*header.includes, "redscale_impl/version.h"]
    sections = [
        f"/* {NOTICE} */\n/* {header.purpose} */\n#ifndef {header.guard}\n#define {header.guard}",
        "\n".join(f"#include <{name}>" for name in includes),
        version_macro(header.version_macro, default) if header.version_macro else "",
        header.prologue,
        '#ifdef __cplusplus\nextern "C" {\n#endif',
        *body,
        header.epilogue,
        "#ifdef __cplusplus\n}\n#endif",
        "#endif",
    ]
    return "\n\n".join(section.strip() for section in sections if section.strip()) + "\n"


def version_macro(name: str, default: int) -> str:
    # Tools that read the header as text must find one line with a literal, and no other.
    return f"""\
#define {name} {default}
#if REDSCALE_CUDA_API != REDSCALE_DEFAULT_CUDA_API
#  undef {name}
#  define {name} REDSCALE_CUDA_API
#endif"""


def types(manifest: Manifest, header: Header, guard: Guard) -> str:
    items = [item for item in manifest.declarations if item.header == header.name]
    since = visible_since(items)
    pieces = [
        Piece(declaration_text(i, guard), since[i.place], i.until)
        for i in in_dependency_order(items)
    ]
    return re.sub(r"^(}.*;)\n(?!#endif)", r"\1\n\n", guard(pieces), flags=re.MULTILINE)


def function_sections(functions: list[Function], versions: Versions, guard: Guard) -> list[str]:
    if not functions:
        return []
    sections = renames(functions, functions[0].api, guard)
    for title in dict.fromkeys(f.feature.title for f in functions):
        text = guard(
            piece
            for function in functions
            if function.feature.title == title
            for revision in function.declared
            for piece in prototypes(function, revision, versions)
        )
        sections.append(f"/* {title} */\n{text}")
    if switch := functions[0].api.renames_unless:
        older = [
            prototype(function, revision, versions, revision.since)
            for function in functions
            for revision in function.revisions
            if revision not in function.declared
        ]
        sections.append("\n".join([f"#ifdef {switch}", *older, "#endif"]))
    return sections


def renames(functions: list[Function], api: Api, guard: Guard) -> list[str]:
    """The macros that lead a name to its revision, and that to its per-thread twin."""
    plain: list[Piece] = []
    per_thread: list[Piece] = []
    for function in functions:
        plain += [
            Piece(f"#define {function.name} {r.symbol}", since, function.declared_until(r))
            for since, r in ({function.since: function.default} | function.later_defaults).items()
            if r.symbol != function.name
        ]
        per_thread += [
            Piece(
                f"#define {r.symbol} {r.symbol}{r.per_thread.suffix}",
                r.since,
                function.declared_until(r),
            )
            for r in function.declared
            if r.per_thread
        ]
    sections = [guard(plain)]
    if api.renames_unless:
        sections = [f"#ifndef {api.renames_unless}\n{guard(plain)}\n#endif"]
    if per_thread:
        sections.append(f"#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM\n{guard(per_thread)}\n#endif")
    return sections


def prototypes(function: Function, revision: Revision, versions: Versions) -> list[Piece]:
    """One, and another for each release that adds a default argument."""
    starts = sorted(
        {max(revision.since, param.default_since) for param in revision.params} | {revision.since}
    )
    return [
        Piece(prototype(function, revision, versions, since), since, until)
        for since, until in pairwise([*starts, function.declared_until(revision)])
    ]


def prototype(function: Function, revision: Revision, versions: Versions, release: int) -> str:
    lines = []
    if function.waiver:
        message = f"{function.name} is waived ({function.waiver.kind}): {function.waiver.reason}"
        lines.append(f"__REDSCALE_WAIVED({quote(message)})")
    if function.deprecated:
        later = function.deprecated > versions.oldest
        lines.append("__REDSCALE_DEPRECATED" + (f"_{function.deprecated}" if later else ""))
    params = [
        param.declaration
        + (
            f" __REDSCALE_DEFAULT({param.default})"
            if param.default and param.default_since <= release
            else ""
        )
        for param in revision.params
    ]
    return "\n".join([*lines, signature(declare(function.result, revision.symbol), params, ";")])
