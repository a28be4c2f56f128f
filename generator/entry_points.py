"""Writes each library's exports, with their argument checks, and the prototypes of the bodies."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.c_text import NOTICE, quote, signature
from generator.model import (
    NARROW_WAIVER,
    Api,
    Function,
    Manifest,
    Needs,
    Param,
    Revision,
    Role,
    Typedef,
    declare,
)
from generator.tracing import Tracer
from generator.versions import Versions

#: Besides streams and kernels, the objects of the calls that programs make most often.
PINNED = {"Event"}


@dataclass(frozen=True)
class Export:
    function: Function
    revision: Revision
    per_thread: bool

    @property
    def symbol(self) -> str:
        twin = self.revision.per_thread
        return self.revision.symbol + (twin.suffix if twin and self.per_thread else "")

    @property
    def needs(self) -> Needs:
        return self.revision.needs or self.function.needs

    @property
    def params(self) -> list[Param]:
        return [replace(p, type=p.runtime_type or p.type) for p in self.revision.params]


@dataclass(frozen=True)
class Argument:
    """How one parameter gets from the export to the body."""

    body_param: str
    value: str
    check: str = ""


def exports(manifest: Manifest, versions: Versions, api: Api) -> Iterator[Export]:
    for function in manifest.functions:
        for revision in function.revisions:
            if function.api is api and versions.shows(function, revision):
                yield Export(function, revision, False)
                if revision.per_thread:
                    yield Export(function, revision, True)


def looked_up(kind: str, name: str, call: str, optional: bool = False) -> Argument:
    found = f"{name}Found"
    check = f"auto {found} = {call};\n    if ({found}.failed()) return {found}.status();"
    if optional:
        return Argument(f"{kind} *{name}", f"{found}->get()", check)
    return Argument(f"{kind} &{name}", f"**{found}", check)


def stream_argument(name: str, handle: str, per_thread: bool) -> Argument:
    meaning = "PerThread" if per_thread else "Legacy"
    return looked_up("Stream", name, f"findStream({handle}, NullStream::{meaning})")


def object_kind(param: Param, objects: dict[str, str]) -> str | None:
    return None if param.role == Role.RAW else objects.get(param.type)


def argument(param: Param, objects: dict[str, str], per_thread: bool) -> Argument:
    name = param.name
    null_check = f'if (!{name}) return invalidValue("{name} is null");'
    kind = object_kind(param, objects)
    if param.role in (Role.OUT, Role.IN):
        const = "const " if param.role == Role.IN and "const" not in param.type else ""
        return Argument(f"{const}{param.type[:-1]}&{name}", f"*{name}", null_check)
    if param.role == Role.NONNULL:
        return Argument(param.declaration, name, null_check)
    if param.role == Role.KERNEL:
        return looked_up("Function", name, f"findKernel({name})")
    if param.role == Role.DEVICE or kind == "Device":
        return looked_up("Device", name, f"findDevice({name})")
    if kind == "Stream":
        return stream_argument(name, name, per_thread)
    if kind and param.role == Role.OPTIONAL:
        return looked_up(kind, name, f"findUnlessNull<{kind}>({name})", optional=True)
    if kind:
        return looked_up(kind, name, f"{kind}::{'pin' if kind in PINNED else 'find'}({name})")
    return Argument(param.declaration, name)


def arguments(export: Export, objects: dict[str, str]) -> list[Argument]:
    result = [argument(param, objects, export.per_thread) for param in export.params]
    if export.needs == Needs.CONTEXT:
        result.insert(0, looked_up("Context", "current", "findCurrentContext()"))
    twins = [r.per_thread for r in export.function.revisions if r.per_thread]
    takes_stream = any(object_kind(p, objects) == "Stream" for p in export.revision.params)
    if twins and twins[0].suffix == "_ptds":
        result.append(stream_argument("stream", "nullptr", export.per_thread))
    elif twins and not takes_stream:
        meaning = "PerThread" if export.per_thread else "Legacy"
        result.append(Argument("NullStream nullStream", f"NullStream::{meaning}"))
    return result


def object_headers(manifest: Manifest) -> dict[str, str]:
    """The classes that only the entry points and their own bodies need to see."""
    typedefs = [d for d in manifest.declarations if isinstance(d, Typedef)]
    return {d.object: d.object_header for d in typedefs if d.object and d.object_header}


def body_prototypes(manifest: Manifest, api: Api) -> str:
    """Every function has one, so that changing a status breaks no body."""
    objects = manifest.objects()
    prototypes = []
    for function in manifest.functions:
        returns = function.returns or "Status"
        if not function.has_signature:
            continue
        for revision in function.revisions:
            if function.api is api and not revision.narrow:
                params = [
                    a.body_param for a in arguments(Export(function, revision, False), objects)
                ]
                prototypes.append(signature(declare(returns, revision.body), params, ";"))
    text = "\n".join(dict.fromkeys(prototypes))
    classes = "".join(f"class {name};\n" for name in sorted(object_headers(manifest)))
    version = "/// The release that this library stands for.\nextern const int libraryVersion;\n"
    return f"""\
// {NOTICE}
#pragma once

#include "runtime/api/{api.front}/front.h"

