"""Releases of CUDA, as numbers in the form of CUDA_VERSION: 12040 is release 12.4."""

import re

from generator.errors import Place

#: The release of a name that has no `since`. It is older than every release that is offered.
UNDATED = 0
#: The release in which a name ends, if no release has retired it.
NEVER = 1_000_000


def major(release: int) -> int:
    return release // 1000


def minor(release: int) -> int:
    return release % 1000 // 10


def release_name(release: int) -> str:
    return f"{major(release)}.{minor(release)}"


def next_major(release: int) -> int:
    """The first release of the major after this one."""
    return (major(release) + 1) * 1000


def parse_release(text: str, place: Place) -> int:
    match = re.fullmatch(r"([1-9]\d?)\.(\d)", text)
    if not match:
        raise place.error(f"'{text}' is not a release such as \"12.4\"")
    return int(match[1]) * 1000 + int(match[2]) * 10
