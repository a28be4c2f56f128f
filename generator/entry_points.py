"""Writes the entry points: the exported C functions, which check their arguments and call a body.

docs/internals/manifest.md lists the C++ names that this code expects from a front header.
"""

from generator.arguments import Argument, Export, arguments
from generator.bodies import qualified_body
from generator.c_text import NOTICE, quote, signature
from generator.model import Front, Manifest, Role, declare
from generator.tracing import Tracer


def body_call(export: Export, args: list[Argument]) -> str:
    return f"{qualified_body(export.revision)}({', '.join(arg.value for arg in args)})"


def guarded_statements(export: Export) -> list[str]:
    """Statements that end by returning the Status of the call."""
    if waiver := export.function.waiver_of(export.revision):
        fields = f'{quote(export.revision.symbol)}, "{waiver.kind}", {quote(waiver.reason)}'
        return [f"static Waiver waiver{{{fields}}};", "return waiver.report();"]
    args = arguments(export)
    checks = [arg.check for arg in args if arg.check]
    if check := export.precondition.check:
        checks.insert(0, f"if (Status status = {check}; status.failed()) return status;")
    return [*checks, f"return {body_call(export, args)};"]


def definition(export: Export, tracer: Tracer | None) -> str:
    function = export.function
    # The manifest does not record the parameters of a 32-bit revision, which is always waived.
    params = [] if export.revision.legacy_32_bit else export.params
    if function.returns == "void":
        statements = [f"{body_call(export, arguments(export))};"]
    elif function.returns:
        statements = [f"auto returned = {body_call(export, arguments(export))};"]
    else:
        inner = "\n    ".join(guarded_statements(export))
        statements = [
            f"Status callStatus = guarded({quote(export.symbol)}, [&]() -> Status {{\n"
            f"    {inner}\n  }});",
            "auto returned = resultOf(callStatus);",
        ]
    if tracer:
        statements.append(tracer.statement(export, params))
    if function.returns != "void":
        statements.append("return returned;")
    name = declare(function.result, export.symbol)
    # A waived function that is not traced uses none of its parameters, so they get no names.
    unused = function.waiver and not tracer
    declarations = [param.type if unused else param.declaration for param in params]
    head = signature(f'extern "C" {name}', declarations, " {")
    return "\n  ".join([head, *statements]) + "\n}\n"


def address_table(front: Front, exports: list[Export]) -> str:
    """The function that lists every export, for a call such as cuGetProcAddress to search."""
    rows = []
    for export in exports:
        revision, twin = export.revision, export.revision.per_thread
        since = twin.since if twin and export.per_thread else revision.lookup_since
        rows.append((revision.lookup_name, since, export.per_thread, export.symbol))
    text = "\n".join(
        f"      {{{quote(name)}, {since}, {str(per_thread).lower()}, "
        f"reinterpret_cast<void *>(&::{symbol})}},"
        for name, since, per_thread, symbol in sorted(rows)
    )
    return f"""
std::span<const EntryPoint> {front.namespace}::{front.address_table}() {{
  static const EntryPoint table[] = {{
{text}
  }};
  return table;
}}
"""


def entry_source(manifest: Manifest, front: Front, exports: list[Export]) -> str:
    implementation = front.implementation
    tracing = implementation.tracing
    tracer = Tracer(manifest, tracing) if tracing else None
    definitions = "\n".join(definition(export, tracer) for export in exports)
    headers = {*implementation.class_headers.values(), *([tracing.header] if tracing else [])}
    includes = "".join(f'#include "{header}"\n' for header in sorted(headers))
    if any(param.role == Role.OPTIONAL for export in exports for param in export.params):
        includes += "#include <memory>\n"
    namespaces = dict.fromkeys([implementation.namespace, front.namespace])
    usings = "".join(f"using namespace {name};\n" for name in namespaces)
    return f"""\
// {NOTICE}
#include "generated/{front.name}_bodies.h"
{includes}
{usings}
{tracer.enum_name_tables() if tracer else ""}
{definitions}"""
