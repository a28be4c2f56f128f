"""The rules that span more than one key of the manifest."""

from generator.model import (
    Enum,
    Function,
    Manifest,
    Param,
    Place,
    Record,
    Role,
    Status,
    Typedef,
    identifiers,
    plain_fields,
    release_name,
)

# Words of C, and types from headers that we do not generate.
C_WORDS = {
    *identifiers("char const double enum float int long short signed struct union unsigned void"),
    *identifiers("size_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t FILE dim3 uint3"),
}


def validate(manifest: Manifest) -> None:
    check_unique_names(manifest)
    check_features(manifest)
    types = C_WORDS | {name for item in manifest.declarations for name in item.names()}
    objects = manifest.objects()
    for function in manifest.functions:
        check_function(manifest, function)
        for revision in function.revisions:
            check_release(manifest, revision.since, function.place)
            for param in revision.params:
                place = Place(function.place.file, f"{function.place.key}.params")
                check_type(param.type, types, place)
                check_role(param, objects, place)
    for item in manifest.declarations:
        check_header(manifest, item.header, item.place)
        check_release(manifest, item.since, item.place)
        if isinstance(item, Typedef):
            check_type(item.type.partition("(")[0], types, item.place)
        elif isinstance(item, Record):
            for member in plain_fields(item.fields):
                check_type(" ".join(identifiers(member)[:-1]), types, item.place)
        elif isinstance(item, Enum):
            for value in item.values:
                check_release(manifest, value.since, item.place)


def check_unique_names(manifest: Manifest) -> None:
    """A name may have a second meaning only once its first has ended."""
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


def check_features(manifest: Manifest) -> None:
    enumerators = {v.name for d in manifest.declarations if isinstance(d, Enum) for v in d.values}
    for feature in manifest.features:
        if feature.essential and feature.status == Status.WAIVED:
            raise Place(feature.place.file, "feature.status").error(
                f"'{feature.name}' is essential and cannot be waived: implement it, or mark it "
                "missing and let the version fall"
            )
        for name in feature.capabilities:
            if name not in enumerators:
                raise Place(feature.place.file, "feature.capabilities").error(
                    f"'{name}' is not a device attribute"
                )


def check_function(manifest: Manifest, function: Function) -> None:
    check_header(manifest, function.header, function.place)
    if function.status != Status.MISSING and not function.api.front:
        raise function.place.error(f"no library exports the {function.api.name} API")
    if function.status != Status.WAIVED:
        return
    if function.feature.essential:
        raise function.place.error(
            f"'{function.feature.name}' is essential, so none of its functions can be waived"
        )
    if function.returns:
        raise function.place.error("it returns a value of its own, so it cannot report a waiver")


def check_header(manifest: Manifest, name: str, place: Place) -> None:
    if name not in manifest.headers:
        raise place.error(f"api.toml has no header '{name}'")


def check_release(manifest: Manifest, release: int, place: Place) -> None:
    if release > manifest.releases[0] and release not in manifest.releases:
        raise place.error(f"api.toml has no release {release_name(release)}")


def check_type(text: str, types: set[str], place: Place) -> None:
    words = identifiers(text)
    for before, word in zip(["", *words], words, strict=False):
        if word not in types and before != "struct":
            raise place.error(f"unknown type '{word}'")


def check_role(param: Param, objects: dict[str, str], place: Place) -> None:
    fits = {
        Role.OUT: param.type.endswith("*") and param.type != "void *",
        Role.IN: param.type.endswith("*") and param.type not in ("void *", "const void *"),
        Role.OPTIONAL: param.type in objects,
        Role.RAW: param.type in objects,
        Role.DEVICE: param.type == "int",
        Role.KERNEL: param.type == "const void *",
    }
    if not fits.get(param.role, True):
        raise place.error(f"'{param.role}' does not suit '{param.declaration}'")
