"""The manifest in memory. docs/internals/manifest.md says what each field means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from generator.errors import Place
from generator.implementation import Implementation
from generator.release_numbers import NEVER, UNDATED, major

#: The `version` of the APIs that CUDA_VERSION speaks for. Other libraries have their own.
CUDA = "cuda"


def identifiers(text: str) -> list[str]:
    return re.findall(r"[A-Za-z_]\w*", text)


def substitute(text: str, words: dict[str, str]) -> str:
    """Replaces whole identifiers."""
    return re.sub(r"[A-Za-z_]\w*", lambda match: words.get(match[0], match[0]), text)


def declare(c_type: str, name: str) -> str:
    """The C declaration of `name` with this type."""
    if "(*)" in c_type:
        return c_type.replace("(*)", f"(*{name})", 1)
    element, bracket, bounds = c_type.partition("[")
    element = element.rstrip()
    return f"{element}{'' if element.endswith(('*', '&')) else ' '}{name}{bracket}{bounds}"


class Status(StrEnum):
    IMPLEMENTED = "implemented"
    WAIVED = "waived"
    MISSING = "missing"


class WaiverKind(StrEnum):
    HARDWARE = "hardware"
    PLATFORM = "platform"
    NOT_YET = "not-yet"


class Role(StrEnum):
    """What the entry point does with an argument before the body sees it.

    An implementation can define more roles.
    """

    PLAIN = ""
    OUT = "out"
    IN = "in"
    NONNULL = "nonnull"
    OPTIONAL = "optional"
    RAW = "raw"


@dataclass(frozen=True)
class Waiver:
    kind: WaiverKind
    reason: str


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
class LibraryVersion:
    """A library's own version numbers, and the macros that show them."""

    title: str
    header: str | None
    macro: str | None
    part_macros: list[str]
    #: The version as one number is the sum of each part times its weight.
    weights: list[int]
    #: The parts of the version that came with each release of CUDA, oldest first.
    parts_by_release: dict[int, tuple[int, ...]]
    place: Place

    def parts_at(self, release: int) -> tuple[int, ...]:
        return self.parts_by_release[max(r for r in self.parts_by_release if r <= release)]

    def number_at(self, release: int) -> int:
        parts = self.parts_at(release)
        return sum(part * weight for part, weight in zip(parts, self.weights, strict=True))


@dataclass(frozen=True)
class Front:
    """The shared library that exports an API."""

    #: The start of the names of its generated files.
    name: str
    header: str
    namespace: str
    implementation: Implementation
    #: Set if each major release of CUDA has a library of its own.
    soname: str | None
    other_exports: list[str]
    #: C++ that ends the entry points of each major's library.
    epilogue: str
    #: The name of a function to generate, which lists every export with its address.
    address_table: str | None


@dataclass(frozen=True)
class Api:
    name: str
    title: str
    #: The version that a missing function holds back: CUDA, a key of `library_versions`, or none.
    version: str | None
    result: str
    header: str
    types_header: str
    #: The header with the macros that rename functions to their symbols, if not the function's own.
    renames_header: str | None
    renames_unless: str | None
    #: For each form of a family, the C type that each type variable stands for.
    forms: dict[str, dict[str, str]]
    legacy_32_bit_waiver: Waiver | None
    front: Front | None
    place: Place

    @property
    def implementation(self) -> Implementation | None:
        return self.front.implementation if self.front else None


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
    place: Place


@dataclass(frozen=True)
class Param:
    #: A Role, or the name of one of the implementation's own roles.
    role: str
    type: str
    name: str
    default: str | None
    default_since: int = UNDATED
    #: Set if the implementation knows the type by another name.
    internal_type: str | None = None
    #: Set if the body takes another type than the caller passes, as `const T *` in a family.
    body_type: str | None = None

    @property
    def declaration(self) -> str:
        return declare(self.type, self.name)


@dataclass(frozen=True)
class PerThread:
    """A second symbol of a revision, in which a null stream is the per-thread default stream."""

    suffix: str
    since: int


