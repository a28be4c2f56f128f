"""Writes docs/coverage.md."""

import textwrap

from generator.c_text import COLUMNS, NOTICE
from generator.model import UNDATED, Function, Manifest, Status, WaiverKind, release_name
from generator.versions import Versions, describe

STATES = [Status.IMPLEMENTED, *WaiverKind, Status.MISSING]


def state(function: Function) -> str:
    return function.waiver.kind if function.waiver else function.status


def row(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def totals(manifest: Manifest, versions: Versions) -> str:
    groups: dict[str, list[Function]] = {api.title: [] for api in manifest.apis.values()}
    for function in manifest.functions:
        title = function.api.title
        if function.since // 1000 > versions.default // 1000:
            title = f"New in CUDA {function.since // 1000}"
        elif function.api.versioned and function.header != function.api.header:
            title = f"`{function.header}`"
        groups.setdefault(title, []).append(function)
    lines = [row("API", "Functions", *(f"`{s}`" for s in STATES)), "|---" * (len(STATES) + 2) + "|"]
    for title, functions in groups.items():
        states = [state(function) for function in functions]
        lines.append(row(title, len(functions), *(states.count(s) for s in STATES)))
    return "\n".join(lines)


def listing(functions: list[Function]) -> str:
    names = [
        f"`{f.name}`" + ("" if f.since == UNDATED else f"\0({release_name(f.since)})")
        for f in functions
    ]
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
    sections = [
        f"<!-- {NOTICE} -->\n# API coverage",
        textwrap.fill(f"`CUDA_VERSION` is **{versions.default}**. {why}", COLUMNS),
        "[The manifest](manifest.md) explains the statuses and the version rule.",
        totals(manifest, versions),
        "The three middle columns are waivers, and `not-yet` is unfinished work. A function\n"
        "counts once, whatever its ABI revisions. NVML and the libraries hold no version.",
        "## Functions by feature",
        "The release that brought a function follows its name, where it is recorded.",
        *feature_sections(manifest),
    ]
    return "\n\n".join(sections) + "\n"
