"""Writes the public headers."""

import re
from itertools import pairwise

from generator.c_text import NOTICE, Guard, Piece, declaration_text, quote, release_guard, signature
from generator.dependencies import in_dependency_order, visible_since
from generator.model import Function, Header, Manifest, Revision, declare
from generator.pointer_types import pointer_types
from generator.version_macros import cuda_version_macro, library_version_macros, version_header
from generator.versions import Offer, Versions


def public_headers(manifest: Manifest, versions: Versions, default: int) -> dict[str, str]:
    """Headers that show the release `default`, unless a program asks for another."""
    files = {n: header_text(manifest, versions, h, default) for n, h in manifest.headers.items()}
    files["redscale_impl/version.h"] = version_header(manifest, versions.cuda, default)
    return files


def header_text(manifest: Manifest, versions: Versions, header: Header, default: int) -> str:
    shown = [f for f in manifest.functions if versions.shows(f, f.default)]
    functions = [f for f in shown if f.header == (header.pointer_types_of or header.name)]
    renamed = [f for f in shown if (f.api.renames_header or f.header) == header.name]
    # A header belongs to one library, and stops at the newest release that the library offers.
    apis = [f.api for f in functions + renamed]
    apis += [item.api for item in manifest.declarations if item.header == header.name]
    offer = versions.of(apis[0]) if apis else versions.cuda
    guard = release_guard(offer)
    if header.pointer_types_of:
        body = pointer_types(functions, header.plain_names_until, guard)
    else:
        body = [
            types(manifest, header, guard),
            *renames(renamed, guard),
            *function_sections(functions, offer),
        ]
    includes = [*header.includes, "redscale_impl/version.h"]
    sections = [
        f"/* {NOTICE} */\n/* {header.purpose} */\n#ifndef {header.guard}\n#define {header.guard}",
        "\n".join(f"#include <{name}>" for name in includes),
        cuda_version_macro(header.version_macro, default) if header.version_macro else "",
        *(
            library_version_macros(version, versions.libraries[name], default)
            for name, version in manifest.library_versions.items()
            if version.header == header.name
        ),
        header.prologue,
        '#ifdef __cplusplus\nextern "C" {\n#endif',
        *body,
        header.epilogue,
        "#ifdef __cplusplus\n}\n#endif",
        "#endif",
    ]
    return "\n\n".join(section.strip() for section in sections if section.strip()) + "\n"


def types(manifest: Manifest, header: Header, guard: Guard) -> str:
    items = [item for item in manifest.declarations if item.header == header.name]
    since = visible_since(items)
    pieces = [
        Piece(declaration_text(i, guard), since[i.place], i.until)
        for i in in_dependency_order(items)
    ]
    # A blank line follows each enum, struct and union.
    return re.sub(r"^(}.*;)\n(?!#endif)", r"\1\n\n", guard(pieces), flags=re.MULTILINE)


def function_sections(functions: list[Function], offer: Offer) -> list[str]:
    """The prototypes, with one section for each feature."""
    if not functions:
        return []
    sections = []
    for title in dict.fromkeys(f.feature.title for f in functions):
        text = release_guard(offer)(
            piece
            for function in functions
            if function.feature.title == title
            for revision in function.declared
            for piece in prototypes(function, revision, offer)
        )
        sections.append(f"/* {title} */\n{text}")
    # A program that turns the renaming macros off can call the older revisions by their symbols.
    if switch := functions[0].api.renames_unless:
        older = [
            prototype(function, revision, offer, revision.since)
            for function in functions
            for revision in function.revisions
            if revision not in function.declared
        ]
        sections.append("\n".join([f"#ifdef {switch}", *older, "#endif"]))
    return sections


def renames(functions: list[Function], guard: Guard) -> list[str]:
    """Macros that rename a function to its default revision, and then to its per-thread twin."""
    if not functions:
        return []
    api = functions[0].api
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


def prototypes(function: Function, revision: Revision, offer: Offer) -> list[Piece]:
    """The revision's prototype, repeated for each release that adds a default argument."""
    starts = sorted(
        {max(revision.since, param.default_since) for param in revision.params} | {revision.since}
    )
    return [
        Piece(prototype(function, revision, offer, since), since, until)
        for since, until in pairwise([*starts, function.declared_until(revision)])
    ]


def prototype(function: Function, revision: Revision, offer: Offer, release: int) -> str:
    lines = []
    if function.waiver:
        message = f"{function.name} is waived ({function.waiver.kind}): {function.waiver.reason}"
        lines.append(f"__REDSCALE_WAIVED({quote(message)})")
    if function.deprecated:
        later = function.deprecated > offer.oldest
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
