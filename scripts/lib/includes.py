"""Checks that includes run one way, as layers.toml says, and that folders stay small."""

import argparse
import os
import re
import sys
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from checkout import C_FAMILY, ROOT, known_files

MOST_FILES_IN_FOLDER = 50
MOST_MODULES_IN_CYCLE = 3
#: CUDA's own layout decides which headers are in this folder, so it cannot be split.
PUBLIC_HEADERS = Path("targets/gfx1100/include")
#: The folders whose C++ source must have a row in layers.toml.
LAYERED = {"common", "compiler", "libraries", "redscale_impl", "runtime", "simulator", "tools"}

INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')

Graph = Mapping[Path, set[Path]]


@dataclass(frozen=True)
class Include:
    """One file's use of a header. Both paths are relative to the checkout."""

    source: Path
    line: int
    header: Path
    #: The generated header that the source names, if that is what includes `header`.
    through: str | None = None

    def __str__(self) -> str:
        way = f" through {self.through}" if self.through else ""
        return f"{self.source}:{self.line}: includes {self.header}{way}"


class Scanner:
    """Finds the headers that a file includes, where the compiler would."""

    def __init__(self, root: Path, build: Path, files: Sequence[Path]) -> None:
        self.root = root
        self.build = build
        self.files = set(files)

    def includes(self, source: Path) -> Iterator[Include]:
        for line, name in include_lines(self.root / source):
            if header := self.find(name, source.parent):
                yield Include(source, line, header)
            elif name.startswith("generated/"):
                for header in sorted(self.behind_generated(name, set())):
                    yield Include(source, line, header, through=name)

    def find(self, name: str, folder: Path) -> Path | None:
        candidates = (Path(os.path.normpath(base / name)) for base in (folder, Path()))
        return next((path for path in candidates if path in self.files), None)

    def behind_generated(self, name: str, seen: set[str]) -> set[Path]:
        seen.add(name)
        headers = set()
        for _, inner in include_lines(self.build / name):
            if header := self.find(inner, Path()):
                headers.add(header)
            elif inner.startswith("generated/") and inner not in seen:
                headers |= self.behind_generated(inner, seen)
        return headers


def include_lines(path: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), start=1):
        if match := INCLUDE.match(line):
            yield number, match[1]


def reachable(graph: Graph, start: Path) -> set[Path]:
    found, pending = {start}, [start]
    while pending:
        new = graph.get(pending.pop(), set()) - found
        found |= new
        pending += new
    return found


def read_layers(path: Path) -> Graph:
    rows = tomllib.loads(path.read_text("utf-8-sig"))["may_include"]
    return {Path(folder): set(map(Path, lower)) for folder, lower in rows.items()}


def table_problems(layers: Graph, sources: Sequence[Path]) -> Iterator[str]:
    folders = {source.parent for source in sources}
    for folder in sorted(folders - layers.keys()):
        yield f"layers.toml: {folder} has no row; add one that lists the folders it may include"
    for folder in sorted(set(layers).union(*layers.values()) - folders):
        yield f"layers.toml: {folder} is not a folder of C++ source"
    try:
        TopologicalSorter(layers).prepare()
    except CycleError as error:
        yield f"layers.toml: these rows form a cycle: {', '.join(map(str, error.args[1]))}"


def wrong_way(layers: Graph, includes: Sequence[Include]) -> Iterator[str]:
    allowed = {folder: reachable(layers, folder) for folder in layers}
    for include in includes:
        folder, target = include.source.parent, include.header.parent
        if folder in allowed and target not in allowed[folder]:
            yield f"{include}, but layers.toml does not let {folder} include {target}"


def large_cycles(includes: Sequence[Include]) -> Iterator[str]:
    """A module is a header and the source file of the same name."""
    uses: dict[Path, set[Path]] = defaultdict(set)
    for include in includes:
        if include.source.parent == include.header.parent:
            uses[include.source.with_suffix("")].add(include.header.with_suffix(""))
    reach = {module: reachable(uses, module) for module in uses}
    cycles = {
        tuple(sorted(other for other in others if module in reach.get(other, ())))
        for module, others in reach.items()
    }
    for cycle in sorted(cycles):
        if len(cycle) > MOST_MODULES_IN_CYCLE:
            yield (
                f"{cycle[0].parent}: {len(cycle)} modules include each other in a cycle, and the "
                f"limit is {MOST_MODULES_IN_CYCLE}: {', '.join(module.name for module in cycle)}"
            )


def large_folders(files: Sequence[Path]) -> Iterator[str]:
    for folder, count in sorted(Counter(path.parent for path in files).items()):
        if count > MOST_FILES_IN_FOLDER and folder != PUBLIC_HEADERS:
            yield f"{folder} has {count} files, and the limit is {MOST_FILES_IN_FOLDER}; split it"


def problems(root: Path, build: Path) -> list[str]:
    files = [path.relative_to(root) for path in known_files(root)]
    sources = [path for path in files if path.suffix in C_FAMILY and path.parts[0] in LAYERED]
    layers = read_layers(root / "layers.toml")
    scanner = Scanner(root, build, files)
    includes = [include for source in sources for include in scanner.includes(source)]
    return [
        *table_problems(layers, sources),
        *wrong_way(layers, includes),
        *large_cycles(includes),
        *large_folders(files),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=ROOT, help="the checkout")
    parser.add_argument("--build", type=Path, required=True, help="the folder with generated/")
    args = parser.parse_args()
    try:
        found = problems(args.root, args.build)
    except (OSError, tomllib.TOMLDecodeError) as error:
        found = [f"cannot check the includes: {error}"]
    for problem in found:
        print(problem)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
