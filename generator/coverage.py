"""Writes docs/reference/coverage.md."""

import textwrap

from generator.c_text import COLUMNS, NOTICE
from generator.model import CUDA, Function, Manifest, Status, WaiverKind
from generator.release_numbers import NEVER, UNDATED, major, release_name
from generator.versions import Offer, Versions, describe_missing

#: The columns of the table. A waived function counts under the kind of its waiver.
STATES = [Status.IMPLEMENTED, *WaiverKind, Status.MISSING]

STATUS_TABLE = """\
| Status | Meaning |
|---|---|
| `implemented` | The function works. |
| waived | A program that calls it builds. The call returns `NOT_SUPPORTED` and prints the reason. |
| &emsp;`hardware` | Waived because AMD's GPUs lack what it needs. |
| &emsp;`platform` | Waived because it belongs to another platform, such as Windows. |
| &emsp;`not-yet` | Waived because the work is unfinished. |
| `missing` | It is not declared, so a program that calls it does not compile. |"""


def state(function: Function) -> str:
    return function.waiver.kind if function.waiver else function.status


def row(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def cuda_functions(manifest: Manifest, release: int) -> list[Function]:
    """The functions that a release has in the main headers of the APIs under CUDA_VERSION."""
    return [
        f
        for f in manifest.functions
        if f.api.version == CUDA and f.header == f.api.header and f.since <= release < f.retired
    ]


def last_release_of_each_major(manifest: Manifest) -> list[int]:
    return list({major(release): release for release in manifest.releases}.values())


def headline(manifest: Manifest, release: int) -> str:
    functions = cuda_functions(manifest, release)
    done = sum(function.status == Status.IMPLEMENTED for function in functions)
    share = f"{done} of CUDA {release_name(release)}'s {len(functions)}"
    return f"- **{share}** driver and runtime functions are implemented."


def totals(manifest: Manifest) -> str:
    groups: dict[str, list[Function]] = {api.title: [] for api in manifest.apis.values()}
    for function in manifest.functions:
        title = function.api.title
        in_cuda = function.api.version == CUDA
        if in_cuda and major(function.since) > manifest.default_major:
            title = f"New in CUDA {major(function.since)}"
        elif in_cuda and function.header != function.api.header:
            title = f"`{function.header}`"
        groups.setdefault(title, []).append(function)
    releases = {
        f"**CUDA {release_name(release)}**, both APIs": cuda_functions(manifest, release)
        for release in last_release_of_each_major(manifest)
    }
    lines = [row("API", "Functions", *(f"`{s}`" for s in STATES)), "|---" * (len(STATES) + 2) + "|"]
    for title, functions in (releases | groups).items():
        states = [state(function) for function in functions]
        lines.append(row(title, len(functions), *(states.count(s) for s in STATES)))
    return "\n".join(lines)


def release_note(function: Function) -> str:
    parts = [] if function.since == UNDATED else [release_name(function.since)]
    parts += [] if function.retired == NEVER else [f"retired in {release_name(function.retired)}"]
    return f" ({', '.join(parts)})" if parts else ""


def listing(functions: list[Function]) -> str:
    # A NUL stands in for each space inside an item, so that lines break only between items.
    names = [f"`{f.name}`{release_note(f)}".replace(" ", "\0") for f in functions]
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


def paragraph(text: str) -> str:
    return textwrap.fill(text, COLUMNS, break_long_words=False, break_on_hyphens=False)


def cuda_version(cuda: Offer) -> str:
    text = f"`CUDA_VERSION` is **{cuda.default}**."
    if cuda.newest != cuda.default:
        text += f" With `nvcc --cuda-api`, a program can ask for a release up to **{cuda.newest}**."
    if not cuda.first_obstacle:
        return paragraph(f"{text} No function of the driver or runtime API is missing.")
    release, missing = cuda.first_obstacle
    return paragraph(
        f"{text} CUDA {release_name(release)} is not offered, because this is missing: "
        f"{describe_missing(missing)}."
    )


def library_versions(manifest: Manifest, versions: Versions) -> list[str]:
    paragraphs = []
    for name, version in manifest.library_versions.items():
        offer = versions.libraries[name]
        parts = ".".join(map(str, version.parts_at(offer.default)))
        text = f"{version.title} is at version **{parts}**"
        if version.macro:
            text += f", so `{version.macro}` is {version.number_at(offer.default)}"
        if offer.first_obstacle:
            release, missing = offer.first_obstacle
            text += f". Its version from CUDA {release_name(release)} is not offered, because "
            text += f"this is missing: {describe_missing(missing)}"
        paragraphs.append(paragraph(f"{text}."))
    return paragraphs


def coverage_page(manifest: Manifest, versions: Versions) -> str:
    sections = [
        f"<!-- {NOTICE} -->\n# API coverage",
        "This page lists the functions of CUDA's host APIs, and whether each works in Redscale.",
        "\n".join(headline(manifest, release) for release in last_release_of_each_major(manifest)),
        cuda_version(versions.cuda),
        *library_versions(manifest, versions),
        "## Statuses",
        STATUS_TABLE,
        paragraph(
            "A missing function of the driver or runtime API lowers `CUDA_VERSION`. A missing "
            "function of another library does not. "
            "[The version rule](../internals/manifest.md#the-version-rule) has the details."
        ),
        "## Totals",
        totals(manifest),
        paragraph(
            "A function counts once, however many symbols it has (`cuMemAlloc` and `cuMemAlloc_v2` "
            "are one function). The rows for the driver and runtime APIs count their main headers "
            f"in CUDA {manifest.default_major}. Functions of their other headers, and those that a "
            "later major release added, have rows of their own."
        ),
        "## Functions by feature",
        "The number after a name is the CUDA release that added the function, if that is recorded.",
        *feature_sections(manifest),
    ]
    return "\n\n".join(sections) + "\n"
