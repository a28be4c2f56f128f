"""The version rule: a release is offered only if no function at or below it is missing.

The rule is applied once for CUDA_VERSION, and once for each library with a version of its own.
"""

from dataclasses import dataclass

from generator.model import CUDA, Api, Function, Manifest, Revision, Status
from generator.release_numbers import major, release_name


@dataclass(frozen=True)
class Offer:
    """The releases of CUDA whose functions one version has in full."""

    oldest: int
    #: The release that headers show unless a program asks for another.
    default: int
    newest: int
    #: For each release, the missing functions that keep it from being offered.
    obstacles: dict[int, list[Function]]

    @property
    def releases(self) -> list[int]:
        return [release for release in self.obstacles if release <= self.newest]

    @property
    def newest_by_major(self) -> dict[int, int]:
        return {major(release): release for release in self.releases}

    @property
    def first_obstacle(self) -> tuple[int, list[Function]] | None:
        """The first release that is not offered, and its missing functions."""
        return next(((r, missing) for r, missing in self.obstacles.items() if missing), None)


@dataclass(frozen=True)
class Versions:
    cuda: Offer
    libraries: dict[str, Offer]

    def of(self, api: Api) -> Offer:
        """An API without a version of its own follows CUDA's releases."""
        return self.libraries.get(api.version or CUDA, self.cuda)

    def shows(self, function: Function, revision: Revision) -> bool:
        """Whether the revision is declared and exported."""
        return function.status != Status.MISSING and revision.since <= self.of(function.api).newest


def derive(manifest: Manifest) -> Versions:
    cuda = apply_rule(manifest, CUDA, manifest.releases)
    # A library cannot be newer than the toolkit around it, but it never holds the toolkit back.
    libraries = {
        name: apply_rule(manifest, name, cuda.releases) for name in manifest.library_versions
    }
    return Versions(cuda, libraries)


def apply_rule(manifest: Manifest, version: str, releases: list[int]) -> Offer:
    missing = [
        f for f in manifest.functions if f.api.version == version and f.status == Status.MISSING
    ]
    obstacles = {release: [f for f in missing if f.since <= release] for release in releases}
    offered = [release for release, functions in obstacles.items() if not functions]
    if not offered:
        function = obstacles[releases[0]][0]
        raise function.place.error(
            f"this is missing, but CUDA {release_name(releases[0])} has it and no older release is "
            f"offered: implement {function.name} or waive it"
        )
    default = max(release for release in offered if major(release) == manifest.default_major)
    return Offer(offered[0], default, offered[-1], obstacles)


def describe_missing(functions: list[Function]) -> str:
    """Names the functions' features. One that is only partly missing gets a function as example."""
    parts: dict[str, str] = {}
    for function in functions:
        title, whole = function.feature.title, function.feature.status == Status.MISSING
        parts.setdefault(title, title if whole else f"{title} ({function.name})")
    return ", ".join(parts.values())