@dataclass(frozen=True)
class Revision:
    """One exported symbol of a function. A function gets a new one when its ABI changes."""

    symbol: str
    since: int
    lookup_since: int
    per_thread: PerThread | None
    params: list[Param]
    #: The name of the C++ function that the entry point calls.
    body: str
    legacy_32_bit: bool
    #: Set if it differs from the function's.
    needs: str | None
    until: int = NEVER
    #: If the body is a template: the C type for each of its parameters.
    template_arguments: dict[str, str] = field(default_factory=dict)

    def is_in(self, major_release: int) -> bool:
        return major(self.since) <= major_release < major(self.until)

    @property
    def lookup_name(self) -> str:
        """The name by which a program asks for this revision's address."""
        return re.sub(r"_v\d+$", "", self.symbol)


@dataclass(frozen=True)
class Function:
    name: str
    api: Api
    feature: Feature
    header: str
    status: Status
    waiver: Waiver | None
    needs: str
    #: Set if the function returns a value of this type in place of a status.
    returns: str | None
    deprecated: int | None
    revisions: list[Revision]
    #: The revision that the function's plain name means.
    default: Revision
    #: The revision that the PFN_ type without a version means.
    pfn: Revision
    place: Place
    #: False for a missing function of which the manifest has only the name.
    has_signature: bool = True
    #: From each of these releases on, the plain name means another revision.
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
        """The revisions that the header declares. Those before the default are only exported."""
        return self.revisions[self.revisions.index(self.default) :]

    def waiver_of(self, revision: Revision) -> Waiver | None:
        return self.api.legacy_32_bit_waiver if revision.legacy_32_bit else self.waiver

    def declared_until(self, revision: Revision) -> int:
        """A declaration ends with its revision, or when a newer one becomes the default."""
        newer = self.revisions[self.revisions.index(revision) + 1 :]
        superseded = [at for at, default in self.later_defaults.items() if default in newer]
        return min([revision.until, *superseded])


@dataclass(frozen=True, kw_only=True)
class Declaration:
    """A type or a constant.

    When a release changes one, there are two declarations with the same name: the old one ends in
    that release, and the new one starts in it.
    """

    name: str
    api: Api
    header: str
    since: int
    until: int = NEVER
    #: Its name in the implementation's types header. None leaves it out of that header.
    internal_name: str | None
    place: Place

    def names(self) -> list[str]:
        return [self.name]

    def mentions(self) -> list[str]:
        """The identifiers in its definition, some of which name other declarations."""
        return []


@dataclass(frozen=True, kw_only=True)
class Constant(Declaration):
    value: str


@dataclass(frozen=True, kw_only=True)
class Typedef(Declaration):
    type: str

    def mentions(self) -> list[str]:
        return identifiers(self.type)


@dataclass(frozen=True, kw_only=True)
class Tagged(Declaration):
    """An enum, struct or union."""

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
class NestedRecord:
    """A struct or union that is defined inside another."""

    keyword: str
    tag: str | None
    name: str
    fields: list["str | NestedRecord"]


def member_name(member: str | NestedRecord) -> str:
    return (
        member.name
        if isinstance(member, NestedRecord)
        else identifiers(member.partition("[")[0])[-1]
    )


def plain_fields(fields: list[str | NestedRecord]) -> Iterator[str]:
    for member in fields:
        if isinstance(member, NestedRecord):
            yield from plain_fields(member.fields)
        else:
            yield member


@dataclass(frozen=True, kw_only=True)
class Record(Tagged):
    """A struct or union."""

    keyword: str
    fields: list[str | NestedRecord]
    align: int | None
    guard: str | None
    internal_pack: int | None = None

    def mentions(self) -> list[str]:
        return identifiers(" ".join(plain_fields(self.fields)))


@dataclass
class Manifest:
    releases: list[int]
    default_major: int
    apis: dict[str, Api] = field(default_factory=dict)
    headers: dict[str, Header] = field(default_factory=dict)
    implementations: dict[str, Implementation] = field(default_factory=dict)
    library_versions: dict[str, LibraryVersion] = field(default_factory=dict)
    #: Types that come from headers which are not generated.
    external_types: set[str] = field(default_factory=set)
    features: list[Feature] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    declarations: list[Declaration] = field(default_factory=list)

    def functions_of(self, api: Api) -> list[Function]:
        return [function for function in self.functions if function.api is api]

    def enums(self) -> dict[str, Enum]:
        """Each enum by every name that it has, with those that typedefs give it."""
        enums = {name: d for d in self.declarations if isinstance(d, Enum) for name in d.names()}
        for item in self.declarations:
            if isinstance(item, Typedef) and (enum := enums.get(item.type.removeprefix("enum "))):
                enums[item.name] = enum
        return enums
