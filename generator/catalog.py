"""Writes the manifest as C++ tables, for `redscale features` and `redscale check`."""

from collections.abc import Iterable, Iterator

from generator.c_text import NOTICE, quote
from generator.model import Function, Manifest, Status, Waiver
from generator.release_numbers import NEVER
from generator.versions import Versions


def table(row_type: str, name: str, rows: Iterable[str]) -> str:
    text = "".join(f"    {{{row}}},\n" for row in rows)
    return f"constexpr {row_type} {name}[] = {{\n{text}}};\n"


def support(status: Status, waiver: Waiver | None) -> str:
    kind, reason = (waiver.kind, waiver.reason) if waiver else ("", "")
    return f"{{Status::{status.title()}, {quote(kind)}, {quote(reason)}}}"


def function_row(function: Function) -> str:
    names = ", ".join(map(quote, [function.name, function.api.title, function.feature.name]))
    versioned = str(function.api.version is not None).lower()
    return f"{names}, {versioned}, {function.since}, {support(function.status, function.waiver)}"


def symbol_rows(manifest: Manifest, versions: Versions) -> Iterator[str]:
    for index, function in enumerate(manifest.functions):
        for revision in function.revisions:
            state = support(function.status, function.waiver)
            if not versions.shows(function, revision):
                state = support(Status.MISSING, None)
            elif waiver := function.waiver_of(revision):
                state = support(Status.WAIVED, waiver)
            until = "never" if revision.until == NEVER else revision.until
            symbols = {revision.symbol: revision.since}
            if twin := revision.per_thread:
                symbols[revision.symbol + twin.suffix] = max(revision.since, twin.since)
            for symbol, since in symbols.items():
                yield f"{quote(symbol)}, functionRows[{index}], {since}, {until}, {state}"


def catalog_files(manifest: Manifest, versions: Versions) -> dict[str, str]:
    features = (
        f"{quote(f.name)}, {quote(f.title)}, {str(f.essential).lower()}" for f in manifest.features
    )
    tables = [
        table("Feature", "featureRows", features),
        table("Function", "functionRows", map(function_row, manifest.functions)),
        table("Symbol", "symbolRows", symbol_rows(manifest, versions)),
    ]
    return {"catalog.inc": f"// {NOTICE}\n" + "".join(tables)}
