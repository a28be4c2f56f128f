"""The manifest in memory. docs/internals/manifest.md says what each field means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum


class ManifestError(Exception):
    """A mistake in the manifest. Its text starts with the file and the key."""


@dataclass(frozen=True)
class Place:
    file: str
    key: str

    def error(self, problem: str) -> ManifestError:
        return ManifestError(f"{self.file}: {self.key or 'top level'}: {problem}")


# A release is a number as CUDA_VERSION has it. UNDATED is older than every release we offer.
UNDATED = 0
# When a name ends, if no release has retired it.
NEVER = 1_000_000


def release_name(release: int) -> str:
    return f"{release // 1000}.{release % 1000 // 10}"


def major(release: int) -> int:
    return release // 1000


def identifiers(text: str) -> list[str]:
    return re.findall(r"[A-Za-z_]\w*", text)


class Status(StrEnum):
    IMPLEMENTED = "implemented"
    WAIVED = "waived"
    MISSING = "missing"


class WaiverKind(StrEnum):
    HARDWARE = "hardware"
    PLATFORM = "platform"
    NOT_YET = "not-yet"


class Needs(StrEnum):
    NOTHING = "nothing"
    DRIVER = "driver"
    CONTEXT = "context"


class Role(StrEnum):
    """What the entry point does with an argument before the body sees it."""

    PLAIN = ""
    OUT = "out"
    IN = "in"
    NONNULL = "nonnull"
    OPTIONAL = "optional"
    RAW = "raw"
    DEVICE = "device"
    KERNEL = "kernel"


@dataclass(frozen=True)
class Waiver:
    kind: WaiverKind
    reason: str


NARROW_WAIVER = Waiver(WaiverKind.PLATFORM, "this revision has 32-bit sizes and device addresses")


@dataclass(frozen=True)
class Feature:
    name: str
    title: str
    status: Status
    waiver: Waiver | None
    essential: bool
    capabilities: list[str]
    place: Place


@dataclass(frozen=True)
class Api:
    name: str
    title: str
    versioned: bool
    result: str
    header: str
    types_header: str
    front: str | None
    symbol_version: str
    other_exports: list[str]
    renames_unless: str | None

    @property
    def has_library_per_major(self) -> bool:
        return "{major}" in self.symbol_version


@dataclass(frozen=True)
class Header:
    name: str
    purpose: str
    guard: str
    includes: list[str]
    version_macro: str | None
    pointer_types_of: str | None
    plain_names_until: int
    prologue: str
    epilogue: str


@dataclass(frozen=True)
class Param:
    role: Role
    type: str
    name: str
    default: str | None
    default_since: int = UNDATED
    # Set if the runtime's own code knows the type by another name.
    runtime_type: str | None = None

    @property
    def declaration(self) -> str:
        return declare(self.type, self.name)


def declare(c_type: str, name: str) -> str:
    if "(*)" in c_type:
        return c_type.replace("(*)", f"(*{name})", 1)
    return f"{c_type}{name}" if c_type.endswith(("*", "&")) else f"{c_type} {name}"


@dataclass(frozen=True)
class PerThread:
    """A revision's twin that takes the null stream as the calling thread's own."""

    suffix: str
    since: int


@dataclass(frozen=True)
class Revision:
    symbol: str
    since: int
    lookup_since: int
    per_thread: PerThread | None
    params: list[Param]
    body: str
    narrow: bool
    # Set if it is not the function's.
    needs: Needs | None
    until: int = NEVER

    def is_in(self, major_release: int) -> bool:
        return major(self.since) <= major_release < major(self.until)

    @property
    def lookup_name(self) -> str:
        return re.sub(r"_v\d+$", "", self.symbol)


@dataclass(frozen=True)
class Function:
    name: str
    api: Api
    feature: Feature
    header: str
    status: Status
    waiver: Waiver | None
    needs: Needs
    # Set if the body returns a value straight to the caller, and not a status.
    returns: str | None
    deprecated: int | None
    revisions: list[Revision]
    default: Revision
    pfn: Revision
    place: Place
    has_signature: bool = True
    # The revision that the name means instead, from each of these releases on.
    later_defaults: dict[int, Revision] = field(default_factory=dict)

    @property
    def since(self) -> int:
        return self.revisions[0].since

    @property
    def retired(self) -> int:
        return self.revisions[-1].until

    @property
    def result(self) -> str:
        return self.returns or self.api.result

    @property
    def declared(self) -> list[Revision]:
        """Older revisions are only exported. Newer ones are declared under their own names."""
        return self.revisions[self.revisions.index(self.default) :]

    def declared_until(self, revision: Revision) -> int:
        newer = self.revisions[self.revisions.index(revision) + 1 :]
        overtaken = [at for at, default in self.later_defaults.items() if default in newer]
        return min([revision.until, *overtaken])


@dataclass(frozen=True, kw_only=True)
class Declaration:
    """A type or a constant. A release that changes one ends it, and starts another of its name."""

    name: str
    api: Api
    header: str
    since: int
    until: int = NEVER
    # What the runtime's own code calls it, if it sees it.
    runtime_name: str | None
    place: Place

    def names(self) -> list[str]:
        return [self.name]

    def mentions(self) -> list[str]:
        return []


@dataclass(frozen=True, kw_only=True)
class Constant(Declaration):
    value: str


@dataclass(frozen=True, kw_only=True)
class Typedef(Declaration):
    type: str
    object: str | None
    object_header: str | None

    def mentions(self) -> list[str]:
        return identifiers(self.type)


@dataclass(frozen=True, kw_only=True)
class Tagged(Declaration):
    tag: str | None
    typedef: bool

    def names(self) -> list[str]:
        return [self.name, self.tag] if self.tag and self.tag != self.name else [self.name]


@dataclass(frozen=True)
class Enumerator:
    name: str
    value: int
    since: int
    text: str | None
    until: int = NEVER


@dataclass(frozen=True, kw_only=True)
class Enum(Tagged):
    values: list[Enumerator]


@dataclass(frozen=True)
class Group:
    """A struct or union that is defined inside another."""

    keyword: str
    tag: str | None
    name: str
    fields: list["str | Group"]


def member_name(member: str | Group) -> str:
    return member.name if isinstance(member, Group) else identifiers(member.partition("[")[0])[-1]


def plain_fields(fields: list[str | Group]) -> Iterator[str]:
    for member in fields:
        if isinstance(member, Group):
            yield from plain_fields(member.fields)
        else:
            yield member


@dataclass(frozen=True, kw_only=True)
class Record(Tagged):
    keyword: str
    fields: list[str | Group]
    align: int | None
    guard: str | None
    runtime_pack: int | None = None

    def mentions(self) -> list[str]:
        return identifiers(" ".join(plain_fields(self.fields)))


@dataclass
class Manifest:
    releases: list[int]
    default_major: int
    apis: dict[str, Api]
    headers: dict[str, Header]
    features: list[Feature] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    declarations: list[Declaration] = field(default_factory=list)

    def objects(self) -> dict[str, str]:
        """The runtime's class for each handle type."""
        return {d.name: d.object for d in self.declarations if isinstance(d, Typedef) and d.object}
