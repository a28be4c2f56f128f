"""Checks the rules that involve more than one row of the manifest."""

from generator.arguments import Export, arguments
from generator.errors import Place
from generator.implementation import Implementation
from generator.model import (
    Api,
    Enum,
    Function,
    Manifest,
    Param,
    Record,
    Role,
    Status,
    Typedef,
    identifiers,
    plain_fields,
)
from generator.release_numbers import release_name

#: The keywords of C's types, and the types of its standard headers.
C_WORDS = {
    *identifiers("char const double enum float int long short signed struct union unsigned void"),
    *identifiers("size_t FILE"),
    *(f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64)),
}


def validate(manifest: Manifest) -> None:
    types = C_WORDS | manifest.external_types
    types |= {name for item in manifest.declarations for name in item.names()}
    check_unique_names(manifest)
    check_unique_file_names(manifest)
    for implementation in manifest.implementations.values():
        check_implementation(manifest, implementation, types)
    for api in manifest.apis.values():
        check_api(manifest, api, types)
    for version in manifest.library_versions.values():
        check_header(manifest, version.header, version.place.at("header"))
    check_features(manifest)
    for function in manifest.functions:
        check_function(manifest, function, types)
    for item in manifest.declarations:
        check_header(manifest, item.header, item.place)
        check_release(manifest, item.since, item.place)
        if isinstance(item, Typedef):
            check_type(item.type, types, item.place)
        elif isinstance(item, Record):
            for member in plain_fields(item.fields):
                check_type(" ".join(identifiers(member)[:-1]), types, item.place)
        elif isinstance(item, Enum):
            for value in item.values:
                check_release(manifest, value.since, item.place)


def check_unique_names(manifest: Manifest) -> None:
    """An API may define a name again only after a release has ended the first definition."""
    named = [(f.api, f.name, f.since, f.retired, f.place) for f in manifest.functions]
    named += [
        (f.api, revision.symbol, revision.since, revision.until, f.place)
        for f in manifest.functions
        for revision in f.revisions
        if revision.symbol != f.name
    ]
    for item in manifest.declarations:
        named.append((item.api, item.name, item.since, item.until, item.place))
        if isinstance(item, Enum):
            named += [
                (item.api, v.name, max(v.since, item.since), min(v.until, item.until), item.place)
                for v in item.values
            ]
    seen: dict[tuple[str, str], tuple[int, Place]] = {}
    for api, name, since, until, place in named:
        ends, first = seen.get((api.name, name), (since, place))
        if since < ends:
            raise place.error(f"'{name}' is already in {first.file} at {first.key}")
        seen[api.name, name] = until, place


def check_unique_file_names(manifest: Manifest) -> None:
    """Two fronts, or two implementations, must not write the same generated files."""
    fronts = [(a.front.name, a.place, "front.name") for a in manifest.apis.values() if a.front]
    prefixes = [(i.file_prefix, i.place, "file_prefix") for i in manifest.implementations.values()]
    for names in (fronts, prefixes):
        owners: dict[str, Place] = {}
        for name, place, key in names:
            if owners.setdefault(name, place) != place:
                raise place.at(key).error(f"'{name}' is already used by {owners[name].key}")


def check_implementation(
    manifest: Manifest, implementation: Implementation, types: set[str]
) -> None:
    for c_type in implementation.handles:
        check_type(c_type, types, implementation.place.at("classes"))
    for name in implementation.roles.keys() & set(Role):
        raise implementation.place.at("roles").error(f"'{name}' is a built-in role")
    if (enum := implementation.capability_type) and enum not in manifest.enums():
        raise implementation.place.at("capability_type").error(f"there is no enum '{enum}'")


def check_api(manifest: Manifest, api: Api, types: set[str]) -> None:
    check_header(manifest, api.header, api.place.at("header"))
    check_header(manifest, api.renames_header, api.place.at("renames_header"))
    if api.result not in manifest.enums():
        raise api.place.at("result").error(f"there is no enum '{api.result}'")
    for form, form_types in api.forms.items():
        for variable, c_type in form_types.items():
            check_type(c_type, types, api.place.at(f"forms.{form}.{variable}"))


