"""Writes <front>_bodies.h, which declares the C++ functions that the entry points call."""

from generator.arguments import Export, arguments
from generator.c_text import NOTICE, signature
from generator.model import Api, Front, Manifest, Revision, Status, declare, substitute


def qualified_body(revision: Revision) -> str:
    """The body as an entry point names it, such as `impl::gemm<float>`."""
    types = ", ".join(revision.template_arguments.values())
    return f"impl::{revision.body}" + (f"<{types}>" if types else "")


def prototype(export: Export) -> str:
    params = [argument.body_param for argument in arguments(export)]
    text = signature(
        declare(export.function.returns or "Status", export.revision.body), params, ";"
    )
    variables = ", ".join(f"class {name}" for name in export.revision.template_arguments)
    return f"template <{variables}>\n{text}" if variables else text


def instantiation(export: Export) -> str:
    head = declare(export.function.returns or "Status", qualified_body(export.revision))
    params = ", ".join(argument.body_param for argument in arguments(export))
    return f"template {head}({substitute(params, export.revision.template_arguments)})"


def instantiation_macros(exports: list[Export]) -> str:
    """For each template body, a macro that instantiates it for the implemented members."""
    by_body: dict[str, list[str]] = {}
    for export in exports:
        if export.revision.template_arguments:
            lines = by_body.setdefault(export.revision.body, [])
            if export.function.status == Status.IMPLEMENTED:
                lines.append(f" \\\n  {instantiation(export)}")
    return "".join(
        f"\n#define INSTANTIATE_{body}{';'.join(dict.fromkeys(lines))}\n"
        for body, lines in by_body.items()
    )


def bodies_header(manifest: Manifest, api: Api, front: Front) -> str:
    """Waived and missing functions get prototypes too, so a change of status breaks no body."""
    exports = [
        Export(function, revision)
        for function in manifest.functions_of(api)
        if function.has_signature
        for revision in function.revisions
        if not revision.legacy_32_bit
    ]
    prototypes = "\n".join(dict.fromkeys(map(prototype, exports)))
    classes = "".join(f"class {name};\n" for name in sorted(front.implementation.class_headers))
    version = "/// What the library's version query returns.\nextern const int libraryVersion;\n"
    return f"""\
// {NOTICE}
#pragma once

#include "{front.header}"

namespace {front.implementation.namespace} {{
{classes}}}

namespace {front.namespace} {{
{version if front.soname else ""}namespace impl {{
{prototypes}
}}
}}
{instantiation_macros(exports)}"""