namespace redscale {{
{classes}}}

namespace redscale::{api.front} {{
{version if api.has_library_per_major else ""}namespace impl {{
{text}
}}
}}
"""


def checked_call(export: Export, objects: dict[str, str]) -> list[str]:
    args = arguments(export, objects)
    checks = [arg.check for arg in args if arg.check]
    if export.needs != Needs.NOTHING:
        checks.insert(0, "if (Status status = requireDriver(); status.failed()) return status;")
    return [*checks, f"return {body_call(export, args)};"]


def body_call(export: Export, args: list[Argument]) -> str:
    return f"impl::{export.revision.body}({', '.join(arg.value for arg in args)})"


def definition(export: Export, objects: dict[str, str], tracer: Tracer) -> str:
    function, revision = export.function, export.revision
    params = [] if revision.narrow else export.params
    waiver = NARROW_WAIVER if revision.narrow else function.waiver
    name = declare(function.result, export.symbol)
    head = signature(f'extern "C" {name}', [param.declaration for param in params], " {")
    if function.returns and not waiver:
        result = tracer.value("returned", function.returns)
        return f"""\
{head}
  auto returned = {body_call(export, arguments(export, objects))};
  {tracer.statement(export.symbol, params, result, has_status=False)}
  return returned;
}}
"""
    if waiver:
        fields = f'{quote(revision.symbol)}, "{waiver.kind}", {quote(waiver.reason)}'
        statements = [f"static Waiver waiver{{{fields}}};", "return waiver.report();"]
    else:
        statements = checked_call(export, objects)
    body = "\n    ".join(statements)
    outcome = f"callStatus, returned, {function.api.name}Errors"
    return f"""\
{head}
  Status callStatus = guarded({quote(export.symbol)}, [&]() -> Status {{
    {body}
  }});
  auto returned = resultOf(callStatus);
  {tracer.statement(export.symbol, params, outcome, has_status=True)}
  return returned;
}}
"""


def lookup_table(all_exports: list[Export]) -> str:
    rows = []
    for export in all_exports:
        revision, twin = export.revision, export.revision.per_thread
        since = twin.since if twin and export.per_thread else revision.lookup_since
        rows.append((revision.lookup_name, since, export.per_thread, export.symbol))
    text = "\n".join(
        f"      {{{quote(name)}, {since}, {str(per_thread).lower()}, "
        f"reinterpret_cast<void *>(&::{symbol})}},"
        for name, since, per_thread, symbol in sorted(rows)
    )
    return f"""
std::span<const EntryPoint> redscale::driver::entryPoints() {{
  static const EntryPoint table[] = {{
{text}
  }};
  return table;
}}
"""


def entry_source(manifest: Manifest, api: Api, all_exports: list[Export], ending: str = "") -> str:
    objects = manifest.objects()
    tracer = Tracer(manifest)
    definitions = "\n".join(definition(export, objects, tracer) for export in all_exports)
    headers = sorted({*object_headers(manifest).values(), "runtime/base/trace.h"})
    includes = "".join(f'#include "{header}"\n' for header in headers)
    return f"""\
// {NOTICE}
#include "generated/{api.front}_bodies.h"
{includes}
using namespace redscale;
using namespace redscale::{api.front};

{tracer.enum_names()}
{definitions}{ending}"""


def version_script(api: Api, all_exports: list[Export], major: int = 0) -> str:
    symbols = [export.symbol for export in all_exports] + api.other_exports
    listed = "".join(f"    {symbol};\n" for symbol in symbols)
    version = api.symbol_version.format(major=major)
    return f"/* {NOTICE} */\n{version} {{\n  global:\n{listed}  local: *;\n}};\n"


def libraries_by_major(manifest: Manifest, versions: Versions, api: Api) -> dict[str, str]:
    """What all of them export is compiled once."""
    shared: list[Export] = []
    others: list[Export] = []
    for export in exports(manifest, versions, api):
        (shared if all(map(export.revision.is_in, versions.latest)) else others).append(export)
    files = {f"{api.front}_entry.cpp": entry_source(manifest, api, shared)}
    for major, release in versions.latest.items():
        own = [export for export in others if export.revision.is_in(major)]
        ending = f"""
const int redscale::{api.front}::libraryVersion = {release};
extern "C" void __redscale_link_with_cuda_{major}() {{}}
"""
        files[f"{api.front}{major}_entry.cpp"] = entry_source(manifest, api, own, ending)
        files[f"{api.front}{major}.map"] = version_script(api, shared + own, major)
    return files


def library_files(manifest: Manifest, versions: Versions) -> dict[str, str]:
    files = {}
    for api in manifest.apis.values():
        if not api.front:
            continue
        files[f"{api.front}_bodies.h"] = body_prototypes(manifest, api)
        if api.has_library_per_major:
            files |= libraries_by_major(manifest, versions, api)
        else:
            all_exports = list(exports(manifest, versions, api))
            table = lookup_table(all_exports) if api.name == "driver" else ""
            files[f"{api.front}_entry.cpp"] = entry_source(manifest, api, all_exports, table)
            files[f"{api.front}.map"] = version_script(api, all_exports)
    return files