def check_features(manifest: Manifest) -> None:
    enums = manifest.enums()
    attributes = {
        value.name
        for implementation in manifest.implementations.values()
        if implementation.capability_type
        for value in enums[implementation.capability_type].values
    }
    for feature in manifest.features:
        if feature.essential and feature.status == Status.WAIVED:
            raise feature.place.at("status").error(
                f"'{feature.name}' is essential and cannot be waived: implement it, or mark it "
                "missing and let the version fall"
            )
        for name in feature.capabilities:
            if name not in attributes:
                raise feature.place.at("capabilities").error(f"'{name}' is not a device attribute")


def check_function(manifest: Manifest, function: Function, types: set[str]) -> None:
    check_header(manifest, function.header, function.place)
    check_status(function)
    check_type(function.returns or "", types, function.place.at("returns"))
    place = function.place.at("params")
    for revision in function.revisions:
        check_release(manifest, revision.since, function.place)
        for param in revision.params:
            check_type(param.type, types, place)
            check_role(param, function.api.implementation, place)
    if function.returns and function.api.front:
        check_cannot_fail(function)
    check_version_tells_apart(manifest, function)


def check_cannot_fail(function: Function) -> None:
    """A function with `returns` has no status in which to report a failed check."""
    for revision in function.revisions:
        if any(argument.check for argument in arguments(Export(function, revision))):
            raise function.place.error(
                "it returns a value of its own, so it cannot report a bad argument: "
                "use no role but 'raw', and no 'needs' that looks an object up"
            )


def check_version_tells_apart(manifest: Manifest, function: Function) -> None:
    """If the releases with and without a function had one version, a guard on it would lie."""
    version = manifest.library_versions.get(function.api.version or "")
    since = function.since
    if version and since > manifest.releases[0] and since not in version.parts_by_release:
        raise function.place.error(
            f"{function.name} came with CUDA {release_name(since)}, "
            f"but {version.place.key}.releases has no version for that release"
        )


def check_status(function: Function) -> None:
    if function.status != Status.MISSING and not function.api.front:
        raise function.place.error(
            f"the {function.api.name} API has no 'front', so all its functions must be missing"
        )
    if function.status != Status.WAIVED:
        return
    if function.feature.essential:
        raise function.place.error(
            f"'{function.feature.name}' is essential, so none of its functions can be waived"
        )
    if function.returns:
        raise function.place.error("it returns a value of its own, so it cannot report a waiver")


def check_header(manifest: Manifest, name: str | None, place: Place) -> None:
    if name is not None and name not in manifest.headers:
        raise place.error(f"api.toml has no header '{name}'")


def check_release(manifest: Manifest, release: int, place: Place) -> None:
    if release > manifest.releases[0] and release not in manifest.releases:
        raise place.error(f"api.toml has no release {release_name(release)}")


def check_type(text: str, types: set[str], place: Place) -> None:
    # Of a function pointer or an array, only the result or the element type is checked.
    words = identifiers(text.partition("(")[0].partition("[")[0])
    for before, word in zip(["", *words], words, strict=False):
        if word not in types and before != "struct":
            raise place.error(f"unknown type '{word}'")


def check_role(param: Param, implementation: Implementation | None, place: Place) -> None:
    handle = implementation.handles.get(param.type) if implementation else None
    fits: dict[str, bool] = {
        Role.OUT: param.type.endswith("*") and param.type != "void *",
        Role.IN: param.type.endswith("*") and param.type not in ("void *", "const void *"),
        Role.OPTIONAL: handle is not None,
        Role.RAW: handle is not None,
    }
    if implementation:
        fits |= {name: param.type == role.type for name, role in implementation.roles.items()}
    if not fits.get(param.role, True):
        raise place.error(f"'{param.role}' does not suit '{param.declaration}'")
    if param.role == Role.OPTIONAL and handle and not handle.optional_lookup:
        raise place.error(f"the class {handle.lookup.class_name} has no 'optional_lookup'")
