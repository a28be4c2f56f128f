"""The version rule: we offer a release only if nothing at or below it is missing."""

from dataclasses import dataclass

from generator.model import (
    Declaration,
    Function,
    Manifest,
    Place,
    Revision,
    Status,
    major,
    release_name,
)


@dataclass(frozen=True)
class Versions:
    oldest: int
    default: int
    newest: int
    # For each release, the missing functions that keep us from offering it.
    obstacles: dict[int, list[Function]]

    @property
    def offered(self) -> list[int]:
        return [release for release in self.obstacles if release <= self.newest]

    @property
    def latest(self) -> dict[int, int]:
        """The newest offered release of each major that has one."""
        return {major(release): release for release in self.offered}

    def shows(self, function: Function, revision: Revision) -> bool:
        return function.status != Status.MISSING and revision.since <= self.newest


def derive(manifest: Manifest) -> Versions:
    missing = [f for f in manifest.functions if f.api.versioned and f.status == Status.MISSING]
    obstacles = {
        release: [f for f in missing if f.since <= release] for release in manifest.releases
    }
    offered = [release for release, functions in obstacles.items() if not functions]
    if not offered:
        oldest = manifest.releases[0]
        raise obstacles[oldest][0].place.error(
            f"this is missing, but CUDA {release_name(oldest)} has it and no older release is "
            "offered: implement it or waive it"
        )
    default = max(release for release in offered if major(release) == manifest.default_major)
    return Versions(offered[0], default, offered[-1], obstacles)


def describe(functions: list[Function]) -> str:
    """Names the features, with an example of what is missing from one that is partly there."""
    parts: dict[str, str] = {}
    for function in functions:
        title, whole = function.feature.title, function.feature.status == Status.MISSING
        parts.setdefault(title, title if whole else f"{title} ({function.name})")
    return ", ".join(parts.values())


def index_by_name(declarations: list[Declaration]) -> dict[str, list[Declaration]]:
    """What each name has stood for, oldest first."""
    index: dict[str, list[Declaration]] = {}
    for item in declarations:
        for name in item.names():
            index.setdefault(name, []).append(item)
    return index


def visible_since(declarations: list[Declaration]) -> dict[Place, int]:
    """From which release each type is declared.

    A struct has one layout in all of the default major, since later members replace reserved
    bytes. So the type of such a member is declared as early as the struct.
    """
    index = index_by_name(declarations)
    since = {item.place: item.since for item in declarations}
    pending = list(declarations)
    while pending:
        user = pending.pop()
        for used, *_ in filter(None, map(index.get, user.mentions())):
            if since[used.place] > since[user.place]:
                since[used.place] = since[user.place]
                pending.append(used)
    return since
