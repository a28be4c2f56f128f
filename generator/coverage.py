"""Writes docs/reference/coverage.md."""

import textwrap

from generator.c_text import COLUMNS, NOTICE
from generator.model import (
    NEVER,
    UNDATED,
    Function,
    Manifest,
    Status,
    WaiverKind,
    major,
    release_name,
)
from generator.versions import Versions, describe

STATES = [Status.IMPLEMENTED, *WaiverKind, Status.MISSING]


def state(function: Function) -> str:
    return function.waiver.kind if function.waiver else function.status


def row(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def functions_of(manifest: Manifest, release: int) -> list[Function]:
    """Those of a release's cuda.h and cuda_runtime_api.h."""
    return [
        f
        for f in manifest.functions
        if f.api.versioned and f.header == f.api.header and f.since <= release < f.retired
    ]


def last_releases(manifest: Manifest) -> list[int]:
    return list({major(release): release for release in manifest.releases}.values())


def headline(manifest: Manifest, release: int) -> str:
    functions = functions_of(manifest, release)
    done = sum(function.status == Status.IMPLEMENTED for function in functions)
    share = f"{done} of CUDA {release_name(release)}'s {len(functions)}"
    return f"- **{share}** driver and runtime functions are implemented."


def totals(manifest: Manifest) -> str:
    groups: dict[str, list[Function]] = {api.title: [] for api in manifest.apis.values()}
    for function in manifest.functions:
        title = function.api.title
        if major(function.since) > manifest.default_major:
            title = f"New in CUDA {major(function.since)}"
        elif function.api.versioned and function.header != function.api.header:
            title = f"`{function.header}`"
        groups.setdefault(title, []).append(function)
    wholes = {
        f"**CUDA {release_name(release)}**, both APIs": functions_of(manifest, release)
        for release in last_releases(manifest)
    }
    lines = [row("API", "Functions", *(f"`{s}`" for s in STATES)), "|---" * (len(STATES) + 2) + "|"]
    for title, functions in (wholes | groups).items():
        states = [state(function) for function in functions]
        lines.append(row(title, len(functions), *(states.count(s) for s in STATES)))
    return "\n".join(lines)


def dates(function: Function) -> str:
    parts = [] if function.since == UNDATED else [release_name(function.since)]
    parts += [] if function.retired == NEVER else [f"retired in {release_name(function.retired)}"]
    return f" ({', '.join(parts)})" if parts else ""


def listing(functions: list[Function]) -> str:
    names = [f"`{f.name}`{dates(f)}".replace(" ", "\0") for f in functions]
    return textwrap.fill(", ".join(names), COLUMNS, break_long_words=False).replace("\0", " ")


def feature_sections(manifest: Manifest) -> list[str]:
    sections = []
    for feature in sorted(manifest.features, key=lambda f: (not f.essential, f.title.lower())):
        groups: dict[str, list[Function]] = {}
        for function in manifest.functions:
            if function.feature is feature:
                waiver = function.waiver
                label = f"**Waived, `{waiver.kind}`:** {waiver.reason}." if waiver else ""
                groups.setdefault(label or f"**{function.status.title()}.**", []).append(function)
        sections.append(f"### {feature.title}" + (" (essential)" if feature.essential else ""))
        sections += [f"{label}\n{listing(functions)}" for label, functions in groups.items()]
    return sections


def coverage_page(manifest: Manifest, versions: Versions) -> str:
    blocked = [(release, missing) for release, missing in versions.obstacles.items() if missing]
    why = "Nothing in the driver and runtime APIs is missing."
    if blocked:
        why = f"CUDA {release_name(blocked[0][0])} lacks: {describe(blocked[0][1])}."
    offer = f"`CUDA_VERSION` is **{versions.default}**"
    if versions.newest != versions.default:
        offer += f", and up to **{versions.newest}** on request"
    sections = [
        f"<!-- {NOTICE} -->\n# API coverage",
        "\n".join(headline(manifest, release) for release in last_releases(manifest)),
        textwrap.fill(f"{offer}. {why}", COLUMNS),
        "[The manifest](../internals/manifest.md) explains the statuses and the version rule.",
        totals(manifest),
        "The three middle columns are waivers, and `not-yet` is unfinished work. A function\n"
        "counts once, whatever its ABI revisions. The rows of single APIs leave out what is new\n"
        "in a later major. NVML and the libraries hold no version.",
        "## Functions by feature",
        "The release that brought a function follows its name, where it is recorded.",
        *feature_sections(manifest),
    ]
    return "\n\n".join(sections) + "\n"
